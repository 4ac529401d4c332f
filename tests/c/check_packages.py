"""Each way of depending on the library works from another folder."""

import os
import shutil

from library import get
from support import HERE, PREFIX, ROOT, ScratchCase, run


class Packages(ScratchCase):
    def setUp(self):
        super().setUp()
        self.game = shutil.copytree(HERE / "consumer", self.scratch / "a game")
        shutil.copy(ROOT / "examples" / "c" / "mine_json.c", self.game)

    def check_program(self, program, shared, **env):
        wanted = get("ud_run_json", '{"op": "mine", "seed": 42}')
        self.assertEqual(run(program, "42", **env), wanted + "\n")
        self.assertEqual("libunderdelve.so.1" in run("objdump", "-p", program), shared)

    def check_cmake(self, *settings):
        build = self.scratch / "build"
        run("cmake", "-S", self.game, "-B", build, *settings)
        run("cmake", "--build", build)
        self.check_program(build / "with_underdelve", shared=False)
        self.check_program(build / "with_static", shared=False)
        self.check_program(build / "with_shared", shared=True)

    def test_find_package_works_after_the_prefix_has_moved(self):
        moved = shutil.copytree(PREFIX, self.scratch / "moved prefix", symlinks=True)
        self.check_cmake(f"-DCMAKE_PREFIX_PATH={moved}")
        self.assertIn(str(moved), run("objdump", "-p", self.scratch / "build" / "with_shared"))

    def test_fetch_content_builds_it_with_the_game(self):
        # The checkout's own target folder spares a second build of the same code.
        self.check_cmake(
            f"-DFETCH_FROM={ROOT}",
            f"-DUNDERDELVE_TARGET_DIR={ROOT / 'target'}",
            f"-DUNDERDELVE_PROFILE={os.environ['UNDERDELVE_PROFILE']}",
        )

    def test_the_examples_build_with_the_library(self):
        settings = [f"-DUNDERDELVE_TARGET_DIR={ROOT / 'target'}"]
        settings += [f"-DUNDERDELVE_PROFILE={os.environ['UNDERDELVE_PROFILE']}"]
        run("cmake", "-S", ROOT / "examples" / "c", "-B", self.scratch, *settings)
        run("cmake", "--build", self.scratch)
        self.assertIn("@", run(self.scratch / "crawl", self.scratch / "save.json", stdin="q"))

    def test_the_licences_are_installed(self):
        for name in ["LICENSE-APACHE", "LICENSE-MIT", "render/font/OFL.txt"]:
            installed = PREFIX / "share" / "doc" / "underdelve" / (ROOT / name).name
            self.assertEqual(installed.read_bytes(), (ROOT / name).read_bytes())

    def test_pkg_config_gives_the_flags(self):
        lib = shutil.copytree(PREFIX, self.scratch / "moved", symlinks=True) / "lib"
        ask = ["pkg-config", "--cflags", "--libs", "underdelve"]
        flags = run(*ask, PKG_CONFIG_PATH=str(lib / "pkgconfig")).split()
        program = self.scratch / "game"
        run("cc", self.game / "mine_json.c", *flags, "-o", program)
        self.check_program(program, shared=True, LD_LIBRARY_PATH=str(lib))
