"""The Enemy Activity Check Segment (3.4.2, 8.6.2)."""

from fof.games.fields_of_fire import draws, places
from fof.games.fields_of_fire.enemy import situations, specialists, turns
from fof.games.fields_of_fire.enemy.behaviors import BEHAVIORS
from fof.games.fields_of_fire.enemy.tables import redraws
from fof.games.fields_of_fire.enemy_tables import Behavior, Hierarchy, Situation
from fof.games.fields_of_fire.fire import engagement
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role, SpecialRule
from fof.games.fields_of_fire.terrain import cover


def activity_checks(state: MissionState) -> None:
    held = sorted({unit.place for unit in state.side(False) if unit.id not in state.notes.acted})
    for place in draws.in_random_order(state, "activity order", held):
        for listed in sorted(state.units_at(place, False), key=_precedence):
            unit = state.units.get(listed.id)
            if unit is None or unit.is_vehicle or unit.aboard:  # 8.12
                continue
            if unit.id not in state.notes.acted:
                turns.note_acted(state, unit)
                check(state, unit)
                engagement.update_fire(state)


def _precedence(unit: Unit) -> int:
    """Pinned units and LATs, then Good Order units, then leaders."""
    if unit.role is Role.LEADER:
        return 2
    return 1 if unit.good_order else 0


def check(state: MissionState, unit: Unit) -> None:
    """One unit's activity: the first row that fits it, drawn on until the result is legal."""
    if _throws_at_once(state, unit):
        _act(state, unit, Situation.HAND_TO_HAND, Behavior.GRENADE)
        return
    if specialists.act_by_own_rules(state, unit):
        return
    for situation, table in _hierarchy(state, unit).items():
        if situations.fits(state, unit, situation):
            drawn = redraws(state, "enemy activity", table)
            behavior = next((each for each in drawn if BEHAVIORS[each].is_legal(state, unit)), Behavior.NONE)
            stays = behavior is Behavior.WITHDRAW and state.scenario.has(SpecialRule.ENEMY_NEVER_HIDES)
            _act(state, unit, situation, Behavior.NONE if stays else behavior)
            return


def _throws_at_once(state: MissionState, unit: Unit) -> bool:
    return (
        state.scenario.has(SpecialRule.ENEMY_PREFERS_GRENADES)
        and situations.fits(state, unit, Situation.HAND_TO_HAND)
        and BEHAVIORS[Behavior.GRENADE].is_legal(state, unit)
    )


def _act(state: MissionState, unit: Unit, situation: Situation, behavior: Behavior) -> None:
    state.record(
        "enemy_activity",
        unit=unit.id,
        place=places.name(unit.place),
        situation=situation.value,
        behavior=behavior.value,
    )
    BEHAVIORS[behavior].carry_out(state, unit)


def _hierarchy(state: MissionState, unit: Unit) -> Hierarchy:
    hierarchies = state.scenario.hierarchies
    if unit.good_order:
        return hierarchies.tactics[turns.tactics(state)]
    beside = cover.occupants(state, unit.place, unit.cover)
    led = any(other.role is Role.LEADER and other.good_order for other in beside)  # 8.9
    return hierarchies.with_leader if led else hierarchies.without_leader
