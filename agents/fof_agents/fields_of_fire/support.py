"""What the script expects of off-map fire, flares and a position's protective fire."""

from typing import Final

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command.menus import attacks
from fof.games.fields_of_fire.command.menus.order import Words
from fof.games.fields_of_fire.fire import lines, marks, protective, support
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.scenario import Agency
from fof.games.fields_of_fire.terms import Shell
from fof.games.fields_of_fire.terrain import light, sight
from fof_agents.fields_of_fire.firefight import damage, friends_at_risk
from fof_agents.fields_of_fire.ground import Ground

_PASSES: Final = 2.0  # that a flight of gunships makes (10.8.5)
_ANSWERED: Final = 0.6  # the chance that a call for aircraft gets through, once its target is marked


def shelling(ground: Ground, place: int, vof: int) -> float:
    """The enemies hit and those blinded, less the friends hit."""
    state = ground.state
    enemies = state.units_at(place, False)
    silenced = 0
    if not any(each.place == place and not each.active for each in state.barrages):
        for enemy in enemies:
            if enemy.target is not None and enemy.target != place and not enemy.pinned:
                silenced += len(state.units_at(enemy.target, True))
    return (
        damage(ground, enemies, vof)
        + ground.doctrine.silence * silenced
        - friends_at_risk(ground, place, vof)
    )


def _fire_mission(ground: Ground, agency: Agency, shell: Shell, place: int) -> float:
    mission = support.fire_mission(agency, shell)
    assert mission is not None
    left = support.missions_left(ground.state, agency, shell)
    scarce = 0.0 if left is None or not ground.turns_left else _scarcity(ground, left, shell)
    if shell is Shell.ILLUM:
        return illumination(ground, place) - scarce
    if shell is Shell.GUNSHIPS:  # it blinds nobody
        raking = damage(ground, ground.state.units_at(place, False), mission.vof)
        return (_PASSES if ground.turns_left else 1) * (raking - friends_at_risk(ground, place, mission.vof))
    return shelling(ground, place, mission.vof) - scarce


def _scarcity(ground: Ground, left: int, shell: Shell) -> float:
    """What a fire mission might do later: the more so, the fewer that are left for each turn."""
    return (
        ground.doctrine.shells * min(2.0, ground.turns_left / (left + 1)) * (1.3 if shell is Shell.WP else 1)
    )


def call(ground: Ground, unit: Unit, words: Words) -> float:
    """If the call gets through."""
    agency, shell = attacks.fire_missions(ground.state.scenario)[words[1]]
    place = places.named(words[0])
    guides = _air_strike(ground, place) if shell is Shell.WP else 0.0
    return _fire_mission(ground, agency, shell, place) + guides


def illumination(ground: Ground, place: int) -> float:
    """A flare helps whoever is firing at its card, and the enemy too if friends are near."""
    state = ground.state
    if light.is_lit(state, place) or not state.units_at(place, False):
        return 0.0
    near = sum(len(state.units_at(each, True)) for each in places.neighbours(place))
    brighter = -min(2, light.light_level(state))
    gain = damage(ground, state.units_at(place, False), None, brighter)
    return gain - 0.03 * near - 0.25 * len(state.units_at(place, True))


def _air_strike(ground: Ground, place: int) -> float:
    """What a mark would add on a card, by letting a controller who sees it call aircraft."""
    state, best = ground.state, 0.0
    if not lines.holds_opponents(state, place, True) or marks.mark_for(state, place) is not None:
        return best
    for agency, shell in attacks.fire_missions(state.scenario).values():
        if shell in (Shell.AIR, Shell.GUNSHIPS) and any(
            support.why_not_call_at_all(state, each, agency, shell) is None and sight.sees(state, each, place)
            for each in state.side(True)
        ):
            best = max(
                best, _ANSWERED * _fire_mission(ground, agency, shell, place) - ground.doctrine.command
            )
    return best


def marking(ground: Ground, unit: Unit) -> float:
    """Coloured smoke marks the targets to which no friendly card is nearer."""
    held = {each.place for each in ground.state.side(True)}
    targets = [
        place
        for place in lines.opposed_cards(ground.state, True)
        if all(places.distance(unit.place, place) <= places.distance(each, place) for each in held)
    ]
    return max((_air_strike(ground, place) for place in targets), default=0.0)


def protective_fire(ground: Ground, unit: Unit, words: Words) -> float:
    state = ground.state
    agencies = [each for each in protective.fpf_on_order(state) if not words or each.id == words[0]]
    return sum(_fire_mission(ground, each, Shell.FPF, state.defences.fpf[each.id]) for each in agencies)


def check_fire(ground: Ground, unit: Unit, words: Words) -> float:
    """It saves shells once the card is empty, and lives if friends are on it."""
    state = ground.state
    place = state.defences.fpf[words[0]]
    if state.units_at(place, True):
        return 0.3 * len(state.units_at(place, True)) - 0.6 * len(state.units_at(place, False))
    return 0.0 if state.units_at(place, False) else 0.5 * (ground.turns_left > 1)


def protective_line(ground: Ground, gun: Unit, words: Words) -> float:
    state, heavy = ground.state, ground.state.scenario.constants.fire.heavy
    assert gun.fpl is not None
    swept = [places.step(gun.place, gun.fpl, cards) for cards in range(1, gun.weapon.range + 1)]
    return (
        sum(
            damage(ground, state.units_at(place, False), heavy) - friends_at_risk(ground, place, heavy)
            for place in swept
            if sight.sees(state, gun, place)
        )
        - 3 * ground.doctrine.ammunition
    )
