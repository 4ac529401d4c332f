"""What a program that is already compiled depends on."""

import re
import unittest

import header
from support import HERE, SHARED, run


class Abi(unittest.TestCase):
    maxDiff = None

    def test_signatures_layouts_and_constants_are_pinned(self):
        pinned = (HERE / "abi.txt").read_text(encoding="utf-8").splitlines()
        advice = "if you only added, pin it: python3 tests/c/header.py > tests/c/abi.txt"
        self.assertEqual(header.abi(), pinned, advice)

    def test_nothing_of_the_first_release_has_moved(self):
        old = (HERE / "0.1.0" / "abi.txt").read_text(encoding="utf-8").splitlines()
        # A struct that begins with its size may grow.
        growing = tuple(f"{line.split('.')[0]}: " for line in old if ".struct_size: " in line)
        self.assertEqual(
            {it for it in old if not it.startswith(growing)} - set(header.abi()), set()
        )

    def test_the_library_exports_the_headers_functions_and_nothing_else(self):
        exported = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", SHARED)
        self.assertEqual(sorted(exported.split()), sorted(header.FUNCTIONS))

    def test_every_function_states_its_ownership_and_threads(self):
        stated = r"// Ownership: .*\n// Threads: .*\n[\w ]+[ *](ud_\w+)\("
        self.assertEqual(re.findall(stated, header.TEXT), list(header.FUNCTIONS))

    def test_the_shared_library_needs_only_the_systems_c_libraries(self):
        needed = re.findall(r"NEEDED\s+(\S+)", run("objdump", "-p", SHARED))
        self.assertIn("libc.so.6", needed)
        for name in needed:
            self.assertRegex(name, r"^(lib(c|m|dl|pthread|gcc_s)\.so|ld-linux)")
