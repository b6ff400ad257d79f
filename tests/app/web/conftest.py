"""A server of the tests' own on a free loopback port, and a headless Chromium to visit it."""

import os
import shutil
import threading

import pytest

from clinic_solver.web.routes import Served
from clinic_solver.web.server import listening

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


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

    expect.set_options(timeout=120_000)  # only a failing test waits so long
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield browser
        browser.close()


@pytest.fixture
def tab(chromium, address):
    """The page on a first visit. It must raise no error, and ask nothing of any other address."""
    context = chromium.new_context(viewport={"width": 1360, "height": 900})
    context.set_default_timeout(120_000)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    page.on(
        "request", lambda sent: sent.url.startswith((address, "data:", "blob:")) or faults.append(sent.url)
    )
    page.goto(address)
    page.wait_for_selector("body[aria-busy=false]")
    yield page
    context.close()
    assert not faults
