"""The server behind the page: whom it answers, what it reads, and how it edits a file."""

import http.client
import json
import re
import signal
import subprocess
import sys
import threading
from urllib.parse import urlsplit

import pytest
from support import clinic

import clinic_solver
from clinic_solver.model.errors import ScenarioError
from clinic_solver.results import Result
from clinic_solver.scenarios.library import bundled
from clinic_solver.web.edits import edited
from clinic_solver.web.files import changed
from clinic_solver.web.routes import Served
from clinic_solver.web.searches import Searches
from clinic_solver.web.server import listening, opening


def send(address, path, body=None, headers=None):
    """The status, the body and the headers of one request to the tests' own server."""
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=120)
    data = body if body is None or isinstance(body, bytes) else json.dumps(body)
    sent = {"Content-Type": "application/json", **(headers or {})}
    connection.request("GET" if body is None else "POST", path, data, sent)
    response = connection.getresponse()
    text = response.read().decode()
    connection.close()
    return response.status, json.loads(text) if text.startswith("{") else text, response.headers


def test_it_listens_on_loopback_only():
    server = listening(Served(), 0)
    assert server.socket.getsockname()[0] == "127.0.0.1"
    server.server_close()


@pytest.mark.parametrize(
    ("header", "value", "status"),
    [
        ("Host", "127.0.0.1:{port}", 200),
        ("Host", "localhost:{port}", 200),
        ("Host", "other.invalid:{port}", 403),
        ("Host", "localhost.other.invalid:{port}", 403),
        ("Host", "127.0.0.1", 403),
        ("Host", "", 403),
        ("Origin", "http://127.0.0.1:{port}", 200),
        ("Origin", "http://127.0.0.1:1", 403),
        ("Origin", "https://127.0.0.1:{port}", 403),
        ("Origin", "http://other.invalid", 403),
        ("Origin", "null", 403),
        ("Sec-Fetch-Site", "cross-site", 403),
        ("Sec-Fetch-Site", "same-site", 403),
    ],
)
def test_other_hosts_and_origins_are_refused(address, header, value, status):
    headers = {header: value.format(port=urlsplit(address).port)}
    assert send(address, "/api/start", headers=headers)[0] == status
    assert send(address, "/api/view", {"text": "money: 3"}, headers)[0] == status


def test_the_page_may_load_nothing_from_elsewhere(address):
    status, _, headers = send(address, "/")
    assert status == 200 and headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "Access-Control-Allow-Origin" not in headers


def test_a_path_in_a_request_is_never_read(address, tmp_path, monkeypatch):
    secret = tmp_path / "secret.yaml"
    secret.write_text("title: hidden words\n")
    (tmp_path / "clinic-rules.yaml").write_text("hidden words: 1\n")  # nor this folder's box, unasked
    monkeypatch.chdir(tmp_path)
    for name in (str(secret), "secret.yaml", "two-patients", "-"):
        asked = [("/api/view", {"text": name}), ("/api/box", {"box": name}), ("/api/rules", {"box": name})]
        asked += [(f"/api/{path}", {"text": name}) for path in ("game", "game/position", "saved")]
        for kind in ("check", "solve", "layout", "prove", "solitaire", "hint", "review", "puzzle"):
            asked.append(("/api/searches", {"question": kind, "text": name, "goal": name, "puzzle": name}))
        for path, body in asked:
            status, reply, _ = send(address, path, body)
            assert status == 422 and "hidden" not in str(reply), (path, body)
    for path in (
        "/page/../routes.py",
        "/page/..%2Froutes.py",
        "/api/examples/secret.yaml",
        "/api/examples/secret",
    ):
        assert send(address, path)[0] == 404
    assert send(address, "/api/rules", {"words": "wage"})[0] == 200
    assert send(address, "/api/view", {"text": "money: 3"})[1]["view"]["money"] == 3


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("/api/view", b"{", 400),
        ("/api/view", b"[" * 100_000, 400),
        ("/api/view", [], 400),
        ("/api/view", {"text": 3}, 422),
        ("/api/view", {"text": ""}, 422),
        ("/api/view", {"text": "title: \ud800\nmoney: lots"}, 422),
        ("/api/view", {"text": "money: 3", "changes": {"money": 1.5}}, 422),
        ("/api/view", {"text": "money: 3", "changes": {"clinik": "x"}}, 422),
        ("/api/box", {"changes": {"price.helipad": -1}}, 422),
        ("/api/game", {"text": "step: setup", "say": ["hire a dragon"]}, 422),
        ("/api/game", {"text": "step: setup", "at": -1}, 422),
        ("/api/searches", {"question": "load"}, 422),
        ("/api/searches", {"question": "solve", "text": "money: 3", "seconds": 10**9}, 422),
        ("/api/searches/none/stop", {}, 404),
    ],
    ids=lambda value: str(value)[:30].encode("ascii", "replace").decode(),
)
def test_a_bad_request_gets_a_cause(address, path, body, status):
    code, reply, _ = send(address, path, body)
    assert code == status and reply["error"]["cause"]


