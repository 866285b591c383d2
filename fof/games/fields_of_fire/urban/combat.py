"""What urban terrain adds to the Combat Effects Segment (13.4.2)."""

from dataclasses import dataclass

from fof.core.action import Action
from fof.games.fields_of_fire.command.menus.order import DONE
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.fire import ammunition, targets, volume
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import COURTYARD
from fof.games.fields_of_fire.urban import areas


def fire_into_courtyards(state: MissionState) -> None:
    """Fire from a compound's upper story on its courtyard is concentrated without a draw."""
    for unit in list(state.units.values()) if state.scenario.urban else ():
        below = _quarry(state, unit) if unit.target is not None and not unit.pinned else []
        due = ammunition.ammo_due(state, unit) if below else 0
        if not below or (due and not ammunition.has_ammo(state, unit, due + 1)):
            continue
        if due and unit.friendly:
            state.push(FireDown(unit.id, below[0].id))
        else:
            _concentrate(state, unit, below[0])


def _concentrate(state: MissionState, unit: Unit, target: Unit) -> None:
    targets.place_attack(state, unit, target, False, state.scenario.constants.fire.concentrated_fire, False)


@dataclass(frozen=True)
class FireDown(PlayerDecision):
    """The player is asked only where it costs ammunition."""

    unit: str
    target: str

    def prompt(self, state: MissionState) -> str:
        return f"For a point of ammunition, {self.unit} can `focus` on the courtyard below. Or `done`."

    def choices(self, state: MissionState) -> list[Action]:
        return [Action("focus", self.target), DONE]

    def choose(self, state: MissionState, action: Action) -> None:
        if not action.declines:
            _concentrate(state, state.units[self.unit], state.units[self.target])


def _quarry(state: MissionState, unit: Unit) -> list[Unit]:
    area = areas.area_of(state, unit)
    if area is None or not area.story:
        return []
    return [
        other
        for place in (unit.place, *areas.attached_to(state, unit.place))
        for other in state.units_at(place, not unit.friendly)
        if other.cover == COURTYARD
        and other.spotted
        and any(fire.source == unit.id for fire in volume.fire_upon(state, other))
    ]
