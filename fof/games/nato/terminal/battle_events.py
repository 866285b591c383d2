"""Words for the events of strikes and battles."""

from collections.abc import Callable
from typing import Any

from fof.core.words import counted, listed
from fof.games.nato.strikes.nuclear import SPECIAL_TARGETS
from fof.games.nato.strikes.tables import Effect
from fof.games.nato.terminal.words import Data, subject

EFFECTS = {Effect.NONE: "no effect", Effect.DISRUPTED: "disrupted", Effect.STEP_LOST: "a step lost"}


def _signed(modifiers: list[list[Any]]) -> str:
    return ", ".join(f"{modifier:+} {cause}" for cause, modifier in modifiers)


def _strike(data: Data) -> str:
    die = f"die {data['die']}"
    if data["modifiers"]:
        total = data["die"] + sum(modifier for _, modifier in data["modifiers"])
        die += f", {_signed(data['modifiers'])} = {total}"
    return (
        f"{subject(data)}'s {data['weapon']} strike on {listed(data['units'])} in {data['hex']}: "
        f"{die}: {EFFECTS[Effect(data['effect'])]}."
    )


def _attack(data: Data) -> str:
    verb = "assaults" if data["assault"] else "attacks"
    support = f", supported by {data['support']}" if data["support"] else ""
    return f"{subject(data)} {verb} {data['hex']} with {listed(data['units'])}{support}."


def _strengths(strengths: list[Data]) -> str:
    return " + ".join(_strength(each) for each in strengths) or "the least that a hex can have"


def _strength(strength: Data) -> str:
    factors = "".join(f" x{factor:g} {cause}" for cause, factor in strength["factors"])
    return f"{strength['name']} {strength['printed']}{factors}"


def odds_in_words(data: Data) -> str:
    """The odds in `battle.results.odds_to_data`'s form, with every factor and shift."""
    shifts = f"; {_signed(data['shifts'])}: column {data['column']}" if data["shifts"] else ""
    return (
        f"attack {data['attack']} ({_strengths(data['attackers'])}) against "
        f"defense {data['defense']} ({_strengths(data['defenders'])}) is {data['base']}{shifts}"
    )


def result_in_words(result: str) -> str:
    """A cell of the Combat Results Table, spelled out (25.6)."""
    attacker, defender = result.split("/")
    parts = ["the defender counterattacks"] if "CA" in defender else []
    for who, text, letter in (("defender", defender.replace("CA", ""), "D"), ("attacker", attacker, "A")):
        harms = [f"loses {counted(int(text[1]), 'step')}"] if text.startswith(letter) else []
        if "*" in text:
            harms.append("is disrupted")
        if "R" in text:
            harms.append(f"retreats {text[-1]}, less any for terrain")
        if harms:
            parts.append(f"the {who} {listed(harms)}")
    return "; ".join(parts) or "no effect"


def _battle(data: Data) -> str:
    waived = " The defense is too weak to cost the attacker that step." if data["loss_waived"] else ""
    return (
        f"Battle for {data['hex']}: {odds_in_words(data)}. "
        f"Die {data['die']}: {data['result']} ({result_in_words(data['result'])}).{waived}"
    )


def _counterattack(data: Data) -> str:
    outcome = "a hit" if data["die"] >= data["needed"] else "a miss"
    return (
        f"{data['unit']} counterattacks {data['target']}: die {data['die']}, "
        f"needing {data['needed']} or more: {outcome}."
    )


def _route(data: Data) -> str:
    *through, end = data["path"]
    return f"from {data['start']}{f' through {listed(through)}' if through else ''} to {end}"


def _retreat(data: Data) -> str:
    return f"{listed(data['units'])} {'retreat' if len(data['units']) > 1 else 'retreats'} {_route(data)}."


def _advance(data: Data) -> str:
    return f"{data['unit']} {'exploits' if len(data['path']) > 1 else 'advances'} {_route(data)}."


def _gas(data: Data) -> str:
    kind = "persistent" if data["persistent"] else "non-persistent"
    return f"{subject(data)} strikes {data['hex']} with {kind} gas."


def _persistent_gas(data: Data) -> str:
    return f"The gas in {data['hex']} {'disperses' if data['lifts'] else 'lingers'}: die {data['die']}."


def _nuclear_strike(data: Data) -> str:
    return f"{subject(data)} makes a nuclear strike on {SPECIAL_TARGETS.get(data['target'], data['target'])}."


def _armageddon(data: Data) -> str:
    outcome = "the war goes strategic" if data["die"] <= data["fatal"] else "the war stays limited"
    return f"Armageddon roll: die {data['die']}, where {data['fatal']} or less is fatal: {outcome}."


BATTLE_EVENTS: dict[str, Callable[[Data], str]] = {
    "air surge": lambda data: (
        f"{subject(data)} takes its extra air point, and has {data['points']} this turn."
    ),
    "interdiction": lambda data: f"{subject(data)} interdicts {data['hex']} and the hexes around it.",
    "strike": _strike,
    "chemical war": lambda data: "The Pact begins chemical warfare.",
    "gas": _gas,
    "persistent gas": _persistent_gas,
    "nuclear strike": _nuclear_strike,
    "armageddon": _armageddon,
    "battle planned": lambda data: f"{subject(data)} plans to attack {data['hex']}.",
    "attack": _attack,
    "reaction": lambda data: f"{data['unit']} reacts from {data['start']} into {data['hex']}.",
    "battle": _battle,
    "counterattack": _counterattack,
    "retreat": _retreat,
    "last stand": lambda data: f"The defenders of {data['hex']} die where they stand: nobody may advance.",
    "advance": _advance,
    "breakthrough": lambda data: f"{subject(data)} breaks through at {data['hex']}.",
}
