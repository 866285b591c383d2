"""The server's routes: the page's files, and requests that are JSON both ways."""

import mimetypes
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from typing import TypeVar

import msgspec
from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from fof.core.errors import FofError, SaveInUse
from fof.core.scene import Json
from fof.web import games, lobby
from fof.web.guard import Guard
from fof.web.sitting import Stale

STATIC = Path(__file__).parent / "static"
T = TypeVar("T")


class Nothing(msgspec.Struct, forbid_unknown_fields=True):
    pass


def make_app() -> FastAPI:
    mimetypes.add_type("text/javascript", ".js")  # Windows may have it down as plain text
    app = FastAPI(openapi_url=None)
    app.add_middleware(Guard)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_api_route("/", lambda: FileResponse(STATIC / "index.html"))
    _answer(app, "shelf", Nothing, lambda _: lobby.shelf())
    _answer(app, "brief", lobby.Wish, lobby.brief)
    _answer(app, "begin", lobby.Wish, lobby.begin)
    in_play = games.Games()
    for name in games.REQUESTS:
        _answer(app, name, games.Request, getattr(in_play, name))
    return app


def _answer(app: FastAPI, name: str, schema: type[T], handler: Callable[[T], Json]) -> None:
    """A refusal by the rules is a sound answer, so it has the status 200 and the console stays quiet."""

    def handle(body: bytes) -> Response:
        try:
            request = msgspec.json.decode(body, type=schema)
        except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
            return _json({"error": f"a malformed request: {error}"}, HTTPStatus.BAD_REQUEST)
        try:
            return _json({"answer": handler(request)})
        except FofError as error:
            return _json({"error": str(error), "stale": isinstance(error, Stale | SaveInUse)})
        except OSError as error:
            return _json({"error": f"{error.filename or 'cannot write'}: {error.strerror}"})

    async def route(request: Request) -> Response:
        return await run_in_threadpool(handle, await request.body())

    app.add_api_route(f"/api/{name}", route, methods=["POST"])


def _json(data: Json, status: HTTPStatus = HTTPStatus.OK) -> Response:
    return Response(msgspec.json.encode(data), status, media_type="application/json")
