"""Chapter 16: surrender, Army Group E and the Hungarian Plain."""

from typing import Final

from msgspec.structs import replace

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.eastfront import command, control, satellites
from fof.games.eastfront.decisions import DONE, Question, SecretQuestion, typed_unit, unit_actions
from fof.games.eastfront.fog import sightings
from fof.games.eastfront.scenario.counters import DEFECTOR_PREFIX
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, SATELLITES, SOVIET, Country
from fof.games.eastfront.tracks import Control
from fof.games.eastfront.units import ACTIVE, BESIDE_MAP, ELIMINATED, GONE, NOWHERE, SHOWN, UNUSED, Unit
from fof.hexes.sets import Hex, HexSet, has, members, only

DEFECT: Final = "defect"
ROLL: Final = Action("roll")
WITHDRAW: Final = "withdraw"


def soviets_alone(state: EastFrontState) -> HexSet:
    return state.occupied[SOVIET] & ~state.occupied[AXIS] & state.tracks.control.friendly[SOVIET]


def watch(state: EastFrontState) -> None:
    """What follows from the ground that each side holds as a phase begins."""
    tracks, board = state.tracks, state.board
    satellites.watch_ports(state)
    if not tracks.group_e and state.occupied[SOVIET] & board.west_front:  # 16.5
        tracks.group_e = True
        state.record("group e")
    for hex_ in reversed(members(soviets_alone(state) & board.hungarian_plain & ~tracks.guarded)):
        state.push(do(_guard_plain, hex_))


def _guard_plain(state: EastFrontState, hex_: Hex) -> None:
    if state.occupied[AXIS] & ~state.battles:
        state.push(Withdraw(AXIS, hex_))


class Withdraw(SecretQuestion):
    def prompt(self, state: EastFrontState) -> str:
        return f"The Soviets hold {state.board.title(self.hex)}. Which block leaves the map to face them?"

    def choices(self, state: EastFrontState) -> list[Action]:
        free = [unit for unit in state.on_map(AXIS) if not state.is_engaged(unit)]
        distances = [state.board.grid.distance(unit.hex, self.hex) for unit in free]
        return unit_actions(
            state, WITHDRAW, [u for u, d in zip(free, distances, strict=True) if d == min(distances)]
        )

    def choose(self, state: EastFrontState, action: Action) -> None:
        if self.named(state, action).marks & ACTIVE:
            command.deactivate(state, self.named(state, action))
        if self.named(state, action).hex < 0:  # an HQ that has spent its last step
            _guard_plain(state, self.hex)
            return
        unit = sightings.shuffle(state, self.named(state, action))
        state.record("withdrawn", start=state.place_name(unit.hex), hex=state.place_name(self.hex))
        state.put(replace(unit, hex=BESIDE_MAP, origin=self.hex, marks=0))
        state.tracks.guarded |= only(self.hex)

    def refusal(self, state: EastFrontState, action: Action) -> Refusal | None:
        if action.kind != WITHDRAW:
            return None
        return Refusal("16.7", "it must be one of the nearest unengaged blocks")


def return_guards(state: EastFrontState) -> None:
    """As a Command Phase begins, a block comes back to each edge hex that the Soviets have left (16.7)."""
    for hex_ in members(state.tracks.guarded & ~state.occupied[SOVIET]):
        state.tracks.guarded &= ~only(hex_)
        for unit in state.at(AXIS, BESIDE_MAP):
            if unit.origin == hex_:
                state.put(replace(unit, hex=hex_, origin=NOWHERE))
                state.record("returned", hex=state.place_name(hex_))


def recall_satellites(state: EastFrontState) -> None:
    """A game that plays on into Summer '43 takes on its rule for the satellites (3.12)."""
    if state.half_year.recall and state.scenario.months_into_half_year(state.tracks.month) == 0:
        state.tracks.fallen |= state.scenario.satellites
        state.record("restricted")
        _disarm(state, Country.ITALY)


def roll_for_surrenders(state: EastFrontState) -> None:
    if state.tracks.month >= state.scenario.surrender_from:
        nations = [nation for nation in SATELLITES if nation not in state.tracks.surrendered]
        state.push(*[DemandSurrender(nation) for nation in nations if _hexes_lost(state, nation)])


