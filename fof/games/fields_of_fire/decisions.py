"""The game is solitaire, so every question is put to the one player."""

from mypy_extensions import mypyc_attr

from fof.core.steps import Decision
from fof.games.fields_of_fire.scenario import PLAYER
from fof.games.fields_of_fire.state import MissionState


@mypyc_attr(allow_interpreted_subclasses=True)
class PlayerDecision(Decision):
    def actor(self, state: MissionState) -> str:
        return PLAYER
