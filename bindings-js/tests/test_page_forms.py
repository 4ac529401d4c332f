"""The web page's forms have real controls, and its work neither freezes it nor redraws it all."""

import json
import re
import subprocess

from playwright.sync_api import expect
from visitor import (
    act,
    choose_room,
    click_hex,
    confirm,
    fill,
    label,
    lair,
    link,
    made,
    native,
    press,
    saved,
    settle,
    visit,
)

SMALL = "make=dungeon&seed=4&levels=2&rooms=8"
SMALL_WORDS = "dungeon --seed 4 --levels 2 --rooms 8"
REGION = "make=region&seed=7&height=12&sites=1&villages=3&width=12"
REGION_WORDS = "region --seed 7 --height 12 --sites 1 --villages 3 --width 12"

# Options that name something in the document.
NAMING = {"Room", "Rooms", "To", "Via", "Door", "Content", "Item", "Member", "Part", "How"}
NAMING |= {"Creature", "Village", "Faction", "Other", "Site", "Theme"}


def test_nothing_in_a_document_has_to_be_typed(page, server):
    for query in (SMALL, REGION):
        visit(page, link(server, query))
        page.locator("#more").click()
        settle(page)
        typed = page.locator("#action").evaluate("""(menu) =>
          [...menu.options].flatMap((option) => {
            option.selected = true;
            menu.dispatchEvent(new Event("change"));
            return [...document.querySelectorAll("dialog input")].map(
              (input) => [option.text, input.labels[0]?.textContent]);
          })""")
        assert len(typed) > 10
        assert [(action, option) for action, option in typed if option in NAMING] == []


def test_a_sites_menus_follow_the_room_and_give_what_the_command_does(page, server, tmp_path):
    site = made(SMALL_WORDS, tmp_path)
    room = lair(site)
    group = next(it for it in room["contents"] if it["kind"] == "monster")
    door = next(it for it in site["doors"] if it["room"] == room["id"])
    visit(page, link(server, SMALL))

    act(page, "Remove", Count="1", Room=room["id"] - 1)
    expect(page.get_by_label("Content")).to_contain_text(group["text"][:40])
    expect(page.get_by_label("Count")).to_have_value("1")
    press(page, "Cancel")

    entry = choose_room(page, room["id"], room["level"])
    press(entry, "More…")
    fill(page, Action="Hurt", Member=0, Damage="1")
    confirm(page, "Apply")
    press(entry, "More…")
    fill(page, Action="Set door", Door=0, State="Broken")
    confirm(page, "Apply")
    press(entry, "More…")
    fill(page, Action="Add")
    page.locator("dialog summary", has_text="Monster").click()
    fill(page, Creature="goblin")
    confirm(page, "Apply")
    native(f"hurt it.json {group['members'][0]} 1", tmp_path)
    native(f"set-door it.json {door['id']} broken", tmp_path)
    native(f"add it.json {room['id']} --monster creature=goblin", tmp_path)
    assert saved(page) == (tmp_path / "it.json").read_bytes()


def test_a_moving_part_offers_its_own_deeds(page, server, tmp_path):
    gate = next(it for it in made("temple --seed 1", tmp_path)["workings"] if it["kind"] == "gate")
    visit(page, link(server, "make=temple&seed=1"))
    act(page, "Interact", Room=gate["room"] - 1, Part=gate["name"].capitalize())
    expect(page.get_by_label("How", exact=True).locator("option")).to_have_text(
        ["—", "Open", "Shut"]
    )
    confirm(page, "Apply")
    native(f"interact it.json {gate['room']} {gate['name']}", tmp_path)
    assert saved(page) == (tmp_path / "it.json").read_bytes()


def test_a_special_offers_its_choices_until_it_is_spent(page, server, tmp_path):
    room, special, choice = next(
        (room, entry["special"], choice)
        for room in made(SMALL_WORDS, tmp_path)["rooms"]
        for entry in room["contents"]
        for choice in entry.get("special", {}).get("choices", [])
        if choice.get("ends")
    )
    visit(page, link(server, SMALL))
    press(choose_room(page, room["id"], room["level"]), "More…")
    name = special["name"][0].upper() + special["name"][1:]
    fill(page, Action="Interact", Part=name, How=special["choices"].index(choice) + 1)
    offered = page.get_by_label("How", exact=True).locator("option").all_inner_texts()
    assert [it.lower() for it in offered[1:]] == [it["how"].lower() for it in special["choices"]]
    confirm(page, "Apply")
    expect(page.get_by_role("log")).to_contain_text(choice["text"])
    words = ["interact", "it.json", str(room["id"]), special["name"], choice["how"]]
    subprocess.run(["underdelve", *words], cwd=tmp_path, check=True)
    assert saved(page) == (tmp_path / "it.json").read_bytes()
    act(page, "Interact", Room=room["id"] - 1)
    expect(page.get_by_label("Part", exact=True)).not_to_contain_text(name)


