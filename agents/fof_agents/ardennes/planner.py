"""Handing out the tasks: garrisons, attacks, the night's reserve, the advance or the line, and the guns."""

from fof.games.ardennes import night, stacking
from fof.games.ardennes.terms import GERMAN
from fof.games.ardennes.units import Unit
from fof.hexes.sets import Hex, has, members
from fof_agents.ardennes import guns
from fof_agents.ardennes.attacks import Attacks
from fof_agents.ardennes.plan import Plan, Task
from fof_agents.ardennes.posts import assign_post
from fof_agents.ardennes.survey import Survey

GARRISON_COVER = 2
GARRISON_ODDS = 4
NIGHT_RANGE = 5  # hexes from the enemy


def hand_out_tasks(plan: Plan) -> None:
    survey = plan.survey
    if not survey.last_word:
        _garrison(plan)
    Attacks(plan).assign()
    if not survey.turns_left:
        plan.goals.clear()  # what cannot be attacked now is out of reach, and the gains need guarding
    elif plan.side == GERMAN:
        _keep_for_the_night(plan)
    for unit in sorted([plan.state.units[each] for each in plan.idle], key=lambda u: _precedence(survey, u)):
        if unit.id in plan.goals or survey.last_word:
            plan.give(unit, Task())
        else:
            assign_post(plan, unit)
    booked = {gun for assault in plan.assaults for gun in assault.guns}
    plan.tasks |= {
        gun.id: Task() for gun in plan.guns if gun.id not in booked and guns.should_move(plan, gun)
    }


def _precedence(survey: Survey, unit: Unit) -> tuple[int, int]:
    """Those in front clear the way for those behind."""
    return int(survey.nearest[unit.hex]) if unit.hex >= 0 else 99, -unit.defense


def _garrison(plan: Plan) -> None:
    """Each victory hex that is there for the taking, or that the enemy could walk into, gets a unit."""
    state, survey = plan.state, plan.survey
    for hex_ in members(state.board.victory & ~state.occupied[1 - plan.side]):
        exposed = survey.exposure[hex_] >= survey.weights.garrison_exposure or not survey.turns_left
        if not (exposed or survey.prizes[hex_]) or survey.out_of_supply[hex_] > survey.prizes[hex_]:
            continue
        units = [state.units[each] for each in plan.idle if has(plan.reached[each], hex_)]
        troops = [
            unit for unit in units if unit.defense >= GARRISON_COVER and stacking.has_room(state, unit, hex_)
        ]
        if troops and not any(unit.id not in plan.idle and unit.attack for unit in state.at(hex_)):
            plan.give(_garrison_for(survey, hex_, troops), Task(place=hex_))


def _garrison_for(survey: Survey, hex_: Hex, troops: list[Unit]) -> Unit:
    """The unit that can best be spared, of those that are strong enough."""
    wanted = survey.threat[hex_] / GARRISON_ODDS

    def cost(unit: Unit) -> float:
        lost = unit.attack + 2 * unit.counter.mechanized + 3 * (unit.hex != hex_)
        return float(lost - survey.weights.garrison_size * min(unit.defense, wanted))

    return min(troops, key=cost)


def _keep_for_the_night(plan: Plan) -> None:
    """Armor with no attack to make moves after dark instead: then the enemy cannot answer it before dawn."""
    state, survey = plan.state, plan.survey
    stacks: dict[Hex, list[Unit]] = {}
    for unit in night.markable(state, [state.units[each] for each in plan.idle]):
        pushing = unit.counter.mechanized and unit.id in plan.goals
        if pushing and survey.nearest[unit.hex] <= NIGHT_RANGE:
            stacks.setdefault(unit.hex, []).append(unit)
    strongest = sorted(stacks.values(), key=lambda stack: -sum(unit.attack for unit in stack))
    for stack in strongest[: state.rules.markers.night]:
        if sum(unit.attack for unit in stack) >= survey.weights.night_force:
            for unit in stack:
                plan.give(unit, Task(verb="night"))
