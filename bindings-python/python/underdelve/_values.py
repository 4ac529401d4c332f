"""Errors, rolls and records, and the reading of JSON values as their annotated types."""

import dataclasses
import functools
import types
import typing
from collections.abc import Callable, Iterator
from typing import Any

Reader = Callable[[Any], Any]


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
    """The total of a roll, as an int that also knows how it came about.

    Attributes:
        total: The total as a plain int.
        faces: What each die showed, in order, dropped dice included.
        dice: The expression in its normal spelling.
        seed: The seed that rolls this again.
    """

    __module__ = "underdelve"

    total: int
    faces: list[int]
    dice: str
    seed: str

    def to_dict(self) -> dict[str, Any]:
        """The roll as it is in JSON."""
        return dict(self.__dict__)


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
        fields = sorted(self._present(), key=lambda field: field[0] not in ("id", "kind", "name"))
        shown = ", ".join(f"{name}={_brief(value)}" for name, value in fields)
        return f"{type(self).__name__}({shown})"


def _plain(value: Any) -> Any:
    if isinstance(value, Record | DiceRoll):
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
    roll.__dict__ = fields
    return roll


@functools.cache
def _field_readers(record: Any) -> dict[str, tuple[str, Reader]]:
    hints = typing.get_type_hints(record)
    return {name.rstrip("_"): (name, reader(hint)) for name, hint in hints.items()}


def _read_record(record: Any, fields: dict[str, Any]) -> Any:
    readers = _field_readers(record)
    return record(**{readers[key][0]: readers[key][1](value) for key, value in fields.items()})


def reader(hint: Any) -> Reader:
    """The function that turns a JSON value into the type `hint`."""
    origin, inner = typing.get_origin(hint), typing.get_args(hint)
    if origin is list:
        item = reader(inner[0])
        return lambda values: [item(value) for value in values]
    if origin is dict:
        item = reader(inner[1])
        return lambda values: {key: item(value) for key, value in values.items()}
    if origin is tuple:
        items = [reader(part) for part in inner]
        return lambda values: tuple(read(value) for read, value in zip(items, values, strict=True))
    if origin in (types.UnionType, typing.Union) and inner[1:] == (types.NoneType,):
        item = reader(inner[0])
        return lambda value: None if value is None else item(value)
    if hint is DiceRoll:
        return _read_roll
    if isinstance(hint, type) and issubclass(hint, Record):
        return functools.partial(_read_record, hint)
    return lambda value: value
