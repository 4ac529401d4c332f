"""Real C and C++ programs, compiled with every warning and run under valgrind."""

from library import get
from support import HERE, ROOT, VALGRIND, ScratchCase, build, run


class Programs(ScratchCase):
    def test_the_c_interface_is_clean_under_valgrind(self):
        self.assertEqual(run(*VALGRIND, build(HERE / "interface.c", self.scratch)), "ok\n")

    def test_a_games_calls_are_clean_under_valgrind(self):
        self.assertEqual(run(*VALGRIND, build(HERE / "game.c", self.scratch)), "ok\n")

    def test_a_program_compiled_with_the_first_header_still_runs(self):
        old = HERE / "0.1.0"
        crawl = build(old / "crawl.c", self.scratch, include=old)
        screen = run(*VALGRIND, crawl, "42", stdin="wasdfl\nr\nq")
        self.assertIn("the party enters", screen)
        self.assertIn("day 31, at ", screen)

    def test_threads_share_a_document(self):
        program = build(HERE / "threads.c", self.scratch)
        self.assertEqual(run(*VALGRIND, program), "ok\n")
        # valgrind runs one thread at a time, so only this run has them truly overlap.
        self.assertEqual(run(program), "ok\n")

    def test_the_cpp_wrapper_is_clean_under_valgrind(self):
        self.assertEqual(run(*VALGRIND, build(HERE / "wrapper.cpp", self.scratch)), "ok\n")

    def test_a_c_program_prints_the_json_that_the_corpus_checks(self):
        program = build(ROOT / "examples" / "c" / "mine_json.c", self.scratch)
        for seed in ["42", "goblin", str(2**64 - 1)]:
            wanted = get("ud_run_json", f'{{"op": "mine", "seed": "{seed}"}}')
            self.assertEqual(run(program, seed), wanted + "\n")
