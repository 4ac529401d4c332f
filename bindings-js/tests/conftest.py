"""Chromium, for the web page and the Foundry module. Start these with `tests/run browser`."""

import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "chromium must be on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def server():
    """The web page's address, on its own server."""
    command = ["node", Path(__file__).parent / "../scripts/serve.js", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().split()[-1]
        server.terminate()


@pytest.fixture
def page(browser):
    """A new visitor. Any console error or request to another machine fails the test."""
    context = browser.new_context(viewport={"width": 1440, "height": 900})
    context.set_default_timeout(20_000)
    faults, requests = [], []
    context.on("console", lambda message: message.type == "error" and faults.append(message.text))
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("request", lambda request: requests.append(request.url))
    yield context.new_page()
    context.close()
    assert faults == []
    local = ("http://127.0.0.1:", "blob:", "data:")
    assert [url for url in requests if not url.startswith(local)] == []
