"""Tanks that stay in the valley below a ridge, and fire on its first column at a smoke signal."""

from dataclasses import dataclass
from typing import Final

from fof.core.action import Action, Refusal
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command.menus.order import DONE
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.fire import lines
from fof.games.fields_of_fire.higher_hq import orders
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import COLOURED_SMOKES, FriendlyEvent, SpecialRule
from fof.games.fields_of_fire.vehicles import air_support, fleet

COLUMN: Final = 1
BLOCKED: Final = Refusal("3.1", "the tanks give no support this turn")
RAIN: Final = Refusal("9.0", "in the rain the tanks cannot see the ridge")


def why_not_support(state: MissionState) -> Refusal | None:
    """Why the company's tanks cannot be activated this turn."""
    order = orders.current_order(state)
    if order is not None and order.event is FriendlyEvent.TANKS_AWAY:
        return BLOCKED
    return RAIN if state.sky.weather and state.scenario.has(SpecialRule.VALLEY_TANKS) else None


def open_fire(state: MissionState) -> None:
    """This is all that they do with their activation."""
    if state.scenario.has(SpecialRule.VALLEY_TANKS):
        tanks = [tank for tank in fleet.on_map(state, True) if tank.id in state.traffic.ready]
        for tank in tanks:
            fleet.mark_acted(state, tank.id)
        state.push(*(ValleyFire(tank.id) for tank in tanks))


def marked_targets(state: MissionState) -> list[int]:
    signals = [place for place, device in state.ledger.flares if device in COLOURED_SMOKES]
    return [
        place
        for place in sorted(lines.opposed_cards(state, True))
        if places.column_of(place) == COLUMN and any(places.distance(place, each) <= 1 for each in signals)
    ]


@dataclass(frozen=True)
class ValleyFire(PlayerDecision):
    unit: str

    def prompt(self, state: MissionState) -> str:
        return f"{self.unit} sees your smoke from the valley. At which card does it fire? Or `done`."

    def choices(self, state: MissionState) -> list[Action]:
        return [*(Action("at", places.name(place)) for place in marked_targets(state)), DONE]

    def choose(self, state: MissionState, action: Action) -> None:
        if not action.declines:
            air_support.rake(state, self.unit, places.named(action.target))

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return Refusal("10.3", "the target is a Spotted enemy in column A, on or beside coloured smoke")
