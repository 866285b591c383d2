"""Starting play (3.2). A side begins from the default set-up, and may change anything in it."""

from functools import lru_cache
from random import Random
from typing import Final

from msgspec.structs import replace

from fof.core.action import Action, Refusal
from fof.core.luck import derive_seed
from fof.core.steps import do
from fof.games.eastfront import lines
from fof.games.eastfront.decisions import (
    NO_SUCH_UNIT,
    TO,
    Detail,
    SecretQuestion,
    held,
    hex_actions,
    hold,
    named_hex,
    release,
    typed_unit,
    unit_actions,
    why_not_hex,
)
from fof.games.eastfront.deployment import Deployment
from fof.games.eastfront.fog import sightings
from fof.games.eastfront.fog.dossier import Dossier
from fof.games.eastfront.scenario.armies import Army, Post
from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, BOTH, Beachhead, Country, Trait
from fof.games.eastfront.tracks import Control, Desk, Order, Tracks
from fof.games.eastfront.units import (
    AWAITED,
    BESIDE_MAP,
    BUILT,
    ELIMINATED,
    GONE,
    NEW,
    SECRET,
    SHOWN,
    UNUSED,
    Unit,
)
from fof.hexes.sets import first, has, members

DEFAULT: Final = Action("default", declines=True)
FINISH: Final = Action("done")
PLACE: Final = "place"
OMIT: Final = "omit"
SET: Final = "set"
CV: Final = "cv"

NOT_A_STARTER: Final = Refusal("3.22", "it is not among the starting forces")
CHANGED: Final = Refusal("", "a block is placed once and set once; `undo` takes a change back")
FIXED: Final = Refusal("3.22", "it is not on the map, or the scenario fixes it")
NEEDED: Final = Refusal("3.22", "it is an SS block, or its arm has no spare block to field instead")
OUTSIDE_AREA: Final = Refusal("3.24", "that is outside the area where it may start")


def opening_state(scenario: Scenario) -> EastFrontState:
    opening, board = scenario.opening, scenario.board
    axis, soviet = (army.territory for army in scenario.armies)
    tracks = Tracks(scenario.start, int(opening.second_fortnight), Control((axis, soviet), 0, axis))
    tracks.released = scenario.released
    tracks.release_ports = axis & (board.odessa | board.sevastopol)
    tracks.fallen = scenario.satellites if opening.recalled else 0
    tracks.group_e = opening.group_e
    tracks.guarded = scenario.armies[AXIS].beside_map
    gone = [scenario.counters[AXIS][id].nation for id in scenario.armies[AXIS].gone]
    tracks.surrendered = tuple(nation for nation in Country if nation in gone and board.countries[nation])
    tracks.beachhead = Beachhead.READY if opening.beachhead_ready else Beachhead.PREPARING
    state = EastFrontState(scenario, tracks)
    for side in BOTH:
        state.field(side, boxed_units(scenario, side))
        state.dossiers.append(Dossier())
    return state


def boxed_units(scenario: Scenario, side: int) -> list[Unit]:
    """A side's blocks before any is set up."""
    army = scenario.armies[side]
    places = dict.fromkeys([*army.areas, *army.eliminated], ELIMINATED)
    places |= dict.fromkeys(army.awaited, AWAITED) | dict.fromkeys(army.gone, GONE)
    units = []
    for counter in army.counters:
        place = places.get(counter.id, UNUSED)
        units.append(Unit(side, counter.id, counter, 0, place, SHOWN if place in (GONE, UNUSED) else 0))
    return units


def begin(state: EastFrontState) -> None:
    side = state.tracks.active
    if state.scenario.opening.fixed:
        army = state.scenario.armies[side]
        layout = {id: (first(area), army.strengths[id]) for id, area in army.areas.items()}
        _lay_out(state, side, tuple(layout.get(u.id, (u.hex, 0)) for u in state.units[side]))
        state.push(do(_finish, side))
    else:
        propose(state, side)
        state.push(SetUp(side), do(_finish, side))


def propose(state: EastFrontState, side: int) -> None:
    random = Random(derive_seed("set-up", state.luck.seed, side))
    plan = Deployment(state.board, state.scenario.armies[side], lines.in_supply(state, side), random)
    units = boxed_units(state.scenario, side)
    state.desk = Desk(
        proposal=tuple((plan.places.get(u.id, u.hex), plan.strengths.get(u.id, 0)) for u in units)
    )
    _lay_out(state, side, state.desk.proposal)


def _lay_out(state: EastFrontState, side: int, layout: tuple[tuple[int, int], ...]) -> None:
    units = boxed_units(state.scenario, side)
    state.field(
        side, [replace(unit, hex=hex_, cv=cv) for unit, (hex_, cv) in zip(units, layout, strict=True)]
    )


def _change(state: EastFrontState, unit: Unit) -> None:
    units = state.units[unit.side].copy()
    units[unit.id] = unit
    state.field(unit.side, units)


def _finish(state: EastFrontState, side: int) -> None:
    tracks, army = state.tracks, state.scenario.armies[side]
    state.desk = Desk()
    state.field(side, [unit.unmarked(SECRET) for unit in state.units[side]])
    sightings.open_dossier(state, side)
    for unit in state.on_map(side):
        if has(army.beside_map, unit.hex):
            state.put(replace(unit, hex=BESIDE_MAP, origin=unit.hex))
    sightings.show(state, [unit for unit in state.on_map(side) if not has(army.territory, unit.hex)])  # 7.12
    tracks.deployed += (side,)
    tracks.axis_defends = state.battles & state.scenario.armies[AXIS].territory
    state.reveal()


