"""Each event in words."""

from collections.abc import Callable
from typing import Any, TypeAlias

from fof.games.ardennes.terminal.words import roll, shifts, strengths
from fof.games.ardennes.terms import SIDE_NAMES

Data: TypeAlias = dict[str, Any]

RESULTS = {
    "D1*": "the defenders lose a step and flee 4 hexes; a breakthrough",
    "DR4": "the defenders flee 4 hexes",
    "DR3": "the defenders flee 3 hexes",
    "DR2": "the defenders must retreat 2 hexes",
    "FF": "a fire fight, if the attacker wants one",
    "FF+1": "a fire fight at +1, if the attacker wants one",
    "EX": "each side loses a step",
    "Eng": "the defenders are engaged",
    "A1/Eng": "the attackers lose a step, and the defenders are engaged",
    "A1": "the attackers lose a step",
    "D1": "the defenders lose a step and must retreat 2 hexes",
    "A1/D1": "each side loses a step, and the defenders must retreat 2 hexes",
    "A1/DR2": "the attackers lose a step, and the defenders must retreat 2 hexes",
    "Eng+": "the defenders are engaged, and the attackers gain the advantage",
}
DEFENSE_RESULTS = {
    "exchange": "it holds, and each side loses a step",
    "holds": "it holds, and loses a step",
    "fails": "it fails",
    "routed": "it fails, and loses a step",
}
DISENGAGEMENT_RESULTS = {
    "yes": "it gets away",
    "yes+D": "it gets away, disrupted",
    "no": "it fails",
    "no+D": "it fails, disrupted",
}
STRESSED = {"battle", "eliminated", "taken", "isolated", "Meuse crossed"}


def _roll(data: Data) -> str:
    return roll(data["die"], data.get("modifier", 0))


def _moved(data: Data) -> str:
    how = {"strategic": " by strategic movement", "tow": " under tow"}.get(data["mode"], "")
    return f"{data['unit']} moves{how} from {data['start']} to {data['end']}."


def _battle(data: Data) -> str:
    defenders = ", ".join(data["defenders"]) or "the fuel dump"
    odds = strengths(data["attack"], data["defense"], data["bonus"]) + shifts(data["shifts"])
    return (
        f"Attack on {defenders} in {data['hex']} by {', '.join(data['attackers'])}: "
        f"{odds}, so {data['column']}. "
        f"Die {data['die']}: {data['result']}, {RESULTS[data['result']]}."
    )


def _leftward(columns: int) -> str:
    return f"{columns} column{'s' * (columns > 1)} to the left" if columns else "no effect"


def _barrage(data: Data) -> str:
    effect = data["effect"]
    words = "time on target! The attackers lose a step and stop" if effect == "TOT" else _leftward(effect)
    return f"{data['unit']} fires in defense, {_roll(data)}: {words}."


def _rally(data: Data) -> str:
    if not data["rallied"]:
        return f"{data['unit']} fails to rally, {_roll(data)}."
    luck = f", {_roll(data)}" if data["die"] else ""
    return f"{data['unit']} rallies{' from broken to disrupted' if data['broken'] else ''}{luck}."


def _isolated(data: Data) -> str:
    fate = " They surrender." if data["points"] >= data["limit"] else ""
    return (
        f"Isolated: {', '.join(data['units'])}, {_roll(data)}: "
        f"{data['points']} of {data['limit']} surrender points.{fate}"
    )


def _uncertain(data: Data) -> str:
    fate = "arrives" if data["arrives"] else "will never come" if data["cancelled"] else "is delayed"
    return f"{data['unit']} {fate}, {_roll(data)}."


