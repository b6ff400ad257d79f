"""A server of the tests' own on a free loopback port, and a headless Chromium to visit it."""

import os
import shutil
import threading

import pytest
from page_clicks import PATIENCE_MS, settled

from clinic_solver.web.routes import Served
from clinic_solver.web.server import listening

_QUIET = [
    f"--disable-{part}" for part in ("background-networking", "component-update", "sync", "quic", "gpu")
]


@pytest.fixture(scope="module")
def address():
    served = Served()
    server = listening(served, 0)
    thread = threading.Thread(target=server.serve_forever, daemon=True)
    thread.start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()
    thread.join()
    served.searches.close()


@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium")
    if path is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("chromium is not on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def window(chromium, address):
    """One for many tests, since opening it takes longer than most of them. Also what has gone wrong in it."""
    context = chromium.new_context()
    context.set_default_timeout(PATIENCE_MS)
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    context.on(
        "request", lambda sent: sent.url.startswith((address, "data:", "blob:")) or faults.append(sent.url)
    )
    yield context.new_page(), faults
    context.close()


@pytest.fixture
def tab(window, address):
    """The page on a first visit. It must raise no error, and ask nothing of any other address."""
    page, faults = window
    faults.clear()
    page.set_viewport_size({"width": 1200, "height": 800})
    page.goto(address)
    settled(page)
    yield page
    page.unroute_all(behavior="ignoreErrors")
    for other in page.context.pages[1:]:
        other.close()
    page.evaluate("Storage.prototype.setItem = () => {}; localStorage.clear()")  # or it could write again
    assert not faults
