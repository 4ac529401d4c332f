"""What is particular to Python."""

import copy
import inspect
import itertools
import json
import multiprocessing
import pickle
import pydoc
import subprocess
import sys
from pathlib import Path

import pytest
import underdelve as ud


def python(*words):
    return subprocess.run([sys.executable, *words], capture_output=True, text=True)


@pytest.mark.parametrize("seed", [0, -1, 2**32 + 1, 2**53, 2**53 + 1, 2**64 - 1, 2**80])
def test_an_integer_seed_of_any_size_means_its_spelling(seed):
    assert ud.mine(seed) == ud.mine(seed=str(seed)) != ud.mine(seed + 1)


def test_a_drawn_seed_makes_the_site_again():
    site = ud.cavern()
    assert ud.cavern(site.seed) == site != ud.cavern()


@pytest.mark.parametrize("seed", range(10))
def test_records_hold_everything_that_the_json_does(seed):
    site = ud.mine(seed, troglodytes=True, sentient=True)
    site.edit(1, note="x")
    for name, value in site.to_dict().items():
        read = json.dumps(getattr(site, name), default=lambda record: record.to_dict())
        assert json.loads(read) == value, name


def test_records_have_attributes_and_short_reprs():
    site = ud.mine(42)
    room, link = site.rooms[0], site.links[0]
    assert isinstance(room, ud.records.Room) and room.note == "" and room.entered is False
    assert site.room_at(room.level, *room.at) == room.id and isinstance(room.at, tuple)
    assert link.from_ == site.to_dict()["links"][0]["from"]
    assert repr(room).startswith("Room(id=1, kind=") and " Content>" in repr(room)
    assert site.name in repr(site) and ud.cavern(1).ore is None
    with pytest.raises(AttributeError):
        site.name = "x"


def test_fields_show_what_an_action_did():
    site = ud.mine(42)
    before = site.rooms[0]
    (event,) = site.edit("1", name="Crypt")
    assert (event.kind, event.room, site.rooms[0].name) == ("edited", 1, "Crypt")
    assert before.name != "Crypt"


def test_a_roll_is_an_int_that_knows_its_dice():
    roll = ud.roll("3d6 + 2", 1)
    assert isinstance(roll, int) and roll == roll.total == sum(roll.faces) + 2
    assert (roll.dice, roll.seed, str(roll)) == ("3d6+2", "1", str(roll.total))


def test_forked_processes_draw_different_seeds():
    seeds = {ud.roll("1d6").seed}
    forking = multiprocessing.get_context("fork")
    drawn = forking.SimpleQueue()
    for _ in range(4):
        child = forking.Process(target=lambda: drawn.put(ud.roll("1d6").seed))
        child.start()
        child.join()
        assert child.exitcode == 0
        seeds.add(drawn.get())
    assert len(seeds) == 5


def test_documents_records_rolls_and_errors_pickle():
    site = ud.mine(42)
    values = (site, site.rooms, ud.roll("4d6"), ud.Error("no", "dice"))
    again = pickle.loads(pickle.dumps(values))
    assert again[:3] == values[:3] and again[2].faces == values[2].faces
    assert (str(again[3]), again[3].kind) == ("no", "dice")
    copy.copy(site).edit(1, name="Crypt")
    assert site == ud.mine(42)


def test_files_are_saved_loaded_and_written_by_extension(tmp_path):
    site = ud.mine(42)
    site.save(tmp_path / "game")
    assert ud.load(str(tmp_path / "game")) == site
    assert site.write(tmp_path / "key.md") == [tmp_path / "key.md"]
    assert (tmp_path / "key.md").read_text(encoding="utf-8") == site.render("md")
    with pytest.raises(ud.Error, match="lost.json") as caught:
        ud.load(tmp_path / "lost.json")
    assert caught.value.kind == "io"


def test_a_notebook_shows_the_map_and_an_image_is_bytes():
    site = ud.mine(42)
    assert "<svg" in site._repr_svg_()
    assert site.render("png", level=1, cell_size=4).startswith(b"\x89PNG")


def cycle():
    items = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    "seed", [2.0**53, float("nan"), object(), b"1", "\ud800", cycle(), itertools.count()]
)
def test_a_value_that_cannot_be_a_seed_is_a_named_error(seed):
    with pytest.raises(ValueError, match="^seed: ") as caught:
        ud.mine(seed=seed)
    assert caught.value.kind == "option"


def test_help_shows_real_signatures():
    parameters = inspect.signature(ud.mine).parameters
    assert (parameters["seed"].default, parameters["rolls_per_room"].default) == (None, 2)
    assert "The number of tunnels" in pydoc.render_doc(ud)


def test_the_package_is_also_the_command():
    made = python("-m", "underdelve", "mine", "42", "--format", "json")
    assert made.stdout == ud.mine(42).to_json()
    assert python("-m", "underdelve", "roll", "0d0").returncode == 3


def test_the_example_writes_the_richest_mine(tmp_path):
    example = Path(__file__).parents[2] / "examples/python/prospect.py"
    done = python(example, "--count", "20", "--output", tmp_path / "best.json")
    assert ud.load(tmp_path / "best.json").name in done.stdout.splitlines()[1], done.stderr
