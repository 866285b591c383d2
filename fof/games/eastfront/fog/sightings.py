"""Following the enemy's blocks.

A block keeps its `suspects` wherever it goes. But its owner may shuffle the upright blocks of a hex,
so when one of them is singled out, each becomes suspect of being any of them.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from fof.games.eastfront.fog.dossier import Dossier
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, BOTH, CounterSet, Country
from fof.games.eastfront.units import (
    ACTIVE,
    ELIMINATED,
    GONE,
    SECRET,
    SHOWN,
    Unit,
)
from fof.hexes.sets import has, members


def is_single(suspects: CounterSet) -> bool:
    return suspects.bit_count() == 1


def open_dossier(state: EastFrontState, side: int) -> None:
    """A side has set up: note what the scenario's card and the blocks' places give away."""
    army, counters = state.scenario.armies[side], state.scenario.counters[side]
    low, high = [counter.lowest for counter in counters], [counter.max_cv for counter in counters]
    ceilings = {counter.arm: 0 for counter in counters} | {arm: cv for arm, (_, cv) in army.forces.items()}
    absences = [1 << id for id in army.eliminated + army.awaited]
    for id, cv in army.strengths.items():
        low[id] = high[id] = cv
        ceilings[counters[id].arm] += cv
    for id in army.eliminated:
        high[id] = low[id]
    for id in army.awaited:
        low[id], high[id] = max(low[id], counters[id].arrival_cv - 1), counters[id].arrival_cv  # 11.51
    for arm, (blocks, _) in army.forces.items():
        pool = army.pool(arm)
        absences += [sum(1 << counter.id for counter in pool)] * (len(pool) - blocks)
    awaited = sum(1 << id for id in army.awaited)
    state.dossiers[side] = Dossier(tuple(low), tuple(high), tuple(absences), awaited, ceilings)
    for unit in state.on_map(side):
        state.put(replace(unit, suspects=army.may_stand(unit.hex)))
    rule_out(state, side, _identified(state.units[side]))


def shuffle(state: EastFrontState, unit: Unit, among: CounterSet = 0) -> Unit:
    """The owner picks this block from its stack. Blocks known to be one of `among` are not mixed in."""
    if unit.marks & SHOWN or state.heights[unit.side].get(unit.hex, 0) < 2:
        return unit
    look = (unit.marks & ~SECRET, unit.origin)
    alike = [
        other
        for other in state.at(unit.side, unit.hex)
        if (other.marks & ~SECRET, other.origin) == look and other.suspects & ~among
    ]
    suspects, worn = 0, min(other.worn for other in alike)
    for other in alike:
        suspects |= other.suspects
    for other in alike:
        if (other.suspects, other.worn) != (suspects, worn):
            state.put(replace(other, suspects=suspects, worn=worn))
    return state.units[unit.side][unit.id]


def narrow(state: EastFrontState, unit: Unit, able: CounterSet) -> Unit:
    """A block has done what only these counters can."""
    suspects = unit.suspects & able
    if suspects != unit.suspects:
        state.put(replace(unit, suspects=suspects))
        if is_single(suspects):
            rule_out(state, unit.side, suspects)
    return state.units[unit.side][unit.id]


def show_one(state: EastFrontState, unit: Unit) -> Unit:
    """Turn one block of a stack face up."""
    if not is_single(unit.suspects):
        unit = shuffle(state, unit, among=_identified(state.at(unit.side, unit.hex)))
    show(state, [unit])
    return state.units[unit.side][unit.id]


def show(state: EastFrontState, units: Iterable[Unit]) -> None:
    """Turn face up blocks of one side that their owner did not pick, such as all those in a hex."""
    upright = [unit for unit in units if not unit.marks & SHOWN]
    if not upright:
        return
    side, unknown = upright[0].side, 0
    for unit in upright:
        if not is_single(unit.suspects):
            unknown |= 1 << unit.id
        _note(state, unit, unit.cv, lost=unit.worn)
        state.put(replace(unit, marks=unit.marks | SHOWN, suspects=1 << unit.id, worn=0))
    rule_out(state, side, unknown)
    if side != state.tracks.active:
        state.reveal()


def settle_facing(state: EastFrontState) -> None:
    """Only active HQs and the Original Attackers of battles already fought lie face up (5.2, 7.12)."""
    for side in BOTH:
        attacking = state.defends(1 - side) & ~state.tracks.new_battles
        units = state.on_map(side)
        for unit in units:
            if unit.marks & (SHOWN | ACTIVE) == SHOWN and not has(attacking, unit.hex):
                state.put(unit.unmarked(SHOWN))
        if attacking:
            show(state, [unit for unit in units if attacking >> unit.hex & 1])


def lose_step(state: EastFrontState, unit: Unit) -> None:
    """Every loss goes through here (2.4). A block that is eliminated is shown as it leaves."""
    if unit.cv == unit.counter.lowest:
        eliminate(state, unit)
    elif is_single(unit.suspects):
        _note_loss(state, unit)
        state.put(replace(unit, cv=unit.cv - 1))
    else:
        _lower_bounds(state, unit.side, unit.suspects)
        state.put(replace(unit, cv=unit.cv - 1, worn=unit.worn + 1))


def eliminate(state: EastFrontState, unit: Unit, for_good: bool = False) -> None:
    unit = show_one(state, unit)
    side, counter = unit.side, unit.counter
    state.record(
        "eliminated", side=side, unit=counter.name, kind=counter.kind.value, hex=state.place_name(unit.hex)
    )
    _note(state, unit, counter.lowest, lost=unit.cv)
    if side == AXIS:
        state.tracks.fallen |= 1 << unit.id
    if for_good or counter.nation is Country.ITALY:  # 11.42
        state.put(Unit(side, unit.id, counter, 0, GONE, SHOWN))
        return
    state.put(Unit(side, unit.id, counter, 0, ELIMINATED))
    dossier = state.dossiers[side]
    state.dossiers[side] = replace(dossier, absences=(*dossier.absences, 1 << unit.id))


def join(state: EastFrontState, unit: Unit) -> None:
    """A block comes into play face up."""
    _note(state, unit, unit.cv, lost=-unit.cv)
    state.put(replace(unit, marks=SHOWN, suspects=1 << unit.id))


def note_building(state: EastFrontState, side: int, blocks: Iterable[Unit], points: int) -> None:
    """Any of these blocks may have been given a step, for all that the enemy can tell."""
    dossier, counters = state.dossiers[side], state.scenario.counters[side]
    suspects = 0
    for unit in blocks:
        suspects |= unit.suspects
        if unit.worn:
            state.put(replace(unit, worn=unit.worn - 1))
    high = tuple(min(cv + (suspects >> id & 1), counters[id].max_cv) for id, cv in enumerate(dossier.high))
    state.dossiers[side] = replace(dossier, high=high, funds=dossier.funds + points)


def arrive(state: EastFrontState, side: int, suspects: dict[int, CounterSet]) -> None:
    """New blocks stand on the map: for each, by its id, what it might be."""
    for id, mask in suspects.items():
        state.put(replace(state.units[side][id], suspects=mask))
    rule_out(state, side, _identified(state.units[side][id] for id in suspects))


def note_arrivals(state: EastFrontState, side: int, due: CounterSet) -> None:
    """These reinforcements are known to have come."""
    dossier, ceilings = state.dossiers[side], state.dossiers[side].ceilings.copy()
    for id in members(due & dossier.awaited):
        counter = state.scenario.counters[side][id]
        ceilings[counter.arm] += counter.arrival_cv
    absences = tuple(each & ~due for each in dossier.absences if each & ~due)
    state.dossiers[side] = replace(
        dossier, absences=absences, awaited=dossier.awaited & ~due, ceilings=ceilings
    )


def _identified(units: Iterable[Unit]) -> CounterSet:
    return sum({unit.suspects for unit in units if is_single(unit.suspects)})


def rule_out(state: EastFrontState, side: int, found: CounterSet) -> None:
    """These counters have been placed, so no other block is one of them."""
    while found:
        note_arrivals(state, side, found)
        implied = 0
        for unit in state.units[side]:
            if unit.suspects & found and not is_single(unit.suspects):
                left = unit.suspects & ~found
                state.put(replace(unit, suspects=left))
                if is_single(left):
                    implied |= left
        found = implied


def _note(state: EastFrontState, unit: Unit, cv: int, lost: int) -> None:
    dossier = state.dossiers[unit.side]
    if lost or dossier.low[unit.id] != cv or dossier.high[unit.id] != cv:
        _write(state, unit, cv, cv, lost)


def _note_loss(state: EastFrontState, unit: Unit) -> None:
    dossier = state.dossiers[unit.side]
    _write(state, unit, max(unit.counter.lowest, dossier.low[unit.id] - 1), dossier.high[unit.id] - 1, 1)


def _write(state: EastFrontState, unit: Unit, low: int, high: int, lost: int) -> None:
    dossier, id, arm = state.dossiers[unit.side], unit.id, unit.counter.arm
    state.dossiers[unit.side] = replace(
        dossier,
        low=(*dossier.low[:id], low, *dossier.low[id + 1 :]),
        high=(*dossier.high[:id], high, *dossier.high[id + 1 :]),
        ceilings=dossier.ceilings | {arm: dossier.ceilings[arm] - lost},
    )


def _lower_bounds(state: EastFrontState, side: int, suspects: CounterSet) -> None:
    dossier, counters = state.dossiers[side], state.scenario.counters[side]
    low = tuple(max(cv - (suspects >> id & 1), counters[id].lowest) for id, cv in enumerate(dossier.low))
    state.dossiers[side] = replace(dossier, low=low)