def test_every_example_on_offer_opens(address):
    names = [name for _, folder in send(address, "/api/start")[1]["examples"] for name in folder[:6]]
    assert "two-patients" in names
    for name in names:
        status, reply, _ = send(address, "/api/view", send(address, f"/api/examples/{name}")[1])
        assert status == 200 and reply["now"]["steps"], name


def test_an_edit_leaves_the_other_lines_as_typed():
    text = "# mine\nMoney: 3   # after wages\n\n# the ground\nclinic:\n  a1: Garden\n\n# last\ntime: 2\n"
    assert changed(text, {"money": 40}) == text.replace("Money: 3  ", "Money: 40 ")
    assert changed(text, {"clinic": None}) == text.replace("clinic:\n  a1: Garden\n", "")
    tidy = edited(text, {"people": {"outside": ["nurse", "nurse"]}}, {})
    assert tidy == text + "people:\n  outside: [2 nurses]\n"


@pytest.mark.parametrize(
    "text",
    [
        '{"money": 3, "title": "a: #b",\n "time": 2}',
        "  money: 3\n  title: 'a: #b'\n  time: 2",
        "---\ntitle: 'a: #b'\r\ntime: 2\r\nmoney:\r\n  3\r\n...\r\n",
    ],
)
def test_an_edit_suits_any_layout_of_the_file(text):
    after = clinic_solver.load(changed(text, {"money": 9, "time": None, "popularity": 4}))
    assert (after.title, after.position.money, after.position.time, after.position.popularity) == (
        "a: #b",
        9,
        0,
        4,
    )


def test_removing_the_last_key_leaves_a_readable_file():
    assert clinic_solver.load(changed("money: 3\n", {"money": None})).position.money == 15


def test_a_new_search_stops_the_one_before():
    searches, begun = Searches(), threading.Event()

    def endless(budget):
        budget.report("thinking")
        begun.set()
        while not budget.spent:
            threading.Event().wait(0.01)
        return Result(status="unknown")

    def failing(_):
        raise ScenarioError("no such thing")

    first = searches.find(searches.start(endless, 3600))
    assert begun.wait(60) and first.state()["running"] and first.state()["progress"] == "thinking"
    second = searches.find(searches.start(failing, 3600))
    for search in (first, second):
        search.thread.join(60)
    assert first.state()["stopped"] and first.state()["answer"]["result"]["status"] == "unknown"
    assert second.state()["error"]["cause"] == "no such thing"


def test_the_command_line_names_the_first_file_and_the_box(tmp_path):
    (tmp_path / "box.yaml").write_text("rules: {price: {helipad: 4}}\n")
    served = opening("two-patients", str(tmp_path / "box.yaml"))
    assert served.text == bundled()["two-patients"].read_text(encoding="utf-8")
    assert (served.name, served.box) == ("two-patients.yaml", "price.helipad: 4\n")


def test_a_port_in_use_gets_a_message(address):
    done = clinic("serve", "--port", urlsplit(address).port)
    assert done.returncode == 2 and "--port" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_the_command_serves_until_ctrl_c_even_in_a_search(tmp_path):
    process = subprocess.Popen(
        [sys.executable, "-m", "clinic_solver", "serve", "--port", "0"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.default_int_handler
        ),  # a CI shell may ignore it
    )
    try:
        own = re.search(r"http://\S+", process.stdout.readline())[0]
        assert "<title>Clinic solver</title>" in send(own, "/")[1]
        asked = {"question": "layout", "seconds": 600, **send(own, "/api/examples/urban-design")[1]}
        assert send(own, "/api/searches", asked)[0] == 200
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=120)[1], process.returncode) == ("", 0)
    finally:
        process.kill()
