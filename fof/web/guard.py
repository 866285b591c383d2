"""Keeps other sites from driving the server, and the page from loading anything but its own files."""

from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOCAL_NAMES = ("127.0.0.1", "localhost")
MOST_BYTES = 64 * 1024
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        app = self._app
        if scope["type"] == "http" and (refusal := _refusal(scope["method"], Headers(scope=scope))):
            app = JSONResponse({"error": refusal[1]}, refusal[0])
        await app(scope, receive, send_with_headers)


def _refusal(method: str, headers: Headers) -> tuple[HTTPStatus, str] | None:
    host = headers.get("host", "")
    if host.partition(":")[0] not in LOCAL_NAMES:  # another site's name can be pointed at this machine
        return HTTPStatus.FORBIDDEN, f"fof answers only at {' and '.join(LOCAL_NAMES)}"
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return HTTPStatus.FORBIDDEN, "fof answers only its own page"
    if method in ("GET", "HEAD"):
        return None
    if headers.get("content-type", "").partition(";")[0] != "application/json":  # which no form can send
        return HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "a request must be JSON"
    length = headers.get("content-length", "")
    if not length.isdecimal() or "transfer-encoding" in headers:
        return HTTPStatus.LENGTH_REQUIRED, "a request must state its length"
    if int(length) > MOST_BYTES:
        return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"a request may hold {MOST_BYTES} bytes at most"
    return None
