"""Chapter 5: headquarters."""

from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.eastfront import lines, weather
from fof.games.eastfront.battle import pursuit
from fof.games.eastfront.decisions import (
    DONE,
    NO_SUCH_UNIT,
    NOT_ON_MAP,
    TO,
    Detail,
    SecretQuestion,
    hex_actions,
    hold,
    named_hex,
    release,
    typed_unit,
    unit_actions,
    why_not_hex,
)
from fof.games.eastfront.fog import sightings
from fof.games.eastfront.scenario.board import Board
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, SOVIET, Kind, Weather
from fof.games.eastfront.tracks import Order
from fof.games.eastfront.units import (
    ACTIVE,
    BLITZ,
    INVASION,
    MOVED,
    PARADROP,
    ROLES,
    SPENT,
    USED,
    Unit,
)
from fof.hexes.flood import flood
from fof.hexes.sets import Hex, HexSet, has, only

ACTIVATE: Final = "activate"
BLITZ_VERB: Final = "blitz"
AIRLIFT: Final = "airlift"
INVADE: Final = "invade"
BLITZ_INVADE: Final = "blitz-invade"
ROLE_MARKS: Final = {
    ACTIVATE: ACTIVE,
    BLITZ_VERB: ACTIVE | BLITZ,
    AIRLIFT: ACTIVE | PARADROP,
    INVADE: ACTIVE | INVASION,
    BLITZ_INVADE: ACTIVE | INVASION | BLITZ,
}
HERE: Final = Action("here", declines=True)

NOT_AN_HQ: Final = Refusal("5.2", "only an HQ is activated")
ALREADY_ACTIVE: Final = Refusal("5.2", "it is active already")
NO_COMMAND: Final = Refusal("5.8", "a disrupted HQ at 0 commands nothing")
SUPREME_BLITZ: Final = Refusal("5.7", "a supreme HQ cannot blitz")
TOO_WEAK_TO_BLITZ: Final = Refusal("5.7", "an HQ at 0 would be gone before the blitz")
NO_PARATROOPS: Final = Refusal("14.2", "a paradrop HQ needs the paratroop corps in its own hex, unengaged")
NO_PORT: Final = Refusal("15.41", "an invasion HQ must be in an unembattled port, on a sea that you control")
OPTION_OFF: Final = Refusal("", "that optional rule is not in use")
BAD_DEPLOYMENT: Final = Refusal("5.21", "an HQ deploys one hex, into a friendly hex without a battle")
STUCK_IN_MUD: Final = Refusal("5.21", "an HQ cannot deploy in mud")


def is_disrupted(state: EastFrontState, side: int, hex_: Hex, is_supreme: bool) -> bool:
    """5.8."""
    if side == SOVIET and state.scenario.is_surprise(state.tracks.month):
        return True
    if is_supreme and has(state.board.capitals[side], hex_):
        return False
    today = weather.at(state, hex_)
    return today is Weather.MUD or (today is Weather.SNOW and side == AXIS)


def command_value(state: EastFrontState, hq: Unit) -> int:
    """Its CV, less 1 if it is disrupted."""
    return hq.cv - is_disrupted(state, hq.side, hq.hex, hq.counter.is_supreme)


def command_range(state: EastFrontState, hq: Unit) -> HexSet:
    """It runs through friendly and disputed hexes, and may end in the enemy's (5.3)."""
    return _range(state.board, hq.hex, command_value(state, hq), state.tracks.control.friendly[1 - hq.side])


@lru_cache(maxsize=256)
def _range(board: Board, hex_: Hex, value: int, hostile: HexSet) -> HexSet:
    if value <= 0:
        return only(hex_) if value == 0 else 0
    inner = flood(only(hex_), ~hostile, board.passable, value - 1)
    return inner | board.passable.across(inner)


def air_range(state: EastFrontState, hq: Unit) -> HexSet:
    """13.11."""
    value = command_value(state, hq) * (state.rules.supreme_air_range if hq.counter.is_supreme else 1)
    return state.board.sky(hq.hex, value)


def commanded(state: EastFrontState, side: int) -> HexSet:
    """Where the active field HQs can order a move."""
    tracks, hqs = state.tracks, state.marked(side, ACTIVE)
    grounds = (hqs, tracks.control, tracks.month, tracks.weather, tracks.west_weather)
    last_grounds, hexes = state.commanded
    if grounds != last_grounds:
        hexes = 0
        for hq in hqs:
            if not hq.counter.is_supreme and not hq.marks & (INVASION | PARADROP):
                hexes |= command_range(state, hq)
        state.commanded = (grounds, hexes)
    return hexes


def supported(state: EastFrontState, side: int) -> HexSet:
    """Where they give combat support (5.42). An invasion HQ's also reaches over the sea (15.41)."""
    hexes = commanded(state, side)
    for hq in state.marked(side, INVASION):
        if not hq.counter.is_supreme:
            shores = lines.shores(state, hq.hex, side)
            hexes |= command_range(state, hq) | air_range(state, hq) & shores
    return hexes


def deployments(state: EastFrontState, hq: Unit) -> HexSet:
    """Where an HQ may shift as it is activated (5.21)."""
    if weather.at(state, hq.hex) is Weather.MUD:
        return 0
    friendly = state.tracks.control.friendly[hq.side] & ~state.occupied[1 - hq.side]
    return state.board.next_to[hq.hex] & friendly & state.scenario.room_to_move(state.tracks.month, hq.side)


