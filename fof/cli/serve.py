"""`fof serve`."""

import contextlib
import threading
import webbrowser

import click

from fof.web.server import address, listen, make_server


def serve(port: int | None, browser: bool) -> None:
    server = make_server()
    with listen(port) as listener:
        click.echo(f"fof is at {address(listener)}")
        click.echo("Every order is saved. Ctrl-C stops it.", err=True)
        if browser:  # in a thread, because a text browser would not return
            threading.Thread(target=webbrowser.open, args=(address(listener),), daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.run([listener])
