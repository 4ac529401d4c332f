"""The handout in a real browser."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

HOSTILE = 'Tom & <Å> "x" ]]> </script><img src=x>'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("handout")
    files = ["-o", "mine.html", "-o", "mine.json", "-o", "mine.svg"]
    command = ["underdelve", "mine", "--seed", "7", "--name", HOSTILE, *files]
    subprocess.run(command, cwd=folder, check=True)
    return folder


@pytest.fixture
def html(folder):
    return folder / "mine.html"


def test_a_room_on_the_map_and_its_entry_lead_to_each_other(page, folder):
    room = json.loads((folder / "mine.json").read_text(encoding="utf-8"))["rooms"][-1]
    entry, floor = page.locator(f"#room-{room['id']}"), page.locator(f"#map-{room['id']}")
    expect(entry).not_to_be_in_viewport()
    page.locator("a", has=floor).locator("text").click()
    expect(entry).to_be_in_viewport()
    expect(page.locator(":target")).to_contain_text(room["name"])
    expect(entry).to_contain_text(room["contents"][0]["text"])

    entry.get_by_title("Show on the map").click()
    expect(floor).to_be_in_viewport()
    expect(floor).to_have_css("fill-opacity", "0.35")


def test_every_link_leads_to_one_place(page):
    ids = page.locator("[id]").evaluate_all("all => all.map(it => '#' + it.id)")
    links = page.locator("a, use").evaluate_all("all => all.map(it => it.getAttribute('href'))")
    assert len(ids) == len(set(ids))
    assert links and set(links) <= set(ids)


def test_an_entry_can_show_its_dice(page):
    dice = page.locator("#room-1 details")
    assert "=" not in dice.inner_text()
    dice.get_by_text("Dice").click()
    assert re.search(r"\dd\d+ = \d", dice.inner_text())


def test_a_hostile_name_stays_text(page):
    assert page.title() == page.locator("h1").inner_text() == HOSTILE
    assert page.locator("script, img").count() == 0


def test_it_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize(("paper", "width", "height"), [("A4", 695, 1024), ("Letter", 717, 957)])
def test_each_map_prints_on_one_page(page, paper, width, height):
    page.emulate_media(media="print")
    page.set_viewport_size({"width": width, "height": height})
    boxes = [figure.bounding_box() for figure in page.locator("figure svg").all()]
    assert boxes and all(box["width"] <= width and box["height"] < height - 60 for box in boxes)
    assert page.pdf(format=paper).startswith(b"%PDF")


def test_no_words_collide_on_the_sheet(page, folder):
    page.goto((folder / "mine.svg").as_uri())
    fonts = page.evaluate("document.fonts.ready.then(all => [...all].map(it => it.status))")
    assert fonts == ["loaded"]
    # A text's box is the height of a whole line, and its letters fill only the middle.
    boxes = page.evaluate(
        """[...document.querySelectorAll('text')].map(it => it.getBoundingClientRect())
           .map(it => [it.left, it.right, it.top + it.height / 5, it.bottom - it.height / 5])"""
    )
    assert len(boxes) > 30
    for index, (left, right, top, bottom) in enumerate(boxes):
        for other in boxes[:index]:
            assert left >= other[1] or right <= other[0] or top >= other[3] or bottom <= other[2]
