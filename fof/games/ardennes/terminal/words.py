"""Styles and turns of phrase that the terminal's parts share."""

from collections.abc import Mapping

from fof.games.ardennes.units import Unit

SIDE_LETTERS = ("G", "A")
SIDE_STYLES = ("bold #ffffff on #3a3a3a", "bold #ffffff on #1f6b2a")
# The marks whose own names would puzzle a player.
MARK_WORDS = {
    "frozen": "fixed on turn 1",
    "night": "acts tonight",
    "rested": "may still be saved for the night",
    "deployed": "just arrived",
    "suspected": "disguise used",
}


def factors(unit: Unit) -> str:
    return f"{unit.attack}-{unit.defense}-{unit.counter.movement}"


def brief(unit: Unit) -> str:
    """Its factors, and the markers on it."""
    marks = [MARK_WORDS.get(name, name) for name in unit.mark_names()]
    return factors(unit) + (f" ({', '.join(marks)})" if marks else "")


def roll(die: int, modifier: int = 0) -> str:
    return f"die {die}{modifier:+} = {die + modifier}" if modifier else f"die {die}"


def shifts(by_cause: Mapping[str, int]) -> str:
    return "".join(f", {cause} {abs(shift)}{'R' if shift > 0 else 'L'}" for cause, shift in by_cause.items())


def strengths(attack: int, defense: int, bonus: int) -> str:
    return f"{attack} to {defense}" + (f" (with a bonus of {bonus})" if bonus else "")


def chance(faces: int) -> str:
    return f"{max(0, min(6, faces))} in 6"
