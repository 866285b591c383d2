"""Chapter 11: the Production Phase. The sides choose in turn, and nothing shows until both have."""

from typing import Final

from msgspec.structs import replace

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.eastfront import arrivals, economy, lines, satellites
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
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, BOTH, DOUBLE, SOVIET, Beachhead, Trait
from fof.games.eastfront.tracks import Desk, Order
from fof.games.eastfront.units import AWAITED, BUILT, DISBANDED, ELIMINATED, NEW, NOWHERE, SECRET, Unit
from fof.hexes.sets import HexSet, has

BUILD: Final = "build"
CADRE: Final = "cadre"
REINFORCE: Final = "reinforce"
HURRY: Final = "hurry"  # a month early, for a step
RUSH: Final = "rush"  # a month early, for its cadre cost
ARRIVAL_VERBS: Final = (CADRE, REINFORCE, HURRY, RUSH)
DISBAND: Final = Action("disband")
BLOCK: Final = "block"
PREPARE: Final = Action("prepare")
DISMANTLE: Final = Action("dismantle")

AT_FULL_STRENGTH: Final = Refusal("11.41", "it is at full strength")
ONCE_A_MONTH: Final = Refusal("11.41", "a block gains one step a month, and none in the month it arrives")
ONE_SS_STEP: Final = Refusal("11.41", "only one SS step may be built in a month")
ENGAGED: Final = Refusal("11.41", "it is in a battle")
NO_SUPPLY_LINE: Final = Refusal("11.41", "it has no supply line")
TOO_DEAR: Final = Refusal("11.3", "you have too few production points left")
NOT_ELIMINATED: Final = Refusal("11.42", "only a block that was eliminated, and not for good, is rebuilt")
NOT_DUE: Final = Refusal("11.5", "it is not a reinforcement that is due now")
NOT_NEXT: Final = Refusal("11.51", "only next month's reinforcement can come early, and with at least 1 CV")
NO_SITE: Final = Refusal(
    "11.6", "it needs a supplied home city or rail entry, with room and without a battle"
)


def begin(state: EastFrontState) -> None:
    state.push(*[do(_open_books, side) for side in BOTH], do(_announce))


def _open_books(state: EastFrontState, side: int) -> None:
    points = economy.production_level(state, side)
    state.tracks.active, state.desk = side, Desk(points=points)
    state.record("production", side=side, points=points)
    state.push(Production(side), do(_close_books, side))


def _close_books(state: EastFrontState, side: int) -> None:
    fed = lines.in_any_supply(state, side) & ~state.battles
    blocks = [unit for unit in state.on_map(side) if has(fed, unit.hex) and not unit.marks & NEW]
    sightings.note_building(state, side, blocks, economy.production_level(state, side))


def _announce(state: EastFrontState) -> None:
    state.reveal()
    for side in BOTH:
        arrivals.place_the_rest(state, side)
        arrivals.announce(state, side)
        for unit in state.marked(side, DISBANDED):
            sightings.eliminate(state, state.units[side][unit.id])
        for unit in state.marked(side, SECRET):
            state.put(unit.unmarked(SECRET))
    status, tracks = state.desk.beachhead_order, state.tracks
    if status is not None:
        tracks.beachhead, tracks.beachhead_hex = status, NOWHERE
        state.record("beachhead", status=status.value, hex="")
    state.desk = Desk()


def price(state: EastFrontState, unit: Unit, verb: str, railed: HexSet) -> int:
    """`railed` is where the side has an ordinary supply line; through a beachhead a step costs double."""
    if verb == BUILD:
        return economy.step_cost(state, unit.side, unit.counter) * (1 if has(railed, unit.hex) else DOUBLE)
    return economy.cadre_cost(state, unit.side, unit.counter) if verb in (CADRE, RUSH) else 0


def why_not_build(state: EastFrontState, unit: Unit, railed: HexSet) -> Refusal | None:
    if unit.hex < 0:
        return NOT_ON_MAP
    if unit.cv >= unit.counter.max_cv:
        return AT_FULL_STRENGTH
    if unit.marks & SECRET:
        return ONCE_A_MONTH
    if state.is_engaged(unit):
        return ENGAGED
    fed = railed | lines.beachhead_supply(state, unit.side)
    if not has(fed, unit.hex) or satellites.is_astray(state, unit):
        return NO_SUPPLY_LINE
    if unit.counter.trait is Trait.SS and any(u.counter.trait is Trait.SS for u in state.marked(AXIS, BUILT)):
        return ONE_SS_STEP
    return TOO_DEAR if price(state, unit, BUILD, railed) > state.desk.points else None


def why_not_arrive(state: EastFrontState, unit: Unit, verb: str, filled: HexSet) -> Refusal | None:
    counter = unit.counter
    if verb == CADRE:
        if unit.hex != ELIMINATED:
            return NOT_ELIMINATED
    elif verb == REINFORCE:
        if unit.hex != AWAITED or not arrivals.is_due(state, counter):
            return NOT_DUE
    elif (
        unit.hex != AWAITED or not arrivals.may_come_early(state, counter) or _cv(unit, verb) < counter.lowest
    ):
        return NOT_NEXT
    if price(state, unit, verb, 0) > state.desk.points:
        return TOO_DEAR
    return None if arrivals.depots(state, unit.side, counter, verb == CADRE) & ~filled else NO_SITE


