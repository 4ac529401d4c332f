"""The zipped Foundry module and the exported macro, in Chromium with a stand-in for Foundry."""

import functools
import http.server
import json
import shutil
import subprocess
import threading
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect
from visitor import native

HERE = Path(__file__).parent
HOSTILE = '<img src=x onerror="alert(1)"> & Co'
both_versions = pytest.mark.parametrize("version", [13, 14])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("Data")
    with zipfile.ZipFile(HERE / "../../dist/underdelve-foundry.zip") as module:
        module.extractall(data / "modules")
    shutil.copy(HERE / "foundry-stand-in.js", data)
    (data / "index.html").write_text(
        '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
        '<aside><div class="header-actions"></div></aside>'
        '<script type="module" src="foundry-stand-in.js"></script>'
    )
    files = functools.partial(http.server.SimpleHTTPRequestHandler, directory=data)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture
def save(tmp_path):
    """A small dungeon with at least two secret doors."""
    for seed in range(10):
        text = native(f"dungeon --seed {seed} --levels 1 --rooms 30 --format json")
        if sum(door.get("secret", False) for door in json.loads(text)["doors"]) >= 2:
            (tmp_path / "prepared.json").write_bytes(text)
            return tmp_path / "prepared.json"
    pytest.fail("no small dungeon has two secret doors")


def join(page, server, version=13):
    page.goto(f"{server}?version={version}&user=gm")
    page.get_by_role("button", name="Underdelve").click()


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()
    expect(page.locator("fieldset")).not_to_have_attribute("disabled", "")
    return page.locator(".fault").text_content()


def load(page, save):
    page.get_by_label("Site", exact=True).select_option("")
    page.get_by_label("Save file").set_input_files(save)
    return press(page, "Load")


def play(page, action, **options):
    page.get_by_label("Action").select_option(action)
    for label, value in options.items():
        control = page.get_by_label(label, exact=True)
        control.select_option(index=value) if isinstance(value, int) else control.fill(value)
    assert press(page, "Apply") == ""


def world(page):
    return page.evaluate("standIn.world")


def pages(page):
    all = world(page)["JournalEntry"][0]["pages"]
    return {each.get("flags", {}).get("underdelve", {}).get("page"): each for each in all}


def image(scene):
    return scene.get("levels", [scene])[0]["background"]["src"]


def door_types(page):
    """The types of each door's walls, by its id in the site."""
    types = {}
    for wall in world(page)["Scene"][0]["walls"]:
        if "flags" in wall:
            types.setdefault(wall["flags"]["underdelve"]["door"], set()).add(wall["door"])
    return types


def true_door_types(page):
    doors = json.loads(world(page)["JournalEntry"][0]["flags"]["underdelve"]["save"])["doors"]
    return {
        door["id"]: {2 if door.get("secret") and not door.get("found") else 1} for door in doors
    }


@both_versions
def test_a_generated_site_becomes_linked_secret_documents(page, server, version):
    join(page, server, version)
    page.get_by_label("Seed").fill("42")
    page.get_by_label("Levels").fill("2")
    page.get_by_label("Rooms").fill("6")
    assert press(page, "Generate") == ""
    made = world(page)
    [journal], scenes, tables = made["JournalEntry"], made["Scene"], made["RollTable"]
    assert len(scenes) == 2 and tables[0]["results"][0]["description"]
    assert all(each["ownership"] == {"default": 0} for each in [journal, *scenes, *tables])
    titles = {each["_id"]: each["name"] for each in journal["pages"]}
    for scene in scenes:
        assert page.evaluate("standIn.uploads")[image(scene)] == [scene["width"], scene["height"]]
        assert scene["walls"] and scene["notes"]
        assert not scene["navigation"] and not scene["active"]
        for note in scene["notes"]:
            assert (note["entryId"], note["text"]) == (journal["_id"], titles[note["pageId"]])

    join(page, server, version)
    with page.expect_download() as download:
        press(page, "Download save")
    command = "underdelve dungeon --seed 42 --levels 2 --rooms 6 --format json"
    assert download.value.path().read_bytes() == subprocess.check_output(command.split()).strip()


