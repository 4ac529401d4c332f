"""Gathers a survey's rows into columns, and shows its progress."""

import sys
import time
from array import array

from . import _display, _native

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.25
_ROWS_SHOWN = 10


class Survey(dict[str, "array[int]"]):
    """A dict of columns with a row for each seed, day and level, ready for `pandas.DataFrame`.

    Each column is an `array.array` of 64-bit integers, which NumPy reads without a copy.

    Attributes:
        seed: The seed that runs the survey again. The column "seed" holds each row's own.
    """

    __module__ = "underdelve"

    seed: str

    def to_dict(self) -> dict[str, list[int]]:
        """The columns as plain lists."""
        return {name: column.tolist() for name, column in self.items()}

    def _rows(self) -> int:
        return max(map(len, self.values()), default=0)

    def __repr__(self) -> str:
        what = "sites" if "rooms" in self and not self.keys() & {"day", "level"} else "rows"
        return f"<Survey of {self._rows():,} {what}: {', '.join(self)}>"

    def _repr_html_(self) -> str:
        first = zip(*(map(str, column[:_ROWS_SHOWN]) for column in self.values()), strict=False)
        return _display.table(self, first, self._rows() - _ROWS_SHOWN)


class _Meter:
    """A count of seeds on standard error, which a quick survey never shows."""

    def __init__(self, total: int, wanted: bool | None) -> None:
        watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
        self.on = watched if wanted is None else wanted
        self.total, self.done, self.drawn = total, 0, False
        self.due = time.monotonic() + _QUIET_SECONDS

    def advance(self, seeds: int) -> None:
        self.done += seeds
        if self.on and time.monotonic() >= self.due:
            self.drawn, self.due = True, time.monotonic() + _REDRAW_SECONDS
            self.draw(end="")

    def draw(self, end: str) -> None:
        line = f"\rSurveyed {self.done:,} of {self.total:,}"
        print(line, end=end, file=sys.stderr, flush=True)


def run(args: tuple[object, ...], kwargs: dict[str, object]) -> Survey:
    surveyor = _native.Surveyor(args, kwargs)
    survey = Survey({name: array("q") for name in surveyor.columns})
    survey.seed = surveyor.seed
    meter = _Meter(surveyor.n, surveyor.progress)

    def take(seeds: int, rows: bytes) -> None:
        figures = array("q", rows)
        for place, column in enumerate(survey.values()):
            column.extend(figures[place :: len(survey)])
        meter.advance(seeds)

    try:
        surveyor.run(take)
    finally:
        if meter.drawn or surveyor.progress:
            meter.draw(end="\n")
    return survey
