"""Pursuit fire (6.42)."""

from fof.games.eastfront import weather
from fof.games.eastfront.battle import fire
from fof.games.eastfront.fog import sightings
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import DOUBLE, SINGLE, Kind
from fof.games.eastfront.units import EVACUATING, Unit


def pursue(state: EastFrontState, rearguard: Unit) -> None:
    side, hex_ = rearguard.side, rearguard.hex
    rearguard = sightings.show_one(state, rearguard)
    flight, defense = _speed_of_flight(state, rearguard), fire.defense(state, side, hex_)
    speeds = {
        unit.id: weather.speed(state, unit.side, unit.counter, hex_) for unit in state.at(1 - side, hex_)
    }
    pursuers = [
        u for u in state.at(1 - side, hex_) if speeds[u.id] >= flight and u.cv and not u.counter.is_hq
    ]
    for unit in pursuers:
        sightings.show_one(state, state.units[unit.side][unit.id])
    state.reveal()  # even if nobody fires, that is news
    names = [unit.label() for unit in pursuers]
    state.record(
        "pursuit",
        side=side,
        unit=rearguard.label(),
        hex=state.place_name(hex_),
        pursuers=names,
        defense=defense,
    )
    hits = 0
    for unit in pursuers:
        if hits < rearguard.steps() * defense:
            firepower = DOUBLE if speeds[unit.id] > flight else SINGLE
            hits += fire.shoot(state, unit.side, unit.counter.name, unit.cv, firepower, "pursuit fire")[0]
    for _ in range(min(hits // defense, rearguard.steps())):
        fire.take_loss(state, state.units[side][rearguard.id])


def _speed_of_flight(state: EastFrontState, unit: Unit) -> int:
    if not unit.marks & EVACUATING:
        return weather.speed(state, unit.side, unit.counter, unit.hex)
    rules = state.rules  # 15.6
    return rules.coastal_evacuation_speed if unit.counter.kind is Kind.COASTAL else rules.evacuation_speed
