"""The engineers' order to mark a path through the minefield that they stand in."""

from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire.command import movement
from fof.games.fields_of_fire.command.menus.order import Order, Words
from fof.games.fields_of_fire.fire import mines
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState

_NOT_ENGINEERS: Final = Refusal("7.9.1", "only an engineer squad in Good Order clears mines")
_NO_MINES: Final = Refusal("7.9.1", "there are no mines on its card")


class ClearMines(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "clear-mines", "4.2.2g"
        self.help = "Engineers try to mark a path through their card's mines, as when they infiltrate it"

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return None if mines.is_engineer(unit) else _NOT_ENGINEERS

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return movement.why_not_sneak(state, unit) if unit.place in state.mines else _NO_MINES

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        movement.infiltrate(state, unit, unit.place, unit.cover)
