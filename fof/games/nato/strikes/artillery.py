"""The Pact's artillery divisions (24.0)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.nato import headquarters
from fof.games.nato.battle.questions import NOT_YOURS, CombatDecision
from fof.games.nato.battle.verbs import AT, FIRE, unit_actions
from fof.games.nato.decisions import DONE, NOT_ACTIVE
from fof.games.nato.state import NatoState
from fof.games.nato.strikes import resolution
from fof.games.nato.strikes.record import Strike, Weapon
from fof.games.nato.supply.markers import check_combat_supply
from fof.games.nato.units import ATTACKED, INACTIVE, NO_COMBAT_SUPPLY, ON_TRAIN, SUPPRESSED, Unit
from fof.hexes.sets import Hex, has, only

NOT_ARTILLERY: Final = Refusal("24.1", "only artillery divisions fire")
HAS_FIRED: Final = Refusal("24.1.1", "it has fired this turn")
NO_AMMUNITION: Final = Refusal("24.2.5", "artillery without combat supply may not fire")
ON_A_TRAIN: Final = Refusal("24.2.6", "artillery under a train marker may not fire")
NO_OBSERVERS: Final = Refusal("24.1.1", "it must be stacked with a maneuver unit of its own Front")
NOTHING_IN_RANGE: Final = Refusal("24.1.1", "artillery fires only on enemy combat units next to it")
BARRED_HEXSIDE: Final = Refusal("24.1.4", "it may not fire across that hexside")
SHELLED_BEFORE: Final = Refusal("24.1.3", "only one artillery division may fire on a hex")


def why_not_fire(state: NatoState, gun: Unit) -> Refusal | None:
    if not gun.counter.is_artillery:
        return NOT_ARTILLERY
    if gun.has(INACTIVE):
        return NOT_ACTIVE
    if gun.has(ATTACKED):
        return HAS_FIRED
    if gun.has(NO_COMBAT_SUPPLY):
        return NO_AMMUNITION
    if gun.has(ON_TRAIN):
        return ON_A_TRAIN
    if not any(_observes_for(state, unit, gun) for unit in state.units_at(gun.hex, gun.side)):
        return NO_OBSERVERS
    return None if hexes_in_range(state, gun) else NOTHING_IN_RANGE


def _observes_for(state: NatoState, unit: Unit, gun: Unit) -> bool:
    fronts = headquarters.fronts(state, gun)
    return unit.counter.is_maneuver and any(front in fronts for front in headquarters.fronts(state, unit))


def why_not_shell(state: NatoState, gun: Unit, hex_: Hex) -> Refusal | None:
    if not has(state.board.grid.around[gun.hex], hex_):
        return NOTHING_IN_RANGE
    if state.board.hexside(gun.hex, hex_) not in state.scenario.combat.hexsides:
        return BARRED_HEXSIDE
    if has(state.strikes.struck, hex_):
        return SHELLED_BEFORE
    return (
        None if resolution.possible_targets(state, gun.side, barrage(state, gun, hex_)) else NOTHING_IN_RANGE
    )


def hexes_in_range(state: NatoState, gun: Unit) -> list[Hex]:
    return [
        hex_
        for hex_ in sorted(state.board.grid.neighbours[gun.hex])
        if why_not_shell(state, gun, hex_) is None
    ]


def barrage(state: NatoState, gun: Unit, hex_: Hex) -> Strike:
    """Suppressed or contaminated, artillery fires on the 0 column (24.1.4)."""
    hampered = gun.has(SUPPRESSED) or has(state.strikes.contaminated, gun.hex)
    return Strike(hex_, Weapon.ARTILLERY, 0 if hampered else gun.counter.artillery_points)


class FireArtillery(CombatDecision):
    def prompt(self, state: NatoState) -> str:
        return "Which artillery division fires?"

    def choices(self, state: NatoState) -> list[Action]:
        guns = [unit for unit in state.units_of(self.side) if why_not_fire(state, unit) is None]
        return [*unit_actions(FIRE, guns), DONE] if guns else []

    def choose(self, state: NatoState, action: Action) -> None:
        if action.kind == FIRE:
            state.push(AimArtillery(self.side, state.named(action.target).id), self)

    def why_not_unit(self, state: NatoState, verb: str, unit: Unit) -> Refusal | None:
        if verb != FIRE:
            return None
        return why_not_fire(state, unit) if self.owns(unit) else NOT_YOURS


class AimArtillery(CombatDecision):
    def prompt(self, state: NatoState) -> str:
        return f"Which hex does {state.units[self.unit].name} fire on?"

    def choices(self, state: NatoState) -> list[Action]:
        return [
            Action(AT, state.board.number(hex_)) for hex_ in hexes_in_range(state, state.units[self.unit])
        ]

    def choose(self, state: NatoState, action: Action) -> None:
        hex_ = state.board.hex(action.target)
        state.strikes.plotted.append(barrage(state, state.units[self.unit], hex_))
        state.strikes.struck |= only(hex_)
        state.mark(self.unit, ATTACKED)
        state.push(do(resolution.deliver, self.side), do(_check_ammunition, self.unit))

    def why_not_hex(self, state: NatoState, verb: str, hex_: Hex) -> Refusal | None:
        return why_not_shell(state, state.units[self.unit], hex_) if verb == AT else None


def _check_ammunition(state: NatoState, gun: int) -> None:
    """24.2.5."""
    check_combat_supply(state, [gun])
