"""The player's part of the AT Combat & Vehicle Movement Phase: one unit's action (10.5.1, 10.5.2)."""

from dataclasses import dataclass, replace
from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import display
from fof.games.fields_of_fire.command.menus.moves import INTO
from fof.games.fields_of_fire.command.menus.order import DONE
from fof.games.fields_of_fire.command.movement import open_covers
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.fire import concentration, engagement, spotting
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.urban import breaching
from fof.games.fields_of_fire.vehicles import driving, fleet, gunnery, reaction, transport
from fof_decks import Going, Term

_MOVE_OVER: Final = Refusal("10.5.2", "its move is over: it has entered slow going, or set down passengers")
_DOUBLES_BACK: Final = Refusal("10.5.2", "a vehicle enters a card only once in a move")
_REFUSALS: Final = {
    "engage": Refusal("10.5.2", "that needs a Spotted vehicle in sight and range, and a gun free to fire"),
    "focus": Refusal(
        "10.5.2", "an unpinned vehicle that has not moved concentrates on infantry under its VOF"
    ),
    "search": Refusal(
        "10.5.2", "an unpinned vehicle that has not moved spots an Unspotted unit in its sight"
    ),
    "shell": Refusal(
        "13.6.2", "a gun that may make breaches, and has not moved, fires at a wall that is square on to it"
    ),
    INTO: Refusal(
        "13.2.2", "in a town, a vehicle that is free to move turns into the next street of its card"
    ),
    "dismount": Refusal("10.2.2", "name one of its passengers, for whom the card has room"),
}


class Stage(Term):
    """How far an action has gone."""

    FRESH = "fresh"
    UNLOADING = "unloading"  # before a move
    ROLLING = "rolling"
    SLOWED = "slowed"
    HALTED = "halted"  # unloading after a move


@dataclass(frozen=True)
class VehicleAction(PlayerDecision):
    unit: str
    stage: Stage = Stage.FRESH
    route: tuple[str, ...] = ()  # the cards that it has left
    streets: tuple[str, ...] = ()  # and those of its present card

    def prompt(self, state: MissionState) -> str:
        where = places.name(state.units[self.unit].place)
        return f"{self.unit} is on {where}. What does it do{'' if self.stage is Stage.FRESH else ' next'}?"

    def choices(self, state: MissionState) -> list[Action]:
        unit = state.units.get(self.unit)
        if unit is None:
            return []
        actions = [Action("engage", target.id) for target in self._targets(state, unit)]
        if not unit.is_vehicle:
            return [*actions, DONE]
        if self.stage is Stage.FRESH:
            actions += [Action("focus", each.id) for each in concentration.concentration_targets(state, unit)]
            actions += [Action("search", each.id) for each in spotting.spot_targets(state, unit)]
            walls = {} if breaching.why_not_shoot(state, unit) else breaching.walls_in_range(state, unit)
            actions += [Action("shell", places.name(place)) for place in walls]
        ways = [each for each in places.neighbours(unit.place) if not self._why_not_go(state, unit, each)]
        actions += [Action("to", places.name(place)) for place in ways]
        actions += [Action(INTO, street) for street in self._turnings(state, unit)]
        actions += [
            Action("dismount", rider.id)
            for rider in fleet.passengers(state, unit)
            if transport.has_room_to_dismount(state, rider, unit.place)
        ]
        return [*actions, DONE]

    def _targets(self, state: MissionState, unit: Unit) -> list[Unit]:
        on_the_move = self.stage in (Stage.ROLLING, Stage.SLOWED)
        may_fire = fleet.chart(unit).move_and_fire is not None if on_the_move else self.stage is Stage.FRESH
        return gunnery.targets_of(state, unit) if may_fire else []

    def _turnings(self, state: MissionState, unit: Unit) -> list[str]:
        if self.stage in (Stage.SLOWED, Stage.HALTED):
            return []
        return [each for each in driving.streets_open_to(state, unit, unit.place) if each not in self.streets]

    def _why_not_go(self, state: MissionState, unit: Unit, place: int) -> Refusal | None:
        if self.stage in (Stage.SLOWED, Stage.HALTED):
            return _MOVE_OVER
        return (
            _DOUBLES_BACK if places.name(place) in self.route else driving.why_not_drive(state, unit, place)
        )

    def choose(self, state: MissionState, action: Action) -> None:
        unit = state.units[self.unit]
        if action.kind == "to":
            self._set_out(state, unit, places.named(action.target))
        elif action.kind == INTO:
            _move(state, replace(self, streets=(*self.streets, str(unit.cover))), unit.place, action.target)
        elif action.kind == "dismount":
            self._dismount(state, action.target)
        elif action.kind == "engage":
            reaction.engage(state, unit, state.units[action.target], moved=self.stage is not Stage.FRESH)
        elif not action.declines:
            _attempt(state, _as_manned(state, unit), action)
            engagement.update_fire(state)
            reaction.draw_fire(state, unit.id)

    def _set_out(self, state: MissionState, unit: Unit, place: int) -> None:
        route = (*self.route, places.name(unit.place))
        if len(driving.streets_open_to(state, unit, place)) > 1:
            state.push(Corner(unit.id, route, place))
        else:
            _move(state, VehicleAction(unit.id, route=route), place)

    def _dismount(self, state: MissionState, rider: str) -> None:
        """10.2.2: even a vehicle that stays put draws fire first."""
        stage = Stage.UNLOADING if self.stage in (Stage.FRESH, Stage.UNLOADING) else Stage.HALTED
        state.push(Dismount(rider), do(_tidy_up), replace(self, stage=stage))
        if self.stage is Stage.FRESH:
            reaction.draw_fire(state, self.unit)

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        place = display.place_called(action.target)
        if action.kind == "to" and place is not None and state.units[self.unit].is_vehicle:
            return self._why_not_go(state, state.units[self.unit], place)
        return _REFUSALS.get(action.kind)


