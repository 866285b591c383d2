"""Starting Chromium and a server, for the browser's tests and its benchmark."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Playwright

from fof.web.server import address, listen, make_server

# Without these, Chromium calls on its maker's servers.
FLAGS = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def launch(playwright: Playwright, headless: bool = True) -> Browser:
    path = shutil.which(os.environ.get("FOF_CHROMIUM", "chromium"))
    if path is None:
        raise FileNotFoundError("Chromium is needed: put it on PATH, or name it or Chrome in FOF_CHROMIUM")
    flags = [*FLAGS, "--disable-gpu"] if headless else FLAGS
    return playwright.chromium.launch(executable_path=path, args=flags, headless=headless)


@contextmanager
def serving() -> Iterator[str]:
    """The address of a server that runs in a thread of this process."""
    server = make_server()
    with listen(0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield address(listener)
        finally:
            server.should_exit = True
            thread.join()
