"""The script's choices in the movement phase: which unit is next, and where it goes."""

import numpy as np

from fof.core.action import Action
from fof.games.ardennes import control
from fof.games.ardennes.movement import offmap
from fof.games.ardennes.movement.orders import Orders
from fof.games.ardennes.movement.routes import FRESH, Mode, Routes, Trip
from fof.games.ardennes.terms import ALLIED, GERMAN
from fof.games.ardennes.units import MOVED, Unit
from fof.hexes.sets import has, members
from fof_agents.ardennes import guns
from fof_agents.ardennes.answers import SURE, Answer, Destinations, Hexes, Option, Ratings, Term, Topic
from fof_agents.ardennes.menu import Menu
from fof_agents.ardennes.plan import Plan, Task
from fof_agents.ardennes.posts import rides
from fof_agents.ardennes.roads import points_denied
from fof_agents.ardennes.survey import COVER, Troops
from fof_agents.operations.fields import Field

TETHER = 5  # hexes that a unit may get ahead of its next friend
FAIR_ODDS = 2.0  # against it, that it shrugs off
DUG_IN = 2.4  # against ground that a unit merely knows
NEED = 7.0  # logits for a hex that is e times as much in need
POINT = 20.0  # and for a victory point, in the last move of the game
ERRAND_LEAD = 1.5
WEIGHTY = 4  # attack factors: a lesser unit runs its errand without a second thought
EXIT_SIGHT = 12  # hexes
SAME_WAY = 3  # hexes


def next_unit(menu: Menu, plan: Plan) -> Answer:
    offered = {action.target: action for action in menu.actions if action.kind == "move"}
    for unit_id, task in plan.tasks.items():
        unit = menu.state.units[unit_id]
        if unit.marks & MOVED or (move := offered.get(unit.name)) is None:
            continue
        if task.verb == "night" and (mark := Action("night", unit.name)) in menu.actions:
            return Ratings(Topic.NIGHT, [Option(mark, SURE, unit, unit.hex), Option(move, 0.0, unit)])
        return move
    detached = [
        menu.state.units[piece]
        for piece in sorted(menu.state.parents.keys() - plan.survey.state.parents.keys())
    ]
    return next((offered[unit.name] for unit in detached if unit.name in offered), menu.decline)


def order(menu: Menu, plan: Plan) -> Answer:
    question, state = menu.question, menu.state
    assert isinstance(question, Orders)
    unit, task = state.units[question.unit], plan.tasks.get(question.unit, Task())
    if fixed := _fixed_order(menu, plan, unit, task):
        return fixed
    actions, places = menu.destinations()
    if question.trip.mode is Mode.STRATEGIC:
        safe = [index for index, hex_ in enumerate(places) if not has(plan.survey.close, hex_)]
        if safe and not plan.survey.last_word:
            actions, places = [actions[index] for index in safe], [places[index] for index in safe]
    elif unit.hex >= 0 and (stay := _stay(menu, plan, unit, task)):
        actions, places = [stay, *actions], [unit.hex, *places]
    near = len(places)
    if question.trip == FRESH and task.place is None and (column := menu.find("strategic")):
        far = _column_ends(menu, plan, unit, task)
        actions, places = actions + [column] * len(far), places + far
    if not places:
        return menu.decline
    hexes = np.array(places, dtype=np.intp)
    if unit.counter.artillery:
        merits = guns.site_merits(plan, unit, hexes)
        merits[near:] -= plan.survey.weights.column
        return actions[int(merits.argmax())]
    terms = _terms(menu, plan, unit, task, hexes)
    terms[Term.COLUMN, near:] = 1
    merits = _weights(plan, task) @ terms
    if question.trip != FRESH:
        return actions[int(merits.argmax())]
    topic = Topic.LINE if task.goal is None else Topic.PUSH
    if task.place in places:
        topic = Topic.ERRAND
        merits[places.index(task.place)] = merits.max() + ERRAND_LEAD
    return Destinations(topic, unit, actions, hexes, merits, terms)


def _fixed_order(menu: Menu, plan: Plan, unit: Unit, task: Task) -> Action | None:
    """One that leaves no hex to be chosen."""
    if task.verb and unit is plan.survey.state.units[unit.id] and (action := menu.find(task.verb)):
        return action
    if task.place is not None and (task.place < 0 or unit.attack < WEIGHTY):
        wanted = Action("to", menu.state.board.name(task.place))
        return wanted if wanted in menu.actions else None
    if unit.side == GERMAN:
        return menu.find("tow") if unit.counter.artillery else _exit(menu, plan, unit)
    return None


def _exit(menu: Menu, plan: Plan, unit: Unit) -> Action | None:
    """Off the map for points, where a supplied road leads to the edge and no town is left to take."""
    state, survey = menu.state, plan.survey
    edge = sum(offmap.ways_off(state, GERMAN).values())
    if unit.hex < 0 or not state.board.grid.disc(unit.hex, EXIT_SIGHT) & edge:
        return None
    if (state.scenario.points_to_win and survey.turns_left > 1) or plan.atlas.victory[unit.hex]:
        return None
    if plan.reached.get(unit.id, 0) & state.board.victory & ~state.held:
        return None
    for place, brink in Routes(state, unit, FRESH).exits().items():
        wanted = Action("to", state.board.name(place))
        if survey.supplied[brink] and plan.atlas.road[brink] and wanted in menu.actions:
            return wanted
    return None