def _hexes_lost(state: EastFrontState, nation: Country) -> int:
    return (state.board.countries[nation] & state.tracks.control.friendly[SOVIET]).bit_count()


class DemandSurrender(Question):
    def __init__(self, nation: Country) -> None:
        super().__init__(SOVIET)
        self.nation = nation

    def prompt(self, state: EastFrontState) -> str:
        hexes = _hexes_lost(state, self.nation)
        return f"Roll for {self.nation.value}'s surrender? The die must be below {hexes} plus its losses."

    def choices(self, state: EastFrontState) -> list[Action]:
        return [DONE, ROLL]

    def choose(self, state: EastFrontState, action: Action) -> None:
        if action == ROLL:
            _roll(state, self.nation)


def _nationals(state: EastFrontState, nation: Country) -> list[Unit]:
    return [unit for unit in state.units[AXIS] if unit.counter.nation is nation]


def _roll(state: EastFrontState, nation: Country) -> None:
    """16.11."""
    hexes = _hexes_lost(state, nation)
    lost = sum(unit.hex == ELIMINATED for unit in _nationals(state, nation))
    die = state.luck.roll("surrender")
    surrenders = die < hexes + lost
    state.record("surrender", nation=nation.value, die=die, hexes=hexes, lost=lost, surrenders=surrenders)
    if surrenders:
        state.tracks.surrendered += (nation,)
        for unit in _nationals(state, nation):
            if unit.hex >= BESIDE_MAP:
                sightings.show_one(state, state.units[AXIS][unit.id])
        state.push(Defect(nation), do(_disarm, nation))


class Defect(Question):
    """The nation's blocks are face up by now."""

    def __init__(self, nation: Country) -> None:
        super().__init__(SOVIET)
        self.nation = nation

    def prompt(self, state: EastFrontState) -> str:
        return f"{self.nation.value} surrenders. Which of its blocks joins you?"

    def choices(self, state: EastFrontState) -> list[Action]:
        others = [unit for unit in state.on_map(AXIS) if unit.counter.nation is not self.nation]
        watched = control.zone_of(state, others) | sum({only(unit.hex) for unit in others})
        free = [
            unit for unit in _nationals(state, self.nation) if unit.hex >= 0 and not has(watched, unit.hex)
        ]
        able = [unit for unit in free if _twin(state, unit.counter.name) is not None]
        return unit_actions(state, DEFECT, sorted(able, key=lambda unit: unit.id))

    def choose(self, state: EastFrontState, action: Action) -> None:
        unit, twin = typed_unit(state, AXIS, action.target), _twin(state, action.target)
        assert unit is not None
        assert twin is not None
        state.record(
            "defected", unit=unit.counter.name, name=twin.counter.name, hex=state.place_name(unit.hex)
        )
        _disarm(state, self.nation, sparing=unit.id)
        sightings.join(state, replace(twin, hex=unit.hex, cv=unit.cv))


def _twin(state: EastFrontState, name: str) -> Unit | None:
    return typed_unit(state, SOVIET, DEFECTOR_PREFIX + name)


def _disarm(state: EastFrontState, nation: Country, sparing: int | None = None) -> None:
    for unit in _nationals(state, nation):
        if unit.hex in (GONE, UNUSED):
            continue
        if unit.hex >= 0 and unit.id != sparing:
            sightings.eliminate(state, unit, for_good=True)
        else:
            state.put(Unit(AXIS, unit.id, unit.counter, 0, GONE, SHOWN))
            sightings.rule_out(state, AXIS, 1 << unit.id)


def conquer(state: EastFrontState) -> None:
    """A surrendered country with no Axis block in it is Soviet from the end of a Soviet turn (16.12)."""
    for nation in state.tracks.surrendered:
        land, before = state.board.countries[nation], state.tracks.control
        if land & before.last_axis and not land & state.occupied[AXIS]:
            axis, soviet = before.friendly
            state.tracks.control = Control(
                (axis & ~land, soviet | land), before.battles, before.last_axis & ~land
            )
            state.record("conquered", nation=nation.value)
