"""What a move or a combat round would come to, from what the player knows."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Final

from fof.core.action import Action
from fof.core.scene import Preview, place
from fof.core.view import View
from fof.core.words import counted
from fof.games.eastfront import command
from fof.games.eastfront.battle.phase import Airstrike, ChooseBattles, Resolve
from fof.games.eastfront.decisions import TO, held, typed_hex
from fof.games.eastfront.fog.estimates import bounds
from fof.games.eastfront.fog.sightings import is_single
from fof.games.eastfront.movement import orders
from fof.games.eastfront.movement.routes import Routes
from fof.games.eastfront.scene.chances import Outcome, Round
from fof.games.eastfront.state import EastFrontState, position_of
from fof.games.eastfront.terminal.advice import entrants
from fof.games.eastfront.terminal.words import DEFENSES, FIREPOWERS
from fof.games.eastfront.terms import SIDES
from fof.games.eastfront.units import SHOWN, Unit
from fof.hexes.sets import Hex, has

DEALS: Final = 16  # of the upright defenders, over which the chances are averaged
RARE: Final = 0.05  # greater losses are put together once they are less likely than this


def of_action(view: View, action: Action) -> Preview | None:
    state, question, side = position_of(view), view.decision, SIDES.index(view.side)
    hex_ = typed_hex(state, action.target)
    if hex_ is None:
        return None
    if isinstance(question, Airstrike):
        return _of_round(view, state.at(side, hex_), hex_, command.command_value(state, question.unit(state)))
    if isinstance(question, ChooseBattles | Resolve):
        return _of_round(view, state.at(side, hex_), hex_, dict(state.tracks.airstrikes).get(hex_, 0))
    if not isinstance(question, orders.Destination) or action.kind != TO:
        return None
    unit, order = question.unit(state), held(state)
    path = Routes(state, unit, order.via).path(hex_) if order.verb == orders.MOVE else [unit.hex, hex_]
    attacks = has(state.occupied[1 - side], hex_)
    preview = _of_round(view, entrants(state, unit, hex_), hex_, 0) if attacks else Preview()
    return replace(preview, route=[place(state.board.numbers[each]) for each in path])


def _of_round(view: View, attackers: list[Unit], hex_: Hex, air_dice: int) -> Preview:
    state, side = position_of(view), attackers[0].side
    is_supported = has(command.supported(state, side), hex_)
    fight = Round(state, attackers, hex_, is_supported, air_dice)
    defenders = state.at(1 - side, hex_)
    is_known = all(_is_known(state, unit) for unit in defenders)
    garrisons = Counter(tuple(deal.at(1 - side, hex_)) for deal in _deals(view, 1 if is_known else DEALS))
    chances: dict[Outcome, float] = defaultdict(float)
    for garrison, count in garrisons.items():
        for outcome, chance in fight.chances(list(garrison)).items():
            chances[outcome] += chance * count / garrisons.total()
    strength = f"{sum(unit.cv for unit in attackers)} CV against {counted(len(defenders), 'block')}"
    return Preview(
        f"A round in {state.board.title(hex_)}",
        strength,
        _terms(fight, is_supported) + ([] if is_known else [("The defenders are hidden", "an estimate")]),
        _summary(chances),
    )


def _is_known(state: EastFrontState, unit: Unit) -> bool:
    return bool(unit.marks & SHOWN) or (is_single(unit.suspects) and len(set(bounds(state, unit))) == 1)


@lru_cache(maxsize=2)
def _deals(view: View, count: int) -> list[EastFrontState]:
    """Ways in which the enemy's blocks could stand, made up from the view alone."""
    states = [view.sample(seed).state for seed in range(count)]
    return [state for state in states if isinstance(state, EastFrontState)]


def _terms(fight: Round, is_supported: bool) -> list[tuple[str, str]]:
    terms = [(unit.label(), f"{FIREPOWERS[fight.firepower(unit)]} fire") for unit in fight.attackers]
    dice, firepower = fight.air
    if dice:
        terms.append((f"Airstrike of {dice}", f"{FIREPOWERS[firepower]} fire"))
    terms.append(("Defense (7.3)" if is_supported else "No combat support (5.42)", DEFENSES[fight.defense]))
    if fight.repulse:
        terms.append(("Assault (7.5)", f"repulsed on {fight.repulse} or less"))
    return terms


def _summary(chances: Mapping[Outcome, float]) -> list[tuple[str, float]]:
    events = {
        "The defenders are destroyed": sum(chance for each, chance in chances.items() if each.cleared),
        "An attacker is repulsed": sum(chance for each, chance in chances.items() if each.repulsed),
    }
    return [
        *_losses("Defender", chances, lambda each: each.inflicted),
        *_losses("Attacker", chances, lambda each: each.suffered),
        *[(event, chance) for event, chance in events.items() if chance],
    ]


def _losses(
    who: str, chances: Mapping[Outcome, float], steps_of: Callable[[Outcome], int]
) -> list[tuple[str, float]]:
    by_steps: dict[int, float] = defaultdict(float)
    for outcome, chance in chances.items():
        by_steps[steps_of(outcome)] += chance
    rows: list[tuple[str, float]] = []
    left = 1.0
    for steps, chance in sorted(by_steps.items()):
        words = f"{who} loses {counted(steps, 'step')}"
        if steps < max(by_steps) and left - chance < RARE and rows:
            return [*rows, (f"{words} or more", left)]
        rows.append((words, chance))
        left -= chance
    return rows
