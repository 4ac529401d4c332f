"""The `underdelve` command."""

import signal
import sys
from pathlib import Path

from . import _native

# Unlike `-m`, this finds the same package whatever the current folder holds.
_AGAIN = "import sys; sys.path[0] = {!r}; from underdelve.__main__ import main; sys.exit(main())"


def main() -> int:
    # Python's own handler would not run until the native code returned.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    again = [sys.executable, "-c", _AGAIN.format(str(Path(__file__).parents[1]))]
    return _native.main(again, sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
