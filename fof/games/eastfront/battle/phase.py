"""The Combat Phase (7.1, 13.1): airstrikes and battles are chosen before any defender is shown."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.eastfront import command
from fof.games.eastfront.battle.round import fight
from fof.games.eastfront.decisions import DONE, Question, hex_actions, named_hex, why_not_hex
from fof.games.eastfront.fog import sightings
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import BOTH, Stage
from fof.games.eastfront.units import ACTIVE, PARADROP, Unit
from fof.hexes.sets import HexSet, has, members, only, set_of

STRIKE: Final = "strike"
FIGHT: Final = "fight"
RESOLVE: Final = "resolve"
PASS: Final = Action("pass", declines=True)

BAD_TARGET: Final = Refusal("13.13", "an airstrike goes to a battle in air range that has none yet; or pass")
NOT_AN_OLD_BATTLE: Final = Refusal("7.14", "there is no battle there, or it is to be fought already")


def begin(state: EastFrontState) -> None:
    tracks, side = state.tracks, state.tracks.active
    tracks.supported = command.supported(state, side)
    tracks.active_battles = tracks.new_battles  # 7.15
    if tracks.stage is Stage.COMBAT:
        tracks.active_battles |= state.defends(1 - side) & state.board.fortresses
    hqs = [hq for hq in state.marked(side, ACTIVE) if not hq.marks & PARADROP]
    state.push(
        *[Airstrike(side, hq.id) for hq in hqs], ChooseBattles(side), do(_show), Resolve(side), do(_end)
    )


def air_targets(state: EastFrontState, hq: Unit) -> HexSet:
    """13.13."""
    if not state.half_year.air[hq.side] or command.command_value(state, hq) < 1:
        return 0
    return command.air_range(state, hq) & state.battles & ~set_of(hex_ for hex_, _ in state.tracks.airstrikes)


class Airstrike(Question):
    def __init__(self, side: int, hq: int) -> None:
        super().__init__(side)
        self.hq = hq  # it is face up

    def unit(self, state: EastFrontState) -> Unit:
        return next(unit for unit in state.units[self.side] if unit.id == self.hq)

    def prompt(self, state: EastFrontState) -> str:
        hq = self.unit(state)
        return f"Where does {hq.counter.name} send its airstrike of {command.command_value(state, hq)}?"

    def choices(self, state: EastFrontState) -> list[Action]:
        return [PASS, *hex_actions(state, STRIKE, air_targets(state, self.unit(state)))]

    def choose(self, state: EastFrontState, action: Action) -> None:
        if not action.declines:
            hq, hex_ = self.unit(state), named_hex(state, action)
            dice = command.command_value(state, hq)
            state.tracks.airstrikes += ((hex_, dice),)
            state.tracks.active_battles |= only(hex_)
            state.record(
                "airstrike", side=self.side, unit=hq.counter.name, hex=state.place_name(hex_), dice=dice
            )

    def refusal(self, state: EastFrontState, action: Action) -> Refusal | None:
        return (why_not_hex(state, action.target) or BAD_TARGET) if action.kind == STRIKE else None


class ChooseBattles(Question):
    def prompt(self, state: EastFrontState) -> str:
        return "Fight another round in an old battle, or say done."

    def choices(self, state: EastFrontState) -> list[Action]:
        return [DONE, *hex_actions(state, FIGHT, state.battles & ~state.tracks.active_battles)]

    def choose(self, state: EastFrontState, action: Action) -> None:
        if not action.declines:
            state.tracks.active_battles |= only(named_hex(state, action))
            state.push(self)

    def refusal(self, state: EastFrontState, action: Action) -> Refusal | None:
        return (why_not_hex(state, action.target) or NOT_AN_OLD_BATTLE) if action.kind == FIGHT else None


def _show(state: EastFrontState) -> None:
    battles = state.tracks.active_battles
    for side in BOTH if battles else ():
        sightings.show(state, [unit for unit in state.on_map(side) if has(battles, unit.hex)])


class Resolve(Question):
    def prompt(self, state: EastFrontState) -> str:
        return "Resolve one battle next, or say done to take the rest from north to south."

    def choices(self, state: EastFrontState) -> list[Action]:
        battles = state.tracks.active_battles
        return [DONE, *hex_actions(state, RESOLVE, battles if battles.bit_count() > 1 else 0)]

    def choose(self, state: EastFrontState, action: Action) -> None:
        if action.declines:
            state.push(*[do(fight, hex_) for hex_ in members(state.tracks.active_battles)])
        else:
            state.push(do(fight, named_hex(state, action)), self)


def _end(state: EastFrontState) -> None:
    state.tracks.airstrikes, state.tracks.supported = (), 0
    command.end_combat(state, state.tracks.active)
