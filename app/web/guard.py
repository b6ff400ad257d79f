"""Keeps other sites out. Any page in the browser can send requests to a port on this computer."""

from __future__ import annotations

from flask import Flask, Response, abort, request

LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:;"
        " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def _refuse_strangers() -> None:
    port, host = request.environ["SERVER_PORT"], request.headers.get("Host", "").lower()
    endings = (f":{port}", "") if port == "80" else (f":{port}",)
    if host not in {name + ending for name in (LOOPBACK, "localhost") for ending in endings}:
        abort(403, "this page answers only at its own address")  # a site's name may resolve to loopback
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        abort(403, "the request came from another site")
    if request.path != "/" and request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin"):
        abort(403, "the request came from another site")


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def guard(app: Flask) -> None:
    app.before_request(_refuse_strangers)
    app.after_request(_add_headers)
