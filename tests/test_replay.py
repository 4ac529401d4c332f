"""A region's replay page in a real browser."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

AWKWARD = 'Tom & <Å> "x" ]]> </script><img src=x>'
DAYS = 200


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The replay of a run, beside saves from its start, middle and end."""
    folder = tmp_path_factory.mktemp("replay")

    def run(*words):
        subprocess.run(["underdelve", *words], cwd=folder, check=True, stdout=subprocess.DEVNULL)

    run("region", "--seed", "7", "--sites", "3", "--name", AWKWARD, "-o", "0.json")
    run("edit-faction", "0.json", "1", AWKWARD)
    for day, more in [(77, []), (DAYS, ["--replay", "run.html"])]:
        shutil.copy(folder / "0.json", folder / f"{day}.json")
        run("advance", f"{day}.json", str(day), *more)
    return folder


@pytest.fixture
def html(folder):
    return folder / "run.html"


def test_the_slider_shows_each_day_as_its_save_has_it(page, folder):
    for day in [DAYS, 0, 77]:
        land = json.loads((folder / f"{day}.json").read_text(encoding="utf-8"))
        page.get_by_role("slider").fill(str(day))
        expect(page.locator("#day")).to_have_text(f"Day {day}")
        farmers = [farm for village in land["villages"] for farm in village.get("farmers", [])]
        parties = land["villages"] + farmers + land["groups"]
        expect(page.locator("#tokens > g")).to_have_count(len(parties))

        shown = "#map [display=inline]"
        names = " ".join(page.locator(f"{shown} text").all_text_contents())
        assert all(village["name"] in names for village in land["villages"])
        buildings = page.locator(f"{shown} :is([href='#village'], [href='#lair'])")
        expect(buildings).to_have_count(len(land["villages"]))

        chits = page.locator("#relations tbody td:nth-child(3)").all_text_contents()
        assert sum(map(int, chits)) == sum(it["infantry"] + it["cavalry"] for it in parties)
        for standing in ["war", "hostile", "friendly", "alliance"]:
            pairs = sum(it["standing"] == standing for it in land["relations"])
            expect(page.locator(f"#relations .{standing}")).to_have_count(2 * pairs)
        for entry in land["chronicle"][-1:]:
            expect(page.locator("#news li").first).to_contain_text(entry["text"])


def test_it_plays_to_the_end_and_the_chart_moves_it(page):
    page.get_by_role("slider").fill(str(DAYS - 3))
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#day")).to_have_text(f"Day {DAYS}")
    expect(page.get_by_role("button")).to_have_text("Play")
    expect(page.locator("#chart polyline title")).to_have_count(7)
    page.locator("#chart").click()
    assert 80 < int(page.get_by_role("slider").input_value()) < 110


def test_names_stay_text_and_a_phone_needs_no_sideways_scrolling(page):
    expect(page.locator("h1")).to_have_text(AWKWARD)
    expect(page.locator("#relations tbody th").first).to_contain_text(AWKWARD)
    expect(page.locator("img")).to_have_count(0)
    page.set_viewport_size({"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
