"""Listening on this machine alone."""

import os
import socket

import uvicorn

from fof.core.errors import BadChoice
from fof.web.app import make_app

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8344


def listen(port: int | None) -> socket.socket:
    """With no port named, the usual one or, if that is taken, any."""
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        raise BadChoice(f"cannot listen on port {port}: {os.strerror(error.errno or 0)}") from None


def address(listener: socket.socket) -> str:
    return f"http://{LOOPBACK}:{listener.getsockname()[1]}/"


def make_server() -> uvicorn.Server:
    """To be run on a socket from `listen`."""
    config = uvicorn.Config(
        make_app(),
        log_level="warning",
        ws="none",
        lifespan="off",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
