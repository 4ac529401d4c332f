"""Reads the exports with other people's programs. Start it with `tests/run exports`."""

import base64
import io
import json
import math
import os
import subprocess
from itertools import pairwise

import pytest
import pytiled_parser
import underdelve as ud
from PIL import Image

SITES = {"mine": lambda: ud.mine(42, troglodytes=True), "dungeon": lambda: ud.dungeon(7, levels=2)}
TILES = dict(
    zip(
        "#.,~<>+S", ["rock", "floor", "passage", "water", "up", "down", "door", "door"], strict=True
    )
)
TURNS = 0xF0000000


@pytest.fixture(params=SITES)
def site(request):
    return SITES[request.param]()


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def test_walls_lie_on_the_ink_of_the_image(site):
    for name, data in site.export("uvtt", cell_size=40).items():
        level = json.loads(data)
        image = Image.open(io.BytesIO(base64.b64decode(level["image"]))).convert("L")
        size = level["resolution"]["map_size"]
        assert image.size == (size["x"] * 40, size["y"] * 40)
        samples = [
            [40 * (start[axis] + (end[axis] - start[axis]) * step / 8) for axis in "xy"]
            for line in level["line_of_sight"]
            for start, end in pairwise(line)
            for step in range(8)
        ]
        patches = [(int(x) - 1, int(y) - 1, int(x) + 2, int(y) + 2) for x, y in samples]
        astray = [box for box in patches if image.crop(box).getextrema()[0] > 80]
        # A symbol that is drawn over a wall hides a little of it.
        assert len(astray) < len(samples) / 40, name


def test_a_portal_is_turned_along_its_door():
    portals = json.loads(ud.dungeon(7).render("uvtt", level=1, cell_size=4))["portals"]
    along_y = [door["bounds"][0]["x"] == door["bounds"][1]["x"] for door in portals]
    assert [abs(math.sin(door["rotation"])) > 0.99 for door in portals] == along_y
    assert set(along_y) == {True, False}


def test_tiled_maps_hold_the_tiles_and_an_object_for_everything(site, tmp_path):
    *maps, _ = site.write(tmp_path / "site.tmj")
    assert [path.name for path in maps[:2]] == ["site.tmj", "site-level-2.tmj"]
    for level, path in zip(site.levels, maps, strict=True):
        parsed = pytiled_parser.parse_map(path)
        layers = {layer.name: layer for layer in parsed.layers}
        names = {number + 1: tile.class_ for number, tile in parsed.tilesets[1].tiles.items()}
        ground = [
            [names[gid & ~TURNS].split("_")[-1] for gid in row] for row in layers["Ground"].data
        ]
        assert ground == [[TILES[tile] for tile in row] for row in level.tiles]

        rooms = [room for room in site.rooms if room.level == level.id]
        contents = [content for room in rooms for content in room.contents]

        def facts(layer, name, layers=layers):
            return [thing.properties[name] for thing in layers[layer].tiled_objects]

        assert facts("Rooms", "label") == [room.label for room in rooms]
        assert facts("Doors", "door") == [door.id for door in site.doors if door.level == level.id]
        assert facts("Treasure", "content") == [it.id for it in contents if it.kind == "treasure"]
        monsters = [it for it in contents if it.kind == "monster"]
        assert [
            (it.coordinates.x / 32, it.coordinates.y / 32 - 1, it.properties["hp"])
            for it in layers["Creatures"].tiled_objects
        ] == [(*at, hp) for it in monsters for at, hp in zip(it.cells, it.hp, strict=True)]


def test_tiled_draws_rock_dark_and_floors_light(site, tmp_path):
    site.write(tmp_path / "site.tmj", level=1)
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    run(
        "tmxrasterizer",
        "--show-layer",
        "Ground",
        "site.tmj",
        "out.png",
        cwd=tmp_path,
        env=environment,
    )
    image = Image.open(tmp_path / "out.png").convert("L")
    for y, row in enumerate(site.levels[0].tiles):
        for x, tile in enumerate(row):
            if tile in "#.,~":
                assert (image.getpixel((x * 32 + 16, y * 32 + 16)) < 80) == (tile == "#")


@pytest.mark.parametrize("lua", ["lua5.1", "lua5.2", "lua5.4", "luajit"])
def test_the_lua_table_is_the_save(site, lua, tmp_path):
    site.edit(1, note='"]] \\ \t1 é\n os.exit(1) --')
    site.write(tmp_path / "site.lua")
    site.save(tmp_path / "site.json")
    compare = """
        local function holds(a, b)
          if type(a) ~= "table" then return assert(a == b, tostring(a)) end
          for key, value in pairs(a) do holds(value, b[key]) end
        end
        local made = dofile("site.lua")
        local saved = require("dkjson").decode(io.open("site.json"):read("*a"))
        holds(made, saved) holds(saved, made) print(made.name)
    """
    assert run(lua, "-e", compare, cwd=tmp_path) == f"{site.name}\n"


def test_the_command_exports_the_same_files(tmp_path):
    site = ud.mine(42)
    site.save(tmp_path / "mine.json")
    run("underdelve", "export", "mine.json", "tiled", "-o", "new/maps", cwd=tmp_path)
    written = {path.name: path.read_bytes() for path in (tmp_path / "new/maps").iterdir()}
    assert written == site.export("tiled")
