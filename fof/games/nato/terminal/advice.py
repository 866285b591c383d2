"""What bears on the pending question: odds, costs and risks."""

from collections.abc import Callable

from fof.core.action import Action
from fof.core.ruleset import Line
from fof.core.words import HEADING, counted, listed
from fof.games.nato import cities, notation
from fof.games.nato.battle import cycle, gunships, odds, retreat, verbs
from fof.games.nato.battle.odds import Odds
from fof.games.nato.battle.record import NONE, Battle
from fof.games.nato.battle.results import odds_to_data
from fof.games.nato.campaign import crisis
from fof.games.nato.campaign.verbs import PREPARE
from fof.games.nato.decisions import Question, typed_hex, typed_unit
from fof.games.nato.movement import interception
from fof.games.nato.movement.flak import Flak
from fof.games.nato.movement.lift import risk_note
from fof.games.nato.movement.orders import TO, ChooseHex
from fof.games.nato.state import NatoState
from fof.games.nato.strikes import resolution
from fof.games.nato.strikes.air import WEAPON_OF
from fof.games.nato.strikes.record import Strike
from fof.games.nato.strikes.tables import Effect
from fof.games.nato.terminal import rosters, tracks, words
from fof.games.nato.terminal.battle_events import odds_in_words, result_in_words
from fof.games.nato.units import Unit
from fof.hexes.sets import Hex, has


def context(state: NatoState) -> list[Line]:
    lines = _pending(state)
    battle = state.combat.battle
    final = odds.current_odds(state) if battle is not None and battle.attackers else None
    if final is not None:
        lines += [[("Odds now: ", HEADING), (f"{odds_in_words(odds_to_data(final))}.", "")], *_chances(final)]
    return lines


def _pending(state: NatoState) -> list[Line]:
    lifts = [
        f"{each.mission.value} {state.units[each.unit].name} {state.board.number(each.destination)}"
        for each in state.lift.declared
    ]
    strikes = [f"{each.weapon.value} on {state.board.number(each.hex)}" for each in state.strikes.plotted]
    marked = notation.numbers_of(state.board, state.combat.markers)
    pending = {"Waiting to go": lifts + strikes, "Battles to fight": marked}
    return [f"{heading}: {listed(entries)}." for heading, entries in pending.items() if entries]


def _chances(final: Odds) -> list[Line]:
    return [f"  {chance:4.0%}  {text:<9} {result_in_words(text)}" for text, chance in final.chances().items()]


def note(state: NatoState, question: Question, action: Action) -> str:
    unit, hex_ = typed_unit(state, action.target), typed_hex(state, action.target)
    if action.kind in BARE_NOTES:
        return BARE_NOTES[action.kind](state, action.target)
    if unit is not None and action.kind == verbs.GUNSHIPS:
        return (
            risk_note(Flak(state, unit).chance_of_loss(gunships.outward_leg(state, unit))) + " on the way in"
        )
    if unit is not None:
        where = ", ".join([rosters.whereabouts(state, unit), *words.condition(unit)])
        text = f"{words.values(unit)} {unit.counter.kind.value}, {where}"
        change = _odds_after(state, question, action, unit)
        return f"{text}; makes it {change}" if change else text
    if hex_ is not None:
        detail = HEX_NOTES.get(action.kind, _nothing)(state, question, action, hex_)
        return "; ".join(filter(None, [_what_is_in(state, hex_), detail]))
    if action.kind == verbs.ALL:
        trial = state.combat.current().copy()
        cycle.commit_all(state, question.side, trial)
        names = listed(state.units[each].name for each in trial.attackers)
        column = _column(state, trial)
        return f"{names}: {column}" if column else names
    return ""


def _raid(state: NatoState, points: str) -> str:
    losses = state.scenario.air.deep_interdiction[int(points) - 1]
    return f"the Pact loses {sum(losses) / len(losses):.1f} supply points on average"


def _preparation(state: NatoState, name: str) -> str:
    return tracks.preparation(crisis.charts(state).preparations[name])


def _what_is_in(state: NatoState, hex_: Hex) -> str:
    city = state.board.city_at.get(hex_)
    ground = city.name if city else state.board.terrain[hex_].value
    there = state.units_at(hex_)
    return f"{ground} with {listed(unit.name for unit in there)}" if there else ground


def _column(state: NatoState, battle: Battle, joining: Unit | None = None) -> str:
    """The column on which a battle would be fought, if one more unit joins its defense."""
    if not odds.is_defended(state, state.phasing, battle.hex):
        return ""
    units = [state.units[each] for each in battle.attackers if state.units[each].on_map]
    defenders = state.units_at(battle.hex, 1 - state.phasing) + ([joining] if joining else [])
    defenders = odds.strongest_defense(state, battle.hex, defenders)
    return odds.odds(state, battle.hex, units, battle.support != NONE, defenders).column.name


def _odds_after(state: NatoState, question: Question, action: Action, unit: Unit) -> str:
    if action.kind == verbs.REACT:
        return _column(state, state.combat.current(), unit)
    if not isinstance(question, cycle.Commit):
        return ""
    trial = state.combat.current().copy()
    if action.kind == verbs.SUPPORT:
        trial.support = unit.id
    else:
        trial.attackers.append(unit.id)
    return _column(state, trial)


def _nothing(state: NatoState, question: Question, action: Action, hex_: Hex) -> str:
    return ""


def _destination(state: NatoState, question: Question, action: Action, hex_: Hex) -> str:
    return question.note(state, hex_) if isinstance(question, ChooseHex) else ""


def _best_attack(state: NatoState, question: Question, action: Action, hex_: Hex) -> str:
    if not odds.is_defended(state, question.side, hex_):
        return "empty: advance through the breakthrough"
    best = cycle.best_odds(state, question.side, hex_)
    if best is None:
        return ""
    means = [each.name for each in best.attackers]
    means += [cause for cause, _ in best.shifts if cause == odds.OFFENSIVE_SUPPORT]
    return f"at best {best.column.name}, with {listed(means)}"


def _strike(state: NatoState, question: Question, action: Action, hex_: Hex) -> str:
    strike = Strike(hex_, WEAPON_OF[action.kind])
    targets = resolution.possible_targets(state, question.side, strike)
    chances = resolution.chances(state, question.side, strike, targets)
    return f"{chances[Effect.STEP_LOST]:.0%} to take a step, {chances[Effect.DISRUPTED]:.0%} only to disrupt"


def _resupply(state: NatoState, question: Question, action: Action, hex_: Hex) -> str:
    return f"{1 - interception.chance(state, question.side, hex_):.0%} to get through"


def _retreat(state: NatoState, question: Question, action: Action, hex_: Hex) -> str:
    routes = retreat.open_routes(state, retreat.retreating(state, question.side))
    losses = next(route.losses for route in routes if route.end == hex_)
    notes = [f"loses {counted(losses, 'step')} on the way"] if losses else []
    if has(cities.free(state, question.side), question.hex):
        notes.append(f"leaves {notation.place_name(state.board, question.hex)} open to the attacker")
    return "; ".join(notes)


BARE_NOTES: dict[str, Callable[[NatoState, str], str]] = {verbs.RAID: _raid, PREPARE: _preparation}
HEX_NOTES: dict[str, Callable[[NatoState, Question, Action, Hex], str]] = {
    TO: _destination,
    verbs.PLAN: _best_attack,
    verbs.ATTACK: _best_attack,
    verbs.STRIKE: _strike,
    verbs.BOMB: _strike,
    verbs.RETREAT: _retreat,
    "resupply": _resupply,
}
