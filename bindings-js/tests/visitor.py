"""What a visitor does on the web page."""

import subprocess

from playwright.sync_api import expect


def native(words, folder=None):
    return subprocess.check_output(["underdelve", *words.split()], cwd=folder)


def press(within, label):
    within.get_by_role("button", name=label, exact=True).click()


def confirm(page, verb):
    press(page.get_by_role("dialog"), verb)
    expect(page.get_by_role("dialog")).to_have_count(0)


def download(page, format):
    press(page, "Download")
    page.get_by_label("Format").select_option(format)
    with page.expect_download() as arrival:
        confirm(page, "Download")
    return arrival.value.path()


def saved(page):
    return download(page, "json").read_bytes()


def lair(site):
    return next(it for it in site["rooms"] if any(c["kind"] == "monster" for c in it["contents"]))


def visit(page, address):
    page.goto(address)
    expect(page.locator("#desk")).to_be_visible()
    return page


def act(page, action, **options):
    """Fills in an action from the page's own menu, and leaves its dialog open."""
    page.locator("#more").click()
    page.get_by_label("Action").select_option(action)
    for label, value in options.items():
        page.get_by_role("dialog").get_by_label(label, exact=True).fill(value)


def enter(page, room, level=1):
    page.locator("#chapters").get_by_role("button", name=f"Level {level}").click()
    page.locator(f"#room-{room} h3 button").click()
    press(page, "Enter")
    expect(page.get_by_role("log")).to_contain_text(f"Enter {room}")


def pass_days(page, days):
    page.locator("#days").fill(str(days))
    page.locator("#pass").click()
    expect(page.get_by_role("log")).to_contain_text(f": {days} days")
