"""The fortifications that some missions let the company dig between attempts (3.9)."""

from dataclasses import dataclass

from fof.core.action import Action, Refusal
from fof.games.fields_of_fire import places, victory
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terrain import cover, layout


def consolidate(state: MissionState) -> None:
    if state.scenario.mission.consolidation:
        state.push(DigIn(()))


@dataclass(frozen=True)
class DigIn(PlayerDecision):
    dug: tuple[str, ...]  # the cards chosen so far

    def prompt(self, state: MissionState) -> str:
        works = state.scenario.mission.consolidation[len(self.dug)]
        return f"On which secured card does the company dig its {works.cover.value.replace('_', ' ')}?"

    def choices(self, state: MissionState) -> list[Action]:
        """The foremost cards come first."""
        secured = [place for place in reversed(layout.map_places(state)) if victory.is_secured(state, place)]
        return [Action("at", name) for name in map(places.name, secured) if name not in self.dug]

    def choose(self, state: MissionState, action: Action) -> None:
        planned = state.scenario.mission.consolidation
        works = planned[len(self.dug)]
        for _ in range(works.per_card):
            cover.add_cover(state, places.named(action.target), works.cover)
        if len(self.dug) + 1 < len(planned):
            state.push(DigIn((*self.dug, action.target)))

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return Refusal("3.9", "each of the works goes on a secured card of its own")
