"""The web page loses no play: by undoing, in two tabs at once, or from an earlier release."""

import json
from pathlib import Path

from playwright.sync_api import expect
from visitor import (
    act,
    confirm,
    link,
    made,
    native,
    pass_days,
    press,
    revision,
    saved,
    visit,
)

SMALL = "make=dungeon&seed=4&levels=1&rooms=6"
REGION = "make=region&seed=7&height=12&width=12"


def test_redo_brings_back_what_undo_took(page, server):
    visit(page, link(server, SMALL))
    log, redo = page.locator("#changes"), page.locator("#redo")
    for days in (10, 20):
        pass_days(page, days)
    played = saved(page)
    expect(redo).to_be_disabled()
    for _ in range(3):
        page.keyboard.press("Control+z")
    expect(log).to_be_empty()
    page.reload()
    for days in (10, 20):
        redo.click()
        expect(log).to_contain_text(f"{days} days")
    expect(redo).to_be_disabled()
    assert saved(page) == played

    # Not even an action after one undo too many loses it.
    press(page, "Undo")
    pass_days(page, 5)
    expect(redo).to_be_disabled()
    press(page, "Open")
    page.get_by_text("Play that was undone").click()
    press(page, "Recover")
    expect(log).to_contain_text("20 days")
    assert saved(page) == played
    page.go_back()
    expect(log).to_contain_text("5 days")


def test_two_tabs_that_act_at_once_both_count(page, server, tmp_path):
    other = visit(page.context.new_page(), link(server, REGION))
    reader = visit(page.context.new_page(), link(server, REGION))
    visit(page, link(server, REGION))
    press(reader, "Download")
    act(other, "Edit village", Village=0, Name="Newtown")
    village = other.get_by_label("Village").locator("option").first.inner_text()[:-7]
    # Both tabs must wait for this transaction, and so both start from the same state.
    reader.evaluate("""() => new Promise((holding) => {
      indexedDB.open("underdelve").onsuccess = ({ target }) => {
        const plays = target.result.transaction("plays", "readwrite").objectStore("plays");
        const hold = () => window.isReleased || (plays.count().onsuccess = hold);
        plays.count().onsuccess = () => holding(hold() && null);
      };
    })""")
    press(page, "Advance")
    press(other.get_by_role("dialog"), "Apply")
    reader.evaluate("window.isReleased = true")
    for tab in (page, other, reader):
        expect(tab.locator("#drawing")).to_contain_text("Newtown")
        expect(tab.locator("#subtitle")).to_contain_text("30")

    with reader.expect_download() as arrival:
        confirm(reader, "Download")
    land = made("region --seed 7 --width 12 --height 12", tmp_path)
    [renamed] = [it["id"] for it in land["villages"] if it["name"] == village]
    actions = ["advance it.json 30", f"edit-village it.json {renamed} --name Newtown"]
    if "Advance" in page.get_by_role("log").inner_text():
        actions.reverse()
    for words in actions:
        native(words, tmp_path)
    assert arrival.value.path().read_bytes() == (tmp_path / "it.json").read_bytes()


def test_campaigns_of_one_seed_can_be_told_apart(page, server, tmp_path):
    for query in (SMALL, SMALL.replace("rooms=6", "rooms=7")):
        pass_days(visit(page, link(server, query)), 30)
    (tmp_path / "ours.json").write_bytes(saved(page))
    for _ in range(2):
        press(page, "Open")
        page.get_by_label("Save file").set_input_files(tmp_path / "ours.json")
        confirm(page, "Open")
    press(page, "Open")
    rows = page.locator(".kept > li")
    expect(rows).to_contain_text(["open now", "From ours.json", "rooms 7", "Restock: 30 days"])
    assert len(set(rows.get_by_role("link").all_inner_texts())) == 4


def test_a_forgotten_campaign_stays_forgotten_in_every_tab(page, server):
    pass_days(visit(page, link(server, SMALL)), 30)
    other = visit(page.context.new_page(), link(server, SMALL))
    deaf = visit(page.context.new_page(), link(server, SMALL))
    deaf.evaluate("import('./page/play.js').then(({ otherTabs }) => otherTabs.close())")
    with page.expect_popup() as opening:
        press(page, "Players' screen")
    expect(opening.value.locator("h1")).to_have_text(page.locator("h1").inner_text())
    press(page, "Open")
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Forget").click()
    expect(page.locator(".kept > li")).to_have_count(0)
    press(page, "Cancel")
    press(deaf, "Restock")
    for tab in (page, other, deaf):
        expect(tab.locator("#notice")).to_contain_text("has been forgotten")
        expect(tab.locator("#desk")).to_be_hidden()
    expect(opening.value.locator("h1")).to_have_text("Underdelve")
    press(deaf, "Open")
    expect(deaf.get_by_role("dialog")).not_to_contain_text("Played in this browser")
    assert saved(visit(page, link(server, SMALL))) == native(
        "dungeon --seed 4 --levels 1 --rooms 6 --format json"
    )


