"""The page's HTTP routes. They are no part of the public surface.

The browser holds the files and sends their text with each request; the server keeps only its searches.
"""

from __future__ import annotations

import secrets
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, Response, abort, current_app
from werkzeug.exceptions import HTTPException

from clinic_solver.scenarios.reading.decoding import MAX_BYTES
from clinic_solver.scenarios.reading.keys import all_goals

from ..commands.rules_report import outcome
from ..model.catalogue import expansions
from ..model.errors import Disagreement, ScenarioError
from ..questions.rules import look_up
from ..scenarios.library import bundled
from .answering import complaint
from .asking import LONGEST_SEARCH, question, this_request
from .file_routes import file_routes
from .files import box_file
from .game_routes import game_routes
from .guard import guard
from .searches import Search, Searches
from .wording import for_the_page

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
            {
                "id": g.id,
                "title": g.title,
                "expansions": g.expansions,
                "supported": bool(g.condition),
                "caveat": g.caveat,
            }
            for g, _ in all_goals().values()
        ],
    }


@routes.get("/api/examples/<name>")
def example(name: str) -> Data:
    return {"text": (bundled().get(name) or abort(404)).read_text(encoding="utf-8")}


@routes.post("/api/rules")
def rules() -> Data:
    asked = this_request()
    with box_file(asked.box) as path:
        found = look_up(asked.get("words", "")[:500], asked.texts("expansions"), rules=path)
    data = found.to_json()
    for ruling, told in zip(found.rulings, data["rulings"], strict=True):
        for case, shown in zip((*ruling.cases, *ruling.also), (*told["cases"], *told["also"]), strict=True):
            shown["outcome"] = outcome(case)
    return data | {"rules_file": None, "notes": for_the_page(list(found.notes))}


@routes.post("/api/searches")
def begin() -> Data:
    asked = this_request()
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
    for blueprint in (routes, file_routes, game_routes):
        app.register_blueprint(blueprint)
    app.register_error_handler(ScenarioError, _unreadable)
    app.register_error_handler(Disagreement, _unreadable)
    app.register_error_handler(HTTPException, _refused)
    return app
