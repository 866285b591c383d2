"""Words for the events of supply, cities, losses and victory."""

from collections.abc import Callable

from fof.core.words import counted
from fof.games.nato.terminal.words import Data, side_name, subject


def _at(data: Data) -> str:
    return f"{data['unit']} in {data['hex']}" if data["hex"] else str(data["unit"])


def _eliminated(data: Data) -> str:
    rebuilt = f" It can be rebuilt on turn {data['returns']}." if data["returns"] else ""
    return f"{_at(data)} is eliminated ({data['cause']}).{rebuilt}"


def _supply(data: Data) -> str:
    kind = "supply" if data["supply"] == "HQ" else f"{data['supply']} supply"
    return f"{_at(data)} is {'back in' if data['supplied'] else 'out of'} {kind}."


def _surrender(data: Data) -> str:
    return (
        f"{data['nation']} surrenders, having lost cities worth {data['points']}. Its army leaves the game, "
        "and every city of it that no ally holds falls to the Pact."
    )


def _victory_points(data: Data) -> str:
    return f"{subject(data)} scores {counted(data['points'], 'victory point')}: {data['reason']}."


GENERAL_EVENTS: dict[str, Callable[[Data], str]] = {
    "set up": lambda data: f"{data['unit']} sets up in {data['hex']}.",
    "city conquered": lambda data: f"{subject(data)} conquers {data['city']} ({data['hex']}).",
    "city liberated": lambda data: f"{subject(data)} liberates {data['city']} ({data['hex']}).",
    "site overrun": lambda data: f"{subject(data)} overruns the reserve site in {data['hex']}.",
    "step lost": lambda data: f"{_at(data)} is reduced to its cadre ({data['cause']}).",
    "eliminated": _eliminated,
    "disrupted": lambda data: f"{_at(data)} is disrupted.",
    "suppressed": lambda data: f"{_at(data)} is suppressed.",
    "supply": _supply,
    "resupplied": lambda data: f"Supplies for {side_name(data['side'])} land in {data['hex']}.",
    "withdrawn": lambda data: f"{data['unit']} is called away, and leaves the game.",
    "rebuilt": lambda data: f"The {data['unit']} HQ is rebuilt in {data['hex']}.",
    "surrender": _surrender,
    "restored": lambda data: f"{data['nation']} is back in the alliance, and its cities are free.",
    "victory points": _victory_points,
}

GENERAL_VERBS = {
    "place": "Set a unit up elsewhere in its set-up area, as in `place 16GT 2413` (35.9).",
    "default": "Leave the units that you have not placed where they stand, and start the game (35.9).",
    "to": "Name the hex that the unit goes to.",
    "resupply": "Fly supplies to a hex. If they get through, its units move at full speed (10.7).",
    "rearm": "Use the supplies flown in to restore combat supply now, and not after the battles (10.7.2).",
    "rebuild": "Bring a lost HQ back in a supplied free city with no enemy next to it (29.8).",
    "disband": "Give up a unit of a stack that is still over the limit (9.1.3).",
    "pass": "Let this chance go by.",
    "done": "Finish with this step, and go on to the next.",
}
