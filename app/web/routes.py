"""The page's HTTP routes. They are no part of the public surface.

The browser holds the files and sends their text with each request; the server keeps only its searches.
"""

from __future__ import annotations

import secrets
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, Response, abort, current_app, request
from werkzeug.exceptions import HTTPException

from clinic_solver.scenarios.reading.decoding import MAX_BYTES, decode
from clinic_solver.scenarios.reading.keys import all_goals

from ..model.catalogue import expansions
from ..model.errors import Disagreement, ScenarioError
from ..questions.rules import look_up, rule_entries
from ..questions.rules_template import template
from ..results import plain_data
from ..scenarios.library import bundled
from ..scenarios.saving import dump
from .answering import as_it_stands, complaint
from .asking import LONGEST_SEARCH, Asked, question
from .files import FILE, box_file, changed, edited, read, read_box
from .guard import guard
from .searches import Search, Searches
from .view import view

Data = dict[str, Any]
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PAGE = {path.name: path for path in (Path(__file__).parent / "page").iterdir() if path.suffix in _TYPES}
_EXAMPLES = ("examples", "cards", "sites", "puzzles", "claims")
routes = Blueprint("page", __name__)


@dataclass(frozen=True)
class Served:
    """What `clinic serve` was started with."""

    text: str | None = None
    name: str | None = None
    box: str | None = None
    launch: str = field(default_factory=lambda: secrets.token_hex(8))  # a reload does not open them again
    searches: Searches = field(default_factory=Searches)


def _served() -> Served:
    served: Served = current_app.config["SERVED"]
    return served


def _asked() -> Asked:
    try:
        fields = request.get_json()
    except RecursionError:
        fields = None
    if not isinstance(fields, dict):
        abort(400, "the request is not a JSON object")
    return Asked(fields)


def _search(name: str) -> Search:
    return _served().searches.find(name) or abort(404, "this search is gone, since the server was restarted")


@routes.get("/")
@routes.get("/page/<name>")
def page(name: str = "index.html") -> Response:
    path = _PAGE.get(name) or abort(404)
    return Response(path.read_bytes(), mimetype=_TYPES[path.suffix])


@routes.get("/api/start")
def start() -> Data:
    served = _served()
    return {
        "launch": served.launch,
        "text": served.text,
        "name": served.name,
        "box": served.box,
        "examples": [[folder, list(names)] for folder in _EXAMPLES if (names := bundled(folder))],
        "expansions": [{"name": p.name, "title": p.title, "box": p.box} for p in expansions()],
        "goals": [
            {"id": g.id, "title": g.title, "expansions": g.expansions, "supported": bool(g.condition)}
            for g, _ in all_goals().values()
        ],
    }


@routes.get("/api/examples/<name>")
def example(name: str) -> Data:
    return {"text": (bundled().get(name) or abort(404)).read_text(encoding="utf-8")}


@routes.post("/api/decode")
def decoded() -> Data:
    """The bytes of a file that the user opened, in any encoding that the command line reads."""
    return {"text": decode(request.get_data(), FILE)}


@routes.post("/api/view")
def viewed() -> Data:
    asked = _asked()
    text, box = asked.get("text", ""), asked.box
    if changes := asked.get("changes", dict[str, object]()):
        text = edited(text, changes, box)
    scenario = read(text, box)
    try:
        return {"text": text, "view": view(scenario), "now": as_it_stands(scenario)}
    except ScenarioError as error:  # a sentence can be ambiguous on a board that can still be edited
        return {"text": text, "view": view(scenario), "now": {"error": complaint(error)}}


@routes.post("/api/box")
def box() -> Data:
    asked = _asked()
    values = read_box(changed(dump(asked.box), asked.get("changes", dict[str, object]())))
    entries = rule_entries(values).values()
    settings = [plain_data(entry) for entry in entries if entry.default is not None]
    return {"box": dump(values) if values else "", "file": template(entries), "settings": settings}


@routes.post("/api/rules")
def rules() -> Data:
    asked = _asked()
    tonight = [str(name) for name in asked.get("expansions", list[object]())]
    with box_file(asked.box) as path:
        return look_up(asked.get("words", "")[:500], tonight, rules=path).to_json() | {"rules_file": None}


@routes.post("/api/searches")
def begin() -> Data:
    asked = _asked()
    return {"id": _served().searches.start(question(asked), asked.number("seconds", 30, 1, LONGEST_SEARCH))}


@routes.get("/api/searches/<name>")
def watch(name: str) -> Data:
    return _search(name).state()


@routes.post("/api/searches/<name>/stop")
def stop(name: str) -> Data:
    _search(name).stop()
    return {}


def _unreadable(error: ScenarioError | Disagreement) -> tuple[Data, int]:
    return {"error": complaint(error)}, 422


def _refused(error: HTTPException) -> tuple[Data, int]:
    causes = {404: "there is no such page", 413: "the file is too large", 500: "clinic-solver has a bug"}
    code = error.code or 500
    own = error.description != type(error).description
    cause = str(error.description) if own else causes.get(code, error.name.lower())
    return {"error": complaint(ScenarioError(cause))}, code


def application(served: Served | None = None) -> Flask:
    app = Flask(__name__, static_folder=None)
    # JSON can spend six bytes on one character, and a request holds two files.
    app.config.update(SERVED=served or Served(), MAX_CONTENT_LENGTH=12 * MAX_BYTES)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard(app)
    app.register_blueprint(routes)
    app.register_error_handler(ScenarioError, _unreadable)
    app.register_error_handler(Disagreement, _unreadable)
    app.register_error_handler(HTTPException, _refused)
    return app
