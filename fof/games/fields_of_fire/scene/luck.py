"""Each draw that mattered, beside what a fair, whole deck gives."""

from collections.abc import Sequence
from math import comb
from statistics import fmean, pvariance

from fof.core.log import Event
from fof.core.scene import Roll
from fof.games.fields_of_fire import draws
from fof.games.fields_of_fire.units import ENEMY_PREFIX
from fof_decks import ActionCard, CombatResult, Mark

YOU, ENEMY = "You", "The enemy"


def rolls(deck: Sequence[ActionCard], event: Event) -> list[Roll]:
    """Each is counted so that more is better for the side that it is put down to."""
    data = event.data
    if event.kind == "commands" and data["card"] is not None:
        numbers = [card.activated if data["source"] == "activated" else card.initiative for card in deck]
        return [Roll(YOU, data["base"], fmean(numbers), pvariance(numbers), "commands per card")]
    if event.kind == "attempt":
        side = ENEMY if data["unit"].startswith(ENEMY_PREFIX) else YOU
        return [_any_of(side, deck, data["cards"], Mark(data["mark"]), "success per attempt")]
    if event.kind == "contact_check" and data["cards"]:
        return [_any_of(ENEMY, deck, data["cards"], Mark.CONTACT, "contact per PC marker")]
    if event.kind == "combat":
        side, results = ENEMY if data["friendly"] else YOU, [card.combat_result(data["ncm"]) for card in deck]
        return [
            _yes_or_no(side, data["result"] == result.value, results.count(result) / len(deck), what)
            for result, what in (
                (CombatResult.HIT, "hits per combat card"),
                (CombatResult.PIN, "pins per combat card"),
            )
        ]
    return []


def _any_of(side: str, deck: Sequence[ActionCard], drawn: list[int], mark: Mark, what: str) -> Roll:
    blanks = sum(not draws.succeeds(card, mark) for card in deck)
    chance = 1 - comb(blanks, len(drawn)) / comb(len(deck), len(drawn))
    return _yes_or_no(side, any(draws.succeeds(deck[number - 1], mark) for number in drawn), chance, what)


def _yes_or_no(side: str, happened: bool, chance: float, what: str) -> Roll:
    return Roll(side, float(happened), chance, chance * (1 - chance), what)
