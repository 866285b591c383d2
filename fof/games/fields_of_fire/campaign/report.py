"""The company's books between missions, and the after-action report."""

from itertools import groupby

from fof.core.ruleset import Line
from fof.core.words import counted, listed
from fof.games.fields_of_fire.campaign.books import STEP_WORDS, Service, Step
from fof.games.fields_of_fire.campaign.state import CampaignState

UNITS_IN_A_ROW = 4
HEADING = "bold"


def books(state: CampaignState) -> list[Line]:
    cells = [_unit_cell(state, name) for name in state.books.units]
    rows = ["".join(cells[start : start + UNITS_IN_A_ROW]) for start in range(0, len(cells), UNITS_IN_A_ROW)]
    words = [step.word for step in state.books.spare]
    spare = ", ".join(f"{words.count(word)} {word}" for word in STEP_WORDS if word in words)
    key = "Steps: G Green, L Line, V Veteran; a small letter cannot be promoted now; . is missing."
    return [*rows, f"Spare: {spare or 'none'}.", [(key, "dim")]]


def unit_in_books(state: CampaignState, name: str) -> list[Line]:
    """Nothing unless it is a unit of the company."""
    found = [each for each in state.books.units if each.lower() == name.lower()]
    return [
        line
        for each in found
        for line in (state.campaign.roster[each].name, _unit_cell(state, each).rstrip())
    ]


def _unit_cell(state: CampaignState, name: str) -> str:
    steps, strength = state.books.units[name], state.books.strength(name)
    letters = "".join(_letter(step) for step in steps).ljust(state.campaign.type_of(name).steps, ".")
    level = "lost" if not steps else strength.level.value + " KATUSA" * strength.katusa
    return f"{name:<6}{letters:<5}{level:<14}"


def _letter(step: Step) -> str:
    letter = step.level.value[0]
    return letter.upper() if step.may_rise else letter.lower()


def after_action(state: CampaignState) -> list[Line]:
    attempts = state.tour.attempts
    if not attempts:
        return ["No mission has ended yet."]
    casualties, points = (sum(each[key] for each in attempts) for key in ("casualties", "points"))
    return [
        [("Missions", HEADING)],
        *_missions(state),
        f"In all: {counted(casualties, 'step')} lost, and {counted(points, 'point')} of experience earned.",
        "",
        [("The company", HEADING)],
        *(_story(state, name, service) for name, service in state.tour.service.items()),
    ]


def _missions(state: CampaignState) -> list[Line]:
    scenarios = {mission.id: mission for mission in state.campaign.missions.values()}
    lines: list[Line] = []
    for number, (mission, group) in enumerate(groupby(state.tour.attempts, lambda each: each["mission"]), 1):
        attempts, scenario = list(group), scenarios[mission]
        if scenario.mission.patrol is not None:
            outcome = (
                f"{sum(each['won'] for each in attempts)} of {counted(len(attempts), 'patrol')} succeeded"
            )
        elif attempts[-1]["mission_won"]:
            outcome = f"accomplished on attempt {len(attempts)}"
        else:
            outcome = f"failed after {counted(len(attempts), 'attempt')}"
        casualties, points = (sum(each[key] for each in attempts) for key in ("casualties", "points"))
        tally = f"{counted(casualties, 'step')} lost, {counted(points, 'point')}"
        lines.append(f"{number}. {scenario.title}: {outcome}; {tally}.")
    return lines


def _story(state: CampaignState, name: str, service: tuple[Service, ...]) -> Line:
    titles = [state.campaign.missions[entry.mission].title for entry in service]
    first, last = service[0].level.value.capitalize(), service[-1].level.value.capitalize()
    levels = first if first == last else f"{first} at first, then {last}"
    told = list(zip(titles, service, strict=True))
    broken = [title for title, entry in told if not entry.came_out]
    reduced = [title for title, entry in told if 0 < entry.came_out < entry.went_in]
    fates = [
        f"{word} at {listed(where)}." for word, where in (("Broken", broken), ("Reduced", reduced)) if where
    ]
    story = f"{counted(len(service), 'mission')}, {levels}. {' '.join(fates) or 'Came through whole.'}"
    return [(f"{state.campaign.roster[name].name} ({name}): ", HEADING), (story, "")]
