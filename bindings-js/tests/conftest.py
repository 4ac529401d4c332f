"""Chromium, for the web page and the Foundry module. Start these with `tests/run browser`."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "chromium must be on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    """A new visitor. Any console error or request to another machine fails the test."""
    context = browser.new_context(viewport={"width": 1440, "height": 900})
    context.set_default_timeout(60_000)
    faults, requests = [], []
    context.on("console", lambda message: message.type == "error" and faults.append(message.text))
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("request", lambda request: requests.append(request.url))
    yield context.new_page()
    context.close()
    assert faults == []
    local = ("http://127.0.0.1:", "blob:", "data:")
    assert [url for url in requests if not url.startswith(local)] == []
