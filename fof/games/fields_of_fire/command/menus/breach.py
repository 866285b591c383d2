"""Making a breach by gunfire (13.6.2)."""

from collections.abc import Collection, Iterable

from fof.core.action import Refusal
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command.menus.order import ANYWHERE, NOWHERE, Ask, Order, Words
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.urban import breaching


class Breach(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "breach", "13.6.2"
        self.help = "Try to shoot a hole in the wall of a building straight ahead: `breach RCL1 B3`"
        self.asks = (Ask("at", "On which card is the wall that {unit} fires at?"),)
        self.nothing_to_choose = "it sees no unbreached wall that is square on to it and in range"

    def posts(self, state: MissionState) -> Collection[int] | None:
        return ANYWHERE if state.scenario.urban else NOWHERE

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return breaching.why_not_shoot(state, unit)

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        return map(places.name, breaching.walls_in_range(state, unit))

    def why_not_word(self, state: MissionState, unit: Unit, words: Words, word: str) -> Refusal | None:
        return Refusal(self.rule, self.nothing_to_choose)

    def attempt(self, state: MissionState, unit: Unit, words: Words, exhort: bool) -> bool:
        return breaching.shoot_in(state, unit, places.named(words[0]), exhort)
