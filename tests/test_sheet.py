"""The one-page sheet, printed by a real browser."""

import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import Page

SMALLEST_TYPE = """Math.min(...[...document.querySelectorAll('p, li, text')].map(it =>
    parseFloat(getComputedStyle(it).fontSize) * (it.getScreenCTM?.().a ?? 1) * 0.75))"""


@pytest.fixture
def html(tmp_path: Path, call: str) -> Path:
    command = ["underdelve", *call.split(), "--layout", "sheet", "-o", "sheet.html"]
    subprocess.run(command, cwd=tmp_path, check=True)
    return tmp_path / "sheet.html"


def pages(page: Page, paper: str) -> int:
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


@pytest.mark.parametrize(
    "call",
    [
        *(f"dungeon --seed {seed}" for seed in range(4)),
        "dungeon --seed 4 --levels 1 --depth 9 --system 5e",
        "mine --seed 1",
        "temple --seed 1",
    ],
)
def test_each_level_and_the_overview_take_one_page(page: Page) -> None:
    sections = page.locator("section").count()
    assert pages(page, "A4") == pages(page, "Letter") == sections > 1
    assert page.evaluate(SMALLEST_TYPE) >= 7.99


@pytest.mark.parametrize("call", ["dungeon --seed 1 --levels 1 --rooms 80 --level 1"])
def test_a_large_level_runs_on(page: Page) -> None:
    assert page.locator(".room").count() == 80
    assert 2 <= pages(page, "Letter") <= 4
    assert page.evaluate(SMALLEST_TYPE) >= 7.99
    assert page.evaluate("document.querySelector('.top').offsetHeight * 0.75") <= 720
