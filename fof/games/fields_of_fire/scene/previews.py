"""What an action would come to: each modifier, and the chance of each result."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from fof.core.action import Action
from fof.core.scene import Preview, place
from fof.core.steps import Decision
from fof.core.words import capitalized, counted
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command.impulses import NextHeadquarters
from fof.games.fields_of_fire.command.menus.moves import Arrival
from fof.games.fields_of_fire.command.planning import Particular, Planning
from fof.games.fields_of_fire.fire import mines, ncm, support, volume
from fof.games.fields_of_fire.scene import odds
from fof.games.fields_of_fire.scene.attempts import AttemptOdds, Ending, endings
from fof.games.fields_of_fire.scene.trial import SUCCESS, Trial, fork, showing, try_out
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terminal import vehicle_words
from fof.games.fields_of_fire.terminal.labels import spoken
from fof.games.fields_of_fire.vehicle_tables import Outcome
from fof.games.fields_of_fire.vehicles import results
from fof_decks import CombatResult, Mark

Rows = list[tuple[str, str]]

_MOST_TARGETS = 8


def is_tried_out(question: Decision, action: Action) -> bool:
    """A plan draws no card."""
    return not (action.declines or isinstance(question, (Planning, Particular)))


def preview(state: MissionState, question: Decision, action: Action) -> Preview | None:
    if not is_tried_out(question, action):
        return None
    if isinstance(question, NextHeadquarters):
        return _commands(state, question, action)
    found = endings(state, question, action)
    first = found[0]
    shot = _shot(state, first)
    if shot is not None:
        return shot
    if len(found) > 1:
        return _by_target(state, found)
    if first.attempts:
        return _attempts(state, first)
    return _move(state, try_out(state, question, action, showing(state, *SUCCESS)))


def _rows(modifiers: Mapping[str, int]) -> Rows:
    return [(capitalized(spoken(cause)), f"{value:+d}") for cause, value in modifiers.items()]


def _deck(state: MissionState) -> tuple[str, str]:
    return "Cards left in the deck", str(len(odds.cards_left(state)))


def _commands(state: MissionState, question: Decision, action: Action) -> Preview:
    """4.1.2: the draw is tried with a card of each kind."""
    examples = {(card.activated, card.initiative): card for card in state.scenario.action_cards}
    gains: dict[int, float] = {}
    data: Mapping[str, Any] = {}
    for numbers, share in odds.shares(state, lambda card: (card.activated, card.initiative)).items():
        data = next(try_out(state, question, action, examples[numbers]).events("commands"))
        gains[data["gained"]] = gains.get(data["gained"], 0) + share
    return Preview(
        f"Commands for {action.target}",
        "No draw" if data["card"] is None else "1 card",
        [*_rows(data["modifiers"]), _deck(state)],
        [(counted(gain, "command"), share) for gain, share in sorted(gains.items(), reverse=True)],
    )


def _by_target(state: MissionState, found: list[Ending]) -> Preview:
    chances = [
        (" ".join(spoken(answer.target) for answer in each.answers), each.attempts[0].chances.success)
        for each in found
    ]
    chances.sort(key=lambda pair: -pair[1])
    return Preview("Chance of success", modifiers=[_deck(state)], chances=chances[:_MOST_TARGETS])


def _attempts(state: MissionState, ending: Ending) -> Preview:
    attempt = ending.attempts[0]
    after = [] if ending.answers else _consequences(state, ending.trial)
    if len(ending.attempts) > 1:
        return Preview(
            f"Each unit draws for {spoken(attempt.mark)}",
            "",
            [*((each.unit, counted(each.cards, "card")) for each in ending.attempts), _deck(state)],
            [(f"{each.unit} succeeds", each.chances.success) for each in ending.attempts],
        )
    notes = [("But never fewer than", "1")] * (attempt.base + sum(attempt.modifiers.values()) < attempt.cards)
    notes += [("Skill", "cannot fail")] * attempt.by_skill
    return Preview(
        f"{attempt.unit} draws for {spoken(attempt.mark)}",
        counted(attempt.cards, "card"),
        [("Basic draw", str(attempt.base)), *_rows(attempt.modifiers), *notes, _deck(state), *after],
        _results(attempt),
        () if ending.answers else _route(ending.trial),
    )


def _results(attempt: AttemptOdds) -> list[tuple[str, float]]:
    chances = attempt.chances
    found = [("Success", chances.success)]
    if attempt.critical and attempt.cards > 1:
        found = [("Critical hit", chances.several), ("Success", chances.one)]
    if attempt.spoiler is not None:
        found.append(("Short round" if attempt.spoiler is Mark.SHORT else "Jam", chances.spoiled))
    return [*found, ("Failure", chances.none)]


def _consequences(state: MissionState, trial: Trial) -> Rows:
    """The fire that an attempt's success would put somebody under."""
    after = fork(trial.state)
    names = [name for data in trial.events("grenade_hit", "concentrated_fire") for name in data["targets"]]
    names += [data["unit"] for data in trial.events("moved") if _is_known(state, data["place"])]
    for data in trial.events("fire_mission"):
        support.update_fire_missions(after)
        names += [unit.id for unit in after.units_at(places.named(data["place"]))]
    rows = []
    by_chance = next(trial.events("random_number"), None) is not None
    for name in () if by_chance else dict.fromkeys(names):
        fire = ncm.ncm(after, after.units[name]) if name in after.units else None
        if fire is not None:
            rows.append((f"If it succeeds, {name}", peril(state, fire.total)))
    return rows + _minefield(state, trial)


