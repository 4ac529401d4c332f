"""What a visitor does on the web page."""

import functools
import json
import re
import subprocess

from playwright.sync_api import expect


def native(words, folder=None):
    return subprocess.check_output(["underdelve", *words.split()], cwd=folder)


def settle(page):
    """Waits until the page has done all that it was asked."""
    page.wait_for_selector('body[aria-busy="false"]', state="attached")


def press(within, label):
    within.get_by_role("button", name=label, exact=True).click()


def link(server, query):
    """The address that the page gives for a query, which has the generator's present revision."""
    make = query.split("&")[0].removeprefix("make=")
    return f"{server}?{query}&revision={revision(make)}"


@functools.cache
def revision(generator):
    return json.loads(native(f"{generator} --seed 1 --format json"))["revision"]


def confirm(page, verb):
    press(page.get_by_role("dialog"), verb)
    settle(page)
    expect(page.locator("dialog .fault:not(:empty)")).to_have_text([], timeout=1)
    expect(page.get_by_role("dialog")).to_have_count(0)


def download(page, format):
    press(page, "Download")
    page.get_by_label("Format").select_option(format)
    with page.expect_download() as arrival:
        confirm(page, "Download")
    return arrival.value.path()


def saved(page):
    return download(page, "json").read_bytes()


def made(words, folder):
    """Runs the command to make it.json, and reads that."""
    native(f"{words} -o it.json", folder)
    return json.loads((folder / "it.json").read_bytes())


def lair(site):
    return next(it for it in site["rooms"] if any(c["kind"] == "monster" for c in it["contents"]))


def visit(page, address):
    page.goto(address)
    settle(page)
    expect(page.locator("#notice")).to_be_empty(timeout=1)
    return page


def act(page, action, **options):
    """Fills in an action from the page's own menu, and leaves its dialog open."""
    page.locator("#more").click()
    page.get_by_label("Action", exact=True).select_option(action)
    fill(page, **options)


def fill(page, **options):
    """Types in a dialog, or chooses from its menus by place or by the start of an item."""
    settle(page)
    for label, value in options.items():
        control = page.get_by_role("dialog").get_by_label(label, exact=True).filter(visible=True)
        items = control.locator("option").all_inner_texts()
        if not items:
            control.fill(value)
        elif isinstance(value, int):
            control.select_option(index=value)
        else:
            control.select_option(next(it for it in items if it.startswith(value)))


def choose_room(page, room, level=1):
    page.locator("#chapters").get_by_role("button", name=re.compile(rf"^Level {level}\b")).click()
    settle(page)
    page.locator(f"#room-{room} h3 button").click()
    settle(page)
    return page.locator(f"#room-{room}")


def click_hex(page, hex):
    """Clicks the middle of a hex, where the map's own lattice puts it."""
    column, row = hex
    x, y = page.locator("#drawing > svg").evaluate(
        """(svg, [x, y]) => {
          const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
          return [point.x, point.y];
        }""",
        [150 * column, 86.6 * (2 * row - column % 2)],
    )
    page.mouse.click(x, y)
    settle(page)


def label(hex):
    return "{:02}{:02}".format(*hex)


def enter(page, room, level=1):
    choose_room(page, room, level)
    press(page, "Enter")
    expect(page.get_by_role("log")).to_contain_text(f"Enter {room}")


def pass_days(page, days):
    page.locator("#days").fill(str(days))
    page.locator("#pass").click()
    expect(page.get_by_role("log")).to_contain_text(f": {days} days")
    settle(page)
