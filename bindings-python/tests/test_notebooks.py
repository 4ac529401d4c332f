"""What a notebook's user relies on: NumPy, pandas, display, types, and the examples."""

import html
import pickle
import re
import subprocess
import sys
from pathlib import Path

import nbclient
import nbformat
import numpy as np
import pandas as pd
import pytest
import underdelve as ud

EXAMPLES = Path(__file__).parents[2] / "examples/python"


def python(*words, folder=None):
    done = subprocess.run([sys.executable, *words], capture_output=True, text=True, cwd=folder)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_level_is_an_array_of_characters_or_codes():
    site = ud.mine(42)
    level, (x, y) = site.levels[0], site.entrances[0].at
    tiles = np.asarray(level)
    assert tiles.shape == (level.height, level.width) and tiles[y, x] == site.tile(1, x, y) == "<"
    assert ["".join(row) for row in tiles] == level.tiles
    assert level.to_numpy("uint8")[y, x] == np.array(level, dtype=int)[y, x] == ord("<")


def test_records_go_straight_into_pandas():
    site, land = ud.mine(42), ud.region(7)
    assert list(pd.DataFrame(site.rooms).name) == [room.name for room in site.rooms]
    contents = pd.DataFrame(content for room in site.rooms for content in room.contents)
    assert contents.value_cp.sum() == site.totals().loose_cp + site.totals().embedded_cp
    assert list(pd.DataFrame(land.villages).name) == [village.name for village in land.villages]
    assert pd.DataFrame(site.clear(*range(1, 9))).kind.size > 0


def test_neither_numpy_nor_pandas_is_needed():
    block = "import sys; sys.modules['numpy'] = sys.modules['pandas'] = None"
    use = "import underdelve as ud; print(ud.mine(1).levels[0].id, ud.survey('mine', 5))"
    assert python("-c", f"{block}; {use}").startswith("1 <Survey of 5 sites")


def test_records_display_as_plain_text():
    site = ud.mine(42)
    events = site.edit(1, name="<script>")
    for shown in (site.rooms, site.rooms[:1], site.rooms[0]):
        assert "&lt;script&gt;" in shown._repr_html_() and "<script" not in shown._repr_html_()
    assert html.escape(events[0].text) in events._repr_html_()
    assert " more</p>" in ud.dungeon(1, rooms=70).rooms._repr_html_()


def test_rooms_and_news_display_as_their_sentences_and_a_map_fits_its_cell():
    site = ud.dungeon(1)
    room = next(it for it in site.rooms if any(held.kind == "monster" for held in it.contents))
    shown = room._repr_html_()
    paragraphs = re.findall("<p>.*</p>", shown)
    handout = re.sub("</?a\\b[^>]*>", "", site.render("html"))
    assert room.name in html.unescape(shown) and "\n".join(paragraphs) in handout
    assert "(hp " in shown and "</i> to " in paragraphs[-1] and "href" not in shown
    assert site.room(room.id)._repr_html_() == shown
    copy = pickle.loads(pickle.dumps(room))
    assert copy == room and "<table" in copy._repr_html_()
    for told in (site.clear(room.id)[0], ud.treasure(seed=1, level=5), site.briefing()):
        assert html.escape(told.text.splitlines()[0]) in told._repr_html_()
        assert "<table" not in told._repr_html_()
    assert "<table" in site.doors._repr_html_() and "<table" in room._repr_html_()
    assert "max-width:100%" in site._repr_svg_()[:200]


def test_a_region_displays_as_its_map_and_a_cat_as_its_card():
    cat = ud.cat(1)
    assert "<svg" in ud.region(7)._repr_svg_()
    assert cat._repr_svg_() is None and html.escape(cat.render("html")) in cat._repr_html_()


def test_every_document_and_tables_pickle():
    tables = ud.Tables.loads("tables.'mine.ore'.rows = ['salt']")
    values = [tables, ud.mine(1, tables=tables), ud.region(7), ud.cat(1, bonded=True)]
    assert pickle.loads(pickle.dumps(values)) == values


@pytest.mark.parametrize("seed", [1, "1", -5, 2**70, np.int64(3), None])
def test_the_short_way_to_the_dice_agrees_with_the_general_one(seed):
    roll = ud.roll("8d20 + 2", seed)
    general = ud.roll("8d20+2", np.str_(roll.seed))
    assert (roll, roll.to_dict()) == (general, general.to_dict())
    assert seed is None or roll.seed == str(seed)


def test_the_stubs_match_the_module(tmp_path):
    allowed = Path(__file__).with_name("stubtest-allowed.txt")
    report = python("-m", "mypy.stubtest", "underdelve", "--allowlist", allowed, folder=tmp_path)
    assert "Success" in report


def test_dask_gives_the_same_survey():
    assert "the same rows" in python(EXAMPLES / "survey_with_dask.py", "--count", "2500")


@pytest.mark.parametrize("name", ["tour", "questions"])
def test_the_notebook_runs_and_shows_pictures(name, tmp_path):
    notebook = nbformat.read(EXAMPLES / f"{name}.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in output.get("data", {}) for output in outputs) >= 2
    assert any("image/svg+xml" in output.get("data", {}) for output in outputs)
