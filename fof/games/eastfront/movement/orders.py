"""The Movement Phase: who may be given which order, and the questions that give it."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.games.eastfront import command, lines
from fof.games.eastfront.decisions import (
    DONE,
    NO_SUCH_UNIT,
    NOT_ON_MAP,
    TO,
    Detail,
    SecretQuestion,
    held,
    hex_actions,
    hold,
    named_hex,
    release,
    typed_hex,
    typed_unit,
    unit_actions,
    why_not_hex,
)
from fof.games.eastfront.movement import landings, marching, retreats, strategic
from fof.games.eastfront.movement.routes import Routes, can_march, free_to_march, room_for
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, Country, Kind
from fof.games.eastfront.tracks import Order
from fof.games.eastfront.units import (
    ACTIVE,
    BLITZ,
    DISPERSED,
    INVASION,
    MOVED,
    PARADROP,
    REARGUARD,
    SPENT,
    STRATEGIC,
    Unit,
)
from fof.hexes.sets import EVERYWHERE, Hex, HexSet, flags, has, less, members, only, set_of

MOVE: Final = "move"
RETREAT: Final = "retreat"
RAIL: Final = "rail"
SAIL: Final = "sail"
DROP: Final = "drop"
LAND: Final = "land"
EVACUATE: Final = "evacuate"
VIA: Final = "via"
VERBS: Final = (MOVE, RETREAT, RAIL, SAIL, DROP, LAND, EVACUATE)

RESTING: Final = MOVED | STRATEGIC | SPENT | DISPERSED | REARGUARD
BUSY: Final = BLITZ | INVASION | PARADROP
HAS_MOVED: Final = Refusal("6.1", "it has moved, and cannot move again yet")
HQ_IS_BUSY: Final = Refusal("5.7", "an HQ stays where it is until its blitz, paradrop or invasion is over")
FROZEN: Final = Refusal("S'41", "Hungarian blocks cannot move in June 1941")
OUT_OF_COMMAND: Final = Refusal("6.1", "no active HQ has it in range, and there is no supreme move for it")
STATIC: Final = Refusal("2.67", "a static block moves only by supreme command")
MUST_RETREAT: Final = Refusal("6.41", "the last block out of a battle is a rearguard: order it to `retreat`")
NOT_LAST: Final = Refusal("6.41", "only the last block out of a battle is a rearguard: just `move` it")
NO_WAY: Final = Refusal("6.3", "it has no hex to go to; from a battle the first hex must be friendly")
NO_SUPREME_MOVE: Final = Refusal(
    "6.53", "rail and sea need a move of OKH or STAVKA, and carry no active field HQ"
)
NO_DESTINATION: Final = {
    RAIL: Refusal("9.21", "it must start and end on live friendly rail, outside any battle at the end"),
    SAIL: Refusal(
        "15.2", "it must sail between friendly ports with capacity left, over seas that you control"
    ),
    DROP: Refusal(
        "14.3", "the paratroops drop from a paradrop HQ's hex, within its air range, not on mountains"
    ),
    LAND: Refusal(
        "15.4", "an invasion HQ lands one infantry block from its port on an open coast of that sea"
    ),
    EVACUATE: Refusal(
        "15.6", "an invasion HQ fetches one block from a coast of its sea, if its port has room"
    ),
}


def why_not_stir(state: EastFrontState, unit: Unit) -> Refusal | None:
    """What forbids a block every kind of move."""
    if unit.hex < 0:
        return NOT_ON_MAP
    if unit.marks & RESTING:
        return HAS_MOVED
    if unit.marks & BUSY:
        return HQ_IS_BUSY
    if unit.counter.nation is Country.HUNGARY and state.scenario.is_surprise(state.tracks.month):
        return FROZEN
    return None


def why_not_march(state: EastFrontState, unit: Unit, verb: str, commanded: HexSet) -> Refusal | None:
    if not state.tracks.supreme_moves and not unit.marks & ACTIVE:
        if unit.counter.kind is Kind.STATIC:
            return STATIC
        if not commanded >> unit.hex & 1:
            return OUT_OF_COMMAND
    if retreats.is_last_out(state, unit) != (verb == RETREAT):
        return NOT_LAST if verb == RETREAT else MUST_RETREAT
    return None if can_march(state, unit) else NO_WAY


def why_not_carry(state: EastFrontState, unit: Unit, verb: str) -> Refusal | None:
    """For a move by rail, sea or air."""
    if verb in (RAIL, SAIL):
        if not (unit.counter.is_supreme if unit.marks & ACTIVE else state.tracks.supreme_moves):
            return NO_SUPREME_MOVE
    elif unit.marks & ACTIVE:
        return HQ_IS_BUSY
    if verb != EVACUATE and retreats.is_last_out(state, unit):
        return MUST_RETREAT
    if verb == SAIL and not state.scenario.sea_power:
        return command.OPTION_OFF
    can_go = strategic.can_rail(state, unit) if verb == RAIL else destinations(state, unit, verb)
    return None if can_go else NO_DESTINATION[verb]


def why_not(state: EastFrontState, unit: Unit, verb: str) -> Refusal | None:
    return why_not_stir(state, unit) or _why_not_go(state, unit, verb, command.commanded(state, unit.side))


def _why_not_go(state: EastFrontState, unit: Unit, verb: str, commanded: HexSet) -> Refusal | None:
    if verb in (MOVE, RETREAT):
        return why_not_march(state, unit, verb, commanded)
    return why_not_carry(state, unit, verb)


def strategic_ranges(state: EastFrontState, unit: Unit, verb: str) -> list[HexSet]:
    ranges = strategic.rail_ranges if verb == RAIL else strategic.sea_ranges
    return ranges(state, unit, strategic.moves_for(state, unit))


def destinations(state: EastFrontState, unit: Unit, verb: str, via: tuple[Hex, ...] = ()) -> HexSet:
    if verb in (MOVE, RETREAT):
        return Routes(state, unit, via).ends
    if verb in (RAIL, SAIL):
        return sum(strategic_ranges(state, unit, verb))
    return {DROP: landings.drop_zones, LAND: landings.beaches, EVACUATE: landings.havens}[verb](state, unit)


def _is_rested(unit: Unit) -> bool:
    """As far as `why_not_stir` depends on the block alone."""
    return unit.hex >= 0 and not unit.marks & (RESTING | BUSY)


def _has_rules_of_its_own(unit: Unit) -> bool:
    return (unit.counter.nation is not None or unit.counter.kind is Kind.STATIC) and _is_rested(unit)


class Movement(SecretQuestion):
    def prompt(self, state: EastFrontState) -> str:
        left = state.tracks.supreme_moves
        return "Move a block, or say done." + (f" Supreme moves left: {left}." if left else "")

    def choices(self, state: EastFrontState) -> list[Action]:
        side, size = self.side, state.board.grid.size
        commanded = command.commanded(state, side)
        within = self._worth_trying(state, commanded)
        units = state.roll(side, _is_rested)
        if state.scenario.is_surprise(state.tracks.month):
            units = [unit for unit in units if why_not_stir(state, unit) is None]
        actions = [DONE]
        for verb, hexes in within.items():
            hexes &= within[MOVE] & state.occupied[side]
            if not hexes:
                continue
            is_near = flags(hexes, size)
            able = [unit for unit in units if is_near[unit.hex]]
            if unsure := set(members(less(hexes, self._sure_of(state, verb, commanded)))):
                able = [
                    u for u in able if u.hex not in unsure or _why_not_go(state, u, verb, commanded) is None
                ]
            actions += unit_actions(state, verb, able)
        return actions

    def _sure_of(self, state: EastFrontState, verb: str, commanded: HexSet) -> HexSet:
        """For speed, hexes in which every block that may stir could be given an order."""
        side, is_supreme = self.side, state.tracks.supreme_moves != 0
        if verb == MOVE:
            hexes = free_to_march(state, side) & (EVERYWHERE if is_supreme else commanded)
        elif verb == RAIL and is_supreme:
            hexes = less(
                strategic.free_to_rail(state, side), set_of([hq.hex for hq in state.marked(side, ACTIVE)])
            )
        else:
            return 0
        return less(hexes, set_of([unit.hex for unit in state.roll(side, _has_rules_of_its_own)]))

    def _worth_trying(self, state: EastFrontState, commanded: HexSet) -> dict[str, HexSet]:
        """For speed, the only hexes from which each order could be given."""
        board, tracks = state.board, state.tracks
        supreme = board.land if tracks.supreme_moves else 0
        posts = airfields = ports = 0
        for hq in state.marked(self.side, ACTIVE):
            post = only(hq.hex)
            posts |= post
            if hq.counter.is_supreme:
                supreme |= post
            if hq.marks & PARADROP:
                airfields |= post
            if hq.marks & INVASION:
                ports |= post
        coasts = board.coasts if ports else 0
        return {
            MOVE: commanded | supreme | coasts | posts,
            RETREAT: state.battles,
            RAIL: supreme and supreme & lines.network(board, tracks.control, self.side).hexes,
            SAIL: supreme & (board.coasts if tracks.beachhead_hex >= 0 else board.ports),
            DROP: airfields,
            LAND: ports,
            EVACUATE: coasts,
        }

    def choose(self, state: EastFrontState, action: Action) -> None:
        if action.declines:
            retreats.withdraw_rearguards(state, self.side)
            return
        state.push(self)
        unit = self.named(state, action)
        if action.kind == RETREAT:
            retreats.name_rearguard(state, marching.take_orders(state, unit))
        else:
            hold(state, Order(action.kind, unit.id), Destination(self.side))

    def refusal(self, state: EastFrontState, action: Action) -> Refusal | None:
        if action.kind not in VERBS:
            return None
        unit = typed_unit(state, self.side, action.target)
        return NO_SUCH_UNIT if unit is None else why_not(state, unit, action.kind)


class Destination(Detail):
    def prompt(self, state: EastFrontState) -> str:
        unit = self.unit(state)
        return f"{held(state).verb.capitalize()} {unit.label()} from {state.board.title(unit.hex)} to where?"

    def choices(self, state: EastFrontState) -> list[Action]:
        unit, order = self.unit(state), held(state)
        if order.verb != MOVE:
            return hex_actions(state, TO, destinations(state, unit, order.verb))
        routes = Routes(state, unit, order.via)
        return hex_actions(state, TO, routes.ends) + hex_actions(state, VIA, self._waypoints(state, routes))

    def _waypoints(self, state: EastFrontState, routes: Routes) -> HexSet:
        """The path matters only where it crosses the side of a battle, or overruns the beachhead."""
        unit, via = self.unit(state), held(state).via
        goals = EVERYWHERE if state.is_engaged(unit) and not via else state.occupied[1 - self.side]
        beachhead = state.tracks.beachhead_hex
        if self.side == AXIS and beachhead >= 0 and has(routes.ends, beachhead):
            goals = EVERYWHERE
        if not routes.ends & goals:
            return 0
        hexes = members(routes.waypoints())
        return set_of([hex_ for hex_ in hexes if Routes(state, unit, (*via, hex_)).ends & goals])

    def choose(self, state: EastFrontState, action: Action) -> None:
        unit, hex_ = self.unit(state), named_hex(state, action)
        order = release(state)
        if action.kind == VIA:
            hold(state, order._replace(via=(*order.via, hex_)), self)
        elif order.verb == MOVE:
            marching.march(state, unit, Routes(state, unit, order.via).path(hex_))
        elif order.verb in (RAIL, SAIL):
            strategic.travel(state, unit, hex_, strategic_ranges(state, unit, order.verb), order.verb == SAIL)
        elif order.verb == DROP:
            landings.drop(state, unit, hex_)
        elif order.verb == LAND:
            landings.land(state, unit, hex_)
        elif retreats.is_last_out(state, unit):
            retreats.name_rearguard(state, landings.order_evacuation(state, unit, hex_))
        else:
            landings.evacuate(state, landings.order_evacuation(state, unit, hex_))

    def refusal(self, state: EastFrontState, action: Action) -> Refusal | None:
        unit, hex_, verb = self.unit(state), typed_hex(state, action.target), held(state).verb
        if action.kind not in (TO, VIA):
            return None
        if hex_ is None:
            return why_not_hex(state, action.target)
        if hex_ == unit.hex:
            return Refusal("", "it is there already")
        if action.kind == VIA:
            return Refusal("6.33", "a waypoint is the next hex of a march into or out of a battle")
        if not has(room_for(state, unit), hex_):
            return _why_closed(state, unit, hex_)
        if has(state.full[self.side], hex_):
            return Refusal("6.21", "that hex is full")
        return _why_not_reach(state, unit, hex_) if verb == MOVE else NO_DESTINATION[verb]


def _why_closed(state: EastFrontState, unit: Unit, hex_: Hex) -> Refusal:
    if not has(state.scenario.in_play, hex_):
        return Refusal("1.1", "that hex is water, or outside this scenario's play area")
    if unit.counter.nation is not None:
        return Refusal("16.4", "a restricted satellite stays in or next to its own country")
    return Refusal("S'41", "no German block enters Hungary in June 1941")


def _why_not_reach(state: EastFrontState, unit: Unit, hex_: Hex) -> Refusal:
    is_battle = has(state.occupied[1 - unit.side], hex_)
    if is_battle and state.is_engaged(unit):
        return Refusal("6.32", "a block that leaves a battle cannot enter another in the same move")
    if is_battle and unit.counter.is_hq and not has(state.occupied[unit.side], hex_):
        return Refusal("5.1", "an HQ cannot start a battle")
    if any(battle in (hex_, unit.hex) for battle, _ in state.tracks.closed_sides):
        return Refusal("6.33", "it is too far, or the hexside has taken all the blocks it can this phase")
    if state.is_engaged(unit):
        return Refusal("6.32", "it is too far, given that the first hex out of a battle must be friendly")
    return Refusal("6.1", "it is too far: the enemy stops a move, and so do marsh, mountains and a strait")
