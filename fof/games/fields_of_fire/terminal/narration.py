"""Each event of the log in words, with every card that was drawn and what modified it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from fof.core.log import Event
from fof.core.ruleset import Line
from fof.core.words import counted, listed
from fof.games.fields_of_fire.command.ledger import Signal
from fof.games.fields_of_fire.enemy_tables import Behavior, Situation
from fof.games.fields_of_fire.pieces import Task
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.terminal import event_words, labels, vehicle_words
from fof.games.fields_of_fire.terminal.labels import DANGER, ENEMY, GOAL, QUIET, spoken
from fof.games.fields_of_fire.terminal.sentences import CODED_FIELDS, SENTENCES
from fof.games.fields_of_fire.terms import EnemyEvent
from fof.games.fields_of_fire.units import ENEMY_PREFIX
from fof_decks import CombatResult, HitEffect, Mark

Data = Mapping[str, Any]

_ATTEMPTS = {
    "grenade": "tries a grenade attack",
    "grenade response": "throws grenades back",
    "concentrate": "tries to concentrate fire",
    "call for fire": "calls for fire",
}
_SOURCES = {
    "activated": "activated",
    "initiative": "on its own initiative",
    "staff": "on its own initiative",
    "higher_hq": "for battalion",
    "visiting": "with the patrol",
}
_SILENCES = {
    "battalion_unavailable": "it cannot be reached",
    "fire_team_side": "the CO is fighting as a Fire Team",
    "no_radio": "the CO has no working battalion radio",
}
_MOVES = {"move": "moves", "infiltrate": "infiltrates", "retreat": "retreats", "cover": "gets"}
_RALLIES = {"unpinned": "sheds its pin", "good_order": "is back in Good Order"}
_EFFECTS = {
    HitEffect.CASUALTY: "a casualty",
    HitEffect.PARALYZED: "paralyzed",
    HitEffect.LITTER: "a Litter Team",
    HitEffect.FIRE_TEAM: "a Fire Team",
    HitEffect.ASSAULT_TEAM: "an Assault Team",
}


def describe(scenario: Scenario, event: Event) -> Line:
    if event.kind in WORDERS:
        return WORDERS[event.kind](scenario, event.data)
    sentence = SENTENCES[event.kind]
    fields = {name: _spelled(name, value) for name, value in event.data.items()}
    return [(sentence.text.format_map(fields), sentence.style or _tone(event.data))]


def _spelled(name: str, value: Any) -> Any:
    if isinstance(value, list):
        return listed(map(str, value)) if value else "none"
    return spoken(value) if name in CODED_FIELDS else value


def _tone(data: Data) -> str:
    """What the enemy does is in its colour."""
    return ENEMY if str(data.get("unit", "")).startswith(ENEMY_PREFIX) else ""


def _cards(scenario: Scenario, numbers: Iterable[int], *wanted: Mark) -> str:
    """The cards drawn, each with whichever of the wanted marks it shows."""
    shown = []
    for number in numbers:
        marks = [spoken(mark) for mark in wanted if scenario.action_cards[number - 1].shows(mark)]
        shown.append(" ".join([f"#{number}", *marks]))
    return ", ".join(shown)


def _attempt(scenario: Scenario, data: Data) -> Line:
    mark = Mark(data["mark"])
    wanted = {Mark.BURST: (mark, Mark.TRIPLE_BURST, Mark.SHORT), Mark.GRENADE: (mark, Mark.JAM)}.get(
        mark, (mark,)
    )
    if data["purpose"] == "concentrate":
        wanted += (Mark.JAM,)
    deed = _ATTEMPTS.get(data["purpose"], f"tries to {data['purpose']}")
    count = counted(len(data["cards"]), "card")
    if data["modifiers"]:
        count += f" ({data['base']}, {labels.signed(data['modifiers'])})"
    cards = _cards(scenario, data["cards"], *wanted)
    text = f"{data['unit']} {deed}, drawing {count} for {spoken(mark)}: {cards}. "
    return [(text, _tone(data)), ("Success.", "bold") if data["successes"] else ("No luck.", QUIET)]


def _random_number(scenario: Scenario, data: Data) -> Line:
    return [
        (f"R# for {data['purpose']}: card #{data['card']} gives {data['number']}/{data['options']}.", QUIET)
    ]


def _terrain(scenario: Scenario, data: Data) -> Line:
    hills = f" on {counted(data['hills'], 'hill')}" if data["hills"] else ""
    return [(f"{data['place']} is {data['name']}{hills}.", QUIET)]


def _points(scenario: Scenario, data: Data) -> Line:
    return [
        (f"You earn {counted(data['points'], 'point')} for {event_words.TASKS[Task(data['task'])]}.", GOAL)
    ]


def _commands(scenario: Scenario, data: Data) -> Line:
    draw = "no draw" if data["card"] is None else f"card #{data['card']} gives {data['base']}"
    if data["modifiers"]:
        draw += f", {labels.signed(data['modifiers'])}"
    saved = f", with {data['saved']} saved" if data["saved"] else ""
    who = f"{data['hq']}, {_SOURCES[data['source']]}" if data["hq"] else "General Initiative"
    return [(f"{who}: {counted(data['gained'], 'command')}", "bold"), (f" ({draw}){saved}.", "")]


def _not_activated(scenario: Scenario, data: Data) -> Line:
    return [(f"Battalion does not activate the CO: {_SILENCES[data['why']]}.", DANGER)]


def _order(scenario: Scenario, data: Data) -> Line:
    order = " ".join(word for word in (data["verb"], data["unit"], *data["words"]) if word)
    return [(f"{data['hq'] or 'Initiative'}: {order}", QUIET)]


def _planned(scenario: Scenario, data: Data) -> Line:
    return [(f"Planned: {' '.join([data['verb'], *data['words']])}", QUIET)]


def _impulse_over(scenario: Scenario, data: Data) -> Line:
    if not data["saved"]:
        return ""
    lost = f", and loses {data['lost']}" if data["lost"] else ""
    return [(f"{data['hq']} saves {counted(data['saved'], 'command')}{lost}.", QUIET)]


def _moved(scenario: Scenario, data: Data) -> Line:
    verb = _MOVES[data["how"]]
    if data["origin"] != data["place"]:
        way = f"from {data['origin']} to {data['place']}" + (
            f", into the {data['cover']}" if data["cover"] else ""
        )
    else:
        way = f"into the {data['cover'] or 'open'} on {data['place']}"
    return [(f"{data['unit']} {verb} {way}{', Exposed' if data['exposed'] else ''}.", _tone(data))]


def _signal(scenario: Scenario, data: Data) -> Line:
    meaning = event_words.SIGNALS[Signal(data["meaning"])]
    return f"{data['unit']} signals with the {spoken(data['device'])} on {data['place']}: {meaning}."


def _cover_placed(scenario: Scenario, data: Data) -> Line:
    kind = "" if data["cover"].startswith(data["cover_kind"]) else f" ({spoken(data['cover_kind'])})"
    return f"Cover on {data['place']}: {data['cover']} {data['value']:+d}{kind}."


def _rallied(scenario: Scenario, data: Data) -> Line:
    result = _RALLIES.get(data["result"]) or f"rises to {spoken(data['result']).title()}"
    return [(f"{data['unit']} {result}.", _tone(data))]


def _radio_lost(scenario: Scenario, data: Data) -> Line:
    fate = "is destroyed" if data["destroyed"] else "lies where it fell"
    return [(f"The {data['model']} of {data['unit']} {fate}.", DANGER)]


def _runner_returned(scenario: Scenario, data: Data) -> Line:
    errand = f", having activated {data['activated']}" if data["activated"] else ""
    return f"{data['unit']} returns to the company HQ{errand}."


def _attack(what: str) -> Callable[[Scenario, Data], Line]:
    def word(scenario: Scenario, data: Data) -> Line:
        critical = ", a critical hit" if data["critical"] else ""
        text = f"{data['unit']} puts {what} {data['value']:+d} on {listed(data['targets'])}{critical}."
        return [(text, _tone(data))]

    return word


def _fire_mission(scenario: Scenario, data: Data) -> Line:
    shells = f"{data['shell']} {data['value']:+d}"
    if data["active"]:
        return [(f"Incoming! {shells} falls on {data['place']}, called by {data['unit']}.", DANGER)]
    short = "A short round! " if data["short"] else ""
    return [(f"{short}{shells} will fall on {data['place']} in this turn's combat.", DANGER)]


def _mine_check(scenario: Scenario, data: Data) -> Line:
    cards = _cards(scenario, data["cards"], Mark.BURST, Mark.TRIPLE_BURST, Mark.SHORT)
    result = ("It sets one off.", DANGER) if data["hit"] else ("Safe.", QUIET)
    return [(f"{data['unit']} checks for mines: {cards}. ", _tone(data)), result]


def _combat(scenario: Scenario, data: Data) -> Line:
    result = CombatResult(data["result"])
    outcome = {CombatResult.HIT: ("HIT", "bold reverse"), CombatResult.PIN: ("PIN", "bold")}.get(
        result, ("miss", "")
    )
    unpinned = ", and it sheds its pin" if result is CombatResult.MISS and data["was_pinned"] else ""
    return [
        (f"{data['unit']} on {data['place']}", labels.side_style(data["friendly"])),
        (f": {labels.signed(data['modifiers'])} = NCM {data['ncm']:+d}. Card #{data['card']}: ", ""),
        outcome,
        (f"{unpinned}.", ""),
    ]


def _hit(scenario: Scenario, data: Data) -> Line:
    effects = listed(f"one step {_EFFECTS[HitEffect(letter)]}" for letter in data["effects"])
    left = [_remnant(scenario, each) for each in data["left"]]
    rest = f"Left: {listed(left)}." if left else f"{data['unit']} is gone."
    text = f"  Card #{data['card']} for a {data['experience']} unit: {effects}. {rest}"
    return [(text, DANGER if data["friendly"] else GOAL)]


def _remnant(scenario: Scenario, data: Data) -> str:
    kind = scenario.unit_types[data["type"]]
    if data["flipped"]:
        return f"{data['unit']} (as a Fire Team)"
    return f"{data['unit']} ({counted(data['steps'], 'step') if kind.steps > 1 else kind.name})"


def _attempt_over(scenario: Scenario, data: Data) -> Line:
    verdict = (
        "The mission is accomplished" if data["won"] else f"It falls short: {'; '.join(data['shortfalls'])}"
    )
    return [(f"Attempt {data['attempt']} ends with {counted(data['points'], 'point')}. {verdict}.", "bold")]


def _event_check(scenario: Scenario, data: Data) -> Line:
    whose = "Friendly" if data["friendly"] else "Enemy"
    result = "shows the HQ radio" if data["called"] else "brings none"
    return [(f"{whose} higher HQ event: card #{data['card']} {result}.", QUIET)]


def _friendly_event(scenario: Scenario, data: Data) -> Line:
    order = scenario.events.orders[data["order"]]
    if not data["possible"]:
        return f"{order.title}: this cannot apply now, so there is no event."
    return [(event_words.order_text(scenario, order, data["lead_row"]), DANGER)]


def _enemy_event(scenario: Scenario, data: Data) -> Line:
    return [(f"Enemy event: {event_words.ENEMY_EVENTS[EnemyEvent(data['event'])]}.", DANGER)]


def _machine_gun_ammo(scenario: Scenario, data: Data) -> Line:
    return [(f"{data['unit']} {'is out of ammunition' if data['out'] else 'is resupplied'}.", _tone(data))]


def _contact_check(scenario: Scenario, data: Data) -> Line:
    cards = _cards(scenario, data["cards"], Mark.CONTACT) or "no draw is needed"
    text = f"PC {data['letter']} on {data['place']} (activity: {spoken(data['activity'])}): {cards}. "
    return [(text, ""), ("Contact!", DANGER) if data["contact"] else ("Nobody there.", GOAL)]


def _enemy_placed(scenario: Scenario, data: Data) -> Line:
    where = f"on {data['place']}, in the {data['cover'] or 'open'}"
    seen = "spotted" if data["spotted"] else "unspotted"
    return [(f"{data['unit']} ({scenario.unit_types[data['type']].name}) is {where}, {seen}.", ENEMY)]


def _enemy_activity(scenario: Scenario, data: Data) -> Line:
    situation = event_words.SITUATIONS[Situation(data["situation"])]
    behavior = event_words.BEHAVIORS[Behavior(data["behavior"])]
    return [(f"{data['unit']} on {data['place']}, {situation}, {behavior}.", ENEMY)]


def _because(deed: str) -> Callable[[Scenario, Data], Line]:
    return lambda scenario, data: [(f"{data['unit']} {event_words.REASONS[data['why']]}, and {deed}.", ENEMY)]


def _captured(scenario: Scenario, data: Data) -> Line:
    text = f"Taken prisoner on {data['place']}: {listed(data['units'])}."
    return [(text, DANGER if data["friendly"] else GOAL)]


WORDERS: dict[str, Callable[[Scenario, Data], Line]] = {
    "attempt": _attempt,
    "random_number": _random_number,
    "terrain": _terrain,
    "points": _points,
    "commands": _commands,
    "not_activated": _not_activated,
    "order": _order,
    "planned": _planned,
    "impulse_over": _impulse_over,
    "moved": _moved,
    "signal": _signal,
    "cover_placed": _cover_placed,
    "rallied": _rallied,
    "radio_lost": _radio_lost,
    "runner_returned": _runner_returned,
    "grenade_hit": _attack("a grenade attack"),
    "concentrated_fire": _attack("concentrated fire"),
    "fire_mission": _fire_mission,
    "mine_check": _mine_check,
    "combat": _combat,
    "anti_tank": vehicle_words.anti_tank,
    "hit": _hit,
    "attempt_over": _attempt_over,
    "event_check": _event_check,
    "friendly_event": _friendly_event,
    "enemy_event": _enemy_event,
    "machine_gun_ammo": _machine_gun_ammo,
    "contact_check": _contact_check,
    "enemy_placed": _enemy_placed,
    "enemy_activity": _enemy_activity,
    "enemy_leaves": _because("leaves the map"),
    "enemy_slips_away": _because("falls back"),
    "captured": _captured,
}
