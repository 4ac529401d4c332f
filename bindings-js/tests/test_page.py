"""The web page, as its own server offers it."""

import json
import struct
import subprocess
import urllib.error
import urllib.request
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect
from visitor import (
    confirm,
    download,
    fill,
    lair,
    link,
    native,
    press,
    saved,
    settle,
    visit,
)

HOSTILE = '<img src=x onerror="alert(1)"> & Co'


def test_a_whole_evening_matches_the_command_line_and_survives_a_reload(page, server, tmp_path):
    page.goto(server)
    expect(page.locator("#drawing svg")).to_be_visible()
    page.get_by_label("Generator").select_option("dungeon")
    page.get_by_label("Seed").fill("42")
    press(page, "Options")
    page.get_by_label("Rooms", exact=True).fill("12")
    confirm(page, "Generate")
    expect(page).to_have_url(link(server, "make=dungeon&seed=42&rooms=12"))
    native("dungeon --seed 42 --rooms 12 -o it.json", tmp_path)
    site = json.loads((tmp_path / "it.json").read_bytes())
    expect(page.locator("h1")).to_have_text(site["name"])

    room = lair(site)["id"]
    assert lair(site)["level"] == 1
    entry = page.locator(f"#room-{room}")
    page.locator(f'#drawing a[href="#room-{room}"] text').click()
    expect(entry).to_be_in_viewport()
    settle(page)
    before = entry.inner_text()
    press(entry, "Clear")
    expect(entry).not_to_have_text(before, use_inner_text=True)
    press(page, "Undo")
    expect(entry).to_have_text(before, use_inner_text=True)
    press(entry, "Pin")
    expect(entry.get_by_role("button", name="Reroll")).to_be_disabled()
    press(entry, "Rename")
    page.get_by_label("Name").fill(HOSTILE)
    confirm(page, "Save")
    expect(entry.locator("h3")).to_contain_text(HOSTILE)
    press(entry, "Clear")
    press(entry, "More…")
    fill(page, Action="Enter", Party="6")
    confirm(page, "Apply")
    page.get_by_label("days").fill("60")
    press(page, "Restock")
    expect(page.get_by_role("log")).to_contain_text("Restock: 60 days")
    expect(page.get_by_role("log").get_by_text("after 60 days away")).to_be_visible()
    expect(page.get_by_role("log").get_by_text("The party returns")).to_be_hidden()
    assert page.locator("img").count() == 0

    native(f"pin it.json {room}", tmp_path)
    subprocess.run(
        ["underdelve", "edit", "it.json", str(room), "--name", HOSTILE], cwd=tmp_path, check=True
    )
    for words in (f"clear it.json {room}", f"enter it.json {room} --party 6"):
        native(words, tmp_path)
    unstocked = (tmp_path / "it.json").read_bytes()
    native("restock it.json --days 60", tmp_path)
    page.reload()
    assert saved(page) == (tmp_path / "it.json").read_bytes()

    press(page, "Random")
    expect(page.locator("h1")).not_to_have_text(site["name"])
    assert "rooms=12" in page.url
    page.go_back()
    expect(page.get_by_role("log")).to_contain_text("Restock: 60 days")
    press(page, "Undo")
    expect(page.get_by_role("log")).to_contain_text("Enter")
    assert saved(page) == unstocked


def test_every_format_downloads(page, server):
    visit(page, link(server, "make=dungeon&seed=7&levels=1&rooms=4"))
    words = "dungeon --seed 7 --levels 1 --rooms 4"
    press(page, "Download")
    expect(page.get_by_label("Format")).to_have_value("json")
    formats = page.locator("#format option").evaluate_all("all => all.map(it => it.value)")
    press(page, "Cancel")
    files = {format: download(page, format) for format in formats}
    for format in ("json", "html", "svg", "md", "text", "csv", "lua"):
        expected = native(f"{words} --format {format}")
        assert files[format].read_bytes().strip() == expected.strip()
    assert files["png"].read_bytes()[:24] == native(f"{words} --format png")[:24]
    for format, ending in [("uvtt", ".uvtt"), ("tiled", ".tmj"), ("foundry", ".scene.json")]:
        archive = zipfile.ZipFile(files[format])
        assert archive.testzip() is None
        first = next(name for name in archive.namelist() if name.endswith(ending))
        content = json.loads(archive.read(first))
    image = archive.read(first.replace(ending, ".png"))
    assert struct.unpack(">II", image[16:24]) == (content["width"], content["height"])
    assert len(image) > 50_000, "a blank canvas would be far smaller"