def why_not_activate(state: EastFrontState, hq: Unit, verb: str) -> Refusal | None:
    marks = ROLE_MARKS[verb]
    if not hq.counter.is_hq:
        return NOT_AN_HQ
    if hq.hex < 0:
        return NOT_ON_MAP
    if hq.marks & ACTIVE:
        return ALREADY_ACTIVE
    if hq.cv == 0 and command_value(state, hq) < 0:
        return NO_COMMAND
    if marks & BLITZ and (hq.counter.is_supreme or hq.cv == 0):
        return SUPREME_BLITZ if hq.counter.is_supreme else TOO_WEAK_TO_BLITZ
    if marks & PARADROP:
        return _why_not_airlift(state, hq)
    return _why_not_invade(state, hq) if marks & INVASION else None


def _why_not_airlift(state: EastFrontState, hq: Unit) -> Refusal | None:
    if not state.scenario.paratroops:
        return OPTION_OFF
    if hq.side == AXIS or state.is_engaged(hq):
        return NO_PARATROOPS
    has_paratroops = any(unit.counter.kind is Kind.PARA for unit in state.at(hq.side, hq.hex))
    return None if has_paratroops else NO_PARATROOPS


def _why_not_invade(state: EastFrontState, hq: Unit) -> Refusal | None:
    if not state.scenario.sea_power:
        return OPTION_OFF
    if not has(state.board.ports, hq.hex) or state.is_engaged(hq):
        return NO_PORT
    seas = lines.lanes(state.board, state.tracks.control, hq.side)
    return None if any(has(ports, hq.hex) for ports in seas.ports.values()) else NO_PORT


def _is_idle_hq(unit: Unit) -> bool:
    return unit.counter.is_hq and unit.hex >= 0 and not unit.marks & ACTIVE


class Command(SecretQuestion):
    def prompt(self, state: EastFrontState) -> str:
        return "Activate an HQ, or say done."

    def choices(self, state: EastFrontState) -> list[Action]:
        hqs = state.roll(self.side, _is_idle_hq)
        hqs = [hq for hq in hqs if why_not_activate(state, hq, ACTIVATE) is None]  # as any role demands
        actions = [DONE]
        for verb in ROLE_MARKS:
            actions += unit_actions(state, verb, [hq for hq in hqs if not why_not_activate(state, hq, verb)])
        return actions

    def choose(self, state: EastFrontState, action: Action) -> None:
        if action.declines:
            return
        state.push(self)
        hq = self.named(state, action)
        if ROLE_MARKS[action.kind] & (INVASION | PARADROP):
            _activate(state, hq, action.kind, hq.hex)
        else:
            hold(state, Order(action.kind, hq.id), Deploy(self.side))

    def refusal(self, state: EastFrontState, action: Action) -> Refusal | None:
        if action.kind not in ROLE_MARKS:
            return None
        hq = typed_unit(state, self.side, action.target)
        return NO_SUCH_UNIT if hq is None else why_not_activate(state, hq, action.kind)


class Deploy(Detail):
    def prompt(self, state: EastFrontState) -> str:
        return f"Does {self.unit(state).counter.name} command from here, or deploy one hex?"

    def choices(self, state: EastFrontState) -> list[Action]:
        return [HERE, *hex_actions(state, TO, deployments(state, self.unit(state)))]

    def choose(self, state: EastFrontState, action: Action) -> None:
        hq = self.unit(state)
        _activate(state, hq, release(state).verb, hq.hex if action.declines else named_hex(state, action))

    def refusal(self, state: EastFrontState, action: Action) -> Refusal | None:
        if action.kind != TO:
            return None
        is_mud = weather.at(state, self.unit(state).hex) is Weather.MUD
        return why_not_hex(state, action.target) or (STUCK_IN_MUD if is_mud else BAD_DEPLOYMENT)


def _activate(state: EastFrontState, hq: Unit, verb: str, hex_: Hex) -> None:
    hq = state.put(replace(sightings.show_one(state, hq).marked(ROLE_MARKS[verb]), origin=hq.hex))
    state.record(
        "activated",
        side=hq.side,
        unit=hq.counter.name,
        cv=hq.cv,
        role=verb,
        start=state.place_name(hq.hex),
        hex=state.place_name(hex_),
    )
    if hex_ != hq.hex and state.is_engaged(hq) and state.heights[hq.side][hq.hex] == 1:
        pursuit.pursue(state, hq)
    state.push(do(_deploy, hq.side, hq.id, hex_))  # it is face up by now


def _deploy(state: EastFrontState, side: int, id: int, hex_: Hex) -> None:
    hq = state.units[side][id]
    if hq.hex >= 0:
        state.put(replace(hq, hex=hex_))


def supreme_moves(state: EastFrontState, side: int) -> int:
    """5.61."""
    return sum(
        max(0, command_value(state, hq)) * state.rules.supreme_moves
        for hq in state.marked(side, ACTIVE)
        if hq.counter.is_supreme and not hq.marks & (INVASION | PARADROP)
    )


def deactivate(state: EastFrontState, hq: Unit) -> None:
    """5.43."""
    if hq.counter.is_supreme:
        state.tracks.supreme_moves = 0
    _spend_step(state, replace(hq, marks=hq.marks & ~ROLES | SPENT | MOVED))


def end_combat(state: EastFrontState, side: int) -> None:
    """Every active HQ loses a step, and only a blitz HQ stays active (5.7)."""
    for hq in state.marked(side, ACTIVE):
        if hq.marks & BLITZ:
            _spend_step(state, hq.unmarked(BLITZ | USED))
        else:
            deactivate(state, hq)


def _spend_step(state: EastFrontState, hq: Unit) -> None:
    if hq.cv:
        state.record(
            "hq step", side=hq.side, unit=hq.counter.name, cv=hq.cv - 1, blitz=bool(hq.marks & ACTIVE)
        )
    sightings.lose_step(state, state.put(hq))
