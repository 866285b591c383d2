"""Fire missions that strike more than one card: a battalion's (7.16.2B), and napalm."""

from dataclasses import dataclass

from msgspec.structs import replace

from fof.core.action import Action, Refusal
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.pieces import Barrage
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terrain import layout


@dataclass(frozen=True)
class Spread(PlayerDecision):
    """The next adjacent card, which the observer need not see."""

    barrage: Barrage
    left: int
    optional: bool
    struck: tuple[str, ...] = ()

    def prompt(self, state: MissionState) -> str:
        target = places.name(self.barrage.place)
        if self.optional:
            return f"The whole battalion fires. Add a card beside {target} ({self.left} left), or `done`."
        return f"The strike also covers a card beside {target}. Which?"

    def choices(self, state: MissionState) -> list[Action]:
        names = map(places.name, layout.cards_around(state, self.barrage.place))
        actions = [Action("at", name) for name in names if name not in self.struck]
        return [*actions, Action("done", declines=True)] if self.optional else actions

    def choose(self, state: MissionState, action: Action) -> None:
        if action.declines:
            return
        barrage = replace(self.barrage, place=places.named(action.target))
        state.barrages.append(barrage)
        state.record("fire_spreads", place=action.target, shell=barrage.shell.value, value=barrage.value)
        if self.left > 1:
            state.push(Spread(self.barrage, self.left - 1, self.optional, (*self.struck, action.target)))

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return Refusal("7.16.2", f"name another card that is adjacent to {places.name(self.barrage.place)}")
