"""One combat round (7.2): airstrike, defensive fire, offensive fire. Every block in it is face up."""

from typing import Final

from msgspec.structs import replace

from fof.core.action import Action, Refusal
from fof.core.steps import do, lacks
from fof.games.eastfront.battle import fire
from fof.games.eastfront.decisions import Question, unit_actions
from fof.games.eastfront.fog import sightings
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import BOTH, Kind
from fof.games.eastfront.units import BY_AIR, DISPERSED, LANDED, REPULSED, Unit
from fof.hexes.sets import Hex, has, only

LOSE: Final = "lose"
REPULSE: Final = "repulse"


def fight(state: EastFrontState, hex_: Hex) -> None:
    tracks, side = state.tracks, state.tracks.active
    tracks.partial_hits = 0
    state.record(
        "battle",
        side=side,
        hex=state.place_name(hex_),
        attackers=[unit.label() for unit in state.at(side, hex_)],
        defenders=[unit.label() for unit in state.at(1 - side, hex_)],
        supported=has(tracks.supported, hex_),
        defense=_defense(state, hex_),
        repulse=_repulse_number(state, hex_),
    )
    state.push(
        do(_remove_helpless, hex_),
        do(_airstrike, hex_),
        do(_defensive_fire, hex_),
        do(_send_back, hex_),
        do(_offensive_fire, hex_),
        do(_remove_helpless, hex_),
        do(_end_round, hex_),
    )


def _defense(state: EastFrontState, hex_: Hex) -> int:
    return fire.defense(state, 1 - state.tracks.active, hex_, has(state.tracks.supported, hex_))


def _repulse_number(state: EastFrontState, hex_: Hex) -> int:
    return fire.repulse_in_next_round(state, state.at(state.tracks.active, hex_), hex_)


def _remove_helpless(state: EastFrontState, hex_: Hex) -> None:
    """Static blocks at 0 cannot stand in a battle alone (2.67)."""
    for side in BOTH:
        units = state.at(side, hex_)
        if has(state.battles, hex_) and all(
            unit.counter.kind is Kind.STATIC and not unit.cv for unit in units
        ):
            for unit in units:
                sightings.eliminate(state, unit)


def _airstrike(state: EastFrontState, hex_: Hex) -> None:
    side, dice = state.tracks.active, dict(state.tracks.airstrikes).get(hex_)
    if dice and has(state.battles, hex_):
        hits, _ = fire.shoot(state, side, "", dice, state.half_year.air[side], "airstrike")
        _hit_defenders(state, hex_, hits)


def _defensive_fire(state: EastFrontState, hex_: Hex) -> None:
    if not has(state.battles, hex_):
        return
    side, repulse = state.tracks.active, _repulse_number(state, hex_)
    firers = fire.defensive_fire(state, state.at(1 - side, hex_), hex_)
    hits, dice = _volley(state, firers, "defensive fire", sum(unit.steps() for unit in state.at(side, hex_)))
    repulses = sum(die <= repulse for die in dice)
    state.push(Repulses(side, hex_, repulses), Losses(side, hex_, hits))


def _send_back(state: EastFrontState, hex_: Hex) -> None:
    """A repulsed block returns to where its move began, and paratroops lose a step (7.51, 14.4)."""
    for unit in state.at(state.tracks.active, hex_):
        if unit.marks & REPULSED:
            back = state.put(replace(unit.unmarked(REPULSED | DISPERSED | LANDED), hex=unit.origin))
            if unit.marks & BY_AIR:
                fire.take_loss(state, back)


def _offensive_fire(state: EastFrontState, hex_: Hex) -> None:
    side, defense = state.tracks.active, _defense(state, hex_)
    if not has(state.battles, hex_) or defense == fire.IMMUNE:
        return
    firers = [(unit, fire.offensive_fire(state, unit, hex_)) for unit in state.at(side, hex_)]
    enough = defense * sum(unit.steps() for unit in state.at(1 - side, hex_)) - state.tracks.partial_hits
    _hit_defenders(state, hex_, _volley(state, firers, "offensive fire", enough)[0])


