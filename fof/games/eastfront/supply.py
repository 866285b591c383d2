"""The Supply Phase: the paratroops' link-up (14.6), a beachhead (15.51), the enemy's attrition (10.4)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.eastfront import control, lines, politics, satellites
from fof.games.eastfront.decisions import DONE, SecretQuestion, hex_actions, named_hex, unit_actions
from fof.games.eastfront.fog import sightings
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import SOVIET, Beachhead, Kind
from fof.games.eastfront.units import DISPERSED, LANDED, UNSUPPLIED, Unit
from fof.hexes.sets import Hex, has, members, set_of

FEED: Final = "feed"
STARVE: Final = "starve"
BEACHHEAD: Final = "beachhead"


def begin(state: EastFrontState) -> None:
    side = state.tracks.active
    state.push(do(_check, 1 - side))
    if side == SOVIET:
        state.push(do(_link_up), do(_offer_beachhead), do(politics.roll_for_surrenders))


def _link_up(state: EastFrontState) -> None:
    for unit in state.marked(SOVIET, DISPERSED):
        comrades = control.standing(state, SOVIET)
        is_linked = has(state.tracks.control.friendly[SOVIET] | comrades, unit.hex) or bool(
            state.board.next_to[unit.hex] & comrades & ~state.battles
        )
        state.record("link-up", hex=state.place_name(unit.hex), linked=is_linked)
        if is_linked:
            state.put(unit.unmarked(DISPERSED))
        else:
            sightings.eliminate(state, unit)
        control.update(state)


def _offer_beachhead(state: EastFrontState) -> None:
    if state.tracks.beachhead is Beachhead.READY and state.marked(SOVIET, LANDED):
        state.push(PlaceBeachhead(SOVIET))


class PlaceBeachhead(SecretQuestion):
    """Asked while any invader stands where it landed, lest the question itself give the Coastal Army away."""

    def _marines(self, state: EastFrontState) -> list[Unit]:
        return [unit for unit in state.marked(self.side, LANDED) if unit.counter.kind is Kind.COASTAL]

    def prompt(self, state: EastFrontState) -> str:
        return "Place the beachhead, if the Coastal Army has landed, or say done."

    def choices(self, state: EastFrontState) -> list[Action]:
        return [DONE, *hex_actions(state, BEACHHEAD, set_of(unit.hex for unit in self._marines(state)))]

    def choose(self, state: EastFrontState, action: Action) -> None:
        if not action.declines:
            hex_ = named_hex(state, action)
            sightings.show_one(state, next(unit for unit in self._marines(state) if unit.hex == hex_))
            state.tracks.beachhead, state.tracks.beachhead_hex = Beachhead.PLACED, hex_
            state.record("beachhead", status="placed", hex=state.place_name(hex_))


def _check(state: EastFrontState, side: int) -> None:
    """Mark the blocks without supply, let their owner choose where the rules say so, then take the steps."""
    board = state.board
    fed = lines.in_any_supply(state, side)
    for unit in state.on_map(side):
        if bool(unit.marks & UNSUPPLIED) == has(fed, unit.hex):
            state.put(unit.unmarked(UNSUPPLIED) if has(fed, unit.hex) else unit.marked(UNSUPPLIED))
    for unit in state.on_map(side):
        if satellites.is_astray(state, unit):  # 16.4
            state.put(sightings.show_one(state, state.units[side][unit.id]).marked(UNSUPPLIED))

    besieged = lines.network(board, state.tracks.control, side).besieged
    fortresses = board.fortresses & state.tracks.control.friendly[side]
    refuges = (fortresses | besieged) & state.occupied[side] & ~fed
    crowded = members(state.full[side] & fed)
    state.push(
        *[Feed(side, hex_) for hex_ in members(refuges)],
        *[Starve(side, hex_) for hex_ in crowded for _ in range(_excess(state, side, hex_))],
        do(_attrition, side),
    )


def _excess(state: EastFrontState, side: int, hex_: Hex) -> int:
    """The supplied blocks in a hex beyond its stacking limit (6.22)."""
    return sum(not unit.marks & UNSUPPLIED for unit in state.at(side, hex_)) - state.board.stacking[hex_]


class Feed(SecretQuestion):
    """A fortress supplies its largest block (10.5); a besieged port, one block's last CV (15.31)."""

    def prompt(self, state: EastFrontState) -> str:
        return f"{state.board.title(self.hex)} is cut off. Which block does it supply?"

    def choices(self, state: EastFrontState) -> list[Action]:
        units = [unit for unit in state.at(self.side, self.hex) if not satellites.is_astray(state, unit)]
        if has(state.board.fortresses, self.hex):
            largest = max((unit.cv for unit in units), default=0)
            eligible = [unit for unit in units if unit.cv == largest]
        else:
            eligible = [unit for unit in units if unit.cv <= state.rules.siege_supply_cv]
        return unit_actions(state, FEED, eligible) or [DONE]

    def choose(self, state: EastFrontState, action: Action) -> None:
        if not action.declines:
            state.put(sightings.shuffle(state, self.named(state, action)).unmarked(UNSUPPLIED))

    def refusal(self, state: EastFrontState, action: Action) -> Refusal | None:
        if action.kind != FEED:
            return None
        return Refusal("10.5", "a fortress supplies its largest block, and a besieged port one at 1 CV")


class Starve(SecretQuestion):
    def prompt(self, state: EastFrontState) -> str:
        return f"{state.board.title(self.hex)} is overstacked. Which block goes without supply?"

    def choices(self, state: EastFrontState) -> list[Action]:
        return unit_actions(
            state, STARVE, [unit for unit in state.at(self.side, self.hex) if not unit.marks & UNSUPPLIED]
        )

    def choose(self, state: EastFrontState, action: Action) -> None:
        state.put(sightings.shuffle(state, self.named(state, action)).marked(UNSUPPLIED))

    def refusal(self, state: EastFrontState, action: Action) -> Refusal | None:
        if action.kind != STARVE:
            return None
        return Refusal("6.22", "name one of the supplied blocks in that hex")


def _attrition(state: EastFrontState, side: int) -> None:
    for hex_ in sorted({unit.hex for unit in state.marked(side, UNSUPPLIED) if unit.hex >= 0}):
        _wear_down(state, side, hex_)
    if side != SOVIET:
        politics.conquer(state)


def _wear_down(state: EastFrontState, side: int, hex_: Hex) -> None:
    """Those that die go first, so that the log's order says nothing of the others."""
    starving = [unit for unit in state.at(side, hex_) if unit.marks & UNSUPPLIED]
    state.reveal()
    if state.log.enabled:
        place, labels = state.place_name(hex_), [unit.label() for unit in starving]
        for viewer in (side, 1 - side):
            known = labels if viewer == side else []
            state.tell(viewer, "attrition", side=side, hex=place, blocks=len(starving), units=known)
    for unit in sorted(starving, key=lambda unit: unit.steps() > 1):
        sightings.lose_step(state, state.units[side][unit.id])
