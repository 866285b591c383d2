"""The briefing: enough to start a mission without the rulebook."""

from collections.abc import Iterator

from fof.core.ruleset import Line
from fof.core.words import HEADING, counted, listed
from fof.games.fields_of_fire.mission_tables import Mission
from fof.games.fields_of_fire.scenario import Agency, Scenario
from fof.games.fields_of_fire.terminal import defences, mission_words, town
from fof.games.fields_of_fire.terminal.labels import area_text
from fof.games.fields_of_fire.terms import SpecialRule

_TURN = (
    "Your HQs draw commands, and each order costs one (two for a whole platoon). The company HQ goes first: "
    "an HQ that it activates draws more. Unspent commands can be saved. Then the enemy acts, by its own "
    "tables. Then each PC (potential contact) marker under your units may turn into a real enemy. Last, "
    "everyone under fire draws a card: miss, pin or hit."
)
_FIRE = (
    "Units open fire by themselves at any spotted enemy in sight, and keep firing until told to stop. "
    "An enemy marked ? must be spotted first. A unit that moves is Exposed for the turn, so send one "
    "squad ahead, and keep the rest where they can see and shoot."
)
_RADIO_VOICE = (
    "An HQ can order only the units that share its card and its cover. Its radio reaches other HQs while "
    "they are in sight and out of cover; field phones need a line."
)
_SIMPLE_VOICE = "An unpinned HQ can order the units on its own card, and reach other HQs anywhere."
_ORDERS = (
    ("default", "accept the suggested set-up"),
    ("activate 1PL", "the company HQ (CO) puts 1st Platoon's HQ to work"),
    ("done", "an HQ saves the commands that it has left, and the next one draws"),
    ("draw 2PL", "when several HQs are waiting, you pick the one that draws next"),
    ("platoon-move 1PL A1", "1PL leads its platoon to card A1; `move 1/1 A1` would send its 1st Squad alone"),
    ("cover 1/1", "the squad looks for cover; `spot`, `grenade` and `call` (artillery) come later"),
    ("look A1", "all that is known of a card or a unit; `map` draws the map again"),
)


def briefing(scenario: Scenario) -> list[Line]:
    voice = _SIMPLE_VOICE if scenario.has(SpecialRule.SIMPLE_COMMUNICATIONS) else _RADIO_VOICE
    special = mission_words.special_text(scenario)
    lines = [
        _section("Situation", scenario.situation),
        _section("Enemy", mission_words.enemy_text(scenario)),
        _section("To win", _victory(scenario)),
        *([_section("Special", special)] if special else []),
        *(_section("On call", _support(agency)) for agency in scenario.agencies),
        "",
        _section("A turn", _TURN),
        _section("Fire", _FIRE),
        _section("Control", voice),
        *([_section("Town", town.BRIEFING)] if scenario.urban else []),
        *(_section(title, text) for title, text in defences.briefing(scenario).items()),
    ]
    if origins := scenario.sources.origins.sentences():
        lines += ["", [(" ".join(origins), "dim")]]
    return lines


def first_orders() -> list[Line]:
    return [[(f"  {order:<21}", "bold cyan"), (meaning, "")] for order, meaning in _ORDERS]


def _section(title: str, text: str) -> Line:
    return [(f"{title}. ", HEADING), (text, "")]


def _victory(scenario: Scenario) -> str:
    mission = scenario.mission
    if mission.patrol is not None and mission.patrol.route_points:
        return (
            f"Within {mission.turns} turns, a patrol must enter its {mission.patrol.route_points} route "
            "points in order and its objective, and then come back across the MLR. One unit is enough for "
            "each."
        )
    text = f"At the end of turn {mission.attempt(1).turns}, {'; and '.join(_demands(mission))}"
    text += ". A card is clear if it has no enemy unit and no PC marker; to hold it, stand on it as well."
    if mission.reattempts:
        text += f" If you fall short, you regroup for {counted(mission.reattempts, 'more attempt')}."
    return text


def _demands(mission: Mission) -> Iterator[str]:
    goal = mission.goal
    if mission.objective_row:
        yield "hold both objectives" if mission.secondary_row else "hold the objective"
    if goal.clear_objective:
        yield "have the objective clear"
    if mission.rows_to_clear:
        rows = "rows" if len(mission.rows_to_clear) > 1 else "row"
        yield f"have {rows} {listed(map(str, mission.rows_to_clear))} clear"
    if goal.clear:
        yield f"have {area_text(goal.clear)} clear"
    if goal.secure:
        yield f"hold {area_text(goal.secure)}"
    if goal.clear_count:
        yield f"have {goal.clear_count} cards clear"
    if goal.secure_count:
        yield f"hold {goal.secure_count} cards{' behind the MLR' if goal.behind_line else ''}"


def _support(agency: Agency) -> str:
    fires = [
        fire.shell.value
        + (f" {fire.vof:+d}" if fire.vof else "")
        + ("" if fire.missions is None else f" ({counted(fire.missions, 'mission')})")
        for fire in agency.fires
    ]
    return f"{agency.name}: {listed(fires)}."
