"""What a player is told at the start."""

from fof.core.ruleset import Line
from fof.core.words import HEADING
from fof.games.ardennes.sequence import date
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terminal.reports import TOPICS

AIMS = (
    "You are the Germans. Break the line with infantry and artillery, pass the panzers through, "
    "and race for the bridges and road junctions before the Allies can man them.",
    "You are the Allies. Delay, blow bridges, hold the road junctions, and keep units two hexes apart "
    "so that their zones bond. Your strength grows each day.",
)
TURN = (
    "The Germans play, then the Allies: artillery supply, fuel, bridges, movement, rally, combat, traffic, "
    "supply. A short night turn follows each afternoon. You are asked only where you have a choice."
)
ORDERS = (
    "`move UNIT HEX`; `move UNIT strategic HEX`; `move UNIT dig`; `attack HEX all`; `done`. "
    f"`look` takes a hex, a town, a unit or a division, and also {', '.join(TOPICS)}."
)


def _terms(state: ArdennesState) -> str:
    scenario, rules = state.scenario, state.rules.victory
    terms = []
    if scenario.points_to_win:
        exits = (
            ""
            if scenario.settings.both_maps
            else f", and 1 for every {rules.factors_a_point} attack factors sent off the west edge"
        )
        terms.append(
            f"The Germans need {scenario.points_to_win} points at the end: 1 for each victory hex{exits}."
        )
    if scenario.settings.both_maps:
        terms.append(
            f"The Germans win at once with all of Liège, {rules.meuse_towns} of the Meuse towns, "
            f"{rules.west_hexes} victory hexes on the west map, "
            f"or {rules.exit_factors} attack factors sent on to Antwerp."
        )
    if scenario.extended:
        terms.append(
            f"At the end, {rules.extended_west_hexes} west-map hexes will do, with Bastogne taken or cut off."
        )
    terms.append(
        "Only what a supplied road reaches counts. Otherwise the Allies win, and they win at once by holding "
        f"ground in {rules.areas} German set-up areas for two turns running."
    )
    return " ".join(terms)


def brief(state: ArdennesState, side: int) -> list[Line]:
    scenario = state.scenario
    first, last = scenario.settings.first_turn, scenario.last_turn
    length = f"Turns {first} to {last}, {date(state, first)} to {date(state, last)}."
    sections = {
        "Situation": f"{scenario.sources.header.summary} {length} {AIMS[side]}",
        "Victory": _terms(state),
        "A turn": TURN,
        "Whose values": " ".join(
            ["The combat tables are the rulebook's.", *scenario.sources.origins.sentences()]
        ),
    }
    return [[(f"{title}. ", HEADING), (text, "")] for title, text in sections.items()]
