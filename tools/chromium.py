"""Starting Chromium, for the browser's tests and its benchmark."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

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
