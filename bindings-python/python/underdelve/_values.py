"""Errors, rolls and records, and the reading of JSON values as their annotated types."""

import dataclasses
import functools
import json
import types
import typing
from collections.abc import Callable, Iterator
from typing import Any

from . import _display, _native
from ._grid import Grid, read_grid

if typing.TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

Reader = Callable[[Any], Any]

# The classes of documents by name. A record can hold one, as a region holds its sites.
documents: dict[str, type] = {}


class Error(ValueError):
    """A refusal that names the value, its place and what is allowed.

    Attributes:
        kind: What was at fault: "option", "dice", "table", "save", "action", "io" or "internal".
    """

    __module__ = "underdelve"

    def __init__(self, message: str, kind: str) -> None:
        super().__init__(message, kind)
        self.kind = kind

    def __str__(self) -> str:
        return str(self.args[0])


class DiceRoll(int):
    """The total of a roll, as an int that also knows how it came about."""

    __module__ = "underdelve"

    # The dice and the seed. The details are rolled again from these, if they are ever wanted.
    _call: tuple[object, object]

    @functools.cached_property
    def _details(self) -> dict[str, Any]:
        return typing.cast(dict[str, Any], _native.run("roll", self._call, {}))

    @property
    def total(self) -> int:
        """The total as a plain int."""
        return int(self)

    @property
    def faces(self) -> list[int]:
        """What each die showed, in order, dropped dice included."""
        return list(self._details["faces"])

    @property
    def dice(self) -> str:
        """The expression in its normal spelling."""
        return str(self._details["dice"])

    @property
    def seed(self) -> str:
        """The seed that rolls this again."""
        return str(self._details["seed"])

    def to_dict(self) -> dict[str, Any]:
        """The roll as it is in JSON."""
        return {"dice": self.dice, "seed": self.seed, "total": self.total, "faces": self.faces}


@dataclasses.dataclass(frozen=True, repr=False)
class Record:
    """A read-only value with named fields."""

    def to_dict(self) -> dict[str, Any]:
        """The record as it is in JSON, without the fields that are absent."""
        return {name.rstrip("_"): _plain(value) for name, value in self._present()}

    def _present(self) -> Iterator[tuple[str, Any]]:
        for field in dataclasses.fields(self):
            value, empty = getattr(self, field.name), field.default_factory
            if value != (field.default if empty is dataclasses.MISSING else empty()):
                yield field.name, value

    def __repr__(self) -> str:
        fields = sorted(self._present(), key=lambda field: _rank(field[0]))
        shown = ", ".join(f"{name}={_brief(value)}" for name, value in fields)
        return f"{type(self).__name__}({shown})"

    def _repr_html_(self) -> str:
        fields = sorted(self._present(), key=lambda field: _rank(field[0]))
        rows = [(name, _in_words(value)) for name, value in fields]
        return _display.table([type(self).__name__, ""], rows)


class Told(Record):
    """A record that a notebook shows as its sentences."""

    def _repr_html_(self) -> str:
        return _display.lines(vars(self)["text"].splitlines())


class Keyed(Record):
    """A room, which a notebook shows as its entry in the key until an action changes it."""

    # The site that it was read from, which is no field, and is left out of copies.
    __slots__ = ("_site",)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self)

    def _repr_html_(self) -> str:
        site: _native.Handle | None = getattr(self, "_site", None)
        room = vars(self)["id"]
        if site is None or _read_record(type(self), site.call("room", (room,), {})) != self:
            return super()._repr_html_()
        return site.entry(room)


def keyed(value: Any, site: _native.Handle) -> Any:
    """`value`, with any rooms in it told of their site."""
    for room in value if isinstance(value, Records) else (value,):
        if not isinstance(room, Keyed):
            break
        object.__setattr__(room, "_site", site)
    return value


class Tiled(Record):
    """A record with tiles, which NumPy can read."""

    def to_numpy(self, dtype: "DTypeLike | None" = None) -> "NDArray[Any]":
        """The tiles, indexed by [y, x]: as characters, or as their codes for a numeric `dtype`."""
        import numpy

        rows: list[str] = vars(self)["tiles"]
        tiles = numpy.frombuffer("".join(rows).encode(), "S1")
        tiles = tiles.reshape(len(rows), len(rows[0]) if rows else 0)
        wanted = numpy.dtype("U1" if dtype is None else dtype)
        return (tiles if wanted.kind in "SUO" else tiles.view("uint8")).astype(wanted)

    def __array__(
        self, dtype: "DTypeLike | None" = None, copy: bool | None = None
    ) -> "NDArray[Any]":
        if copy is False:
            raise Error("tiles are text, so an array of them is always a copy", "option")
        return self.to_numpy(dtype)


