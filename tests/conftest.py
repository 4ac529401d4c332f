"""Chromium, for the pages that must work with no network."""

import shutil

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "chromium must be on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, html):
    """The file `html`, open. Any console message or request for another name fails the test."""
    page = browser.new_page(offline=True)
    errors, requests = [], []
    page.on("console", lambda message: errors.append(message.text))
    page.on("pageerror", errors.append)
    page.on("request", lambda request: requests.append(request.url))
    page.goto(html.as_uri())
    yield page
    page.close()
    assert errors == []
    own = ("data:", html.with_suffix("").as_uri() + ".")
    assert [url for url in requests if not url.startswith(own)] == []
