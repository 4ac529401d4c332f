"""Every field of every struct says what the save says."""

import json
import re
import unittest

from header import CONSTANTS, STRUCTS
from library import constant, get, lib, options, rebuilt
from support import ROOT

SPELLINGS = {"copper": "cp", "silver": "sp", "gold": "gp", "platinum": "pp", "none": None}
SPELLINGS |= {f"monster{stars}": "monster" + "*" * stars for stars in (1, 2, 3)}
COUNTED = {"hp_count": "hp", "farmland_count": "farmland", "carried_count": "carried"}


def plain(kind, value):
    """A field's value as JSON would have it."""
    if kind == "const char *":
        return value.decode()
    if kind in STRUCTS:
        return [getattr(value, name) for _, name in STRUCTS[kind]]
    if kind.startswith("ud_"):
        name = constant(f"{kind}_", value)
        return SPELLINGS.get(name, name)
    return value


class Records(unittest.TestCase):
    def same(self, record, saved, **derived):
        for kind, name in STRUCTS[type(record).__name__][1:]:
            value = plain(kind, getattr(record, name))
            if name in ("hp", "max_hp", "members"):
                value = value[: record.hp_count] if value else []
            if name in derived:
                wanted = derived[name]
            elif name.endswith("_count"):
                wanted = len(saved.get(COUNTED.get(name, name.removesuffix("_count") + "s"), []))
            else:
                wanted = saved.get(name)
            if wanted is not ...:
                self.assertEqual(value or None, wanted or None, f"{name} of {saved}")

    def same_cells(self, saved, function, *place):
        for index, cell in enumerate(saved.get("cells", [])):
            self.assertEqual(plain("ud_cell", get(function, *place, index)), cell)

    def check_site(self, site):
        saved = json.loads(get("ud_to_json", site))
        self.same(get("ud_site_info", site), saved)
        for index, level in enumerate(saved["levels"]):
            tiles, stairs = "".join(level["tiles"]), level.get("stairs_down", [-1, -1])
            self.same(get("ud_site_level", site, index), level, tiles=tiles, stairs_down=stairs)
        for sort in ["room", "door", "link", "entrance", "feature"]:
            for index, one in enumerate(saved[f"{sort}s"]):
                self.same(get(f"ud_site_{sort}", site, index), one)
                self.same_cells(one, "ud_site_feature_cell", site, index)
        for room in saved["rooms"]:
            self.assertEqual(get("ud_site_room_at", site, room["level"], *room["at"]), room["id"])
            for index, content in enumerate(room["contents"]):
                place = (site, room["id"], index)
                full = content.get("max_hp", content["hp"]) if "members" in content else []
                derived = {"room": room["id"], "index": index, "max_hp": full}
                self.same(get("ud_site_content", *place), content, **derived)
                self.same(get("ud_site_find_content", site, content["id"]), content, **derived)
                self.same_cells(content, "ud_site_content_cell", *place)
                for at, item in enumerate(content.get("items", [])):
                    record = get("ud_site_content_item", *place, at)
                    self.same(record, item, priced="value_cp" in item)
        for index, (name, creature) in enumerate(saved["creatures"].items()):
            self.check_creature(get("ud_site_creature", site, index), name, creature)
            self.check_creature(get("ud_site_find_creature", site, name), name, creature)
        lib.ud_document_free(site)

    def check_creature(self, record, name, saved):
        hd = f"{record.hit_dice or '1/2'}{record.hit_bonus:+}".removesuffix("+0")
        self.assertEqual(hd + "*" * record.stars, saved["hd"])
        self.assertIn(f"HD {saved['hd']},", record.stat_line.decode())
        worked_out = dict.fromkeys(["hit_dice", "hit_bonus", "stars", "stat_line"], ...)
        self.same(record, saved, id=name, plural=saved.get("plural", ...), **worked_out)

    def test_generated_sites_read_as_they_save(self):
        for seed in range(8):
            self.check_site(get("ud_mine", str(seed), options({"troglodytes": True})))
            self.check_site(get("ud_cavern", str(seed), None))
        for seed in range(3):
            self.check_site(get("ud_dungeon", str(seed), options({"open_bottom": True})))

    def test_played_sites_read_as_they_save(self):
        for seed in range(4):
            site = get("ud_mine", str(seed), None)
            for room in range(1, 9):
                get("ud_enter", site, room, None)
                get("ud_clear", site, room)
            corpse = {"name": "Brom", "level": 4, "hp": 22}
            get("ud_restock", site, 60)
            get("ud_apply", site, "add", options({"room": 3, "corpse": corpse}))
            self.check_site(site)

    def test_a_region_reads_as_it_saves(self):
        land = get("ud_region", "7", options({"sites": 3}))
        lib.ud_events_free(get("ud_advance", land, 200, None))
        saved = json.loads(get("ud_to_json", land))
        self.same(get("ud_region_info", land), saved, day=200)
        for index, one in enumerate(saved["factions"]):
            self.same(get("ud_region_faction", land, index), one, fallen="fell" in one)
        for index, one in enumerate(saved["relations"]):
            low, high = one["factions"]
            self.same(get("ud_region_relation", land, index), one, faction=low, other=high)
        for index, one in enumerate(saved["villages"]):
            self.same(get("ud_region_village", land, index), one)
            for at, farm in enumerate(one.get("farmland", [])):
                self.assertEqual(plain("ud_hex", get("ud_region_farmland", land, index, at)), farm)
        for index, one in enumerate(saved["groups"]):
            self.same(get("ud_region_group", land, index), one)
        for index, one in enumerate(saved["sites"]):
            self.same(get("ud_region_site", land, index), one["site"] | one)
            copy = get("ud_region_copy_site", land, index)
            self.assertEqual(json.loads(get("ud_to_json", copy)), one["site"])
        row = [plain("ud_terrain", get("ud_region_terrain", land, x, 9)) for x in range(21)]
        self.assertIsNone(row[0])
        self.assertEqual([it == "water" for it in row[1:]], [it == "~" for it in saved["hexes"][8]])

    def test_every_kind_that_a_save_can_hold_has_a_constant(self):
        schema = json.loads((ROOT / "schemas" / "region.json").read_text(encoding="utf-8"))
        checked = 0
        for name, definition in schema["$defs"].items():
            kind = "ud" + re.sub("[A-Z]", lambda capital: "_" + capital[0], name).lower()
            if f"{kind.upper()}_OTHER" in CONSTANTS:
                values = [v for n, v in CONSTANTS.items() if n.startswith(f"{kind.upper()}_")]
                spellings = {choice["const"] for choice in definition["oneOf"]}
                self.assertEqual(spellings - {plain(kind, value) for value in values}, set())
                checked += 1
        self.assertGreater(checked, 15)

    def test_paths_reach_the_whole_save(self):
        site = get("ud_mine", "42", None)
        self.assertEqual(rebuilt("ud_document_field", site), json.loads(get("ud_to_json", site)))
