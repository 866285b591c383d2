"""Making up the enemy's blocks for a sample, to agree with everything in the dossier."""

from random import Random

from msgspec.structs import replace

from fof.core.luck import derive_seed
from fof.games.eastfront import economy, setup
from fof.games.eastfront.matching import Matching
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import Stage
from fof.games.eastfront.tracks import Desk
from fof.games.eastfront.units import AWAITED, ELIMINATED, SHOWN, Unit
from fof.hexes.sets import has


def deal(state: EastFrontState, side: int) -> None:
    """Fill in `side`, of which the state has only the backs."""
    tracks = state.tracks
    if side not in tracks.deployed:
        state.field(side, setup.boxed_units(state.scenario, side))
        if tracks.stage is Stage.SET_UP and tracks.active == side:
            setup.propose(state, side)
        return
    random = Random(derive_seed("deal", state.luck.seed))
    state.field(side, _strengths(state, side, _identities(state, side, random), random))
    if tracks.stage is Stage.PRODUCTION and tracks.active == side:
        state.desk = Desk(points=economy.production_level(state, side))


def _identities(state: EastFrontState, side: int, random: Random) -> list[Unit]:
    """Give every upright block one of its suspects, so that each counter left over has an absence."""
    dossier, counters = state.dossiers[side], state.scenario.counters[side]
    shown = {unit.id: unit for unit in state.units[side] if unit.marks & SHOWN}
    backs = [unit for unit in state.units[side] if not unit.marks & SHOWN]
    random.shuffle(backs)
    unknown = [counter.id for counter in counters if counter.id not in shown]
    random.shuffle(unknown)
    seats = [unit.suspects for unit in backs] + list(dossier.absences)
    matching = Matching([[id for id in unknown if seat >> id & 1] for seat in seats])
    filled = all(matching.fill(seat) for seat in range(len(backs)))
    assert filled
    seated = all(matching.seat(id) for id in unknown)
    assert seated

    units = []
    for counter in counters:
        id = counter.id
        if id in shown:
            units.append(shown[id])
        elif matching.seat_of[id] < len(backs):
            units.append(replace(backs[matching.seat_of[id]], id=id, counter=counter, cv=dossier.low[id]))
        else:
            units.append(Unit(side, id, counter, 0, AWAITED if has(dossier.awaited, id) else ELIMINATED))
    return units


def _strengths(state: EastFrontState, side: int, units: list[Unit], random: Random) -> list[Unit]:
    """From its least, raise each block by the steps that its arm has left, then by what could be bought."""
    dossier = state.dossiers[side]
    spare, funds = dossier.ceilings.copy(), dossier.funds
    in_play = [unit for unit in units if unit.suspects]
    for unit in in_play:
        early = unit.counter.arrival_cv if has(dossier.awaited, unit.id) else 0
        spare[unit.counter.arm] += early - unit.cv - unit.worn
    step_costs = {unit.counter.arm: unit.counter.step_cost for unit in reversed(units)}
    funds -= sum(step_costs[arm] * -steps for arm, steps in spare.items() if steps < 0)

    steps = [
        unit
        for unit in in_play
        for _ in range(min(dossier.high[unit.id], unit.counter.max_cv - unit.worn) - unit.cv)
    ]
    random.shuffle(steps)
    gains = [0] * len(units)
    for unit in steps:
        if spare[unit.counter.arm] > 0:
            spare[unit.counter.arm] -= 1
        elif funds >= unit.counter.step_cost:
            funds -= unit.counter.step_cost
        else:
            continue
        gains[unit.id] += 1
    return [replace(unit, cv=unit.cv + gain) for unit, gain in zip(units, gains, strict=True)]