def test_a_dungeon_takes_a_theme_and_a_prefab_and_can_be_stocked_later(page, server, tmp_path):
    (tmp_path / "vault.toml").write_text(
        '[[levels]]\nmap = """\n ...\n+.1.\n ...\n"""\n[[rooms]]\nroom = 1\nname = "The Vault"'
    )
    refusal = subprocess.run(["underdelve", "dungeon", "--theme", "?"], capture_output=True)
    themes = refusal.stderr.decode().split("the choices are ")[1].strip().split(", ")
    visit(page, link(server, SMALL))
    press(page, "Options")
    expect(page.get_by_label("Theme", exact=True).locator("option")).to_have_text(
        ["—", *map(str.capitalize, themes), "One of your own…"]
    )
    fill(page, Theme="Sewer")
    page.get_by_label("Prefabs").set_input_files(tmp_path / "vault.toml")
    page.get_by_label("Stock", exact=True).uncheck()
    confirm(page, "Generate")
    site = made(f"{SMALL_WORDS} --theme sewer --prefabs vault.toml --no-stock", tmp_path)
    assert json.loads(saved(page)) == site
    act(page, "Stock", Theme="Sewer")
    confirm(page, "Apply")
    native("stock it.json --theme sewer", tmp_path)
    assert saved(page) == (tmp_path / "it.json").read_bytes()


def test_a_regions_forms_take_names_and_a_click_or_a_label_for_a_hex(page, server, tmp_path):
    land = made(REGION_WORDS, tmp_path)
    taken = [it["hex"] for it in land["villages"] + land["sites"]]
    plains = [
        [column, row]
        for row, line in enumerate(land["hexes"], start=1)
        for column, terrain in enumerate(line, start=1)
        if terrain == "." and [column, row] not in taken
    ]
    first, second = plains[0], plains[-1]
    one, other = land["factions"][:2]
    visit(page, link(server, REGION))

    act(page, "Place village", Name="Newtown", Faction="A new faction")
    page.get_by_label("Faction's name").fill("Upstarts")
    press(page, "Pick on the map")
    click_hex(page, first)
    expect(page.get_by_role("dialog").get_by_label("Hex")).to_have_value(label(first))
    confirm(page, "Apply")
    act(page, "Place site", Hex=label(second), Kind="Temple")
    confirm(page, "Apply")
    names = [it["name"][0].upper() + it["name"][1:] for it in (one, other)]
    act(page, "Relate", Faction=names[0], Other=names[1], Standing="War")
    confirm(page, "Apply")

    native(f"place-village it.json {label(first)} Newtown --faction Upstarts", tmp_path)
    native(f"place-site it.json {label(second)} temple", tmp_path)
    native(f"relate it.json {one['id']} {other['id']} war", tmp_path)
    assert saved(page) == (tmp_path / "it.json").read_bytes()


def test_long_work_shows_its_progress_and_can_be_cancelled(page, server):
    visit(page, link(server, "make=region&seed=1&height=40&width=40"))
    before = saved(page)
    page.locator("#days").fill("30000")
    press(page, "Advance")
    expect(page.locator("#busy progress")).to_have_attribute("value", re.compile(r"^0\.\d|e-"))
    press(page.locator("#busy"), "Cancel")
    expect(page.locator("#notice")).to_contain_text("Nothing has changed")
    expect(page.locator("#undo")).to_be_disabled()

    act(page, "Advance", Days="30000")
    press(page, "Apply")
    expect(page.locator("dialog progress")).to_be_visible()
    press(page, "Cancel")
    expect(page.locator("#notice")).to_contain_text("Nothing has changed")
    assert saved(page) == before


def test_an_action_touches_only_what_it_changed(page, server, tmp_path):
    room = lair(made(SMALL_WORDS, tmp_path))
    visit(page, link(server, SMALL))
    entry = choose_room(page, room["id"], room["level"])
    expect(page.locator("#key article")).to_have_count(8)
    page.evaluate("""() => {
      window.touched = new Set();
      const watcher = new MutationObserver((changes) => {
        for (const { target } of changes) {
          const part = (target.closest ? target : target.parentNode).closest("article, a, [id]");
          touched.add(part.closest("a")?.getAttribute("href").slice(1) ?? part.id);
        }
      });
      const all = { subtree: true, childList: true, attributes: true, characterData: true };
      for (const part of document.querySelectorAll("#key, #drawing > svg"))
        watcher.observe(part, all);
    }""")
    press(entry, "Pin")
    expect(entry.get_by_role("button", name="Unpin")).to_be_visible()
    assert page.evaluate("[...touched]") == [f"room-{room['id']}"]


def test_a_link_turns_to_a_room_on_another_level(page, server, tmp_path):
    stairs = next(it for it in made(SMALL_WORDS, tmp_path)["links"] if it["kind"] == "stairs")
    visit(page, link(server, SMALL))
    choose_room(page, stairs["from"]).locator(f'a[href="#room-{stairs["to"]}"]').first.click()
    expect(page.locator(f"#room-{stairs['to']} .tools")).to_be_in_viewport()
    expect(page.locator(f"#map-{stairs['to']}")).to_contain_class("chosen")


def test_the_key_and_its_downloads_are_in_the_chosen_games_words(page, server):
    visit(page, link(server, SMALL))
    press(page, "Creatures")
    expect(page.locator("#key")).to_contain_text("THAC0")
    page.get_by_label("Game system").select_option("5e")
    expect(page.locator("#key")).not_to_contain_text("THAC0")
    page.reload()
    press(page, "Download")
    fill(page, Format="Handout", Layout="Sheet")
    with page.expect_download() as arrival:
        confirm(page, "Download")
    expected = native(f"{SMALL_WORDS} --format html --layout sheet --system 5e")
    assert arrival.value.path().read_bytes().strip() == expected.strip()
