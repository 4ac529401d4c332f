"""The web page shows players no secret: on their screen, in their views or in a download."""

import json
import re

import pytest
from playwright.sync_api import expect
from visitor import (
    act,
    click_hex,
    confirm,
    download,
    enter,
    lair,
    link,
    made,
    native,
    pass_days,
    press,
    settle,
    visit,
)

SEED = "hush"
# Both sides are parsed by the browser, so that equal drawings are spelt alike.
IS_SHOWING = """html => {
  const wanted = new DOMParser().parseFromString(html, "text/html").querySelector("figure > svg");
  return document.querySelector("#drawing svg")?.innerHTML === wanted.innerHTML;
}"""


def open_screen(page):
    with page.expect_popup() as opening:
        press(page, "Players' screen")
    return opening.value


def expect_map(screen, words, folder):
    """Waits for the screen to show just what the command draws."""
    html = native(f"render {words} --format html", folder).decode()
    screen.wait_for_function(IS_SHOWING, arg=html, polling=100)


def assert_bare(screen, server, secrets):
    assert screen.url == f"{server}screen.html"
    assert screen.locator("a, button, input, select, form, dialog").count() == 0
    everything = screen.content() + screen.evaluate("document.referrer + window.name")
    assert [secret for secret in [SEED, *secrets] if secret in everything] == []


def test_the_screen_follows_a_site_from_level_to_level(page, server, tmp_path):
    native(f"dungeon --seed {SEED} --rooms 6 -o it.json", tmp_path)
    site = json.loads((tmp_path / "it.json").read_bytes())
    secrets = [room["name"] for room in site["rooms"]]
    stairs = next(it for it in site["links"] if it["kind"] == "stairs")
    address = link(server, f"make=dungeon&seed={SEED}&rooms=6")
    screen = open_screen(visit(page, address))
    expect(screen.locator("#caption")).to_have_text("Nothing has been explored yet")
    assert_bare(screen, server, secrets)

    for level, room in [(1, stairs["from"]), (2, stairs["to"])]:
        enter(page, room, level)
        native(f"enter it.json {room}", tmp_path)
        expect_map(screen, f"it.json --view explored --level {level}", tmp_path)
        assert_bare(screen, server, secrets)
    for button, level in [("Undo", 1), ("Redo", 2)]:
        press(page, button)
        expect(screen.locator("#caption")).to_have_text(f"Level {level}")

    page.get_by_label("Rooms on the screen").select_option("Whole map")
    expect_map(screen, "it.json --view player --level 2", tmp_path)
    pass_days(page, 30)
    screen.reload()
    expect(screen.locator("#caption")).to_have_text("Level 2")
    page.get_by_label("Place on the screen").select_option("Level 3")
    expect_map(screen, "it.json --view player --level 3", tmp_path)
    assert_bare(screen, server, secrets)

    # What the game master looks at meanwhile stays off the screen, and any tab may play on.
    press(page, "Random")
    expect(page.locator("h1")).not_to_have_text(site["name"])
    enter(visit(page.context.new_page(), address), stairs["from"])
    expect(screen.locator("#caption")).to_have_text("Level 1")
    expect(screen.locator("h1")).to_have_text(site["name"])
    press(page, "Players' screen")
    expect(screen.locator("h1")).to_have_text(page.locator("h1").inner_text())
    assert len(page.context.pages) == 3


def test_the_screen_follows_a_region_into_its_sites_and_out(page, server, tmp_path):
    native(f"region --seed {SEED} --width 12 --height 12 --sites 2 -o it.json", tmp_path)
    names = [it["site"]["name"] for it in json.loads((tmp_path / "it.json").read_bytes())["sites"]]
    visit(page, link(server, f"make=region&seed={SEED}&height=12&sites=2&width=12"))
    screen = open_screen(page)
    pass_days(page, 60)
    native("advance it.json 60", tmp_path)
    expect_map(screen, "it.json --view player", tmp_path)
    assert_bare(screen, server, ["chit"])

    act(page, "Play", Site=1, **{"Deed there": "Enter"}, Room=0)
    confirm(page, "Apply")
    native("play it.json 2 enter room=1", tmp_path)
    native("site it.json 2 -o below.json", tmp_path)
    expect_map(screen, "below.json --view explored --level 1", tmp_path)
    assert_bare(screen, server, names[:1])
    press(page, "Undo")
    expect(screen.locator("h1")).to_have_text(page.locator("h1").inner_text())
    press(page, "Redo")
    expect(screen.locator("h1")).to_have_text(names[1])
    pass_days(page, 2)
    native("advance it.json 2", tmp_path)
    expect_map(screen, "it.json --view player", tmp_path)


@pytest.mark.parametrize(
    "query",
    ["make=dungeon&view=explored", "make=region&view=x", "make=cat&view=player"],
)
def test_a_players_view_offers_nothing_of_the_game_masters(page, server, query):
    visit(page, f"{server}?{query}")
    for control in ("#pass", "#undo", "#redo", "#more", "#maker", "#remote", "#system", ".tools"):
        expect(page.locator(control)).to_be_hidden()
    expect(page.locator("#seed")).to_have_value("")
    press(page, "Download")
    expect(page.get_by_label("Format")).to_have_value("html")
    offered = page.locator("#format option, #view option").evaluate_all("a => a.map(o => o.value)")
    assert set(offered) <= {"html", "png", "svg", "md", "text", "player", "explored"}
    assert "Level 2" not in page.get_by_role("dialog").text_content()


