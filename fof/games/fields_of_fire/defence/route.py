"""A patrol's way out and back: route points, its objective and its return (2.6.2)."""

from msgspec.structs import replace

from fof.games.fields_of_fire import places, score
from fof.games.fields_of_fire.higher_hq import orders
from fof.games.fields_of_fire.pieces import Task, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import FriendlyEvent


def next_point(state: MissionState) -> int | None:
    patrol = state.patrol
    return patrol.route[patrol.reached] if patrol.reached < len(patrol.route) else None


def next_goal(state: MissionState) -> int | None:
    """The card that the patrol must enter next. None once only the way home is left."""
    point = next_point(state)
    if point is None and state.patrol.route and not state.patrol.objective_reached:
        return state.controls.primary
    return point


def note_move(state: MissionState, unit: Unit, origin: int) -> None:
    """A unit has come from `origin` to another card. One unit's touch is enough, but points go in order."""
    if not state.patrol.route or unit.garrison:
        return
    line, point = state.sector.line, next_point(state)
    if next_goal(state) is None and places.row_of(unit.place) <= line < places.row_of(origin):
        _come_home(state, unit)
    if unit.place == state.controls.primary and not state.patrol.objective_reached:
        state.patrol = replace(state.patrol, objective_reached=True)
        state.record("objective_reached", unit=unit.id, place=places.name(unit.place))
    if point is not None and places.distance(unit.place, point) < places.distance(origin, point):
        _close_on(state, unit, point)


def _close_on(state: MissionState, unit: Unit, point: int) -> None:
    order = orders.current_order(state)
    if order is not None and order.event is FriendlyEvent.FOLLOW_ROUTE:
        orders.meet_order(state)
    if unit.place == point:
        state.patrol = replace(state.patrol, reached=state.patrol.reached + 1)
        state.record("route_point", unit=unit.id, number=state.patrol.reached, place=places.name(point))
        score.award(state, Task.ROUTE_POINT)


def _come_home(state: MissionState, unit: Unit) -> None:
    if not state.patrol.returned:
        state.patrol = replace(state.patrol, returned=True)
        state.record("patrol_home", unit=unit.id)


def shortfalls(state: MissionState) -> list[str]:
    patrol = state.patrol
    if patrol.skipped:
        return ["the platoon did not go out"]
    if not patrol.route:
        return []
    left = len(patrol.route) - patrol.reached
    unmet = {
        f"{left} route point{' was' if left == 1 else 's were'} not reached": left > 0,
        "the objective was not reached": not patrol.objective_reached,
        "nobody came back across the MLR with the job done": not patrol.returned,
    }
    return [text for text, applies in unmet.items() if applies]


def may_be_promoted(state: MissionState, unit: Unit) -> bool:
    """12.3.1: a patrol's points go to those who went out."""
    patrol = state.patrol
    return not patrol.platoon or unit.platoon == patrol.platoon or unit.id in patrol.members
