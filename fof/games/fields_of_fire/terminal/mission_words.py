"""What a briefing says of the enemy, and of the special rules that a player must know."""

from collections.abc import Iterator

from fof.core.words import listed
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.terminal.labels import spoken
from fof.games.fields_of_fire.terms import SpecialRule

_RULES = {
    SpecialRule.NO_MORTARS_FROM_WOODS: "Mortars cannot fire from Woods.",
    SpecialRule.NO_FRONT_LINE: "There is no front line: the enemy may be in any direction.",
    SpecialRule.NO_DIAGONAL_MOVES: "Nobody moves diagonally.",
    SpecialRule.DOWNHILL_GRENADES: "Hand grenades reach the next card downhill, along a line of fire.",
    SpecialRule.ENEMY_PREFERS_GRENADES: "An enemy on your card always attacks with grenades.",
    SpecialRule.EVACUATION_FROM_STAGING: "Casualties are evacuated from any card of the Staging Area.",
    SpecialRule.NO_PRISONERS: "Your company takes no prisoners.",
    SpecialRule.ENEMY_TAKES_NO_PRISONERS: "The enemy takes no prisoners.",
}


def enemy_text(scenario: Scenario) -> str:
    enemy = scenario.enemy
    fanatic = " They are fanatics, who do not become Litter or Paralyzed Teams." if enemy.fanatic else ""
    level = enemy.experience.value.capitalize()
    return f"{enemy.name}: {level} troops, with {spoken(enemy.tactics)} tactics.{fanatic}"


def special_text(scenario: Scenario) -> str:
    return " ".join(
        [*(text for rule, text in _RULES.items() if scenario.has(rule)), *_of_the_mission(scenario)]
    )


def _of_the_mission(scenario: Scenario) -> Iterator[str]:
    mission = scenario.mission
    if scenario.has(SpecialRule.MARKERS_RETURN) and mission.contacts:
        yield "At the end of each turn, a PC marker returns to every card that you do not occupy."
    if mission.map.crest:
        yield "The crest between the columns gives cover, and is seen across only within a row."
    if mission.attempts:
        yield f"The attempts last {listed(str(each.turns) for each in mission.attempts)} turns."
    if any(scenario.unit_types[line.type].engineer for line in scenario.company.units):
        yield "Engineers may clear a minefield, by infiltrating into it or with `clear-mines`."
