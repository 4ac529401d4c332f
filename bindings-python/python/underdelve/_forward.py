"""Gives the generated signatures their bodies.

Arguments go to the core just as they came, so its defaults, limits and messages are the only ones.
"""

import functools
import json
import os
import random
import sys
import typing
from collections.abc import Callable
from typing import Any, TypeVar, cast

from . import _display, _native, _survey
from ._values import DiceRoll, Error, Reader, documents, keyed, reader

Declared = TypeVar("Declared", bound=Callable[..., Any])

_classes: dict[str, type["Saved"]] = {}


class Saved:
    """What every kind of document shares."""

    _handle: _native.Handle
    # The JSON and the fields that have been read from it, until the next action.
    _parsed: dict[str, Any]
    _fields: dict[str, Any]

    def __init_subclass__(cls, kind: str | None = None) -> None:
        cls.__module__ = "underdelve"
        if kind is not None:
            _classes[kind] = documents[cls.__name__] = cls

    def __init__(self) -> None:
        raise TypeError("a document comes from a generator such as mine(), or from load()")

    def to_json(self) -> str:
        """The whole document as JSON. Every host writes the same bytes."""
        return self._handle.to_json()

    def to_dict(self) -> dict[str, Any]:
        """The whole document as plain dicts and lists."""
        return cast(dict[str, Any], json.loads(self.to_json()))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the document's JSON to a file, atomically, keeping a way back to any other game."""
        self._handle.save(path)

    def __eq__(self, other: object) -> bool:
        return self.to_json() == other.to_json() if isinstance(other, Saved) else NotImplemented

    def __reduce__(self) -> tuple[object, ...]:
        from . import loads

        return loads, (self.to_json(),)

    def __repr__(self) -> str:
        fields = self.to_dict()
        facts = [f"{name}={fields[name]!r}" for name in ("name", "kind", "seed") if name in fields]
        facts += [f"{name}={len(fields[name])}" for name in ("rooms", "villages") if name in fields]
        return f"<{type(self).__name__} {' '.join(facts)}>"

    def _repr_svg_(self) -> str | None:
        try:
            return _display.fitted(cast(str, self._handle.call("render", ("svg",), {})))
        except Error as error:
            # A notebook falls back on repr for a document that has no map.
            if error.kind == "internal":
                raise
            return None

    def _repr_html_(self) -> str | None:
        if self._handle.kind != "cat":
            return None
        return _display.framed(cast(str, self._handle.call("render", ("html",), {})), height=900)


def adopt(handle: _native.Handle) -> Saved:
    document = object.__new__(_classes[handle.kind])
    document._handle, document._parsed, document._fields = handle, {}, {}
    return document


def _returns(declared: Callable[..., Any]) -> Callable[[], tuple[Any, Reader]]:
    """The declared return type and its reader, resolved at first use to keep importing quick."""

    @functools.cache
    def resolve() -> tuple[Any, Reader]:
        hint = typing.get_type_hints(declared)["return"]
        return hint, adopt if hint in _classes.values() else reader(hint)

    return resolve


def _like(declared: Declared, body: Callable[..., Any]) -> Declared:
    return cast(Declared, functools.wraps(declared)(body))


def request(declared: Declared) -> Declared:
    name, returns, run = declared.__name__.rstrip("_"), _returns(declared), _native.run

    def body(*args: object, **kwargs: object) -> Any:
        return returns()[1](run(name, args, kwargs))

    return _like(declared, body)


def roll(declared: Declared) -> Declared:
    general, quick = request(declared), _native.roll
    # Asking the system for each seed would take as long as the rest of a roll.
    fresh = random.Random()
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=fresh.seed)

    def body(dice: object = None, seed: object = None, *args: object, **kwargs: object) -> Any:
        total = None if args or kwargs else quick(DiceRoll, dice, seed, fresh.getrandbits(64))
        return general(dice, seed, *args, **kwargs) if total is None else total

    return _like(declared, body)


def survey(declared: Declared) -> Declared:
    return _like(declared, lambda *args, **kwargs: _survey.run(args, kwargs))


def question(declared: Declared) -> Declared:
    name, returns = declared.__name__.rstrip("_"), _returns(declared)

    def body(self: Saved, /, *args: object, **kwargs: object) -> Any:
        return returns()[1](self._handle.call(name, args, kwargs))

    def room(self: Saved, /, *args: object, **kwargs: object) -> Any:
        return keyed(body(self, *args, **kwargs), self._handle)

    return _like(declared, room if name == "room" else body)


def cells(declared: Declared) -> Declared:
    """A question whose answer comes ready, as a list of tuples."""
    name = declared.__name__
    return _like(declared, lambda self, /, *args, **kwargs: self._handle.call(name, args, kwargs))


def action(declared: Declared) -> Declared:
    call = question(declared)

    def body(self: Saved, /, *args: object, **kwargs: object) -> Any:
        events = call(self, *args, **kwargs)
        self._parsed, self._fields = {}, {}
        return events

    return _like(declared, body)


def field(declared: Declared) -> Declared:
    key, returns = declared.__name__.rstrip("_"), _returns(declared)

    def body(self: Saved) -> Any:
        if key not in self._fields:
            alone = None if self._parsed else self._handle.field(key)
            if alone is None:
                self._parsed = self._parsed or self.to_dict()
            value = self._parsed.get(key) if alone is None else json.loads(alone)
            hint, read = returns()
            if value is not None:
                self._fields[key] = keyed(read(value), self._handle)
            else:
                kind = typing.get_origin(hint) or hint
                self._fields[key] = kind() if kind in (bool, int, float, str, list, dict) else None
        return self._fields[key]

    return _like(declared, body)


def render(declared: Declared) -> Declared:
    return _like(declared, lambda self, *args, **kwargs: self._handle.call("render", args, kwargs))


def export(declared: Declared) -> Declared:
    return _like(declared, lambda self, *args, **kwargs: self._handle.call("export", args, kwargs))


def write(declared: Declared) -> Declared:
    return _like(declared, lambda self, path, **kwargs: self._handle.write(path, kwargs))
