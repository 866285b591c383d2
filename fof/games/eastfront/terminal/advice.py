"""What bears on the pending question: odds, costs and warnings."""

from msgspec.structs import replace

from fof.core.action import Action
from fof.core.ruleset import Line
from fof.core.words import counted
from fof.games.eastfront import command, lines, production
from fof.games.eastfront.battle import forecast
from fof.games.eastfront.battle.phase import STRIKE, Airstrike, ChooseBattles
from fof.games.eastfront.decisions import TO, Question, held, typed_hex, typed_unit
from fof.games.eastfront.movement import marching, orders
from fof.games.eastfront.movement.routes import Routes, is_over_river
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terminal.words import brief
from fof.games.eastfront.units import ACTIVE, BLITZ, BY_AIR, BY_SEA, OVER_RIVER, Unit
from fof.hexes.sets import Hex, has, members


def odds(state: EastFrontState, attackers: list[Unit], hex_: Hex, air_dice: int) -> str:
    side = attackers[0].side
    is_supported = has(command.supported(state, side), hex_)
    likely = forecast.of_battle(state, attackers, hex_, is_supported, air_dice)
    blocks = [brief(state, unit) for unit in state.at(1 - side, hex_)]
    enemy = counted(len(blocks), "unknown block") if set(blocks) == {"?"} else " ".join(blocks)
    words = [
        f"against {enemy}, expect to inflict {likely.inflicted:.1f} steps and lose {likely.suffered:.1f}"
    ]
    if not is_supported:
        words.append("unsupported")
    if likely.repulsed:
        words.append(f"about {likely.repulsed:.0%} repulsed")
    return ", ".join(words)


def _battle_odds(state: EastFrontState, side: int, hex_: Hex, extra_dice: int = 0) -> str:
    return odds(state, state.at(side, hex_), hex_, extra_dice or dict(state.tracks.airstrikes).get(hex_, 0))


def context(state: EastFrontState, question: Question) -> list[Line]:
    side, board = question.side, state.board
    if isinstance(question, orders.Movement | Airstrike | ChooseBattles):
        due = state.tracks.new_battles | state.tracks.active_battles
        return [
            f"To be fought in {board.title(hex_)}: {_battle_odds(state, side, hex_)}."
            for hex_ in members(due)
        ]
    if isinstance(question, orders.Destination):
        unit, order = question.unit(state), held(state)
        targets = orders.destinations(state, unit, order.verb, order.via) & state.occupied[1 - side]
        return [f"Into {board.title(hex_)}: {_entry_odds(state, unit, hex_)}." for hex_ in members(targets)]
    if isinstance(question, command.Command):
        cut_off = state.occupied[side] & ~lines.in_any_supply(state, side)
        return [f"No supply line to {', '.join(map(board.title, members(cut_off)))}."] if cut_off else []
    return []


def _entry_odds(state: EastFrontState, unit: Unit, hex_: Hex) -> str:
    return odds(state, entrants(state, unit, hex_), hex_, 0)


def entrants(state: EastFrontState, unit: Unit, hex_: Hex) -> list[Unit]:
    """The attackers in a hex, once the order on the desk has brought this block there."""
    order = held(state)
    marks = {orders.DROP: BY_AIR, orders.LAND: BY_SEA}.get(order.verb, 0)
    if order.verb == orders.MOVE and is_over_river(
        state, Routes(state, unit, order.via).path(hex_)[-2], hex_
    ):
        marks = OVER_RIVER
    return [*state.at(unit.side, hex_), replace(unit, marks=marks)]


def note(state: EastFrontState, question: Question, action: Action) -> str:
    hex_, unit = typed_hex(state, action.target), typed_unit(state, question.side, action.target)
    if hex_ is not None:
        return _of_hex(state, question, action, hex_)
    if unit is None:
        return ""
    if action.kind == production.BUILD or action.kind in production.ARRIVAL_VERBS:
        cost = production.price(state, unit, action.kind, lines.in_supply(state, unit.side))
        return f"{_where(state, unit)}, costs {cost}"
    if action.kind in command.ROLE_MARKS:
        return f"{_where(state, unit)}, {_powers(state, unit, action.kind)}"
    if action.kind == orders.MOVE and unit.marks & ACTIVE:
        return f"{_where(state, unit)}, ends its command"
    is_supreme = action.kind in (orders.MOVE, orders.RETREAT) and marching.needs_supreme_move(state, unit)
    return _where(state, unit) + ", takes a supreme move" * is_supreme


def _powers(state: EastFrontState, hq: Unit, verb: str) -> str:
    value = command.command_value(state, hq)
    steps = 2 if command.ROLE_MARKS[verb] & BLITZ else 1  # 5.7
    if verb not in (command.ACTIVATE, command.BLITZ_VERB):
        words = "one block a phase"
    elif hq.counter.is_supreme:
        words = counted(max(0, value) * state.rules.supreme_moves, "supreme move")
    else:
        words = f"range {max(0, value)}"
    return words + ", disrupted" * (value < hq.cv) + ", is then eliminated" * (hq.cv < steps)


def _where(state: EastFrontState, unit: Unit) -> str:
    kind = unit.counter.kind.value
    return f"{kind} {unit.cv} in {state.board.title(unit.hex)}" if unit.hex >= 0 else kind


def _of_hex(state: EastFrontState, question: Question, action: Action, hex_: Hex) -> str:
    row, side = state.board.rows[hex_], question.side
    if isinstance(question, Airstrike) and action.kind == STRIKE:
        return _battle_odds(state, side, hex_, command.command_value(state, question.unit(state)))
    if isinstance(question, orders.Destination) and action.kind == TO and has(state.occupied[1 - side], hex_):
        return _entry_odds(state, question.unit(state), hex_)
    if has(state.battles, hex_) and side == state.tracks.active and side in state.tracks.deployed:
        return _battle_odds(state, side, hex_)
    words = [
        row.name,
        row.terrain.value,
        "" if has(lines.in_supply(state, side), hex_) else "no supply line yet",
    ]
    return ", ".join(word for word in words if word)