def test_open_imports_and_stocks_a_map(page, server, tmp_path):
    grid = tmp_path / "cellar.txt"
    grid.write_text("###########\n#...###...#\n#.........#\n#...###...#\n###########\n")
    page.goto(link(server, "make=mine&seed=1"))
    press(page, "Open")
    page.get_by_label("Save file").set_input_files(grid)
    page.get_by_label("Stock the bare rooms").check()
    confirm(page, "Open")
    site = json.loads(saved(page))
    assert (site["name"], len(site["rooms"])) == ("Cellar", 2)
    assert site["wandering"]


def test_a_save_opens_and_a_bad_one_is_explained(page, server, tmp_path):
    native("cavern --seed 5 --name Kept -o it.json", tmp_path)
    save = (tmp_path / "it.json").read_text(encoding="utf-8")
    page.goto(link(server, "make=mine&seed=1"))
    press(page, "Open")
    for data, fault in [(save[:99].encode(), "cut short"), (save.encode("utf-16"), "not UTF-8")]:
        file = {"name": "bad.json", "mimeType": "application/json", "buffer": data}
        page.get_by_label("Save file").set_input_files(file)
        press(page.get_by_role("dialog"), "Open")
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(fault)
    page.get_by_label("Save file").set_input_files(tmp_path / "it.json")
    confirm(page, "Open")
    page.reload()
    assert saved(page).decode() == save
    page.goto(server)
    press(page, "Open")
    page.get_by_role("link", name="Kept").click()
    expect(page.locator("h1")).to_have_text("Kept")


def test_options_keep_the_files_that_were_chosen(page, server, tmp_path):
    (tmp_path / "owl.toml").write_text('[tables."mine.scenery"]\nrows = ["A brass owl."]')
    visit(page, link(server, "make=mine&seed=42"))
    press(page, "Options")
    page.get_by_label("Tables").set_input_files(tmp_path / "owl.toml")
    confirm(page, "Generate")
    page.reload()
    expect(page.locator("#desk")).to_be_visible()
    for generator in ("cat", "mine"):
        page.get_by_label("Generator").select_option(generator)
    press(page, "Options")
    assert page.get_by_label("Tables").input_value().endswith("owl.toml")
    page.get_by_label("Name").fill("Owlery")
    confirm(page, "Generate")
    assert saved(page) == native(
        "mine --seed 42 --tables owl.toml --name Owlery --format json", tmp_path
    )
    press(page, "Options")
    press(page, "Remove")
    confirm(page, "Generate")
    expect(page).to_have_url(link(server, "make=mine&seed=42&name=Owlery"))


def test_options_keep_a_regions_map(page, server, tmp_path):
    hexes = [f"0{column}0{row} green forest" for column in range(1, 6) for row in range(1, 6)]
    (tmp_path / "vale.txt").write_text("\n".join(hexes))
    visit(page, link(server, "make=region&seed=7"))
    press(page, "Options")
    page.get_by_role("dialog").get_by_label("Map").set_input_files(tmp_path / "vale.txt")
    confirm(page, "Generate")
    press(page, "Options")
    page.get_by_label("Name").fill("Vale")
    confirm(page, "Generate")
    expected = native("region --seed 7 --map vale.txt --name Vale --format json", tmp_path)
    assert saved(page) == expected