def why_not_finish(state: EastFrontState, side: int) -> Refusal | None:
    army, board, units = state.scenario.armies[side], state.board, state.on_map(side)
    for arm, (blocks, total) in army.forces.items():
        chosen = [u for u in units if u.counter.arm == arm and u.id not in army.strengths]
        strength = sum(unit.cv for unit in chosen)
        if len(chosen) != blocks or strength > total:
            return Refusal(
                "3.22", f"{arm} is {blocks} blocks within {total} CV, not {len(chosen)} with {strength}"
            )
    for hex_, height in sorted(state.heights[side].items()):
        if height > (1 if has(army.beside_map, hex_) else board.stacking[hex_]):
            return Refusal("6.21", f"{board.title(hex_)} has too many blocks")
    for post in army.posts:
        if not _is_manned(state, post, side):
            return Refusal("3.24", _describe(state, post))
    hqs = [unit for unit in units if unit.counter.is_hq and not army.is_listed]
    for hq in hqs:
        if any(other.id != hq.id and board.grid.distance(hq.hex, other.hex) <= 1 for other in hqs):
            return Refusal("3.24", f"{hq.counter.name} is with or next to another HQ")
    return None


def _is_manned(state: EastFrontState, post: Post, side: int) -> bool:
    if post.blocks == 1 and not post.including and not post.least_cv:
        return bool(post.hexes & state.occupied[side])
    units = [unit for unit in state.on_map(side) if has(post.hexes, unit.hex) and unit.cv >= post.least_cv]
    has_it = not post.including or any(post.including in (u.counter.arm, u.counter.name) for u in units)
    return has_it and len(units) >= post.blocks


def _describe(state: EastFrontState, post: Post) -> str:
    where = ", ".join(state.board.title(hex_) for hex_ in members(post.hexes))
    strength = f" of {post.least_cv} CV or more" if post.least_cv else ""
    including = f", including {post.including}" if post.including else ""
    return (
        f"{where} must hold {'a block' if post.blocks == 1 else f'{post.blocks} blocks'}{strength}{including}"
    )


def why_not_change(state: EastFrontState, unit: Unit, verb: str) -> Refusal | None:
    army = state.scenario.armies[unit.side]
    if unit.id not in army.areas:
        return NOT_A_STARTER
    if unit.marks & (BUILT if verb == SET else NEW):
        return CHANGED
    if verb != PLACE and (unit.hex < 0 or unit.id in army.strengths):
        return FIXED
    if verb == OMIT and (unit.counter.trait is Trait.SS or not _has_spares(army, unit.counter.arm)):
        return NEEDED
    return None


@lru_cache(maxsize=64)
def _has_spares(army: Army, arm: str) -> bool:
    return len(army.pool(arm)) != army.forces[arm][0]


class SetUp(SecretQuestion):
    def prompt(self, state: EastFrontState) -> str:
        fault = why_not_finish(state, self.side)
        if fault is not None:
            return f"Mend the set-up, or go back to the default: {fault}."
        return "Take the default set-up, or change it and say done."

    def choices(self, state: EastFrontState) -> list[Action]:
        units = state.units[self.side]
        actions = [DEFAULT] if why_not_finish(state, self.side) else [DEFAULT, FINISH]
        for verb in (PLACE, SET, OMIT):
            actions += unit_actions(
                state, verb, [unit for unit in units if why_not_change(state, unit, verb) is None]
            )
        return actions

    def choose(self, state: EastFrontState, action: Action) -> None:
        if action == DEFAULT:
            _lay_out(state, self.side, state.desk.proposal)
        elif action != FINISH:
            state.push(self)
            unit = self.named(state, action)
            if action.kind == OMIT:
                _change(state, replace(unit, hex=ELIMINATED, cv=0, marks=unit.marks | NEW))
            else:
                hold(state, Order(action.kind, unit.id), Change(self.side))

    def refusal(self, state: EastFrontState, action: Action) -> Refusal | None:
        if action.kind not in (PLACE, SET, OMIT):
            return why_not_finish(state, self.side) if action == FINISH else None
        unit = typed_unit(state, self.side, action.target)
        return NO_SUCH_UNIT if unit is None else why_not_change(state, unit, action.kind)


class Change(Detail):
    def prompt(self, state: EastFrontState) -> str:
        name = self.unit(state).counter.name
        return f"Where does {name} start?" if held(state).verb == PLACE else f"How strong is {name}?"

    def choices(self, state: EastFrontState) -> list[Action]:
        counter = self.unit(state).counter
        if held(state).verb == PLACE:
            return hex_actions(state, TO, state.scenario.armies[self.side].areas[counter.id])
        return [Action(CV, str(cv)) for cv in range(counter.lowest, counter.max_cv + 1)]

    def choose(self, state: EastFrontState, action: Action) -> None:
        unit = self.unit(state)
        if release(state).verb == PLACE:
            cv = max(unit.cv, unit.counter.lowest)
            _change(state, replace(unit, hex=named_hex(state, action), cv=cv, marks=unit.marks | NEW))
        else:
            _change(state, replace(unit, cv=int(action.target), marks=unit.marks | BUILT))

    def refusal(self, state: EastFrontState, action: Action) -> Refusal | None:
        if held(state).verb == SET:
            counter = self.unit(state).counter
            return Refusal("", f"{counter.name} has from {counter.lowest} to {counter.max_cv} CV")
        return (why_not_hex(state, action.target) or OUTSIDE_AREA) if action.kind == TO else None