EVENTS: dict[str, Callable[[Data], str]] = {
    "moved": _moved,
    "battle": _battle,
    "barrage": _barrage,
    "rally": _rally,
    "isolated": _isolated,
    "uncertain": _uncertain,
    "ready": lambda d: f"{d['unit']} is ready to fire.",
    "fuel roll": lambda d: f"Fuel shortage table {d['table']}: {_roll(d)}.",
    "out of fuel": lambda d: f"{d['division']} is out of fuel{' on the west map' if d['west_only'] else ''}.",
    "demolition": lambda d: (
        f"Bridge {d['bridge']}, {_roll(d)}: {'blown' if d['blown'] else 'it still stands'}."
    ),
    "Ouren": lambda d: f"The Ouren bridge, {_roll(d)}: {'it gives way' if d['blown'] else 'it is sound'}.",
    "work begun": lambda d: f"Work begins on bridge {d['bridge']}.",
    "work stopped": lambda d: f"Work stops on bridge {d['bridge']}.",
    "bridge open": lambda d: f"Bridge {d['bridge']} is open.",
    "air support": lambda d: f"Air support, {_roll(d)}: {d['markers']} for this turn.",
    "arrivals": lambda d: f"Due this turn: {', '.join(d['units'])}.",
    "placed": lambda d: f"{d['unit']} joins the fight at {d['hex']}.",
    "drop": lambda d: (
        f"{d['unit']} drops on {d['hex']}, {_roll(d)}: {'it rallies' if d['survives'] else 'it is lost'}."
    ),
    "to Antwerp": lambda d: f"{d['unit']} leaves to defend Antwerp.",
    "boarded": lambda d: f"{d['unit']} boards trucks.",
    "digging": lambda d: f"{d['unit']} digs in at {d['hex']}.",
    "improved": lambda d: f"The position at {d['hex']} is improved.",
    "night marker": lambda d: f"{d['unit']} will act tonight.",
    "split": lambda d: f"{d['unit']} detaches {d['piece']}.",
    "joined": lambda d: f"{d['piece']} rejoins {d['unit']}.",
    "taken": lambda d: f"{d['hex']} is in {SIDE_NAMES[d['side']]} hands.",
    "Meuse crossed": lambda d: f"{d['unit']} is across the Meuse.",
    "ruse": lambda d: (
        f"{d['unit']} tries {d['ruse']}, {_roll(d)}: {'it works' if d['worked'] else 'it is detected'}."
    ),
    "called off": lambda d: f"The attack on {d['hex']} is called off.",
    "Jabos": lambda d: f"Jabos (Allied fighter-bombers), {_roll(d)}: {_leftward(d['shifts'])}.",
    "fire fight": lambda d: (
        f"{d['unit']} leads a fire fight, {_roll(d)}: {d['result']}, {RESULTS[d['result']]}."
    ),
    "no fire fight": lambda d: f"There is no fire fight: the defenders of {d['hex']} are engaged.",
    "evaded": lambda d: f"The recon unit in {d['hex']} slips away, and takes DR4.",
    "determined defense": lambda d: (
        f"{d['unit']} leads a determined defense, {_roll(d)}: {DEFENSE_RESULTS[d['result']]}."
    ),
    "advantage": lambda d: f"The stack in {d['hex']} has the advantage against {d['target']}.",
    "reduced": lambda d: f"{d['unit']} is reduced.",
    "remnant": lambda d: f"{d['unit']} is down to a remnant, {d['remnant']}.",
    "eliminated": lambda d: f"{d['unit']} is eliminated: {d['cause']}.",
    "retreated": lambda d: (
        f"{d['unit']} falls back to {d['end']}{', ' if d['condition'] else ''}{d['condition']}."
    ),
    "advanced": lambda d: f"{d['unit']} advances to {d['end']}.",
    "disengagement": lambda d: (
        f"{d['unit']} tries to disengage, {_roll(d)}: {DISENGAGEMENT_RESULTS[d['result']]}."
    ),
    "jam": lambda d: f"Traffic marker {d['marker']} goes on {d['hex']}.",
    "traffic cleared": lambda d: (
        f"Traffic, dice {d['dice'][0]} and {d['dice'][1]}: {', '.join(d['hexes']) or 'nothing'} cleared."
    ),
    "roadblock": lambda d: f"A roadblock goes up at {d['hex']}.",
    "roadblock removed": lambda d: f"The roadblock at {d['hex']} is gone.",
    "out of supply": lambda d: f"Out of supply: {', '.join(d['units'])}.",
    "replaced": lambda d: f"{d['unit']} takes in replacements at {d['hex']}.",
    "dump hidden": lambda d: f"The real fuel dump is at {d['hex']}.",
    "dump revealed": lambda d: f"The fuel dump at {d['hex']} is {'real' if d['real'] else 'a dummy'}.",
    "dump fired": lambda d: (
        f"The fuel dump is set alight, {_roll(d)}: {'it burns' if d['die'] <= d['needs'] else 'in vain'}."
    ),
    "dump captured": lambda d: f"The Germans capture the fuel dump at {d['hex']}.",
    "dump retaken": lambda d: f"The Allies retake the fuel dump at {d['hex']}.",
    "dump drawn": lambda d: (
        "The captured fuel " + ("reaches the panzers." if d["drawn"] else "is cut off, and lost.")
    ),
}