def _attempt(state: MissionState, vehicle: Unit, action: Action) -> None:
    if action.kind == "shell":
        breaching.shoot_in(state, vehicle, places.named(action.target), exhort=False)
    elif action.kind == "focus":
        concentration.concentrate(state, vehicle, state.units[action.target])
    else:
        spotting.spot(state, vehicle, state.units[action.target])


def _move(state: MissionState, action: VehicleAction, place: int, street: str | None = None) -> None:
    slow = driving.going(state, place) is Going.SLOW
    state.push(replace(action, stage=Stage.SLOWED if slow else Stage.ROLLING))
    driving.drive(state, state.units[action.unit], place, street)
    reaction.run_the_gauntlet(state, action.unit, moving=True)


@dataclass(frozen=True)
class Corner(PlayerDecision):
    """13.2.1: an urban card that can be entered by either of two streets."""

    unit: str
    route: tuple[str, ...]
    place: int

    def prompt(self, state: MissionState) -> str:
        return f"Which street of {places.name(self.place)} does {self.unit} enter?"

    def choices(self, state: MissionState) -> list[Action]:
        return [
            Action(INTO, each) for each in driving.streets_open_to(state, state.units[self.unit], self.place)
        ]

    def choose(self, state: MissionState, action: Action) -> None:
        _move(state, VehicleAction(self.unit, route=self.route), self.place, action.target)


def _as_manned(state: MissionState, vehicle: Unit) -> Unit:
    """10.8.8: a vehicle with no crew makes its attempts with the best experience on board."""
    if fleet.chart(vehicle).crew:
        return vehicle
    levels = [rider.experience for rider in fleet.passengers(state, vehicle)]
    return state.change(
        vehicle, training=max(levels, key=lambda level: level.modifier, default=vehicle.training)
    )


def _tidy_up(state: MissionState) -> None:
    fleet.park_empty_jeeps(state)
    engagement.update_fire(state)


@dataclass(frozen=True)
class Dismount(PlayerDecision):
    """10.2.2: a passenger may go straight into cover."""

    unit: str

    def prompt(self, state: MissionState) -> str:
        return f"Does {self.unit} dismount into cover, or into the open?"

    def choices(self, state: MissionState) -> list[Action]:
        unit = state.units.get(self.unit)
        if unit is None or not unit.aboard:
            return []
        if unit.cover is not None:  # a street
            return [Action(INTO, unit.cover)]
        shelters = [cover.name for cover in open_covers(state, unit, unit.place)]
        return [Action(INTO, area) for area in (*shelters, display.OPEN)]

    def choose(self, state: MissionState, action: Action) -> None:
        unit = state.units[self.unit]
        transport.disembark(state, unit, state.units[unit.aboard], display.area_called(action.target))
