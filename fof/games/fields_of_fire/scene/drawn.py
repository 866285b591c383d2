"""The action cards that an event drew, with the part of each that counted (2.8)."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from fof.core.log import Event
from fof.core.scene import Json
from fof.core.words import counted
from fof.games.fields_of_fire import draws
from fof.games.fields_of_fire.fire import mines
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.terminal import vehicle_words
from fof.games.fields_of_fire.vehicle_tables import Outcome
from fof_decks import HIGHEST_NCM, LOWEST_NCM, ActionCard, Experience, Mark

Data = Mapping[str, Any]

_ALSO_READ = {Mark.BURST: (Mark.TRIPLE_BURST, Mark.SHORT)}


class Reading(NamedTuple):
    title: str
    result: str
    section: str  # of the card: commands, marks, combat, hit, random or anti_tank
    parts: list[Any]  # of that section


def face(card: ActionCard) -> Json:
    return {
        "number": card.number,
        "activated": card.activated,
        "initiative": card.initiative,
        "marks": [mark.value for mark in card.marks],
        "anti_tank": card.anti_tank,
        "combat": [[ncm, card.combat_result(ncm).value] for ncm in range(LOWEST_NCM, HIGHEST_NCM + 1)],
        "hit": {
            level.value: "".join(effect.value for effect in card.hit_effects(level)) for level in Experience
        },
        "random": list(card.random_numbers),
    }


def _commands(data: Data) -> Reading:
    column = "activated" if data["source"] == "activated" else "initiative"
    return Reading(data["hq"] or "Initiative", counted(data["gained"], "command"), "commands", [column])


def _attempt(data: Data) -> Reading:
    mark, successes = Mark(data["mark"]), data["successes"]
    result = (
        f"{successes} successes" if successes >= draws.CRITICAL else "success" if successes else "failure"
    )
    marks = [each.value for each in (mark, *_ALSO_READ.get(mark, ()))]
    return Reading(f"{data['unit']}: {data['purpose']}", result, "marks", marks)


def _anti_tank(data: Data) -> Reading:
    result = vehicle_words.RESULTS[Outcome(data["outcome"])][data["aircraft"]]
    return Reading(f"AT fire on {data['unit']}", result, "anti_tank", [])


_READINGS: dict[str, Callable[[Data], Reading]] = {
    "commands": _commands,
    "attempt": _attempt,
    "anti_tank": _anti_tank,
    "combat": lambda data: Reading(
        f"{data['unit']} at NCM {data['ncm']:+d}", data["result"].upper(), "combat", [data["ncm"]]
    ),
    "hit": lambda data: Reading(
        f"Hit on {data['unit']}", " ".join(data["effects"]), "hit", [data["experience"]]
    ),
    "random_number": lambda data: Reading(
        f"R#: {data['purpose']}", f"{data['number']} of {data['options']}", "random", [data["options"]]
    ),
    "contact_check": lambda data: Reading(
        f"PC {data['letter']} on {data['place']}",
        "contact!" if data["contact"] else "no contact",
        "marks",
        [Mark.CONTACT.value],
    ),
    "event_check": lambda data: Reading(
        "HQ event" if data["friendly"] else "Enemy event",
        "event!" if data["called"] else "none",
        "marks",
        [Mark.HQ_EVENT.value],
    ),
    "mine_check": lambda data: Reading(
        f"{data['unit']}: mines",
        "set off!" if data["hit"] else "safe",
        "marks",
        [mark.value for mark in mines.TRIGGERS],
    ),
}


def cards_of(event: Event) -> list[int]:
    if event.kind not in _READINGS:
        return []
    return [number for number in event.data.get("cards") or [event.data.get("card")] if number is not None]


def draw(event: Event) -> Json:
    """None if the event drew no action card."""
    cards = cards_of(event)
    return {"cards": cards, **_READINGS[event.kind](event.data)._asdict()} if cards else None


def deck(scenario: Scenario) -> list[Json]:
    return [face(card) for card in scenario.action_cards]
