"""Words for the events of movement and reinforcement."""

from collections.abc import Callable

from fof.core.words import capitalized
from fof.games.nato.terminal.words import Data, side_name

ARRIVALS = {"airlift": "by air", "sealift": "by sea", "insert": "by helicopter", "extract": "by helicopter"}
MISSIONS = {
    "airlift": "an airlift",
    "sealift": "a sealift",
    "insert": "a helicopter insertion",
    "extract": "a helicopter extraction",
}


def _place(name: str) -> str:
    if name == "SRB":
        return "the Strategic Reserve"
    return f"the sector {name.removeprefix('box')} box" if name.startswith("box") else name


def _through(path: list[str]) -> str:
    return f" by {' '.join(path[:-1])}" if len(path) > 1 else ""


def _moved(data: Data) -> str:
    verb = "marches" if data["manner"] == "march" else "moves"
    cost = "minimum movement" if data["manner"] == "minimum" else f"{data['cost']} MP"
    path = data["path"]
    return f"{data['unit']} {verb} from {_place(data['start'])} to {path[-1]}{_through(path)} ({cost})."


def _interception(data: Data) -> str:
    one, other = data["dice"]
    modifier = f" {data['modifier']:+} enemy zone" if data["modifier"] else ""
    return (
        f"Interception of {data['cargo']} ({data['hex']}, {data['airspace']} airspace): "
        f"dice {one}+{other}{modifier} = {one + other + data['modifier']}, "
        f"lost on {data['value']} or less: {'lost' if data['lost'] else 'gets through'}."
    )


def _flak(data: Data) -> str:
    roll = f"Flak in {data['hex']}: die {data['die']}, hits on {data['hits_on']} or less"
    if not data["damage"]:
        return f"{roll}: a miss."
    outcome = "shot down" if data["lost"] else "the helicopters fly on"
    return f"{roll}: a hit. Die {data['damage']} against defense {data['defense']}: {outcome}."


def _flight(data: Data) -> str:
    path = data["path"]
    return (
        f"Helicopters are to carry {data['unit']} from {_place(data['start'])} to {path[-1]}{_through(path)}."
    )


def _landed(data: Data) -> str:
    assault = ", on top of the enemy: it must assault" if data["assault"] else ""
    return f"{data['unit']} lands in {data['hex']} {ARRIVALS[data['mission']]}{assault}."


def _ferried(data: Data) -> str:
    return f"{data['unit']} is ferried by {data['by']} from {_place(data['start'])} to {data['hex']}."


def _railed(data: Data) -> str:
    return f"{data['unit']} goes by rail from {_place(data['start'])} to {_place(data['hex'])}."


def _command_lost(data: Data) -> str:
    side = capitalized(side_name(data["side"]))
    return f"{side} loses one {data['command']} command for good ({data['left']} left)."


MOVEMENT_EVENTS: dict[str, Callable[[Data], str]] = {
    "moved": _moved,
    "in reserve": lambda data: f"{data['unit']} goes into reserve in {data['hex']}.",
    "entraining": lambda data: f"{data['unit']} begins to entrain in {_place(data['hex'])}.",
    "detrained": lambda data: f"{data['unit']} leaves its train in {_place(data['hex'])}.",
    "railed": _railed,
    "ferried": _ferried,
    "declared": lambda data: f"Declared: {MISSIONS[data['mission']]} of {data['unit']} to {data['hex']}.",
    "called off": lambda data: f"{data['unit']} can no longer land in {data['hex']}, and stays where it is.",
    "interception": _interception,
    "flight": _flight,
    "flak": _flak,
    "landed": _landed,
    "command lost": _command_lost,
    "reinforcement": lambda data: f"{data['unit']} arrives in {_place(data['hex'])}.",
}
