"""What the web page's tests do in a browser."""

from playwright.sync_api import expect

import clinic_solver

# A white doctor treats a white patient in B1; both come in by A1, 2 time each.
ONE_ROOM = """\
title: One room
clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}  # the usual start
entrances: [A1 west]
people: {outside: [white doctor], pre-admissions: [white psychiatry patient]}
maximize: [income, -time]
"""
HOSTILE = '<img src=x onerror=alert(1)></title></text><script>alert("2")</script>'
PATIENCE_MS = 120_000  # only a failing test waits so long
_SETTLED = """(patience) => new Promise((done, fail) => {
  setTimeout(fail, patience, new Error("the page is still busy"));
  const look = () => (document.body.ariaBusy === "false" ? done() : setTimeout(look, 4));
  look();
})"""


def settled(page):
    page.evaluate(_SETTLED, PATIENCE_MS)


def by_id(page, name):
    return page.locator(f'[id="{name}"]')


def click(page, *ids):
    for name in ids:
        by_id(page, name).click(force=True)  # the page has settled, and waiting for frames doubles the time
        settled(page)


def enter(page, selector, text):
    page.fill(selector, text)
    page.press(selector, "Tab")
    settled(page)


def reload(page):
    page.reload()
    settled(page)


def open_file(page, content, name="mine.yaml", field="#open-file"):
    data = content if isinstance(content, bytes) else content.encode()
    page.set_input_files(field, {"name": name, "mimeType": "text/plain", "buffer": data})
    settled(page)


def search_ends(page):
    expect(page.locator("#searching")).to_be_hidden()


def answer_to(page, button):
    click(page, button)
    search_ends(page)
    return page.get_attribute("#status", "data-status")


def value(page, name):
    return page.inner_text(f"#value-{name} dd")


def saved(page, button, folder):
    with page.expect_download() as coming:
        click(page, button)
    path = folder / coming.value.suggested_filename
    coming.value.save_as(path)
    return path


def the_text(page):
    return page.input_value("#text")


def the_file(page):
    return clinic_solver.load(the_text(page) + "\n")
