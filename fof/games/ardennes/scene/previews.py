"""What a move, a battle or any other roll would come to, by the rules' own tables and functions."""

from collections.abc import Callable

from fof.core.action import Action
from fof.core.luck import DIE
from fof.core.scene import Preview, place
from fof.core.words import capitalized
from fof.games.ardennes import bridges
from fof.games.ardennes.combat import disengagement, odds, results
from fof.games.ardennes.combat.declaration import Muster, everyone, proposed
from fof.games.ardennes.combat.record import Battle
from fof.games.ardennes.combat.support import Support, jabos_fly
from fof.games.ardennes.decisions import Question, typed_hex
from fof.games.ardennes.movement.orders import Orders
from fof.games.ardennes.movement.routes import Routes
from fof.games.ardennes.questions import BEFORE_THE_DIE
from fof.games.ardennes.scenario.rules_schema import look_up
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terminal.events import DEFENSE_RESULTS, DISENGAGEMENT_RESULTS, RESULTS
from fof.hexes.scene.scenery import chances_of, columns


def of_action(state: ArdennesState, question: Question, action: Action) -> Preview | None:
    if action.kind == "attack":
        return _of_odds(state, all_out(state, question, action), "Attack on {} with all")
    hex_ = typed_hex(state, action)
    if isinstance(question, Orders) and hex_ is not None:
        unit = state.units[question.unit]
        path = [unit.hex, *Routes(state, unit, question.trip).path(hex_)]
        return Preview(route=[place(state.board.name(each)) for each in path if each >= 0])
    battle = _reinforced(state, question, action)
    return _of_odds(state, battle, "Battle for {}") if battle else _of_roll(state, question, action)


def of_battle(state: ArdennesState, question: object) -> Preview | None:
    battle = state.battle
    if battle and battle.attackers and isinstance(question, BEFORE_THE_DIE):
        return _of_odds(state, battle, "Battle for {}")
    return None


def all_out(state: ArdennesState, question: Question, attack: Action) -> Battle:
    return everyone(state, proposed(state, question, attack))


def _reinforced(state: ArdennesState, question: Question, action: Action) -> Battle | None:
    """The battle as it would stand after an action that adds to the attack, and takes no die."""
    if not isinstance(question, Muster | Support) or action.kind not in ("with", "all", "fire", "air"):
        return None
    trial = state.fork()
    assert isinstance(trial, ArdennesState)
    question.choose(trial, action)
    return trial.battle


def _of_odds(state: ArdennesState, battle: Battle, title: str) -> Preview:
    found = odds.assess(state, battle)
    modifiers = []
    for unit in [state.units[each] for each in battle.attackers]:
        strength = odds.strength(state, unit, battle.target)
        if strength != unit.attack:
            cause = "halved by the ground (15.3)" if strength < unit.attack else "assaulting (27.4)"
            modifiers.append((f"{unit.name}, {cause}", f"{unit.attack}\N{RIGHTWARDS ARROW}{strength}"))
    if found.bonus:
        modifiers.append(("Defensive bonus (15.1)", f"+{found.bonus}"))
    modifiers += [(capitalized(cause), columns(shift)) for cause, shift in found.shifts.items()]
    if jabos_fly(state):
        modifiers.append(("Jabos", "still to be rolled"))
    outcomes = [row[found.column].value for row in state.rules.combat.results]
    return Preview(
        title.format(state.board.titled(battle.target)),
        f"{found.attack} to {found.defense}, fought at {odds.COLUMNS[found.column]}",
        modifiers,
        chances_of([f"{outcome}: {RESULTS[outcome].replace('the ', '')}" for outcome in outcomes]),
    )


def _of_roll(state: ArdennesState, question: Question, action: Action) -> Preview | None:
    tables, verb = state.rules.combat, action.kind
    if verb == "blow":
        modifier = bridges.demolition_modifier(state, question.side, state.ground.bridge_named[action.target])
        needed = state.rules.bridges.blown_on
        return _of_die("Demolition (7.3)", modifier, lambda roll: "blown" if roll <= needed else "it stands")
    if verb == "hold":
        modifier = results.defense_modifier(state, state.named(action.target))
        table = tables.determined_defense
        return _of_die(
            "Determined defense (16.7)", modifier, lambda roll: DEFENSE_RESULTS[look_up(table, roll, 0)]
        )
    if verb == "disengage":
        modifier = disengagement.modifier_of(state.named(action.target))
        return _of_die(
            "Disengagement (20.3)",
            modifier,
            lambda roll: DISENGAGEMENT_RESULTS[look_up(tables.disengagement, roll)],
        )
    if verb == "lead" and isinstance(question, results.FireFight):
        modifier = question.modifier + results.lead_modifier(state, state.named(action.target))
        return _of_die("Fire fight (16.2)", modifier, lambda roll: RESULTS[look_up(tables.fire_fight, roll)])
    if verb == "fire":
        effects = tables.defensive_artillery[question.side]
        return _of_die("Defensive artillery (22)", 0, lambda roll: _barrage(look_up(effects, roll)))
    return None


def _barrage(effect: object) -> str:
    if not isinstance(effect, int):
        return "time on target: the attack ends, and loses a step"
    return columns(-effect) if effect else "no effect"


def _of_die(title: str, modifier: int, result_of: Callable[[int], str]) -> Preview:
    modifiers = [("Die modifier", f"{modifier:+}")] if modifier else []
    return Preview(title, "", modifiers, chances_of([capitalized(result_of(die + modifier)) for die in DIE]))
