"""The Capture Segment (3.5.1, 8.15)."""

from dataclasses import dataclass

from msgspec.structs import replace

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.fields_of_fire import draws, piles, places, score, units
from fof.games.fields_of_fire.command.ledger import Strength
from fof.games.fields_of_fire.command.reconstitution import give_up_step
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.fire import hits
from fof.games.fields_of_fire.pieces import Task, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import TEAM_ROLES, Role, SpecialRule
from fof.games.fields_of_fire.terrain import layout
from fof_decks import HitEffect

HELPLESS = (Role.PARALYZED_TEAM, Role.LITTER_TEAM)
REMNANTS = {"fire-team": Role.FIRE_TEAM, "assault-team": Role.ASSAULT_TEAM}


def capture(state: MissionState) -> None:
    state.push(do(_capture_casualties))
    census = state.census()
    for place in sorted(census.ours.keys() & census.theirs.keys()):
        if _is_overpowered(state, place, friendly=False):
            if state.scenario.has(SpecialRule.NO_PRISONERS):
                _give_no_quarter(state, place, friendly=False)
            else:
                score.award(state, Task.PRISONER, _take_prisoners(state, place, friendly=False))
                state.push(ChooseGuard(place))
        elif _is_overpowered(state, place, friendly=True):
            if state.scenario.has(SpecialRule.ENEMY_TAKES_NO_PRISONERS):
                _give_no_quarter(state, place, friendly=True)
            else:
                _take_prisoners(state, place, friendly=True)
                _send_enemy_guard(state, place)


def _give_no_quarter(state: MissionState, place: int, friendly: bool) -> None:
    captives = state.units_at(place, friendly)
    state.record("no_quarter", units=[unit.id for unit in captives], place=places.name(place))
    for unit in captives:
        hits.take_hit(state, unit, [HitEffect.CASUALTY])


def _is_overpowered(state: MissionState, place: int, friendly: bool) -> bool:
    """Whether one side has only Paralyzed and Litter Teams on a card, and the other can take them."""
    own = state.units_at(place, friendly)
    if not own or any(unit.lat not in HELPLESS for unit in own):
        return False
    return any(not unit.pinned for unit in _possible_guards(state, place, not friendly))


def _possible_guards(state: MissionState, place: int, friendly: bool) -> list[Unit]:
    return [unit for unit in state.units_at(place, friendly) if unit.armed and not unit.is_vehicle]


def _take_prisoners(state: MissionState, place: int, friendly: bool) -> int:
    prisoners = state.units_at(place, friendly)
    state.record(
        "captured", units=[unit.id for unit in prisoners], friendly=friendly, place=places.name(place)
    )
    for unit in prisoners:
        units.remove(state, piles.drop_load(state, unit))
    return units.steps_in(prisoners)


def _leaves_a_remnant(unit: Unit) -> bool:
    return unit.steps == 2 and not unit.type.one_step_side and unit.role is Role.SQUAD


def detail_step(state: MissionState, unit: Unit, working: bool = False) -> None:
    """Take a friendly step for the rest of the mission, as a guard or for a working party."""
    if _leaves_a_remnant(unit):
        state.push(ChooseRemnant(unit.id, working))
    else:
        _send_guard(state, unit, working=working)


def _send_guard(
    state: MissionState, unit: Unit, remnant: Role = Role.FIRE_TEAM, working: bool = False
) -> None:
    if working:
        state.record("working_party", unit=unit.id)
    else:
        state.record("guard", unit=unit.id)
    if unit.friendly:
        _note_guard(state, unit)
    give_up_step(state, unit, remnant)


def _note_guard(state: MissionState, unit: Unit) -> None:
    """8.15: it comes back after the mission at its own level. An attachment's step goes to its own unit."""
    line = units.roster_unit(state.scenario, unit.id)
    if line is None or not line.attachment:
        level = unit.experience if unit.role in TEAM_ROLES else unit.training
        state.notes = replace(state.notes, guards=(*state.notes.guards, Strength(1, level, unit.katusa)))


def _send_enemy_guard(state: MissionState, place: int) -> None:
    unit = draws.choose(state, "guard", _possible_guards(state, place, False))
    if _leaves_a_remnant(unit):
        _send_guard(state, unit, draws.choose(state, "guard", list(REMNANTS.values())))
    else:
        _send_guard(state, unit)


@dataclass(frozen=True)
class ChooseGuard(PlayerDecision):
    place: int

    def prompt(self, state: MissionState) -> str:
        return f"Which unit on {places.name(self.place)} gives up a step to guard the prisoners?"

    def choices(self, state: MissionState) -> list[Action]:
        return [Action("guard", unit.id) for unit in _possible_guards(state, self.place, True)]

    def choose(self, state: MissionState, action: Action) -> None:
        detail_step(state, state.units[action.target])

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return Refusal(
            "8.15", f"prisoners need a guard from a unit on {places.name(self.place)} that has a VOF"
        )


@dataclass(frozen=True)
class ChooseRemnant(PlayerDecision):
    unit_id: str
    working: bool

    def prompt(self, state: MissionState) -> str:
        return f"What does the last step of {self.unit_id} become?"

    def choices(self, state: MissionState) -> list[Action]:
        return [Action("as", word) for word in REMNANTS]

    def choose(self, state: MissionState, action: Action) -> None:
        _send_guard(state, state.units[self.unit_id], REMNANTS[action.target], self.working)


def _is_within_lines(state: MissionState, place: int) -> bool:
    """Behind the MLR, or inside a perimeter."""
    if state.sector.line:
        return places.row_of(place) <= state.sector.line
    return place in layout.starting_places(state)


def _capture_casualties(state: MissionState) -> None:
    """8.15.1"""
    defending = state.scenario.defensive
    for pile in list(state.piles):
        unheld = _is_within_lines(state, pile.place) if defending else pile.place not in state.contacts
        abandoned = unheld and not state.units_at(pile.place, False)
        if pile.enemy_casualties and (abandoned or state.units_at(pile.place, True)):
            piles.put_pile(state, replace(pile, enemy_casualties=0))
            state.record("casualties_captured", place=places.name(pile.place), steps=pile.enemy_casualties)
            score.award(state, Task.ENEMY_CASUALTY, pile.enemy_casualties)