@pytest.mark.parametrize("generator", ["cavern", "temple", "cat"])
def test_the_other_generators_show_their_keys(page, server, generator):
    page.goto(link(server, f"make={generator}&seed=2"))
    made = json.loads(native(f"{generator} --seed 2 --format json"))
    expect(page.locator("h1")).to_contain_text(made["name"])
    assert len(page.locator("#key").inner_text()) > 100


@pytest.mark.parametrize(
    "query, fault",
    [
        ("make=castle", '"castle" is unknown; the choices are mine'),
        ("make=dungeon&levels=9999", "levels: 9999 is out of range"),
        ("make=mine&tunels=3", "lacks: tunels"),
        ("save=elsewhere", "this browser does not have"),
    ],
)
def test_a_bad_address_is_explained_and_the_page_still_works(page, server, query, fault):
    page.goto(f"{server}?{query}")
    expect(page.locator("#notice")).to_contain_text(fault)
    press(page, "Random")
    expect(page.locator("#notice")).to_be_empty()
    expect(page.locator("#drawing svg")).to_be_visible()


def test_it_works_by_keyboard_alone(page, server):
    def tab_to(selector):
        for _ in range(200):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    page.goto(link(server, "make=mine&seed=1"))
    expect(page.locator("#drawing svg")).to_be_visible()
    tab_to("#seed")
    page.keyboard.type("goblin\n")
    expect(page).to_have_url(link(server, "make=mine&seed=goblin"))
    settle(page)
    tab_to('#drawing a[href="#room-2"]')
    page.keyboard.press("Enter")
    settle(page)
    tab_to('[name="pin"]')
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Unpin")).to_be_focused()
    page.keyboard.press("Control+z")
    expect(page.get_by_role("button", name="Pin", exact=True)).to_be_focused()
    page.keyboard.press("Control+Shift+Z")
    expect(page.get_by_role("button", name="Unpin")).to_be_focused()
    tab_to('[name="edit"]')
    page.keyboard.press("Enter")
    page.keyboard.press("Control+a")
    page.keyboard.type("The Sump\n")
    expect(page.locator("#room-2")).to_contain_text("The Sump")
    expect(page.locator("#room-2")).to_be_focused()
    tab_to("#days")
    page.keyboard.type("7\n")
    expect(page.get_by_role("log")).to_contain_text("7 days")


@pytest.mark.parametrize("generator", ["mine", "region", "cat"])
def test_it_fits_a_phone(page, server, generator):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(link(server, f"make={generator}&seed=7"))
    expect(page.locator("#key")).to_be_visible()
    for chapter in page.locator("#chapters button").all():
        chapter.click()
        settle(page)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator("#redo").bounding_box()["y"] == page.locator("#more").bounding_box()["y"]
    if generator == "mine":
        page.get_by_role("button", name="Level 1").click()
        settle(page)
        page.locator('#drawing a[href="#room-2"] text').click()
        expect(page.locator("#drawing svg")).to_be_in_viewport(ratio=0.9)
        expect(page.locator("#room-2 .tools")).to_be_in_viewport(ratio=1)
        press(page, "Pin")
        expect(page.get_by_role("button", name="Unpin")).to_be_in_viewport()


def test_the_libraries_come_with_their_licences(server):
    for library, words in [
        ("fflate", b"MIT"),
        ("idb", b"ISC"),
        ("morphdom", b"MIT"),
        ("comlink", b"Apache"),
    ]:
        assert words in urllib.request.urlopen(f"{server}licences/{library}.txt").read()
    with zipfile.ZipFile(Path(__file__).parent / "../../dist/underdelve-foundry.zip") as module:
        assert b"MIT License" in module.read("underdelve/licences/fflate.txt")


def test_the_server_offers_only_the_page(server):
    for path in (
        "../underdelve-foundry.zip",
        "%2e%2e/underdelve-foundry.zip",
        "..%2funderdelve-foundry.zip",
    ):
        with pytest.raises(urllib.error.HTTPError, match="404"):
            urllib.request.urlopen(server + path)
