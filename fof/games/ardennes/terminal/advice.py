"""What bears on a question: the odds of a battle, and a note on each choice."""

from functools import lru_cache

from fof.core.action import Action
from fof.core.luck import DIE
from fof.core.ruleset import Line
from fof.games.ardennes import bridges, fuel
from fof.games.ardennes.combat import disengagement, odds, results
from fof.games.ardennes.combat.declaration import everyone, proposed
from fof.games.ardennes.combat.record import Battle
from fof.games.ardennes.decisions import Question, typed_hex
from fof.games.ardennes.movement.orders import Orders
from fof.games.ardennes.movement.routes import EXHAUSTED, Routes
from fof.games.ardennes.questions import BEFORE_THE_DIE
from fof.games.ardennes.scenario.rules_schema import look_up
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terminal import maps, words
from fof.games.ardennes.terms import HALVES, NOTHING, DefenseResult, DisengagementResult
from fof.games.ardennes.units import Unit
from fof.hexes.sets import Hex, set_of


def forecast(state: ArdennesState, battle: Battle) -> str:
    found = odds.assess(state, battle)
    outcomes = " ".join(row[found.column] for row in state.rules.combat.results)
    strengths = words.strengths(found.attack, found.defense, found.bonus)
    return f"{strengths}{words.shifts(found.shifts)}: {odds.COLUMNS[found.column]} ({outcomes})"


def context(state: ArdennesState, question: Question, actions: tuple[Action, ...]) -> list[Line]:
    battle = state.battle
    if battle and isinstance(question, BEFORE_THE_DIE):
        defenders = ", ".join(
            f"{unit.name} {words.brief(unit)}" for unit in odds.defenders(state, battle.target)
        )
        lines: list[Line] = [f"Defending: {defenders or 'the fuel dump'}."]
        return [*lines, f"Odds so far: {forecast(state, battle)}."] if battle.attackers else lines
    if question.unit != NOTHING and state.units[question.unit].hex >= 0:
        choices = set_of(hex_ for action in actions if (hex_ := typed_hex(state, action)) is not None)
        return maps.close_view(state, state.units[question.unit].hex, choices)
    return []


def note(state: ArdennesState, question: Question, action: Action) -> str:
    if action.target.lower() in state.scenario.by_name:
        unit = state.named(action.target)
        return f"{words.brief(unit)} at {state.board.titled(unit.hex)}{_unit_note(state, action.kind, unit)}"
    if action.kind == "attack":
        battle = everyone(state, proposed(state, question, action))
        return f"with all, {forecast(state, battle)}"
    if action.kind == "blow":
        modifier = bridges.demolition_modifier(state, question.side, state.ground.bridge_named[action.target])
        return f"blown {words.chance(state.rules.bridges.blown_on - modifier)}"
    if isinstance(question, fuel.Shortage):
        return " ".join(unit.name for unit in fuel.affected(state, action.target, question.west_only))
    hex_ = typed_hex(state, action)
    return "" if hex_ is None else _hex_note(state, question, hex_)


def _unit_note(state: ArdennesState, verb: str, unit: Unit) -> str:
    tables = state.rules.combat
    if verb == "hold":
        modifier = results.defense_modifier(state, unit)
        holding = (DefenseResult.HOLDS, DefenseResult.EXCHANGE)
        faces = sum(look_up(tables.determined_defense, die + modifier, 0) in holding for die in DIE)
        return f"; holds {words.chance(faces)}, at the cost of a step"
    if verb == "disengage":
        modifier = disengagement.modifier_of(unit)
        away = (DisengagementResult.YES, DisengagementResult.YES_DISRUPTED)
        faces = sum(look_up(tables.disengagement, die + modifier) in away for die in DIE)
        return f"; gets away {words.chance(faces)}"
    return f"; modifier {results.lead_modifier(state, unit):+}" if verb == "lead" else ""


@lru_cache(maxsize=1)
def _routes(state: ArdennesState, question: Orders) -> Routes:
    """A view's position never changes, and each of its destinations asks for a note."""
    return Routes(state, state.units[question.unit], question.trip)


def _hex_note(state: ArdennesState, question: Question, hex_: Hex) -> str:
    row = state.board.rows[hex_]
    facts = [row.name or row.terrain.value]
    if isinstance(question, Orders):
        cost = _routes(state, question).cost(hex_)
        facts.append("tactical move" if cost >= EXHAUSTED else f"{cost / HALVES:g} MP")
    return ", ".join(facts)
