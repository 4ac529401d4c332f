"""Plays the example crawl, and keeps a second copy of the mine to know what it should print."""

import json
import os

from library import get
from support import ROOT, VALGRIND, WARNINGS, ScratchCase, run

STEPS = {"w": (0, -1), "a": (-1, 0), "s": (0, 1), "d": (1, 0)}


class Player:
    def __init__(self, seed):
        self.site = get("ud_mine", seed, None)
        self.keys, self.news = "", []
        self.come_in()

    def saved(self):
        return json.loads(get("ud_to_json", self.site))

    def act(self, **call):
        events = json.loads(get("ud_apply_json", self.site, json.dumps(call)))
        self.news += [event["text"] for event in events]
        return events

    def come_in(self):
        self.room = 0
        self.arrive(1, self.saved()["entrances"][0]["at"])

    def arrive(self, level, at):
        self.level, self.at = level, tuple(at)
        room = get("ud_site_room_at", self.site, level, *at)
        if room not in (0, self.room):
            self.room = room
            for event in self.act(op="enter", room=room):
                if event["kind"] == "fall":
                    below = self.saved()["rooms"][event["details"]["to_room"] - 1]
                    self.arrive(below["level"], below["at"])

    def first_step(self, goals):
        """The key that starts the shortest walk to a goal, if one can be reached."""
        queue, seen = [(self.at, None)], {self.at}
        for (x, y), first in queue:
            if (x, y) in goals:
                return first
            for key, (east, south) in STEPS.items():
                cell = (x + east, y + south)
                if cell not in seen and get("ud_site_walkable", self.site, self.level, *cell):
                    seen.add(cell)
                    queue.append((cell, first or key))
        return None

    def walk_to(self, goals):
        level = self.level
        while self.level == level and (key := self.first_step(goals)):
            self.keys += key
            self.arrive(level, [at + step for at, step in zip(self.at, STEPS[key], strict=True)])
        return self.level == level and self.at in goals

    def fight(self):
        def lair(room):
            return any(content["kind"] == "monster" for content in room["contents"])

        rooms = [room for room in self.saved()["rooms"] if room["level"] == self.level]
        found = self.walk_to({tuple(room["at"]) for room in rooms if lair(room)})
        if found:
            self.keys += "f\n"
            self.act(op="clear", rooms=[self.room])
        return found

    def descend(self):
        links = [link for link in self.saved()["links"] if link["kind"] == "descent"]
        ways = {tuple(link["from_at"]): link for link in links}
        found = self.level == 1 and self.walk_to(ways)
        if found:
            self.keys += ">"
            link = ways[self.at]
            self.arrive(self.saved()["rooms"][link["to"] - 1]["level"], link["to_at"])
        return found

    def rest(self):
        self.keys += "r\n"
        self.act(op="restock", days=30)
        self.come_in()


class Crawl(ScratchCase):
    def test_a_player_walks_fights_descends_and_finds_the_mine_restocked(self):
        run(
            *["cmake", "-S", ROOT / "examples" / "c", "-B", self.scratch],
            f"-DCMAKE_C_FLAGS={' '.join(WARNINGS)}",
            f"-DUNDERDELVE_TARGET_DIR={ROOT / 'target'}",
            f"-DUNDERDELVE_PROFILE={os.environ['UNDERDELVE_PROFILE']}",
        )
        run("cmake", "--build", self.scratch)
        # A collapse or a fall cuts some delves short, so each one is checked and some must finish.
        finished = 0
        for seed in ["1", "2", "3", "42"]:
            player = Player(seed)
            finished += player.fight() and player.descend() and player.fight()
            player.rest()
            screen = run(*VALGRIND, self.scratch / "crawl", seed, stdin=player.keys + "q")
            lines = iter(screen.replace("\n> ", "\n").splitlines())
            for sentence in player.news:
                self.assertIn(sentence, lines)
            self.assertIn("day 31, at {},{}\n".format(*player.at), screen)
            self.assertEqual("%" in screen, "f" in player.keys)
        self.assertGreater(finished, 0)
