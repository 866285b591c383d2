"""Internal. The `fof` command."""

from fof.cli.commands import main

__all__ = ["main"]
