"""A view as an environment renders it."""

from fof.core.catalog import presenter_of
from fof.core.errors import BadChoice, suggestion
from fof.core.ruleset import plain
from fof.core.view import View

MODES = ["ansi"]


def require_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise BadChoice(f"unknown render mode {mode!r}{suggestion(mode, MODES)}")
    return mode


def render(view: View, mode: str | None) -> str | None:
    if mode is None:
        return None
    presenter = presenter_of(view.data)
    return "\n".join(plain(line) for line in [*presenter.board(view), *presenter.status(view), view.prompt])
