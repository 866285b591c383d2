"""Advance after combat (25.8), and the breakthrough that it leaves (25.9.2)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.nato import cities, forces, headquarters, stacking
from fof.games.nato.battle.odds import ground
from fof.games.nato.battle.questions import CombatDecision, survivors
from fof.games.nato.battle.record import Battle
from fof.games.nato.battle.verbs import ADVANCE, EXPLOIT, TO, unit_actions
from fof.games.nato.campaign import fortifications
from fof.games.nato.decisions import DONE
from fof.games.nato.scenario.terms import SIDES, Hexside
from fof.games.nato.state import NatoState
from fof.games.nato.units import DISRUPTED, OUT_OF_SUPPLY, Unit
from fof.hexes.sets import Hex, has, only

NOT_AN_ATTACKER: Final = Refusal("25.8", "only the attackers may advance, and each only once")
ASSAULTED: Final = Refusal("25.8.5", "a unit that assaulted stays in its hex")
OUT_OF_AREA: Final = Refusal("12.7", "it may not leave its country or area")
SOFT_INTO_FALLOUT: Final = Refusal("21.1.3", "only hard units may enter a nuclear strike hex")
TOO_DENSE: Final = Refusal("25.8.2.1", "in an exploitation no hex may end with more than two steps")
UNFIT_TO_EXPLOIT: Final = Refusal("25.8.2", "only hard units that are supplied and not disrupted exploit")
BAD_GROUND: Final = Refusal(
    "25.8.2",
    "exploitation needs two clear hexes, with no river, pass, causeway, bridge, fort or contamination",
)
NOT_BEYOND: Final = Refusal("25.8.2", "it must be a hex next to the objective, free of the enemy")
NOWHERE_TO_GO: Final = Refusal("25.8.2", "there is no open, clear hex with room beyond the objective")


def follow_up(state: NatoState, side: int) -> None:
    """Let the attackers advance if the defenders are gone, unless they died where they stood."""
    battle = state.combat.current()
    if not battle.last_stand and not has(state.occupied(1 - side), battle.hex):
        state.push(Advance(side, hex=battle.hex), do(_mark_breakthrough, side))


def _mark_breakthrough(state: NatoState, side: int) -> None:
    hex_ = state.combat.current().hex
    if not has(cities.garrisoned(state, 1 - side), hex_):
        place_breakthrough(state, side, hex_)


def place_breakthrough(state: NatoState, side: int, hex_: Hex) -> None:
    state.combat.breakthroughs |= only(hex_)
    state.record("breakthrough", side=SIDES[side], hex=state.board.number(hex_))


def why_not_advance(state: NatoState, battle: Battle, unit: Unit) -> Refusal | None:
    refusal = _why_not_enter(state, battle, unit)
    if refusal is not None:
        return refusal
    if battle.exploited and _steps_in(state, battle.hex, unit.side) + unit.steps > _density(state):
        return TOO_DENSE
    return stacking.why_not_stack(state, unit, battle.hex)


def _why_not_enter(state: NatoState, battle: Battle, unit: Unit) -> Refusal | None:
    if unit.id not in battle.attackers or unit.id in battle.advanced or not unit.on_map:
        return NOT_AN_ATTACKER
    if unit.hex == battle.hex:
        return ASSAULTED
    if not has(headquarters.allowed_hexes(state, unit), battle.hex):
        return OUT_OF_AREA
    if has(state.strikes.nuclear, battle.hex) and not unit.counter.hard:
        return SOFT_INTO_FALLOUT
    return None


def why_not_exploit(state: NatoState, battle: Battle, unit: Unit) -> Refusal | None:
    refusal = _why_not_enter(state, battle, unit)
    if refusal is not None:
        return refusal
    if not unit.counter.hard or unit.has(DISRUPTED | OUT_OF_SUPPLY):
        return UNFIT_TO_EXPLOIT
    if not _is_open_going(state, unit.hex, battle.hex):
        return BAD_GROUND
    consolidated = any(state.units[other].hex == battle.hex for other in battle.advanced)
    if consolidated and _steps_in(state, battle.hex, unit.side) > _density(state):
        return TOO_DENSE
    return None if exploitation_hexes(state, battle.hex, unit) else NOWHERE_TO_GO


def exploitation_hexes(state: NatoState, objective: Hex, unit: Unit) -> list[Hex]:
    beyond = sorted(state.board.grid.neighbours[objective])
    return [hex_ for hex_ in beyond if why_not_exploit_to(state, objective, unit, hex_) is None]


def why_not_exploit_to(state: NatoState, objective: Hex, unit: Unit, hex_: Hex) -> Refusal | None:
    if not has(state.board.grid.around[objective] & ~unit.bit & ~state.occupied(1 - unit.side), hex_):
        return NOT_BEYOND
    if not _is_open_going(state, objective, hex_):
        return BAD_GROUND
    if not has(headquarters.allowed_hexes(state, unit), hex_):
        return OUT_OF_AREA
    return TOO_DENSE if _steps_in(state, hex_, unit.side) + unit.steps > _density(state) else None


def _is_open_going(state: NatoState, start: Hex, end: Hex) -> bool:
    board = state.board
    obstacles = state.strikes.contaminated | board.regions.bridges | fortifications.standing(state)
    return (
        ground(state, end).exploitation
        and board.hexside(start, end) is Hexside.OPEN
        and not has(obstacles, end)
    )


def _steps_in(state: NatoState, hex_: Hex, side: int) -> int:
    return sum([unit.steps for unit in state.units_at(hex_, side)])


def _density(state: NatoState) -> int:
    return state.scenario.combat.exploitation_stacking


def _move_up(state: NatoState, unit: Unit, path: list[Hex]) -> None:
    board = state.board
    state.combat.current().advanced.append(unit.id)
    state.record(
        "advance", unit=unit.name, start=board.number(unit.hex), path=[board.number(hex_) for hex_ in path]
    )
    for hex_ in path:
        forces.enter(state, unit.id, hex_)


class Advance(CombatDecision):
    def prompt(self, state: NatoState) -> str:
        if has(cities.controlled(state, 1 - self.side), self.hex):
            return f"{self.place(state)} is open, and falls if a unit advances into it. Who advances?"
        if state.combat.current().advanced:
            return f"Who else advances into {self.place(state)}?"
        return f"{self.place(state)} is clear of the enemy. Who advances?"

    def choices(self, state: NatoState) -> list[Action]:
        battle = state.combat.current()
        units = survivors(state, battle.attackers)
        return [
            *unit_actions(ADVANCE, [unit for unit in units if why_not_advance(state, battle, unit) is None]),
            *unit_actions(EXPLOIT, [unit for unit in units if why_not_exploit(state, battle, unit) is None]),
            DONE,
        ]

    def choose(self, state: NatoState, action: Action) -> None:
        if action.kind == ADVANCE:
            _move_up(state, state.named(action.target), [self.hex])
            state.push(self)
        elif action.kind == EXPLOIT:
            state.push(Exploit(self.side, state.named(action.target).id, self.hex), self)

    def why_not_unit(self, state: NatoState, verb: str, unit: Unit) -> Refusal | None:
        if verb == EXPLOIT:
            return why_not_exploit(state, state.combat.current(), unit)
        return why_not_advance(state, state.combat.current(), unit) if verb == ADVANCE else None


class Exploit(CombatDecision):
    def prompt(self, state: NatoState) -> str:
        return f"Into which hex beyond {self.place(state)} does {state.units[self.unit].name} exploit?"

    def choices(self, state: NatoState) -> list[Action]:
        hexes = exploitation_hexes(state, self.hex, state.units[self.unit])
        return [Action(TO, state.board.number(hex_)) for hex_ in hexes]

    def choose(self, state: NatoState, action: Action) -> None:
        state.combat.current().exploited = True
        _move_up(state, state.units[self.unit], [self.hex, state.board.hex(action.target)])

    def why_not_hex(self, state: NatoState, verb: str, hex_: Hex) -> Refusal | None:
        return why_not_exploit_to(state, self.hex, state.units[self.unit], hex_) if verb == TO else None