def _stay(menu: Menu, plan: Plan, unit: Unit, task: Task) -> Action | None:
    """A defender in bare ground digs in."""
    bare = plan.atlas.bonus[unit.side][unit.hex] < menu.state.rules.bonus.improved
    digs = bare and task.assault is None and task.goal is None and not unit.counter.artillery
    return (menu.find("dig") if digs else None) or menu.find("stay")


def _column_ends(menu: Menu, plan: Plan, unit: Unit, task: Task) -> list[int]:
    """Where strategic movement could safely take a unit that has far to go."""
    bound = task.goal is not None or task.post is not None or unit.hex < 0 or unit.counter.artillery
    if not bound and not plan.survey.last_word:
        return []
    ends = Routes(menu.state, unit, Trip(Mode.STRATEGIC)).ends()
    return members(ends if plan.survey.last_word else ends & ~plan.survey.close)


def _terms(menu: Menu, plan: Plan, unit: Unit, task: Task, hexes: Hexes) -> Field:
    state, survey, atlas = menu.state, plan.survey, plan.atlas
    terms = np.zeros((len(Term), len(hexes)))
    if survey.last_word:
        terms[Term.CUT] = points_denied(state, atlas, unit, hexes)
    elif unit.side == ALLIED:
        terms[Term.CUT] = survey.lifelines[hexes]
    if task.goal is not None:
        terms[Term.PROGRESS] = -survey.way_to(task.goal, unit.counter.mechanized)[hexes]
    elif task.post is not None:
        way = survey.way_to(_first_post_near(plan, task.post), rides(unit))
        terms[Term.PROGRESS] = -way[hexes] - atlas.distance[task.post][hexes]
    friends = Troops(state, unit.side, without=unit.id)
    apart = atlas.distance[hexes][:, friends.hexes]
    cover, next_friend = COVER.take(apart) @ friends.defense, apart.min(axis=1, initial=99)
    terms[Term.NEED] = (survey.log_worth[hexes] if task.goal is None else 0) - cover / survey.enough[hexes]
    terms[Term.UNSUPPLIED] = unsupplied = survey.out_of_supply[hexes]
    if prizes := control.controlled(state, 1 - unit.side) & state.board.victory:
        terms[Term.PRIZE] = atlas.mask(prizes)[hexes] & (unsupplied <= 1)
    terms[Term.SHELTER] = bonus = atlas.bonus[unit.side][hexes]
    odds = survey.threat[hexes] / (cover + bonus + unit.defense)
    terms[Term.DANGER] = np.minimum(np.maximum(odds - FAIR_ODDS, 0), 5)
    terms[Term.ASTRAY] = np.maximum(next_friend, TETHER) - TETHER
    terms[Term.BONDED] = next_friend == 2
    if unit.hex >= 0 and hexes[0] == unit.hex:
        terms[Term.ROOTED, 0] = DUG_IN if has(state.improved | state.digging, unit.hex) else 1
    terms[Term.ENVELOP] = plan.envelop[hexes] * (next_friend > 0)
    return terms


def _first_post_near(plan: Plan, post: int) -> int:
    """Ways are dear to work out, so neighbouring posts share one."""
    posts = (task.post for task in plan.tasks.values() if task.post is not None)
    return next((each for each in posts if plan.atlas.distance[post, each] <= SAME_WAY), post)


def _weights(plan: Plan, task: Task) -> Field:
    weights, row = plan.survey.weights, np.zeros(len(Term))
    row[Term.COLUMN] = -weights.column
    if plan.survey.last_word:
        row[Term.CUT], row[Term.ROOTED], row[Term.ENVELOP] = POINT, weights.rooted, weights.envelop
        row[Term.PRIZE] = POINT / 4  # beyond the point that it denies, which a friend may already do
        return row
    if task.goal is None and task.post is None:
        row[Term.NEED], row[Term.BONDED], row[Term.ROOTED] = NEED, weights.bonded, weights.rooted
        row[Term.DANGER], row[Term.PRIZE], row[Term.CUT] = (
            -weights.line_danger,
            weights.prize / 2,
            weights.cut,
        )
    else:
        row[Term.PROGRESS], row[Term.PRIZE], row[Term.SHELTER] = weights.progress, weights.prize, 0.2
        row[Term.UNSUPPLIED], row[Term.DANGER] = -weights.unsupplied, -weights.danger
        if task.goal is None:
            row[Term.NEED] = NEED / 10
        else:
            row[Term.ASTRAY], row[Term.NEED] = -weights.astray, weights.spread
    row[Term.ENVELOP] = weights.envelop
    return row
