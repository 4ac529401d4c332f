"""A level as flat buffers."""

import dataclasses
import typing
from typing import Any, ClassVar, Literal

if typing.TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray


@dataclasses.dataclass(frozen=True, repr=False)
class Grid:
    """A level as it stood when it was asked for, with one number a cell at `y * width + x`.

    The three lists are read-only buffers, which NumPy takes without copying.

    Attributes:
        level: The level's id.
        width: The number of columns.
        height: The number of rows.
        flags: The sum of those of WALKABLE, OPAQUE, WATER, BLOCKED and SECRET that hold.
        rooms: The id of the cell's room, or 0 for rock, a passage or a door.
        doors: The id of the cell's door, or 0.
    """

    WALKABLE: ClassVar[int] = 1
    OPAQUE: ClassVar[int] = 2
    WATER: ClassVar[int] = 4
    BLOCKED: ClassVar[int] = 8
    SECRET: ClassVar[int] = 16

    level: int
    width: int
    height: int
    flags: memoryview
    rooms: memoryview
    doors: memoryview

    def to_numpy(self, field: Literal["flags", "rooms", "doors"] = "flags") -> "NDArray[Any]":
        """One of the three lists, indexed by [y, x] and not copied."""
        import numpy

        return numpy.asarray(getattr(self, field)).reshape(self.height, self.width)

    def __array__(
        self, dtype: "DTypeLike | None" = None, copy: bool | None = None
    ) -> "NDArray[Any]":
        flags = self.to_numpy()
        return flags.astype(flags.dtype if dtype is None else dtype, copy=bool(copy))

    def to_dict(self) -> dict[str, Any]:
        """The grid as it is in JSON."""
        return {
            name: value.tolist() if isinstance(value, memoryview) else value
            for name, value in vars(self).items()
        }

    def __reduce__(self) -> tuple[object, ...]:
        buffers = {name: bytes(getattr(self, name)) for name in ("flags", "rooms", "doors")}
        return read_grid, (vars(self) | buffers,)

    def __repr__(self) -> str:
        return f"Grid(level={self.level}, width={self.width}, height={self.height})"


def read_grid(fields: dict[str, Any]) -> Grid:
    """A grid from its fields, with each list as `bytes`."""
    rooms, doors = (memoryview(fields[name]).cast("I") for name in ("rooms", "doors"))
    flags = memoryview(fields["flags"])
    return Grid(fields["level"], fields["width"], fields["height"], flags, rooms, doors)
