"""The Pinned Recovery and Combat Effects Segments (3.7.3, 3.7.4, 6.4.1)."""

from fof.games.fields_of_fire import draws, places
from fof.games.fields_of_fire.fire import ammunition, hits, volume
from fof.games.fields_of_fire.fire.ncm import Ncm, ncm
from fof.games.fields_of_fire.pieces import Unit, Vof
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.vehicles import fleet
from fof_decks import CombatResult


def recover_pinned(state: MissionState) -> None:
    """3.7.3: even an idle minefield keeps a unit Pinned."""
    for unit in list(state.units.values()):
        if unit.pinned and unit.place not in state.mines and not _is_under_fire(state, unit):
            state.change(unit, pinned=False)
            state.record("recovered", unit=unit.id, friendly=unit.friendly)


def _is_under_fire(state: MissionState, unit: Unit) -> bool:
    if unit.is_vehicle:
        return volume.under_fire(state, unit.place, unit.friendly)
    return ncm(state, unit) is not None


def combat_effects(state: MissionState) -> None:
    """All combat is simultaneous, so every NCM is worked out before any card is drawn."""
    sniped = _snipers_pick(state)
    standing = sorted(state.units.values(), key=lambda unit: (unit.place, not unit.friendly))
    exposure = [(unit, ncm(state, unit, unit.id in sniped)) for unit in standing]
    users = [unit for unit in standing if unit.type.ammo is not None]
    for unit, points in [(unit, ammunition.ammo_due(state, unit)) for unit in users]:
        if points:
            ammunition.spend(state, unit, points)
    for unit, modifier in exposure:
        if modifier is not None:
            _resolve(state, unit, modifier)


def _snipers_pick(state: MissionState) -> list[str]:
    """7.15: one unit at random, and an Exposed one if there is any."""
    picked = []
    for place, fires in state.fire.items():
        for fire in fires:
            quarry = state.units_at(place, not fire.friendly) if fire.vof is Vof.SNIPER else []
            if quarry:
                unit = draws.choose(
                    state, "sniper's target", [each for each in quarry if each.exposed] or quarry
                )
                state.record("sniper_picks", unit=fire.source, target=unit.id)
                picked.append(unit.id)
                if unit.is_vehicle:  # for the next vehicle phase
                    fleet.note(state, sniped={**state.traffic.sniped, unit.id: fire.source})
    return picked


def _resolve(state: MissionState, unit: Unit, modifier: Ncm) -> None:
    """6.4.2. `unit` is as it stood when the segment began."""
    (card,) = draws.draw(state, "combat")
    result = card.combat_result(modifier.total)
    state.record(
        "combat",
        unit=unit.id,
        type=unit.type.id,
        friendly=unit.friendly,
        place=places.name(unit.place),
        vof=modifier.vof.value,
        modifiers=modifier.modifiers,
        ncm=modifier.total,
        card=card.number,
        result=result.value,
        was_pinned=unit.pinned,
    )
    if result is CombatResult.HIT:
        resolve_hit(state, unit)
    else:
        state.change(unit, pinned=result is CombatResult.PIN and not unit.human_wave)  # 8.14


def resolve_hit(state: MissionState, unit: Unit) -> None:
    (card,) = draws.draw(state, "hit effect")
    effects = hits.as_suffered(state, unit, card.hit_effects(unit.experience)[: unit.steps])
    left = hits.take_hit(state, unit, effects)
    state.record(
        "hit",
        unit=unit.id,
        type=unit.type.id,
        friendly=unit.friendly,
        experience=unit.experience.value,
        card=card.number,
        effects=[effect.value for effect in effects],
        left=[
            {"unit": each.id, "type": each.type.id, "steps": each.steps, "flipped": each.flipped}
            for each in left
        ],
    )


def clear_markers(state: MissionState) -> None:
    """3.8: the markers that last one turn."""
    state.smoke = {}
    state.gas = ()
    state.blasts = ()
    state.attacks = []
    state.misses = []
    state.mortar_fire = []
    for unit in list(state.units.values()):
        if unit.exposed or unit.mined or unit.trapped or unit.holds_fire:
            state.change(unit, exposed=False, mined=False, trapped=False, holds_fire=False)
