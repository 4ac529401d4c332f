"""Plays the example crawl by its keys, and reads what it saved."""

import json
import shutil

from library import get, options
from support import ROOT, VALGRIND, ScratchCase, build, run


def monsters(site):
    entries = [entry for room in site["rooms"] for entry in room["contents"]]
    return [cell for entry in entries if entry["kind"] == "monster" for cell in entry["cells"]]


class Crawl(ScratchCase):
    keys = ""

    def setUp(self):
        super().setUp()
        first, *others = (ROOT / "examples" / "c" / "crawl").glob("*.c")
        self.program, self.save = build(first, self.scratch, *others), self.scratch / "save.json"
        source = (ROOT / "tests" / "sites" / "cellar.toml").read_text(encoding="utf-8")
        cellar = get("ud_generate", "import_site", options({"seed": 1, "source": source}))
        self.save.write_text(get("ud_to_json", cellar), encoding="utf-8")

    def play(self, keys, *before):
        self.screen = run(*before, self.program, self.save, stdin=keys + "\nq")
        self.keys += keys
        return json.loads(self.save.read_text(encoding="utf-8"))

    def test_a_whole_delve_is_the_same_with_and_without_breaks(self):
        """The key lies in the first room, and three goblins wait behind the locked door."""
        start = shutil.copy(self.save, self.scratch / "start.json")
        site = self.play("tsdddddd")
        door, before = site["doors"][1], monsters(site)
        self.assertEqual((door["state"], door["key"]), ("locked", site["carried"][0]["id"]))
        site = self.play("dee")
        self.assertIn("opened with its key", self.screen)
        self.assertLess(min(monsters(site)), min(before), "the goblins do not give chase")

        for _ in range(40):
            is_beside = [site["data"]["x"] + 1, site["data"]["y"]] in monsters(site)
            site = self.play("d" if is_beside else "e")
        self.assertEqual(monsters(site), [])
        self.assertEqual(self.play("ddddddsc")["data"]["level"], 2)
        # Back up, through the secret door to the gold, and out.
        site = self.play("cw" + "a" * 11 + "sessst" + "wwwwac")
        self.assertIn("Level 1, day 31, 60 hp, 1 carried, 300 gp won", self.screen)
        self.assertIn("returned", [event["kind"] for event in site["history"]])

        shutil.copy(start, self.save)
        self.assertEqual(self.play(self.keys, *VALGRIND), site)

    def test_a_new_game_starts_a_dungeon_and_spoils_no_other_file(self):
        self.save.unlink()
        run(self.program, self.save, "42", stdin="wasd" * 5 + "\nq")
        site = self.play("")
        self.assertEqual((site["kind"], site["seed"]), ("dungeon", "42"))
        self.save.write_text("notes", encoding="utf-8")
        self.assertRaisesRegex(AssertionError, "crawl: ", self.play, "")
        self.assertEqual(self.save.read_text(encoding="utf-8"), "notes")
