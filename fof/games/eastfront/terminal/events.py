"""The log's events in words."""

from collections.abc import Callable
from typing import Any, Final

from fof.core.words import counted
from fof.games.eastfront.scenario.board import Board
from fof.games.eastfront.terminal.words import DEFENSES, FIREPOWERS, itemized
from fof.games.eastfront.terms import SIDE_NAMES

Data = dict[str, Any]

ROLES: Final = {
    "activate": "is activated",
    "blitz": "is activated to blitz",
    "airlift": "is activated for a paradrop",
    "invade": "is activated for an invasion",
    "blitz-invade": "is activated for a blitz invasion",
}
MOVES: Final = {
    "marched": "moves",
    "railed": "goes by rail",
    "sailed": "sails",
    "dropped": "is flown",
    "landed": "invades",
    "evacuated": "is evacuated",
}
STRESSED: Final = ("fortnight", "battle", "captured", "eliminated", "surrender", "victory points")


class Narration:
    def __init__(self, board: Board) -> None:
        self._titles = {number: board.title(hex_) for number, hex_ in board.grid.by_label.items()}
        self._wordings: dict[str, Callable[[Data], str]] = self._of_fighting() | self._of_the_rear()

    def words(self, kind: str, data: Data) -> str:
        return self._wordings[kind](data)

    def _place(self, name: str) -> str:
        return self._titles.get(name, name)

    def _of_fighting(self) -> dict[str, Callable[[Data], str]]:
        place = self._place
        return {
            "fortnight": lambda e: f"{e['date']}.",
            "weather": _weather,
            "activated": self._activated,
            "hq step": lambda e: (
                f"{_who(e)} drops to {e['cv']}" + (", and blitzes on." if e["blitz"] else ".")
            ),
            "moved": self._moved,
            "rearguard": lambda e: (
                f"The {SIDE_NAMES[e['side']]} side leaves a rearguard in {place(e['hex'])}."
            ),
            "trapped": lambda e: f"The rearguard in {place(e['hex'])} has no way out, and stays.",
            "pursuit": self._pursuit,
            "airstrike": lambda e: f"{_who(e)} sends an airstrike of {e['dice']} to {place(e['hex'])}.",
            "battle": self._battle,
            "fire": _fire,
            "loss": lambda e: f"    {_who(e)} drops to {e['cv']}.",
            "repulsed": lambda e: f"    {_who(e)} is repulsed to {place(e['hex'])}.",
            "eliminated": lambda e: f"{_who(e)} ({e['kind']}) is eliminated in {place(e['hex'])}.",
            "captured": lambda e: f"{place(e['hex'])} passes to the {SIDE_NAMES[e['side']]} side.",
            "link-up": lambda e: (
                f"The paratroops in {place(e['hex'])} {'link' if e['linked'] else 'fail to link'} up."
            ),
        }

    def _of_the_rear(self) -> dict[str, Callable[[Data], str]]:
        place = self._place
        return {
            "attrition": lambda e: (
                f"Out of supply in {place(e['hex'])}, and losing a step: "
                f"{', '.join(e['units']) or counted(e['blocks'], SIDE_NAMES[e['side']] + ' block')}."
            ),
            "beachhead": lambda e: (
                f"The beachhead is {e['status']}" + (f": {place(e['hex'])}." if e["hex"] else ".")
            ),
            "production": lambda e: f"{SIDE_NAMES[e['side']]} production is {e['points']}.",
            "built": lambda e: f"{e['unit']} rises to {e['cv']}.",
            "arrived": lambda e: f"{e['unit']} arrives in {place(e['hex'])} at {e['cv']}.",
            "arrivals": lambda e: f"New {SIDE_NAMES[e['side']]} blocks: {', '.join(map(place, e['hexes']))}.",
            "delayed": lambda e: f"{_who(e)} has nowhere to arrive, and waits.",
            "released": lambda e: f"Expedition units are released: {', '.join(e['units'])}.",
            "restricted": lambda e: "All the satellites are restricted again.",
            "group e": lambda e: (
                "The Soviets are in the West Front: Army Group E arrives in the next production."
            ),
            "withdrawn": lambda e: (
                f"An Axis block leaves {place(e['start'])} to guard the edge at {place(e['hex'])}."
            ),
            "returned": lambda e: f"An Axis block comes back onto the map in {place(e['hex'])}.",
            "surrender": lambda e: (
                f"{e['nation']} rolls {e['die']}, against {e['hexes']} for hexes and {e['lost']} for blocks: "
                f"it {'surrenders' if e['surrenders'] else 'fights on'}."
            ),
            "defected": lambda e: f"{e['unit']} changes sides in {place(e['hex'])}, and is now {e['name']}.",
            "conquered": lambda e: f"All of {e['nation']} is now Soviet.",
            "victory points": _points,
        }

    def _activated(self, event: Data) -> str:
        deployed = "" if event["start"] == event["hex"] else f", deploying from {event['start']}"
        return (
            f"{_who(event)} at {event['cv']} {ROLES[event['role']]} in {self._place(event['hex'])}{deployed}."
        )

    def _moved(self, event: Data) -> str:
        start, *between, end = event["path"]
        by = f" by {' '.join(between)}" if between else ""
        arrives = "into battle in" if event["engages"] else "to"
        way = f"from {start}{by} {arrives} {self._place(end)}"
        return f"{_who(event)} {MOVES[event['how']]} {way}."

    def _pursuit(self, event: Data) -> str:
        retreat = f"{_who(event)} retreats from {self._place(event['hex'])}"
        if not event["pursuers"]:
            return f"{retreat}, and nobody can pursue it."
        return f"{retreat}, pursued by {', '.join(event['pursuers'])}; {DEFENSES[event['defense']]}."

    def _battle(self, event: Data) -> str:
        terms = [DEFENSES[event["defense"]]]
        if not event["supported"]:
            terms.insert(0, "unsupported")
        if event["repulse"]:
            terms.append(f"a defender's die of {event['repulse']} or less repulses")
        return (
            f"Battle in {self._place(event['hex'])}: {SIDE_NAMES[event['side']]} "
            f"{', '.join(event['attackers'])} against {', '.join(event['defenders'])}; {'; '.join(terms)}."
        )


def _who(event: Data) -> str:
    return f"{SIDE_NAMES[event['side']]} {event['unit'] or 'block'}"


def _weather(event: Data) -> str:
    dice = f" (dice {' and '.join(map(str, event['dice']))})" if event["dice"] else ""
    return (
        f"{event['front']} Front weather: {event['weather']}{dice}."
        if dice or event["front"] == "East"
        else ""
    )


def _fire(event: Data) -> str:
    who = _who(event) if event["unit"] else "The airstrike"
    dice = " ".join(map(str, event["dice"]))
    return f"    {who}, {FIREPOWERS[event['firepower']]} fire: {dice}, {counted(event['hits'], 'hit')}."


def _points(event: Data) -> str:
    sides = [f"{name} {itemized(items)}" for name, items in zip(SIDE_NAMES, event["tallies"], strict=True)]
    return f"Victory points for {event['half_year']}: {'; '.join(sides)}. Level: {event['level']}."
