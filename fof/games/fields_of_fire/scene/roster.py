"""The company's books between missions (12.2), laid out as its table of organisation."""

from collections import Counter

from fof.core.scene import Item, Json, Panel, Spot
from fof.core.words import counted
from fof.games.fields_of_fire.campaign.books import STEP_WORDS, Step
from fof.games.fields_of_fire.campaign.state import CampaignState
from fof.games.fields_of_fire.command import skills
from fof.games.fields_of_fire.scene import counters
from fof.games.fields_of_fire.terminal.labels import spoken
from fof.games.fields_of_fire.terms import Role

_STAFF = (Role.CO_HQ, Role.XO, Role.FIRST_SGT)
_RIFLES = (Role.PLT_HQ, Role.SQUAD)


def step_spot(word: str) -> Spot:
    return f"step:{word}"


def roster(state: CampaignState) -> Json:
    groups: dict[str, list[Json]] = {}
    for name in state.books.units:
        groups.setdefault(_formation(state, name), []).append(_line(state, name))
    spare = Counter(step.word for step in state.books.spare)
    return {
        "title": f"After {state.scenario.title}",
        "points": skills.points(state),
        "groups": [{"title": title, "units": units} for title, units in groups.items()],
        "spare": [{"word": word, "count": spare[word]} for word in STEP_WORDS],
    }


def _formation(state: CampaignState, name: str) -> str:
    role = state.campaign.type_of(name).role
    if role in _STAFF:
        return "Company HQ"
    return f"Platoon {state.campaign.roster[name].platoon}" if role in _RIFLES else "Weapons"


def _line(state: CampaignState, name: str) -> Json:
    unit_type, strength = state.campaign.type_of(name), state.books.strength(name)
    return {
        "counter": {
            "id": name,
            "friendly": True,
            **counters.printed(unit_type, unit_type.weapon),
            "platoon": state.campaign.roster[name].platoon,
            "steps": strength.steps,
            "experience": strength.level.value if strength.steps else "",
        },
        "name": state.campaign.roster[name].name,
        "steps": [_step(step) for step in state.books.units[name]],
        "skills": [spoken(skill) for skill in skills.held_by(state, name)],
    }


def _step(step: Step) -> Json:
    return {"level": step.level.value, "may_rise": step.may_rise, "katusa": step.katusa}


def details(state: CampaignState, name: str) -> list[str]:
    if name not in state.books.units:
        return []
    steps, strength = state.books.units[name], state.books.strength(name)
    words = [
        step.level.value + " KATUSA" * step.katusa + " (may not rise)" * (not step.may_rise) for step in steps
    ]
    return [
        state.campaign.roster[name].name,
        f"A {strength.level.value} unit. Its steps: {', '.join(words)}."
        if steps
        else "It has no steps left.",
        *(
            f"{state.campaign.missions[each.mission].title}: went in with {counted(each.went_in, 'step')}, "
            f"came out with {each.came_out}."
            for each in state.tour.service.get(name, ())
        ),
    ]


def record(state: CampaignState, folded: bool) -> list[Panel]:
    """Each attempt so far."""
    titles = {mission.id: mission.title for mission in state.campaign.missions.values()}
    items = [
        Item(
            f"{titles[each['mission']]}, attempt {each['attempt']}",
            f"{'won' if each['won'] else 'failed'}, {each['casualties']} lost, {each['points']} xp",
        )
        for each in state.tour.attempts
    ]
    return [Panel("The campaign so far", items, folded)] if items else []
