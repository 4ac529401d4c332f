"""Seeded old-school underworlds that keep living.

>>> import underdelve as ud
>>> site = ud.mine(42, troglodytes=True)
>>> ud.loads(site.to_json()) == site
True
"""

import os as _os
from typing import Any as _Any

from . import _forward, _native
from . import records as records
from ._api import *  # noqa: F403
from ._native import __version__ as __version__
from ._survey import Survey as Survey
from ._tables import Tables as Tables
from ._values import DiceRoll as DiceRoll
from ._values import Error as Error


def loads(text: str) -> _Any:
    """Read a save from its JSON, and return a document of whichever kind it holds."""
    return _forward.adopt(_native.loads(text))


def load(path: str | _os.PathLike[str]) -> _Any:
    """Read a save from a file, and return a document of whichever kind it holds."""
    return _forward.adopt(_native.load(path))


# Tells help() that what the private modules define belongs here.
globals()["__all__"] = sorted(name for name in dir() if not name.startswith("_"))