def test_play_updates_the_journal_and_keeps_the_game_masters_edits(page, server, save):
    rooms = json.loads(save.read_text(encoding="utf-8"))["rooms"]
    room = next(each for each in rooms if any(it["kind"] == "monster" for it in each["contents"]))
    key, other = f"room-{room['id']}", f"room-{room['id'] % len(rooms) + 1}"
    join(page, server)
    assert load(page, save) == ""
    # As Foundry's editor would leave it: words added, and the markup rewritten throughout.
    page.evaluate(
        """([key, other]) => {
          const { pages } = standIn.world.JournalEntry[0];
          const find = (key) => pages.find((each) => each.flags.underdelve.page === key);
          const { text } = find(key);
          text.content = text.content.replaceAll("<p>", '<p dir="ltr">') + "<p>Mine own.</p>";
          find(key).name = "My title";
          pages.splice(pages.indexOf(find(other)), 1);
          pages.push({ _id: "a".repeat(16), name: "Rumours", text: { content: "<p>Hush.</p>" } });
        }""",
        [key, other],
    )
    before = pages(page)[key]["text"]["content"]
    assert "(hp " in before and "Remains" not in before

    play(page, "clear", Rooms=room["id"] - 1)
    content = pages(page)[key]["text"]["content"]
    assert "(hp " not in content and content.count("Remains") >= 1
    assert content.endswith("<p>Mine own.</p>") and content.count(" feet.</i>") == 1
    assert press(page, "Undo") == ""
    assert pages(page)[key]["text"]["content"].replace(' dir="ltr"', "") == before.replace(
        ' dir="ltr"', ""
    )
    assert "history" not in pages(page)

    play(page, "edit", Room=room["id"] - 1, Name=HOSTILE)
    play(page, "restock", Days="90")
    news = page.get_by_role("log").get_by_role("listitem").all_inner_texts()
    after = pages(page)
    assert news and "history" in after and other not in after
    assert after[key]["name"] == "My title" and "Mine own." in after[key]["text"]["content"]
    assert after[None]["text"]["content"] == "<p>Hush.</p>"
    assert any(HOSTILE in note["text"] for note in world(page)["Scene"][0]["notes"])
    assert all("<img" not in each["text"]["content"] for each in after.values())
    assert page.locator("img").count() == 0


@pytest.mark.parametrize(
    "before, after, edited, merged",
    [
        ("<p>a</p><p>b</p>", "<p>a</p><p>c</p>", "<p>a</p><p>b!</p>", "<p>a</p><p>c</p><p>b!</p>"),
        ("<p>a</p><p>b</p>", "<p>a</p><p>b</p><p>c</p>", "<p>b</p>", "<p>b</p><p>c</p>"),
        ("<p>a</p><p>a</p>", "<p>a</p>", "<p>a</p><hr><p>a</p>", "<p>a</p><hr>"),
        ("<p>a</p>", "<p>b</p>", "<p>b</p><p>x</p>", "<p>b</p><p>x</p>"),
        ("<p>a</p>", "<p>b</p>", "<p>a<img></p>", "<p>b</p><p>a<img></p>"),
        (
            "<ul><li>a</li></ul>",
            "<ul><li>a</li><li>b</li></ul>",
            "<ul><li>x</li><li><p>a</p></li></ul>",
            "<ul><li>x</li><li><p>a</p></li><li>b</li></ul>",
        ),
    ],
)
def test_a_page_takes_both_sides_changes(page, server, before, after, edited, merged):
    page.goto(f"{server}?version=13&user=gm")
    script = "async all => (await import('./modules/underdelve/foundry/merge.js')).merge(...all)"
    assert page.evaluate(script, [before, after, edited]) == merged


@both_versions
def test_a_found_secret_door_becomes_a_door_and_is_drawn(page, server, save, version):
    join(page, server, version)
    assert load(page, save) == ""
    [before] = world(page)["Scene"]
    play(page, "reveal", Door=1)
    [after] = world(page)["Scene"]
    pairs = zip(before["walls"], after["walls"], strict=True)
    assert {(old["door"], new["door"]) for old, new in pairs if old != new} == {(2, 1)}
    assert image(after) != image(before) and image(after) in page.evaluate("standIn.uploads")


def test_revealing_a_door_exposes_no_other(page, server, save):
    join(page, server)
    assert load(page, save) == ""
    before = door_types(page)
    secrets = sorted(door for door, types in before.items() if types == {2})
    for place, door in enumerate(secrets[:3], start=1):
        play(page, "reveal", Door=place)
        assert door_types(page) == true_door_types(page)
        assert door_types(page)[door] == {1} and door_types(page) != before
        assert press(page, "Undo") == ""
        assert door_types(page) == before


def test_a_door_that_play_opens_is_open_and_the_others_stay_as_they_were_left(page, server, save):
    def states():
        walls = world(page)["Scene"][0]["walls"]
        return {it["flags"]["underdelve"]["door"]: it["ds"] for it in walls if "flags" in it}

    doors = json.loads(save.read_bytes())["doors"]
    shut, other = [it["id"] for it in doors if it["state"] == "shut" and not it.get("secret")][:2]
    join(page, server)
    page.get_by_label("System").select_option("5e")
    assert load(page, save) == ""
    page.evaluate(
        """id => standIn.world.Scene[0].walls
          .filter((wall) => wall.flags?.underdelve.door === id)
          .forEach((wall) => (wall.ds = 1))""",
        other,
    )
    before = states()
    page.get_by_label("Action").select_option("set_door")
    page.get_by_label("State", exact=True).select_option("Open")
    page.get_by_label("Door", exact=True).select_option(
        index=[it["id"] for it in doors].index(shut)
    )
    assert press(page, "Apply") == ""
    assert before[shut] == 0 and states() == {**before, shut: 1}
    assert "THAC0" not in json.dumps(pages(page))
    assert press(page, "Undo") == ""
    assert states() == before


