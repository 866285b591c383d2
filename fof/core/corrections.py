"""Carrying a game in progress over to corrected data. What has happened stays as it happened."""

import warnings
from collections.abc import Mapping

import msgspec

from fof.core import save_format
from fof.core.catalog import load_scenario
from fof.core.data.home import CHARTS
from fof.core.data.spelling import spelled
from fof.core.errors import BadChoice, BadFile
from fof.core.game import Game
from fof.core.saves import SaveRewound, encode_save, resume
from fof.core.scenario import Scenario

_WHERE = "the corrected data do not suit this game"


def corrected_scenario(game: Game, changes: Mapping[str, object]) -> Scenario:
    """The game's scenario as its files and the owner's charts now have it, with any further changes."""
    sources = game.data.sources
    for key in changes:
        if key != CHARTS and spelled(key, sources.header.options):
            raise BadChoice(f"a game keeps the option {key} to its end")
    return load_scenario(sources.id, {**sources.options, **changes})


def carried_over(game: Game, scenario: Scenario, unseen: bool = False) -> Game | None:
    """The same game under other data. None if the present phase would have gone differently so far.

    With `unseen`, nobody has acted in this phase or seen its opening, so that may well go differently.
    """
    file = save_format.decode(encode_save(game, {}), _WHERE)
    file.files, file.options = dict(scenario.sources.texts), dict(scenario.sources.options)
    file.checksum = msgspec.UNSET  # so that the position is examined
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", SaveRewound)
        try:
            other = resume(file, _WHERE)
        except BadFile as error:
            raise BadFile(
                f"{error}. A game in progress must keep its units and hexes, and stay legal"
            ) from None
    assert game.boundary is not None
    again = save_format.decode(encode_save(other, {}), _WHERE)
    if other.since and again.position.state != file.position.state and again.actions == file.actions:
        raise BadFile(f"{_WHERE}: they would change its position")
    same = other.state.log.events() == game.state.log.events() and other.since == game.since
    return other if unseen or (same and other.state.to_data() == game.state.to_data()) else None
