"""What a player needs to know before the first order."""

from fof.core.ruleset import Line
from fof.core.words import HEADING, listed
from fof.games.nato import cities, surrender
from fof.games.nato.notation import SIDE_NAMES
from fof.games.nato.scenario.special_schema import Briefing
from fof.games.nato.scenario.terms import NATO, SIDES, WP
from fof.games.nato.state import NatoState
from fof.hexes.sets import members

TURN = [
    "Each turn is a day. The Pact plays all of its phases, then NATO. You are asked only where you have a "
    "choice, and `done` or `pass` moves on.",
    "1. Movement, in four segments: rail, air and sea, ground, helicopter. A hex holds {limit} steps. "
    "Entering or leaving the hexes around an enemy unit costs 1 more.",
    "2. Battle planning: the Pact marks every hex that it will attack, and then must. NATO need not.",
    "3. Strikes: air points disrupt units, which halves their strength, or destroy steps.",
    "4. Combat: one die on the odds. A1: the attacker loses a step. D1: the defender does. R1: it retreats "
    "a hex. *: disrupted. CA: it counterattacks. 4:1 is a fair attack, and 6:1 a strong one.",
    "5. Reserves: units that were held back move again, through any gap that the battles made.",
]
MOST_NAMED = 20
LOOKING = (
    "Counters read attack-defense-movement. `look` takes a unit, city, country or hex, or one of: {topics}."
)


def brief(state: NatoState, side: int, text: Briefing) -> list[Line]:
    sections = {
        f"You command {'the Warsaw Pact' if side == WP else 'NATO'}": [text.situation],
        "Victory": victory_terms(state),
        "A turn": [line.format(limit=state.rules.stacking_limit) for line in TURN],
        "Special rules": [f"- {rule}" for rule in text.special],
        "Advice": [getattr(text.advice, SIDES[side])],
        "What is not from the printed game": [*state.scenario.sources.origins.sentences(), text.transcribed],
    }
    lines: list[Line] = []
    for heading, paragraphs in sections.items():
        lines += [[(heading, HEADING)], *paragraphs, ""]
    return lines[:-1]


def first_orders(side: int, text: Briefing, topics: list[str]) -> list[Line]:
    return [getattr(text.first_orders, SIDES[side]), LOOKING.format(topics=", ".join(topics))]


def victory_terms(state: NatoState) -> list[str]:
    victory = state.rules.victory
    taken = "taken or cut off from the west" if victory.isolated_cities_score else "taken"
    lines = [
        f"After turn {state.scenario.turns} the Pact scores the cities it has {taken}: {_prizes(state)}."
    ]
    if state.board.regions.west_of_rhine & state.scenario.in_play:
        lines += _whole_front_terms(state)
    for nation, limit in state.rules.surrender_at.items():
        if surrender.cities_of(state, nation):
            bonus = victory.surrender_bonus.get(nation, 0)
            more = f", and the Pact scores {bonus} more" if bonus else ""
            lines.append(
                f"{nation.value} surrenders if a turn ends with {limit} points of its cities lost. "
                f"Its army is removed, and its other cities fall{more}."
            )
    lines.append(
        "NATO scores any Pact city that it holds each turn, and wins outright with "
        f"{state.rules.cities_to_turn_the_tide} of them."
    )
    return [*lines, f"The Pact's points less NATO's decide it: {_chart(state)}."]


def _whole_front_terms(state: NatoState) -> list[str]:
    lines = [
        "The Pact wins outright if a turn ends with a ground unit west of the Rhine, and that unit's HQ in "
        "supply. NATO wins outright by relieving West Berlin or taking Prague, and scores "
        f"{state.rules.west_berlin_points} for holding West Berlin to the end."
    ]
    chart = state.rules.victory.forward_defense
    if chart:
        lines.append(
            f"For forward defense NATO scores each turn: {listed(map(str, chart))} while it has lost "
            f"{listed(map(str, range(len(chart))))} West German cities, in that order."
        )
    return lines


def _prizes(state: NatoState) -> str:
    by_value: dict[int, list[str]] = {}
    for hex_ in members(state.home_cities[NATO]):
        by_value.setdefault(cities.value(state, hex_), []).append(state.board.city_at[hex_].name)
    return "; ".join(
        f"{value} {'each ' if len(names) > 1 else ''}for {_in_short(names)}"
        for value, names in sorted(by_value.items(), reverse=True)
    )


def _in_short(names: list[str]) -> str:
    return listed(_name_once(names)) if len(names) <= MOST_NAMED else f"{len(names)} lesser cities"


def _name_once(names: list[str]) -> list[str]:
    return [name if names.count(name) == 1 else f"the hexes of {name}" for name in dict.fromkeys(names)]


def _chart(state: NatoState) -> str:
    levels = state.rules.victory.levels
    entries = []
    for index, level in enumerate(levels):
        top = levels[index - 1].margin - 1
        if index == 0:
            span = f"{level.margin} or more"
        elif level is levels[-1]:
            span = f"{top} or less"
        else:
            span = str(top) if top == level.margin else f"{level.margin} to {top}"
        entries.append(f"{span} {'' if level.winner is None else SIDE_NAMES[level.winner] + ' '}{level.name}")
    return ", ".join(entries)
