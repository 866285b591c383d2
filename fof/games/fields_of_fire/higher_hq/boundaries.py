"""The events that move the company's boundaries (3.1)."""

from msgspec.structs import replace

from fof.games.fields_of_fire import draws, places
from fof.games.fields_of_fire.enemy import markers
from fof.games.fields_of_fire.scenario import FriendlyEventSpec
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terrain import layout


def _can_lay(state: MissionState, cards: list[int]) -> bool:
    new = [place for place in cards if place not in state.terrain.ground]
    return len(new) <= layout.spare_cards(state) and all(layout.can_grow(state, place) for place in new)


def _take_in(state: MissionState, cards: list[int]) -> None:
    for place in cards:
        layout.turn_up(state, place)
    markers.mark_cards(state, cards)
    state.record("boundary_moves", places=[places.name(place) for place in cards])


def _column(state: MissionState, column: int) -> list[int]:
    return [places.at(row, column) for row in range(1, layout.last_row(state) + 1)]


def open_flanks(state: MissionState) -> list[int]:
    """The columns beside the boundaries for which there is room, and cards enough."""
    flanks = (state.sector.first_column - 1, state.sector.last_column + 1)
    return [column for column in flanks if _can_lay(state, _column(state, column))]


def widen_front(state: MissionState, order: FriendlyEventSpec) -> None:
    column, sector = draws.choose(state, "flank", open_flanks(state)), state.sector
    state.sector = replace(
        sector, first_column=min(column, sector.first_column), last_column=max(column, sector.last_column)
    )
    _take_in(state, _column(state, column))


def can_push_on(state: MissionState) -> bool:
    return _can_lay(state, layout.row_places(state, layout.last_row(state) + 1))


def push_on(state: MissionState, order: FriendlyEventSpec) -> None:
    row = layout.last_row(state) + 1
    state.sector = replace(state.sector, last_row=row)
    _take_in(state, layout.row_places(state, row))
    if order.adds_objective:
        column = state.scenario.mission.objective_column or draws.choose(
            state, "objective", layout.columns(state)
        )
        state.controls = replace(state.controls, secondary=places.at(row, column))