def test_a_door_that_the_game_master_has_changed_stays_so(page, server, save):
    join(page, server)
    assert load(page, save) == ""
    page.evaluate("for (const wall of standIn.world.Scene[0].walls) wall.door &&= 3 - wall.door")
    changed = door_types(page)
    assert changed != true_door_types(page)
    for days in ["1", "2"]:
        play(page, "restock", Days=days)
        assert door_types(page) == changed


def test_a_world_of_release_0_1_0_plays_on_and_hides_the_door_that_it_exposed(page, server):
    """That release made this world, and then revealed the first of its secret doors."""
    page.goto(f"{server}?version=13&user=gm")
    stored = (HERE / "foundry-world-0.1.0.json").read_text(encoding="utf-8")
    page.evaluate("stored => sessionStorage.world = stored", stored)
    join(page, server)
    assert door_types(page) != true_door_types(page)
    play(page, "edit", Room=0, Name="The Sump")
    assert door_types(page) == true_door_types(page)
    assert "The Sump" in pages(page)["room-1"]["name"]
    assert "The Sump" in world(page)["Scene"][0]["notes"][0]["text"]

    before, picture = door_types(page), image(world(page)["Scene"][0])
    play(page, "reveal", Door=1)
    assert before != door_types(page) == true_door_types(page)
    assert image(world(page)["Scene"][0]) != picture


@pytest.mark.parametrize("version", [12, 13, 14])
def test_the_macro_creates_each_document_once_with_its_map(page, server, save, tmp_path, version):
    options = ["foundry", "--name", "d", "--cell-size", "20", "-o", tmp_path]
    subprocess.run(["underdelve", "export", save, *options], check=True)
    page.goto(f"{server}?version={version}&user=gm")
    expect(page).to_have_title("ready")
    macro = (tmp_path / "d.macro.js").read_text(encoding="utf-8")
    for _ in range(2):
        page.evaluate(f"async () => {{\n{macro}\n}}")
    made = world(page)
    [journal], [scene], tables = made["JournalEntry"], made["Scene"], made["RollTable"]
    assert len(tables) == len(list(tmp_path.glob("*.table.json")))
    exported = json.loads((tmp_path / "d-level-1.scene.json").read_text(encoding="utf-8"))
    assert image(scene) == "underdelve/d-level-1.png" and not scene["active"]
    assert [wall["c"] for wall in scene["walls"]] == [wall["c"] for wall in exported["walls"]]
    assert {note["entryId"] for note in scene["notes"]} == {journal["_id"]}
    assert tables[0]["results"][0]["description" if version >= 13 else "text"]
    if version >= 14:
        placed = [*scene["walls"], *scene["notes"]]
        assert all(each["levels"] == [scene["levels"][0]["_id"]] for each in placed)


def test_the_module_and_the_page_carry_the_licences():
    with zipfile.ZipFile(HERE / "../../dist/underdelve-foundry.zip") as module:
        for path in ["LICENSE-APACHE", "LICENSE-MIT", "render/font/OFL.txt"]:
            source = HERE / "../.." / path
            assert module.read(f"underdelve/licences/{source.name}") == source.read_bytes()
            assert (HERE / "../../dist/web/licences" / source.name).is_file()


def test_a_failure_is_explained_and_leaves_nothing_behind(page, server, save, tmp_path):
    join(page, server)
    page.get_by_label("Levels").fill("many")
    assert press(page, "Generate").startswith('levels: "many" is not allowed')
    (tmp_path / "cut.json").write_bytes(save.read_bytes()[:500])
    assert "cut short" in load(page, tmp_path / "cut.json")
    page.evaluate("standIn.refusesUploads = true")
    assert "would not store the map" in load(page, save)
    assert world(page)["JournalEntry"] == world(page)["Scene"] == []
    page.evaluate("standIn.refusesUploads = false")
    assert load(page, save) == load(page, save) == ""
    assert len(world(page)["JournalEntry"]) == 2


def test_a_player_gets_no_button_and_loads_no_generator(page, server):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{server}?version=13&user=player")
    expect(page).to_have_title("ready")
    assert page.get_by_role("button").count() == 0
    assert not any(url.endswith(".wasm") for url in requests)
