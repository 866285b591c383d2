"""What a move, a strike or a battle would come to, by the rules' own functions."""

from fof.core.action import Action
from fof.core.scene import Preview, place
from fof.core.words import capitalized
from fof.games.nato.battle import cycle, odds, retreat, verbs
from fof.games.nato.battle.odds import Odds, Strength
from fof.games.nato.battle.tables import CombatResult
from fof.games.nato.decisions import Question, typed_hex
from fof.games.nato.movement.ground import VIA, MoveTo
from fof.games.nato.state import NatoState
from fof.games.nato.strikes import artillery, resolution
from fof.games.nato.strikes.air import WEAPON_OF
from fof.games.nato.strikes.record import Strike
from fof.games.nato.terminal import words
from fof.games.nato.terminal.battle_events import EFFECTS
from fof.hexes.scene.scenery import chances_of, columns
from fof.hexes.sets import Hex


def of_action(state: NatoState, question: Question, action: Action) -> Preview | None:
    hex_ = typed_hex(state, action.target)
    if hex_ is None:
        return _of_commitment(state, question, action)
    if action.kind in verbs.OPENS_A_BATTLE:
        final = cycle.best_odds(state, question.side, hex_)
        return _of_odds(state, final, hex_, "Best attack on {}") if final else None
    if action.kind in WEAPON_OF:
        return _of_strike(state, question.side, Strike(hex_, WEAPON_OF[action.kind]))
    if isinstance(question, artillery.AimArtillery):
        return _of_strike(state, question.side, artillery.barrage(state, state.units[question.unit], hex_))
    return _of_route(state, question, action, hex_)


def of_battle(state: NatoState) -> Preview | None:
    battle = state.combat.battle
    final = odds.current_odds(state) if battle and battle.attackers else None
    return _of_odds(state, final, battle.hex, "Battle for {}") if battle and final else None


def _of_commitment(state: NatoState, question: Question, action: Action) -> Preview | None:
    """The battle as it would stand once one more unit had joined either side."""
    joins = isinstance(question, cycle.Commit) and not action.declines
    if not joins and action.kind != verbs.REACT:
        return None
    trial = state.fork()
    assert isinstance(trial, NatoState)
    if joins:
        question.choose(trial, action)
    else:
        trial.put(trial.named(action.target).at(question.hex))
    return of_battle(trial)


def _of_odds(state: NatoState, final: Odds, hex_: Hex, title: str) -> Preview:
    shifts = [(capitalized(cause), columns(shift)) for cause, shift in final.shifts]
    return Preview(
        title.format(words.place(state.board, hex_)),
        f"{final.attack} to {final.defense}, fought at {final.column.name}",
        [
            *_factors(final.attackers + final.defenders),
            *([("Odds before shifts", final.base.name)] if shifts else []),
            *shifts,
        ],
        chances_of([_result(each) for each in final.column.results]),
    )


def _factors(strengths: list[Strength]) -> list[tuple[str, str]]:
    """Each cause once, with the units that it applies to."""
    names: dict[tuple[str, float], list[str]] = {}
    for strength in strengths:
        for factor in strength.factors:
            names.setdefault(factor, []).append(strength.name)
    return [
        (f"{capitalized(cause)}: {', '.join(who)}", f"x{factor:g}") for (cause, factor), who in names.items()
    ]


def _result(result: CombatResult) -> str:
    """A cell of the Combat Results Table, and its meaning in few words (25.6)."""
    defender = {
        "counterattacks": result.counterattack,
        f"loses {result.defender_loss}": result.defender_loss,
        "disrupted": result.defender_disrupted,
        f"retreats {result.retreat}": result.retreat,
    }
    attacker = {f"loses {result.attacker_loss}": result.attacker_loss, "disrupted": result.attacker_disrupted}
    fates = [
        f"{who} {', '.join(harm for harm, befalls in harms.items() if befalls)}"
        for who, harms in (("defender", defender), ("attacker", attacker))
        if any(harms.values())
    ]
    return f"{result.text}: {'; '.join(fates) or 'no effect'}"


def _of_strike(state: NatoState, side: int, strike: Strike) -> Preview | None:
    targets = resolution.possible_targets(state, side, strike)
    if not targets:
        return None
    chances = resolution.chances(state, side, strike, targets)
    modifiers = resolution.modifiers(state, side, strike, targets)
    return Preview(
        f"{capitalized(strike.weapon.value)} strike on {words.place(state.board, strike.hex)}",
        modifiers=[(capitalized(cause), f"{modifier:+}") for cause, modifier in modifiers],
        chances=[(capitalized(EFFECTS[effect]), chance) for effect, chance in chances.items() if chance],
    )


def _of_route(state: NatoState, question: Question, action: Action, end: Hex) -> Preview | None:
    if isinstance(question, MoveTo):
        move = question.move(state)
        route = move.tactical_route(end) if action.kind == VIA else move.route(end)
        hexes = [move.unit.hex, *route.hexes]
    elif action.kind == verbs.RETREAT:
        routes = retreat.open_routes(state, retreat.retreating(state, question.side))
        hexes = [question.hex, *next(each.path for each in routes if each.end == end)]
    else:
        return None
    return Preview(route=[place(state.board.number(hex_)) for hex_ in hexes if hex_ >= 0])