def _cv(unit: Unit, verb: str) -> int:
    return unit.counter.lowest if verb == CADRE else unit.counter.arrival_cv - (verb == HURRY)


def _pay(state: EastFrontState, points: int) -> None:
    state.desk = replace(state.desk, points=state.desk.points - points)


class Production(SecretQuestion):
    def prompt(self, state: EastFrontState) -> str:
        return f"Spend your {state.desk.points} production points, or say done."

    def choices(self, state: EastFrontState) -> list[Action]:
        railed = lines.in_supply(state, self.side)
        # For speed, the checks are put only to blocks that could pass them.
        weak = [unit for unit in state.on_map(self.side) if unit.cv < unit.counter.max_cv]
        fallen, awaited = state.at(self.side, ELIMINATED), state.at(self.side, AWAITED)
        awaited = [
            u
            for u in awaited
            if arrivals.is_due(state, u.counter) or arrivals.may_come_early(state, u.counter)
        ]
        filled = arrivals.filled_depots(state, self.side)
        actions = [
            DONE,
            *unit_actions(state, BUILD, [u for u in weak if why_not_build(state, u, railed) is None]),
        ]
        for verb in ARRIVAL_VERBS:
            absent = fallen if verb == CADRE else awaited
            actions += unit_actions(
                state, verb, [u for u in absent if why_not_arrive(state, u, verb, filled) is None]
            )
        return actions + self._beachhead_orders(state) + ([DISBAND] if _disbandable(state, self.side) else [])

    def _beachhead_orders(self, state: EastFrontState) -> list[Action]:
        """One a month (15.51)."""
        status, desk = state.tracks.beachhead, state.desk
        if self.side != SOVIET or not state.scenario.sea_power or desk.beachhead_order is not None:
            return []
        if status is Beachhead.PLACED:
            return [DISMANTLE]
        can_pay = desk.points >= state.rules.beachhead_cost
        return [PREPARE] if can_pay and status is not Beachhead.READY else []

    def choose(self, state: EastFrontState, action: Action) -> None:
        if action.declines:
            return
        state.push(self)
        if action == DISBAND:
            hold(state, Order(action.kind, NOWHERE), Disband(self.side))
        elif action in (PREPARE, DISMANTLE):
            _pay(state, state.rules.beachhead_cost if action == PREPARE else 0)
            is_ready = state.tracks.beachhead is Beachhead.PREPARING
            state.desk = replace(
                state.desk, beachhead_order=Beachhead.READY if is_ready else Beachhead.PREPARING
            )
        elif action.kind == BUILD:
            unit = self.named(state, action)
            _pay(state, price(state, unit, BUILD, lines.in_supply(state, self.side)))
            state.put(replace(unit, cv=unit.cv + 1, marks=unit.marks | BUILT))
            state.tell(self.side, "built", unit=unit.counter.name, cv=unit.cv + 1)
        else:
            hold(state, Order(action.kind, self.named(state, action).id), Site(self.side))

    def refusal(self, state: EastFrontState, action: Action) -> Refusal | None:
        if action.kind != BUILD and action.kind not in ARRIVAL_VERBS:
            return None
        unit = typed_unit(state, self.side, action.target)
        if unit is None:
            return NO_SUCH_UNIT
        if action.kind == BUILD:
            return why_not_build(state, unit, lines.in_supply(state, self.side))
        return why_not_arrive(state, unit, action.kind, arrivals.filled_depots(state, self.side))


class Site(Detail):
    def prompt(self, state: EastFrontState) -> str:
        return f"Where does {self.unit(state).counter.name} arrive?"

    def choices(self, state: EastFrontState) -> list[Action]:
        return hex_actions(state, TO, arrivals.sites(state, self.unit(state)))

    def choose(self, state: EastFrontState, action: Action) -> None:
        unit = self.unit(state)
        verb = release(state).verb
        _pay(state, price(state, unit, verb, 0))
        arrivals.place(state, unit, named_hex(state, action), _cv(unit, verb))

    def refusal(self, state: EastFrontState, action: Action) -> Refusal | None:
        return (why_not_hex(state, action.target) or NO_SITE) if action.kind == TO else None


def _disbandable(state: EastFrontState, side: int) -> list[Unit]:
    return [unit for unit in state.on_map(side) if not unit.marks & SECRET]


class Disband(Detail):
    def prompt(self, state: EastFrontState) -> str:
        return "Which block is disbanded? It leaves when production ends (11.52)."

    def choices(self, state: EastFrontState) -> list[Action]:
        return unit_actions(state, BLOCK, _disbandable(state, self.side))

    def choose(self, state: EastFrontState, action: Action) -> None:
        release(state)
        state.put(self.named(state, action).marked(DISBANDED))
