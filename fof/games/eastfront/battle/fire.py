"""Firepower, defense and losses (7.3, 7.4), and the chance of a repulse (7.5)."""

from typing import Final

from fof.games.eastfront import weather
from fof.games.eastfront.fog import sightings
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, DOUBLE, SIDE_NAMES, SINGLE, TRIPLE, Kind, Trait, Weather
from fof.games.eastfront.units import ASSAULTING, BY_AIR, BY_SEA, Unit
from fof.hexes.sets import Hex, has

FACES: Final = 6
IMMUNE: Final = 0  # as a defense: no number of hits takes a step


def holds_fortress(state: EastFrontState, side: int, hex_: Hex) -> bool:
    """Whether a side is, or would be if attacked, the Original Defender of a fortress."""
    return has(state.board.fortresses, hex_) and not has(state.defends(1 - side), hex_)


def defense(state: EastFrontState, side: int, hex_: Hex, is_supported: bool = True) -> int:
    """How many hits take one step from the passive side (7.34, 7.35, 7.4)."""
    board = state.board
    if holds_fortress(state, side, hex_):
        return TRIPLE if is_supported else IMMUNE
    is_open = has(board.clear & ~board.major_cities, hex_) and weather.at(state, hex_) is not Weather.MUD
    return (SINGLE if is_open else DOUBLE) + (not is_supported)


def offensive_fire(state: EastFrontState, unit: Unit, hex_: Hex) -> int:
    counter = unit.counter
    if counter.is_hq:
        return 0
    if weather.is_paralyzed(state, unit.side, hex_):
        return SINGLE
    if counter.trait is Trait.SIEGE_GUN and holds_fortress(state, 1 - unit.side, hex_):
        was_rebuilt = has(state.tracks.fallen, unit.id)  # 2.63
        if state.tracks.month >= state.scenario.siege_gun_from and not was_rebuilt:
            return TRIPLE
    if weather.at(state, hex_) is Weather.MUD or has(weather.marsh(state), hex_):
        return SINGLE
    return DOUBLE if counter.kind is Kind.MOUNTAIN and has(state.board.mountains, hex_) else counter.offense


def defensive_fire(state: EastFrontState, units: list[Unit], hex_: Hex) -> list[tuple[Unit, int]]:
    """Each of the passive side's blocks that fires, with its firepower."""
    board = state.board
    fire = []
    for unit in units:
        if not unit.counter.is_hq:
            strongholds = board.major_cities | (board.mountains if unit.counter.kind is Kind.MOUNTAIN else 0)
            fire.append((unit, max(unit.counter.defense, DOUBLE if has(strongholds, hex_) else SINGLE)))
    if fire and holds_fortress(state, units[0].side, hex_):
        largest = max(range(len(fire)), key=lambda n: (fire[n][0].cv, -fire[n][1]))
        fire[largest] = (fire[largest][0], TRIPLE)
    return fire


def repulse_number(state: EastFrontState, attackers: list[Unit], hex_: Hex) -> int:
    """The highest die that repulses these blocks as they open a battle; 0 unless all assault (7.54)."""
    return min((_repulse_number(state, unit, hex_) for unit in attackers), default=0)


def repulse_in_next_round(state: EastFrontState, attackers: list[Unit], hex_: Hex) -> int:
    """Only the first round of a battle has repulses (7.51)."""
    is_old = has(state.battles & ~state.tracks.new_battles, hex_)
    return 0 if is_old else repulse_number(state, attackers, hex_)


def _repulse_number(state: EastFrontState, unit: Unit, hex_: Hex) -> int:
    numbers = state.rules.repulse
    if not unit.marks & ASSAULTING:
        return 0
    if unit.marks & BY_AIR:
        return numbers.air
    if unit.marks & BY_SEA:
        return numbers.coastal_army if unit.counter.kind is Kind.COASTAL else numbers.sea
    if unit.side == AXIS and state.scenario.is_surprise(state.tracks.month):
        return 0
    return numbers.river_in_mud if weather.at(state, hex_) is Weather.MUD else numbers.river


def is_hit(die: int, firepower: int) -> bool:
    return die > FACES - firepower


def shoot(
    state: EastFrontState, side: int, name: str, dice: int, firepower: int, why: str
) -> tuple[int, list[int]]:
    """Roll, and return the hits and the dice."""
    rolled = [state.luck.roll(f"{SIDE_NAMES[side]} {why}") for _ in range(dice)]
    hits = sum(is_hit(die, firepower) for die in rolled)
    state.record("fire", side=side, unit=name, why=why, firepower=firepower, dice=rolled, hits=hits)
    return hits, rolled


def take_loss(state: EastFrontState, unit: Unit) -> None:
    """A face-up block loses a step."""
    if unit.steps() > 1:
        state.record("loss", side=unit.side, unit=unit.counter.name, cv=unit.cv - 1)
    sightings.lose_step(state, unit)