def test_play_goes_on_when_storage_is_full_and_overwrites_no_other_tabs(page, server):
    pass_days(visit(page, link(server, SMALL)), 10)
    page.evaluate("""() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    }""")
    for days in (20, 30):
        pass_days(page, days)
        expect(page.locator("#notice")).to_contain_text("download the save")
    other = visit(page.context.new_page(), link(server, SMALL))
    pass_days(other, 5)
    page.evaluate("() => { IDBObjectStore.prototype.put = window.put; }")
    pass_days(page, 40)
    for tab, days in [(page, 100), (other, 15)]:
        tab.reload()
        assert json.loads(saved(tab))["seconds"] == days * 86_400


def test_campaigns_kept_by_the_first_release_open_with_every_step(page, server, tmp_path):
    """The file is what that release's page left in IndexedDB."""
    campaigns = json.loads((Path(__file__).parent / "kept-0.1.0.json").read_bytes())
    # A page of the same origin that opens no database, and asks for no icon.
    blank = '<!doctype html><link rel="icon" href="data:,">'
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=blank))
    page.goto(f"{server}blank")
    page.evaluate(
        """campaigns => new Promise((done) => {
          const opening = indexedDB.open("underdelve");
          opening.onupgradeneeded = () => {
            const plays = opening.result.createObjectStore("plays", { keyPath: "address" });
            for (const campaign of campaigns) plays.put(campaign);
          };
          opening.onsuccess = () => done(opening.result.close());
        })""",
        campaigns,
    )
    visit(page, link(server, SMALL))

    def assert_at(step):
        expect(page.get_by_role("log").locator("h2")).to_have_text(
            [f"{step['deed']}Hide"] if step["deed"] else []
        )
        (tmp_path / "step.json").write_text(step["save"], encoding="utf-8")
        assert saved(page) == native("render step.json --format json", tmp_path)

    for campaign in campaigns:
        press(page, "Open")
        page.get_by_role("link", name=campaign["name"]).click()
        suffix = "&revision=1" if campaign["address"].startswith("make") else ""
        expect(page).to_have_url(f"{server}?{campaign['address']}{suffix}")
        first, *later = campaign["steps"]
        for step in reversed(later):
            assert_at(step)
            press(page, "Undo")
        assert_at(first)
        for step in later:
            press(page, "Redo")
            assert_at(step)

    # Its own address finds it too, and it plays on, with its old steps still there to undo.
    old = campaigns[0]
    pass_days(visit(page, f"{server}?{old['address']}"), 5)
    page.reload()
    press(page, "Undo")
    assert_at(old["steps"][-1])
    press(page, "Generate")
    expect(page).to_have_url(link(server, old["address"]))


def test_an_older_revisions_address_says_so_and_shows_no_other_site(page, server):
    assert revision("dungeon") > 1
    for query in (SMALL, f"{SMALL}&revision=1"):
        page.goto(f"{server}?{query}")
        expect(page.locator("#notice")).to_contain_text("for revision 1 of the dungeon generator")
        expect(page.locator("#desk")).to_be_hidden()
    press(page, "Make the new dungeon of this seed")
    expect(page).to_have_url(link(server, SMALL))
    expect(page.locator("#drawing svg")).to_be_visible()

    # This generator has not changed.
    visit(page, f"{server}?make=temple&seed=1")
    expect(page).to_have_url(f"{server}?make=temple&seed=1&revision=1")


def test_storage_holds_the_saves_of_kept_steps_and_no_others(page, server):
    count = """() => new Promise((done) => {
      indexedDB.open("underdelve").onsuccess = ({ target }) => {
        const counting = target.result.transaction("saves").objectStore("saves").count();
        counting.onsuccess = () => done(counting.result);
      };
    })"""
    visit(page, link(server, SMALL))
    for days in (10, 20, 30):
        pass_days(page, days)
    for _ in range(3):
        press(page, "Undo")
    pass_days(page, 5)
    assert page.evaluate(count) == 3, "the start, the present, and the play that was set aside"
    press(page, "Open")
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Forget").click()
    expect(page.locator(".kept > li")).to_have_count(0)
    assert page.evaluate(count) == 0