def combat_chances(state: MissionState, total: int) -> list[tuple[str, float]]:
    shares = odds.shares(state, lambda card: card.combat_result(total))
    return [(result.value.capitalize(), shares.get(result, 0.0)) for result in CombatResult]


def peril(state: MissionState, total: int) -> str:
    (_, hit), (_, pin), _ = combat_chances(state, total)
    return f"NCM {total:+d}: hit {hit:.0%}, pin {pin:.0%}"


def contact_chance(state: MissionState, where: int, activity_of: MissionState) -> str:
    """8.2.4, at the activity level of `activity_of`. A "?" marker may be any letter."""
    counts = state.scenario.constants.contact.draws[volume.activity(activity_of)]
    letter = state.contacts[where]
    chances = {
        each.value: f"{odds.any_shows(state, count, Mark.CONTACT):.0%}" if count else "certain"
        for each, count in counts.items()
        if letter in (None, each)
    }
    return chances[letter.value] if letter else ", ".join(f"{name} {text}" for name, text in chances.items())


def _is_known(state: MissionState, name: str) -> bool:
    """A trial makes up whatever card it turns over."""
    return places.named(name) in state.terrain.ground


def _minefield(state: MissionState, trial: Trial) -> Rows:
    checks = [len(data["cards"]) for data in trial.events("mine_check")]
    return [
        ("Sets off a mine", f"{odds.any_shows(state, count, *mines.TRIGGERS):.0%}") for count in checks[:1]
    ]


def _route(trial: Trial) -> list[str]:
    for data in trial.events("moved", "drove"):
        if data["origin"] != data["place"]:
            return [place(data["origin"]), place(data["place"])]
    return []


def _move(state: MissionState, trial: Trial) -> Preview | None:
    """The fire, mines and contact that await a unit where it is going."""
    if isinstance(trial.pending, Arrival):
        return _by_area(state, trial, trial.pending)
    moves = list(trial.events("moved"))
    if not moves or moves[0]["unit"] not in trial.state.units:
        return Preview(route=_route(trial)) if _route(trial) else None
    unit = trial.state.units[moves[0]["unit"]]
    title, route = f"{unit.id} on {places.name(unit.place)}", _route(trial)
    hazards = _minefield(state, trial) + _contact(state, trial, unit.place)
    if not _is_known(state, places.name(unit.place)):
        return Preview(title, modifiers=hazards, route=route)
    fire = ncm.ncm(trial.state, unit)
    if fire is None:
        return Preview(title, "", [("Fire there, as things stand", "none"), *hazards], route=route)
    rows = _rows(fire.modifiers) + hazards
    return Preview(title, f"NCM {fire.total:+d}", rows, combat_chances(state, fire.total), route)


def _contact(state: MissionState, trial: Trial, where: int) -> Rows:
    return [("Contact", contact_chance(state, where, trial.state))] if where in state.contacts else []


def _by_area(state: MissionState, trial: Trial, arrival: Arrival) -> Preview:
    rows, ended = [], trial
    for choice in trial.choices():
        ended = trial.then(choice)
        unit = ended.state.units.get(arrival.unit)
        fire = None if unit is None else ncm.ncm(ended.state, unit)
        rows.append((choice.target.capitalize(), "no fire" if fire is None else peril(state, fire.total)))
    hazards = _minefield(state, ended) + _contact(state, ended, arrival.place)
    title = f"{arrival.unit} on {places.name(arrival.place)}"
    return Preview(title, "", rows + hazards, route=_route(ended))


def _shot(state: MissionState, ending: Ending) -> Preview | None:
    """10.5.3, 10.6: the player's own shot, or the VOF that his vehicle drives into."""
    data = next(ending.trial.events("anti_tank"), None)
    if data is None or (data["firer"] and data["friendly"]):
        return None
    net = sum(data["modifiers"].values())
    shares = odds.shares(state, lambda card: results.outcome_of(state, net + card.anti_tank))
    chances = [
        (vehicle_words.RESULTS[outcome][data["aircraft"]].capitalize(), shares.get(outcome, 0.0))
        for outcome in Outcome
    ]
    shot = Preview(
        f"{data['firer'] or 'The VOF'} against {data['unit']}",
        f"{net:+d} + card",
        [*_rows(data["modifiers"]), _deck(state)],
        chances,
        _route(ending.trial),
    )
    if not (data["firer"] and ending.attempts):
        return shot
    first = ending.attempts[0]
    proviso = (
        "But first it needs a grenade icon",
        f"{counted(first.cards, 'card')}, {first.chances.success:.0%}",
    )
    return replace(shot, modifiers=[*shot.modifiers, proviso])
