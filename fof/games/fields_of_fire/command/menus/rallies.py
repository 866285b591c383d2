"""Rally actions (4.2.3)."""

from collections.abc import Collection, Iterable
from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire import units
from fof.games.fields_of_fire.command import carrying, communications, display, rally, reconstitution
from fof.games.fields_of_fire.command.menus.order import (
    ANYWHERE,
    NEEDS_GOOD_ORDER,
    NOWHERE,
    Ask,
    Order,
    Words,
)
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role

TEAM_WORDS: Final = {"assault": Role.ASSAULT_TEAM, "fire": Role.FIRE_TEAM}

_NO_ASSAULT_TEAM: Final = Refusal("4.2.3e", "that needs an unpinned Assault Team")
_NO_FIRE_TEAM_SIDE: Final = Refusal("4.2.3j", "it has no Fire Team side")
_NO_STEP_TO_SPARE: Final = Refusal(
    "4.2.3g", "only a squad of three steps or more, or a two-step weapons team, detaches a team"
)
_NOT_SHORT: Final = Refusal("4.2.3h", "only a squad that has lost a step can take one")
_NO_LOST_SQUAD: Final = Refusal("6.5.2", "no squad has been Removed from Play")


class Rally(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "rally", "4.2.3"
        self.help = "Unpin a unit, or else raise a team one grade; certain where there is no VOF: `rally 1/1`"
        self.ordinary, self.for_vehicles = False, True

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return rally.why_not_rally(unit)

    def why_not_issue(self, state: MissionState, hq: Unit, unit: Unit) -> Refusal | None:
        return communications.why_not_order(state, hq, unit, unpinning=True)

    def action_rule(self, unit: Unit) -> str:
        return rally.rally_rule(unit)

    def attempt(self, state: MissionState, unit: Unit, words: Words, exhort: bool) -> bool:
        return rally.rally(state, unit, unit if exhort else self.issuers(state, unit)[0], exhort)


class Convert(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "convert", "4.2.3e"
        self.help = "Turn an Assault Team into a Fire Team: `convert TM1`"

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        if unit.role is Role.ASSAULT_TEAM and not unit.pinned:
            return None
        return _NO_ASSAULT_TEAM

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        units.become_team(state, unit, Role.FIRE_TEAM)


class Flip(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "flip", "4.2.3j"
        self.help = "Turn an HQ, observer or weapons team to its Fire Team side: `flip XO`"

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        if unit.type.fire_team is None:
            return _NO_FIRE_TEAM_SIDE
        return None if unit.good_order else NEEDS_GOOD_ORDER

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        state.change(unit, flipped=True)


class Detach(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "detach", "4.2.3g"
        self.help = "Split an Assault Team or a Fire Team from a full squad: `detach 1/1 assault`"
        self.asks = (
            Ask("as", "Does {unit} detach an `assault` team or a `fire` team?"),
            Ask("item", "What does the team take with it from {unit}?", optional=True),
        )

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        full_squad = unit.role is Role.SQUAD and unit.steps > reconstitution.SMALLEST_SQUAD
        if not (full_squad or (unit.type.one_step_side and unit.steps > 1)):  # 7.2.5
            return _NO_STEP_TO_SPARE
        return None if unit.good_order else NEEDS_GOOD_ORDER

    def ask(self, state: MissionState, unit: Unit, words: Words) -> Ask | None:
        if not words:
            return self.asks[0]
        return self.asks[1] if words[-1] and self.options(state, unit, words) else None

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        if not words:
            return list(TEAM_WORDS)
        return [
            item
            for item in carrying.equipment(unit)
            if words.count(item) < carrying.count_carried(unit, item)
        ]

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        team = units.split_off(state, unit, units.team_type(state.scenario, True, TEAM_WORDS[words[0]]))
        units.lose_step(state, unit)
        for item in filter(None, words[1:]):
            carrying.hand_over(state, state.units[unit.id], team, item)
        state.record("detached", unit=team.id, source=unit.id, role=team.role.value)


class Supplement(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "supplement", "4.2.3h"
        self.help = "Add a Fire Team or an Assault Team to a squad that is short: `supplement 1/1 TM1`"
        self.asks = (Ask("with", "Which team joins {unit}?"),)
        self.nothing_to_choose = "no unpinned Fire Team or Assault Team is in its area"

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return why_not_absorb(unit)

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        return [team.id for team in _teams_beside(state, unit)]

    def why_not_word(self, state: MissionState, unit: Unit, words: Words, word: str) -> Refusal | None:
        team = display.unit_called(state, word)
        return display.no_such_unit(word) if team is None else _why_not_merge(unit, team)

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        team = state.units[words[0]]
        training = reconstitution.with_step_added(unit, team.experience)
        reconstitution.absorb(state, state.change(unit, training=training), team)


class Reconstitute(Order):
    """Its words are the other teams, an empty one to close the list, and the squad's name."""

    def __init__(self) -> None:
        self.verb, self.rule = "reconstitute", "4.2.3i"
        self.help = "Try to rebuild a lost squad from Fire or Assault Teams: `reconstitute TM1 TM2`"
        self.asks = (
            Ask("with", "Which team joins {unit}?"),
            Ask("with", "Does another team join {unit}?", optional=True),
            Ask("as", "Which squad do they become?"),
        )
        self.needs_hq, self.ordinary = True, False
        self.nothing_to_choose = "no other unpinned Fire Team or Assault Team is in its area"

    def posts(self, state: MissionState) -> Collection[int] | None:
        return ANYWHERE if reconstitution.removed(state, Role.SQUAD) else NOWHERE

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return reconstitution.why_not_join(unit)

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return None if reconstitution.removed(state, Role.SQUAD) else _NO_LOST_SQUAD

    def ask(self, state: MissionState, unit: Unit, words: Words) -> Ask | None:
        if "" not in words:
            return self.asks[1 if words else 0]
        return None if words[-1] else self.asks[2]

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        lost = reconstitution.removed(state, Role.SQUAD)
        if "" in words:
            return [line.id for line in lost]
        if len(words) + 1 >= state.scenario.unit_types[lost[0].type].steps:
            return []
        return [team.id for team in _teams_beside(state, unit) if team.id != unit.id and team.id not in words]

    def why_not_word(self, state: MissionState, unit: Unit, words: Words, word: str) -> Refusal | None:
        if "" in words:
            return Refusal("6.5.2", "name a squad that has been Removed from Play")
        team = display.unit_called(state, word)
        return display.no_such_unit(word) if team is None else _why_not_merge(unit, team)

    def attempt(self, state: MissionState, unit: Unit, words: Words, exhort: bool) -> bool:
        teams = [unit, *(state.units[name] for name in words[:-2])]
        line = units.roster_unit(state.scenario, words[-1])
        assert line is not None
        hq = unit if exhort else max(self.issuers(state, unit), key=lambda each: each.experience.modifier)
        squad_type = state.scenario.unit_types[line.type]
        return reconstitution.reconstitute_squad(state, teams, squad_type, hq, line, exhort)


def why_not_absorb(unit: Unit) -> Refusal | None:
    if unit.role is not Role.SQUAD or unit.steps >= unit.type.steps:
        return _NOT_SHORT
    return None if unit.good_order else NEEDS_GOOD_ORDER


def _teams_beside(state: MissionState, unit: Unit) -> list[Unit]:
    stack = state.units_at(unit.place, True)
    return [team for team in stack if team.lat is not None and _why_not_merge(unit, team) is None]


def _why_not_merge(unit: Unit, team: Unit) -> Refusal | None:
    if unit.katusa != team.katusa:
        return reconstitution.KATUSA_APART
    return reconstitution.why_not_join(team) or (
        None if communications.same_area(unit, team) else reconstitution.APART
    )
