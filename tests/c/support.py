"""Where the installed library is, and how to build and run programs against it."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PREFIX = ROOT / "target" / "c-prefix"
SHARED = PREFIX / "lib" / "libunderdelve.so"
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"]
VALGRIND = [
    "valgrind",
    "--quiet",
    "--error-exitcode=99",
    "--leak-check=full",
    "--errors-for-leak-kinds=definite,indirect,possible",
]


def run(*command, stdin="", **env):
    env = {**os.environ, "RUST_BACKTRACE": "0", **env}
    done = subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", env=env, cwd=ROOT, check=False
    )
    assert done.returncode == 0, f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}"
    return done.stdout


def build(source, folder, *more, include=PREFIX / "include"):
    compiler = ["c++", "-std=c++17"] if source.suffix == ".cpp" else ["cc", "-std=c99"]
    program = Path(folder) / source.stem
    link = [SHARED, f"-Wl,-rpath,{SHARED.parent}", "-pthread"]
    run(*compiler, *WARNINGS, "-g", f"-I{include}", source, *more, *link, "-o", program)
    return program


class ScratchCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.scratch = Path(folder.name)
