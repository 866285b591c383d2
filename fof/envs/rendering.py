"""A view as an environment renders it."""

import numpy as np
from numpy.typing import NDArray

from fof.core.catalog import presenter_of
from fof.core.errors import BadChoice, suggestion
from fof.core.ruleset import plain
from fof.core.view import View

MODES = ["ansi", "rgb_array"]


def require_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise BadChoice(f"unknown render mode {mode!r}{suggestion(mode, MODES)}")
    return mode


def render(view: View, mode: str | None) -> str | NDArray[np.uint8] | None:
    if mode is None:
        return None
    if mode == "rgb_array":
        from fof.envs.pictures import picture  # Pillow is loaded only for those who draw

        return np.array(picture(view))
    presenter = presenter_of(view.data)
    return "\n".join(plain(line) for line in [*presenter.board(view), *presenter.status(view), view.prompt])