class Records(list[Any]):
    """A list of records, which a notebook shows as their entries, their sentences or a table."""

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return Records(found) if isinstance(index, slice) else found

    def _repr_html_(self) -> str | None:
        if not self or not all(isinstance(item, Record) for item in self):
            return None
        first = self[: _display.MOST_ROWS]
        if all(isinstance(item, Told | Keyed) for item in self):
            parts = "".join(item._repr_html_() for item in first)
            return parts + _display.more(len(self) - len(first))
        shown = [dict(record._present()) for record in first]
        names = sorted({name for fields in shown for name in fields} - {"rolls"}, key=_rank)
        rows = ([_in_words(fields.get(name, "")) for name in names] for fields in shown)
        return _display.table(names, rows, len(self) - len(shown))


def _rank(name: str) -> tuple[int, str]:
    first = ("id", "kind", "name", "text")
    return first.index(name) if name in first else len(first), name


def _in_words(value: Any) -> str:
    if isinstance(value, Records) and all(hasattr(item, "text") for item in value):
        return " ".join(item.text for item in value)
    return value if isinstance(value, str) else _brief(value)


def _plain(value: Any) -> Any:
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return value


def _brief(value: Any) -> str:
    if isinstance(value, list) and value and isinstance(value[0], Record):
        return f"<{len(value)} {type(value[0]).__name__}>"
    text = repr(value)
    return f"<{len(value)} items>" if isinstance(value, list) and len(text) > 80 else text


def _read_roll(fields: dict[str, Any]) -> DiceRoll:
    roll = DiceRoll(fields["total"])
    roll._details = fields
    return roll


def _as_it_is(value: Any) -> Any:
    return value


@functools.cache
def _plan(record: Any) -> tuple[dict[str, Any], list[tuple[str, Any]], dict[str, Any]]:
    """A record's plain defaults, those that are made afresh, and the fields that need reading."""
    fields, absent = dataclasses.fields(record), dataclasses.MISSING
    hints = typing.get_type_hints(record, localns=documents)
    readers = {name.rstrip("_"): (name, reader(hint)) for name, hint in hints.items()}
    return (
        {it.name: it.default for it in fields if it.default is not absent},
        [(it.name, it.default_factory) for it in fields if it.default_factory is not absent],
        {key: how for key, how in readers.items() if how != (key, _as_it_is)},
    )


def _read_record(record: Any, fields: dict[str, Any]) -> Any:
    # A frozen class's own __init__ sets its many fields one by one, too slowly for a game's loop.
    defaults, fresh, readers = _plan(record)
    made = object.__new__(record)
    values = made.__dict__
    values.update(defaults)
    for name, empty in fresh:
        values[name] = empty()
    values.update(fields)
    for key in readers.keys() & fields.keys():
        name, read = readers[key]
        values[name] = read(values.pop(key))
    return made


def reader(hint: Any) -> Reader:
    """The function that turns a JSON value into the type `hint`."""
    origin, inner = typing.get_origin(hint), typing.get_args(hint)
    if origin is list:
        item = reader(inner[0])
        kind = Records if dataclasses.is_dataclass(inner[0]) else list
        return item if item is _as_it_is else lambda values: kind(map(item, values))
    if origin is dict:
        item = reader(inner[1])
        return lambda values: {key: item(value) for key, value in values.items()}
    if origin is tuple:
        items = [reader(part) for part in inner]
        if all(read is _as_it_is for read in items):
            return tuple
        return lambda values: tuple(read(value) for read, value in zip(items, values, strict=True))
    if origin in (types.UnionType, typing.Union) and inner[1:] == (types.NoneType,):
        item = reader(inner[0])
        if item is _as_it_is:
            return item
        return lambda value: None if value is None else item(value)
    if hint in documents.values():
        from . import loads

        return lambda fields: loads(json.dumps(fields))
    if hint is Grid:
        return read_grid
    if hint is DiceRoll:
        return _read_roll
    if isinstance(hint, type) and issubclass(hint, Record):
        return functools.partial(_read_record, hint)
    return _as_it_is
