"""Lift commands: their use, loss and recovery (15.1), and declaring operations in advance (15.2)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import lacks
from fof.games.nato import special
from fof.games.nato.battle.coordination import why_not_coordinate
from fof.games.nato.movement.orders import CONTAMINATED, ON_A_TRAIN, Destinations, Orders, why_not_set_out
from fof.games.nato.movement.record import COMMAND_FOR, Mission, Operation
from fof.games.nato.scenario.terms import NATO, SIDES, WP, Lift
from fof.games.nato.state import NatoState
from fof.games.nato.units import MOVED, ON_TRAIN, SHAKEN, SPENT, Unit
from fof.hexes.sets import Hex, HexSet, members, only

LAUNCH: Final = Action("launch")

CANNOT_FLY: Final = Refusal("3.2.3", "only airborne and airmobile units travel by air")
NOT_FROM_A_BOX: Final = Refusal("16.2", "no ship sails from a reinforcement box")
NO_COMMAND: Final = Refusal("15.1", "no lift command of that kind is ready")
SHAKEN_UNIT: Final = Refusal("12.5.1", "a disrupted or suppressed unit moves only one hex, on the ground")
ENEMY_ZONE: Final = Refusal("8.1", "that way of moving neither starts nor ends in an enemy zone of control")
NOT_DECLARED: Final = Refusal("15.2", "that is too near an operation already carried out: declare both first")
CITY_ASSAULT: Final = Refusal("27.1", "a city can never be assaulted")
AT_PEACE: Final = Refusal("", "no lift command is used before the war")
NOTHING_DECLARED: Final = Refusal("15.2", "no declared operation is waiting")


def recover_lift(state: NatoState) -> None:
    """The Joint Status Phase makes every surviving command ready again."""
    for side in (WP, NATO):
        state.lift.ready[side] = state.lift.commands[side].copy()


def why_no_command(state: NatoState, unit: Unit, mission: Mission) -> Refusal | None:
    """Each step of a passenger takes a command of its own."""
    if special.at_peace(state):
        return AT_PEACE
    return None if state.lift.ready[unit.side][COMMAND_FOR[mission]] >= unit.steps else NO_COMMAND


def use_commands(state: NatoState, unit: Unit, mission: Mission) -> None:
    state.lift.ready[unit.side][COMMAND_FOR[mission]] -= unit.steps


def lose_command(state: NatoState, side: int, command: Lift) -> None:
    state.lift.commands[side][command] -= 1
    left = state.lift.commands[side][command]
    state.record("command lost", side=SIDES[side], command=command.value, left=left)


def why_not_board(state: NatoState, unit: Unit) -> Refusal | None:
    """What ferries and transports all ask of a passenger (14.1.1, 14.2.1, 16.1.1, 16.2.1)."""
    refusal = why_not_set_out(unit)
    if refusal is not None:
        return refusal
    if unit.has(ON_TRAIN):
        return ON_A_TRAIN
    if unit.has(SHAKEN):
        return SHAKEN_UNIT
    return CONTAMINATED if unit.bit & state.strikes.contaminated else None


def bar_late_declarations(state: NatoState, where: Destinations) -> None:
    """No operation is improvised near one whose outcome is known (15.2)."""
    if state.lift.flown:
        reach = state.scenario.movement.limits.declaration_range
        where.bar(state.board.grid.within(state.lift.flown, reach), NOT_DECLARED)


def bar_unlawful_assaults(state: NatoState, unit: Unit, where: Destinations) -> None:
    """An assault is on no city, and by units that can fight together (27.1)."""
    defended = state.occupied(1 - unit.side)
    where.bar(defended & state.board.cities, CITY_ASSAULT)
    joined = state.occupied(unit.side)
    for operation in state.lift.declared:
        joined |= only(operation.destination)
    for hex_ in members(where.hexes & defended & joined):
        party = [other for other in bound_for(state, unit.side, hex_) if other.id != unit.id]
        refusal = why_not_coordinate(state, [*party, unit.at(hex_)], assault=True)
        if refusal is not None:
            where.bar(only(hex_), refusal)


def bound_for(state: NatoState, side: int, hex_: Hex) -> list[Unit]:
    """The side's units in a hex, and those declared for it as they will be once there."""
    coming = [operation.unit for operation in state.lift.declared if operation.destination == hex_]
    return state.units_at(hex_, side) + [state.units[unit_id].at(hex_) for unit_id in coming]


def declare(state: NatoState, unit: Unit, mission: Mission, destination: Hex, waypoint: HexSet = 0) -> None:
    use_commands(state, unit, mission)
    state.lift.declared += (Operation(mission, unit.id, destination, waypoint),)
    state.mark(unit.id, MOVED | SPENT)
    state.record("declared", unit=unit.name, mission=mission.value, hex=state.board.number(destination))


def strike_off(state: NatoState, operation: Operation) -> None:
    """Take an operation off the list as it is carried out."""
    state.lift.declared = tuple([other for other in state.lift.declared if other.unit != operation.unit])
    state.lift.flown |= only(operation.destination)


def risk_note(chance: float) -> str:
    return f"{round(100 * chance)}% risk of loss" if chance else "no risk"


class LiftOrders(Orders):
    """A segment whose operations are declared first, and carried out on `launch` or at its end."""

    def waiting(self, state: NatoState) -> list[Operation]:
        """The declared operations that belong to this segment."""
        raise lacks(self, "waiting")

    def launch(self, state: NatoState) -> None:
        raise lacks(self, "launch")

    def choices(self, state: NatoState) -> list[Action]:
        actions = super().choices(state)
        if len(actions) > 1 and self.waiting(state):
            actions.insert(-1, LAUNCH)
        return actions

    def choose(self, state: NatoState, action: Action) -> None:
        if action == LAUNCH:
            state.push(self)
            self.launch(state)
        else:
            super().choose(state, action)

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        return NOTHING_DECLARED if action == LAUNCH else super().refusal(state, action)