def _volley(
    state: EastFrontState, firers: list[tuple[Unit, int]], why: str, enough: int
) -> tuple[int, list[int]]:
    """The best firepower goes first, and nobody fires once the enemy is destroyed."""
    hits, dice = 0, []
    for unit, firepower in sorted(firers, key=lambda firer: -firer[1]):
        if firepower and unit.cv and hits < enough:
            scored, rolled = fire.shoot(state, unit.side, unit.counter.name, unit.cv, firepower, why)
            hits += scored
            dice += rolled
    return hits, dice


def _hit_defenders(state: EastFrontState, hex_: Hex, hits: int) -> None:
    """Part of a step carries over from the airstrike to the ground attack, and no further (7.34)."""
    tracks, defense = state.tracks, _defense(state, hex_)
    if defense != fire.IMMUNE:
        steps, tracks.partial_hits = divmod(tracks.partial_hits + hits, defense)
        state.push(Losses(1 - tracks.active, hex_, steps))


def _end_round(state: EastFrontState, hex_: Hex) -> None:
    tracks = state.tracks
    tracks.partial_hits = 0
    tracks.active_battles &= ~only(hex_)
    tracks.new_battles &= ~only(hex_)


class Ties(Question):
    """Something befalls `count` blocks in turn. The owner is asked only where his choice tells."""

    verb = ""

    def __init__(self, side: int, hex: Hex, count: int) -> None:
        super().__init__(side, hex)
        self.count = count

    def tied(self, state: EastFrontState) -> list[Unit]:
        raise lacks(self, "tied")

    def befall(self, state: EastFrontState, unit: Unit) -> None:
        raise lacks(self, "befall")

    def choices(self, state: EastFrontState) -> list[Action]:
        tied = self.tied(state) if self.count else []
        return unit_actions(state, self.verb, tied[:1] if self.count >= len(tied) else tied)

    def choose(self, state: EastFrontState, action: Action) -> None:
        self.befall(state, self.named(state, action))
        state.push(type(self)(self.side, self.hex, self.count - 1))


class Losses(Ties):
    verb = LOSE

    def tied(self, state: EastFrontState) -> list[Unit]:
        """The strongest; repulsed blocks are hit only when no other is left (7.33, 7.51)."""
        units = state.at(self.side, self.hex)
        exposed = [unit for unit in units if not unit.marks & REPULSED] or units
        strongest = max((unit.cv for unit in exposed), default=0)
        return [unit for unit in exposed if unit.cv == strongest]

    def befall(self, state: EastFrontState, unit: Unit) -> None:
        fire.take_loss(state, unit)

    def prompt(self, state: EastFrontState) -> str:
        return f"Which block loses a step at {state.board.title(self.hex)}? Steps to lose: {self.count}."

    def refusal(self, state: EastFrontState, action: Action) -> Refusal | None:
        if action.kind != LOSE:
            return None
        return Refusal("7.33", "each loss falls on one of the strongest blocks in the battle")


class Repulses(Ties):
    verb = REPULSE

    def tied(self, state: EastFrontState) -> list[Unit]:
        units = [unit for unit in state.at(self.side, self.hex) if not unit.marks & REPULSED]
        weakest = min((unit.cv for unit in units), default=0)
        return [unit for unit in units if unit.cv == weakest]

    def befall(self, state: EastFrontState, unit: Unit) -> None:
        state.put(unit.marked(REPULSED))
        state.record("repulsed", side=unit.side, unit=unit.counter.name, hex=state.place_name(unit.origin))

    def prompt(self, state: EastFrontState) -> str:
        return f"Which block is repulsed from {state.board.title(self.hex)}?"

    def refusal(self, state: EastFrontState, action: Action) -> Refusal | None:
        if action.kind != REPULSE:
            return None
        return Refusal("7.51", "a repulse falls on one of the weakest attackers")
