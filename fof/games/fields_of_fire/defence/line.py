"""The events that move the Main Line of Resistance."""

from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from fof.core.action import Action, Refusal
from fof.games.fields_of_fire import places, units
from fof.games.fields_of_fire.command import movement
from fof.games.fields_of_fire.command.display import enter, with_role
from fof.games.fields_of_fire.command.menus.order import DONE, platoon_of
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.fire import volume
from fof.games.fields_of_fire.pieces import EMPLACEMENTS, Unit
from fof.games.fields_of_fire.scenario import FriendlyEventSpec
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role
from fof.games.fields_of_fire.terrain import cover as covers
from fof.games.fields_of_fire.terrain import layout
from fof.games.fields_of_fire.terrain.ground import Terrain
from fof_decks import Border

DEPTH: Final = 2  # the rows that there must be on each side of the MLR
MOST_ROWS_BEHIND: Final = 4


def can_fall_back(state: MissionState, order: FriendlyEventSpec) -> bool:
    return state.sector.line > DEPTH or layout.spare_cards(state) >= len(layout.columns(state))


def fall_back(state: MissionState, order: FriendlyEventSpec) -> None:
    """The MLR and every unpinned unit go back a row."""
    if state.sector.line <= DEPTH:
        _add_row_below(state)
    _move_line(state, -1)
    for unit in sorted(state.side(True), key=lambda each: each.place):
        if not (unit.pinned or unit.type.immobile or unit.is_vehicle) and places.row_of(unit.place) > 1:
            behind = places.step(unit.place, Border.S)
            movement.force_move(state, unit, behind, _shelter(state, unit, behind))


def _move_line(state: MissionState, rows: int) -> None:
    state.sector = replace(state.sector, line=state.sector.line + rows)
    state.record("line_moved", row=state.sector.line)


def _shelter(state: MissionState, unit: Unit, place: int) -> str | None:
    """The best cover that the unit can fire from and would not crowd."""
    most = state.scenario.constants.fire.crowding_above + 1
    free = [
        cover
        for cover in movement.open_covers(state, unit, place)
        if cover.kind not in EMPLACEMENTS
        and units.steps_in(covers.occupants(state, place, cover.name)) + unit.steps <= most
    ]
    return max(free, key=lambda cover: covers.cover_value(state, cover)).name if free else None


def _up(place: int) -> int:
    """A place's number once the rows are renumbered. The Staging Area stays row 0."""
    return place if places.row_of(place) == places.STAGING_ROW else places.step(place, Border.N)


def _add_row_below(state: MissionState) -> None:
    """The new row becomes row 1. What is pushed beyond the map's greatest extent leaves play."""
    top = state.scenario.mission.rows + places.MARGIN

    def stays(place: int) -> bool:
        return places.row_of(place) < top

    for unit in list(state.units.values()):
        if stays(unit.place):
            state.change(
                unit, place=_up(unit.place), target=None if unit.target is None else _up(unit.target)
            )
        else:
            units.remove(state, unit)
    state.terrain = Terrain({_up(at): ground for at, ground in state.terrain.ground.items() if stays(at)})
    state.covers = {_up(at): markers for at, markers in state.covers.items() if stays(at)}
    state.registered = {agency: _up(at) for agency, at in state.registered.items() if stays(at)}
    state.mines = [_up(at) for at in state.mines if stays(at)]
    state.piles = [replace(each, place=_up(each.place)) for each in state.piles if stays(each.place)]
    state.barrages = [replace(each, place=_up(each.place)) for each in state.barrages if stays(each.place)]
    state.away = {name: unit.but(place=_up(unit.place)) for name, unit in state.away.items()}
    wrecks, burning = (
        tuple(_up(at) for at in cards if stays(at)) for cards in (state.traffic.wrecks, state.traffic.burning)
    )
    state.traffic = replace(state.traffic, wrecks=wrecks, burning=burning)
    state.smoke = {_up(at): screen for at, screen in state.smoke.items() if stays(at)}
    state.fire = {}
    _renumber_controls(state)
    state.record("row_added")
    for place in layout.row_places(state, 1):
        layout.turn_up(state, place)


def _renumber_controls(state: MissionState) -> None:
    defences, ledger, ccp = state.defences, state.ledger, state.controls.ccp
    state.sector = replace(state.sector, line=state.sector.line + 1)
    state.controls = replace(state.controls, ccp=None if ccp is None else _up(ccp))
    state.defences = replace(
        defences,
        outpost=None if defences.outpost is None else _up(defences.outpost),
        fpf={agency: _up(place) for agency, place in defences.fpf.items()},
        claymores=tuple(map(_up, defences.claymores)),
    )
    enter(state, lines=tuple(map(_up, ledger.lines)), cut_lines=tuple(map(_up, ledger.cut_lines)))


def offer_advance(state: MissionState) -> None:
    """As the enemy falls back, one platoon may follow him for nothing, and take the MLR with it."""
    if 0 < state.sector.line < MOST_ROWS_BEHIND:
        state.push(Advance())


def _ways_forward(state: MissionState, hq: Unit) -> list[int]:
    if not hq.good_order or places.row_of(hq.place) != state.sector.line or movement.why_not_leave(state, hq):
        return []
    return [
        place
        for place in layout.row_places(state, state.sector.line + 1)
        if places.distance(hq.place, place) == 1 and not volume.pdf_blocks(state, hq.place, place)
    ]


@dataclass(frozen=True)
class Advance(PlayerDecision):
    """First the platoon, by its HQ, and then the card."""

    unit: str = ""

    def prompt(self, state: MissionState) -> str:
        if self.unit:
            return f"To which card does {self.unit} take its platoon?"
        return "The enemy falls back. `advance` a platoon across the MLR to move it up a row, or `done`."

    def choices(self, state: MissionState) -> list[Action]:
        if self.unit:
            return [Action("to", places.name(each)) for each in _ways_forward(state, state.units[self.unit])]
        hqs = [hq for hq in with_role(state, Role.PLT_HQ) if _ways_forward(state, hq)]
        return [*(Action("advance", hq.id) for hq in hqs), DONE]

    def choose(self, state: MissionState, action: Action) -> None:
        if self.unit:
            _advance(state, state.units[self.unit], places.named(action.target))
        elif not action.declines:
            state.push(Advance(action.target))

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return Refusal("3.2.1", "a platoon HQ just behind the MLR, in Good Order, leads its men across it")


def _advance(state: MissionState, hq: Unit, place: int) -> None:
    _move_line(state, 1)
    _add_row_above(state)
    for unit in platoon_of(state, hq):
        if movement.why_not_move(state, unit, place) is None:
            movement.move(state, unit, place, _shelter(state, unit, place))


def _add_row_above(state: MissionState) -> None:
    row = layout.last_row(state) + 1
    lacking = [place for place in layout.row_places(state, row) if place not in state.terrain.ground]
    if row <= state.sector.line + DEPTH and layout.spare_cards(state) >= len(lacking):
        state.sector = replace(state.sector, last_row=row)
        for place in lacking:
            layout.turn_up(state, place)
