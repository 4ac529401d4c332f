"""Your own tables, loaded once."""

import os
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from . import _native

File: TypeAlias = str | os.PathLike[str] | Mapping[str, object] | _native.LoadedTables
Given: TypeAlias = File | Iterable[File]


class Tables(_native.LoadedTables):
    """Tables, creatures and odds: the built-in ones, with your changes.

    They are checked once, so pass the same object as `tables=` to any number of calls.
    """

    __module__ = "underdelve"

    @classmethod
    def load(cls, *files: File) -> "Tables":
        """Read files over the built-in tables. A later one wins over an earlier one.

        Args:
            files: Each is a path, a file's text, or a dict with the fields of a TOML file.
                "mine.scenery=sights.md" makes a file stand in for a built-in table.
        """
        return cls(*files)

    @classmethod
    def loads(cls, text: str, name: str = "the text") -> "Tables":
        """Read one file's text. Errors call it `name`."""
        return cls({"name": name, "text": text})

    @property
    def assumptions(self) -> list[str]:
        """What had to be assumed or left out when the files were read, one sentence each."""
        return list(self.to_dict().get("assumptions", ()))

    def __eq__(self, other: object) -> bool:
        return self.to_dict() == other.to_dict() if isinstance(other, Tables) else NotImplemented

    def __reduce__(self) -> tuple[object, ...]:
        return Tables, (self.to_dict(),)

    def __repr__(self) -> str:
        changes = self.to_dict()
        counts = (
            f"{part}={len(changes.get(part, ()))}" for part in ("tables", "creatures", "odds")
        )
        return f"<Tables {' '.join(counts)}>"