def test_only_a_confirmed_press_leaves_the_players_view(page, server, tmp_path):
    native("dungeon --seed 3 --rooms 6 -o it.json", tmp_path)
    site = json.loads((tmp_path / "it.json").read_bytes())
    visit(page, link(server, "make=dungeon&seed=3&rooms=6"))
    pass_days(page, 30)
    secrets = [lair(site)["name"], "(hp ", "Restock: 30"]
    assert all(secret in page.content() for secret in secrets)
    visit(page, link(server, "make=cat&seed=1"))

    def assert_hidden(address):
        expect(page).to_have_url(re.compile(f"{address}.*&view=player$"))
        settle(page)
        expect(page.locator("#views [value=player]")).to_have_attribute("aria-pressed", "true")
        assert [secret for secret in secrets if secret in page.content()] == []

    press(page, "Players")
    assert_hidden("cat")
    page.go_back()
    assert_hidden("dungeon")
    page.reload()
    assert_hidden("dungeon")
    handout = native("render it.json --view player --format html", tmp_path)
    press(page, "Download")
    with page.expect_download() as arrival:
        confirm(page, "Download")
    assert arrival.value.path().read_bytes().strip() == handout.strip()
    assert arrival.value.suggested_filename.endswith("-player.html")

    press(page, "Open")
    page.get_by_label("Save file").set_input_files(tmp_path / "it.json")
    confirm(page, "Open")
    assert_hidden("save=")
    press(page, "Open")
    links = page.get_by_role("dialog").get_by_role("link")
    expect(links).to_have_count(2)
    assert_hidden("save=")
    assert all(link.get_attribute("href").endswith("&view=player") for link in links.all())
    links.last.click()
    assert_hidden("dungeon")

    with page.expect_event("dialog") as asking:
        page.once("dialog", lambda question: question.dismiss())
        press(page, "Game master")
    assert "secrets" in asking.value.message
    assert_hidden("dungeon")
    page.once("dialog", lambda question: question.accept())
    press(page, "Game master")
    expect(page.get_by_role("log")).to_contain_text("Restock: 30")


def test_a_players_view_follows_another_tab(page, server, tmp_path):
    visit(page, link(server, "make=dungeon&seed=3&rooms=6") + "&view=explored")
    enter(visit(page.context.new_page(), link(server, "make=dungeon&seed=3&rooms=6")), 1)
    native("dungeon --seed 3 --rooms 6 -o it.json", tmp_path)
    native("enter it.json 1", tmp_path)
    expect_map(page, "it.json --view explored", tmp_path)
    with page.expect_event("dialog") as asking:
        page.once("dialog", lambda question: question.dismiss())
        press(page, "Players")
    assert "not explored" in asking.value.message
    expect_map(page, "it.json --view explored", tmp_path)


def test_download_keeps_its_view_and_options_from_format_to_format(page, server):
    visit(page, link(server, "make=mine&seed=7"))
    press(page, "Download")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Format").select_option("png")
    dialog.get_by_label("View").select_option("player")
    dialog.get_by_label("Style").select_option("Blue")
    dialog.get_by_label("Format").select_option("svg")
    with page.expect_download() as arrival:
        confirm(page, "Download")
    expected = native("mine --seed 7 --format svg --view player --style blue")
    assert arrival.value.path().read_bytes().strip() == expected.strip()
    assert download(page, "json").read_bytes() == native("mine --seed 7 --format json")


def test_a_regions_site_has_its_own_screen_and_downloads(page, server, tmp_path):
    land = made(f"region --seed {SEED} --width 10 --height 10 --sites 1", tmp_path)
    native("site it.json 1 -o below.json", tmp_path)
    visit(page, link(server, f"make=region&seed={SEED}&height=10&sites=1&width=10"))
    click_hex(page, land["sites"][0]["hex"])
    assert download(page, "region").read_bytes() == (tmp_path / "it.json").read_bytes()
    expected = native("render below.json --format md", tmp_path)
    assert download(page, "md").read_bytes().strip() == expected.strip()

    screen = open_screen(page)
    expect(screen.locator("#caption")).to_have_text("Nothing has been explored yet")
    enter(page, 1)
    native("enter below.json 1", tmp_path)
    expect_map(screen, "below.json --view explored --level 1", tmp_path)
    page.get_by_label("Place on the screen").select_option("The region")
    expect(screen.locator("h1")).to_have_text(land["name"])

    # Facing the players, neither a click nor Back opens the site or a hex's key.
    page.locator("#back").click()
    press(page, "Players")
    settle(page)
    click_hex(page, land["sites"][0]["hex"])
    page.go_back()
    expect(page).to_have_url(re.compile(r"revision=\d+&view=player$"))
    settle(page)
    expect(page.locator("h1")).to_have_text(land["name"])
    assert "Rumours" not in page.content()
