"""Preparing for a mission: the company's organisation (2.3) and the tactical controls (2.4)."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from fof.core.steps import do
from fof.games.fields_of_fire import places, units
from fof.games.fields_of_fire.command import carrying, phones, plan, pool, signals
from fof.games.fields_of_fire.command.display import enter, with_role
from fof.games.fields_of_fire.command.ledger import Signal
from fof.games.fields_of_fire.command.menus.order import Ask, Words
from fof.games.fields_of_fire.command.planning import Amendment, Planning
from fof.games.fields_of_fire.defence import amendments, set_up
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.scenario import Radio, Scenario
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import AmmoKind, Asset, Role
from fof.games.fields_of_fire.terrain import layout
from fof.games.fields_of_fire.vehicles import assault

NO_PLATOON: Final = "none"


def prepare(state: MissionState) -> None:
    plan.draw_up(state)
    pool.deal(state)
    set_up.draw_up(state)
    offered = (*AMENDMENTS, _placing(state), *amendments.ONCE, *amendments.FOR_EACH_PATROL)
    state.push(
        Planning("Your staff has drawn up a plan.", offered), do(_fill_in_log), do(set_up.put_into_effect)
    )


def prepare_next_patrol(state: MissionState) -> None:
    """2.6.3"""
    set_up.draw_up_next_patrol(state)
    offered = (*_FOR_EACH_PATROL, _placing(state), *amendments.FOR_EACH_PATROL)
    question = f"Your staff has planned the patrol of platoon {state.patrol.platoon}."
    state.push(Planning(question, offered), do(set_up.put_into_effect))


def _placing(state: MissionState) -> Amendment:
    return PLACE if state.scenario.mission.position is None else amendments.POST


def _fill_in_log(state: MissionState) -> None:
    """2.3.1"""
    company = state.side(True)
    enter(
        state,
        platoons={unit.id: unit.platoon for unit in company},
        issued_assets={unit.id: unit.assets for unit in company if unit.assets},
        issued_radios={unit.id: unit.radios for unit in company if unit.radios},
    )


class _Control(Amendment):
    def part(self, target: str) -> str:
        return self.verb


class Objective(_Control):
    def __init__(self, verb: str) -> None:
        self.verb, self.rule = verb, "2.4.1"
        self.help = f"Place the {verb} objective"
        self.limits = "an objective goes on a card of the row that the mission names"

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        mission = state.scenario.mission
        row = mission.objective_row if self.verb == "primary" else mission.secondary_row
        return places.names(plan.objective_places(state, row))

    def apply(self, state: MissionState, words: Words) -> None:
        place, old = places.named(words[0]), state.controls
        if self.verb == "primary":
            other = old.primary if place == old.secondary else old.secondary
            state.controls = replace(old, primary=place, secondary=other)
        else:
            other = old.secondary if place == old.primary else old.primary
            state.controls = replace(old, primary=other, secondary=place)
        if old.attack_position not in plan.attack_positions(state):
            plan.set_attack_position(state)


class AttackPosition(_Control):
    def __init__(self) -> None:
        self.verb, self.rule = "attack-position", "2.4.1"
        self.help = "Place the attack position, which earns points if it is secured"
        self.limits = "the attack position goes on the row that the mission names, next to an objective"

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        return places.names(plan.attack_positions(state))

    def apply(self, state: MissionState, words: Words) -> None:
        state.controls = replace(state.controls, attack_position=places.named(words[0]))


class CollectionPoint(_Control):
    def __init__(self) -> None:
        self.verb, self.rule = "ccp", "5.1.7"
        self.help = "Place the casualty collection point, from which the wounded are evacuated"
        self.limits = "the collection point goes on a card within the boundaries, or in the Staging Area"

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        return places.names(layout.staging_places(state) + layout.map_places(state))

    def apply(self, state: MissionState, words: Words) -> None:
        state.controls = replace(state.controls, ccp=places.named(words[0]))


class PhaseLine(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "phase-line", "2.4.1"
        self.help = "Draw a phase line before a row, for a signal to send units across: `phase-line 1 2`"
        self.limits = "name one of the mission's phase lines, and then a row of the map"
        self.asks = (Ask("row", "Before which row does phase line {unit} run?"),)

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        count = state.scenario.mission.rows if words else len(state.ledger.phase_lines)
        return [str(number) for number in range(1, count + 1)]

    def apply(self, state: MissionState, words: Words) -> None:
        lines = list(state.ledger.phase_lines)
        lines[int(words[0]) - 1] = int(words[1])
        enter(state, phase_lines=tuple(lines))


class Split(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "split", "2.3.3"
        self.help = "Field the mortar section as separate teams, which frees its radio: `split MTR`"
        self.limits = "only a section that the mission allows is fielded as teams"

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        sections = [
            line for line in state.scenario.company.units if line.splits_into and not line.stays_whole
        ]
        return [line.id for line in sections if line.id in state.units]

    def apply(self, state: MissionState, words: Words) -> None:
        section = state.units[words[0]]
        line = units.roster_unit(state.scenario, section.id)
        assert line is not None
        units.remove(state, section)
        teams = [
            plan.muster(state, each, list(line.splits_into)) for each in line.splits_into[: section.steps]
        ]
        teams = [state.change(team, training=section.training) for team in teams]
        state.change(teams[0], assets=section.assets)
        [sergeant] = with_role(state, Role.FIRST_SGT)
        state.change(sergeant, radios=sergeant.radios + section.radios)
        for team in teams:
            share_out_ammo(state, state.units[team.id])


def share_out_ammo(state: MissionState, team: Unit) -> None:
    """A squad of its platoon carries what a team cannot."""
    kind = team.type.ammo
    assert kind is not None
    excess = max(0, team.ammo - carrying.ammo_capacity(state, team, kind))
    squads = with_role(state, Role.SQUAD)
    if not squads:
        return
    bearer = max(reversed(squads), key=lambda squad: squad.platoon == team.platoon)
    state.change(team, ammo=team.ammo - excess)
    state.change(bearer, cargo=bearer.cargo + (kind,) * excess)


class Assign(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "assign", "2.3.3"
        self.help = "Assign a weapons team or an attachment to a platoon, or to `none`: `assign HMG 1`"
        self.limits = "only weapons teams and attachments are assigned, to a platoon's number or `none`"
        self.asks = (Ask("platoon", "To which platoon does {unit} belong?"),)

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        if words:
            return [*map(str, plan.platoon_numbers(state.scenario)), NO_PLATOON]
        return [
            line.id
            for line in units.whole_roster(state.scenario)
            if line.assignable and line.id in state.units
        ]

    def apply(self, state: MissionState, words: Words) -> None:
        platoon = 0 if words[1] == NO_PLATOON else int(words[1])
        unit = state.change(state.units[words[0]], platoon=platoon)
        for hq in with_role(state, Role.CO_HQ, Role.PLT_HQ):
            if hq.platoon == platoon and hq.place != unit.place:
                state.change(unit, place=hq.place, cover=None, fpl=None)


class Give(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "give", "2.3.4"
        self.help = (
            "Hand an asset, a spare radio or spare ammunition from unit to unit: `give hc_smoke 1PL 1/1`"
        )
        self.limits = "name an asset, who has it and who gets it; a platoon has one rifle grenade, in a squad"
        self.asks = (Ask("from", "Who hands over the {unit}?"), Ask("to", "Who receives the {unit}?"))

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        company = state.side(True)
        if not words:
            return dict.fromkeys(_all_spare(state))
        if len(words) == 1:
            return [unit.id for unit in company if words[0] in _spare(state, unit)]
        giver = state.units[words[1]]
        takers = [unit for unit in company if unit.id != giver.id and not unit.is_vehicle]
        if words[0] == Asset.RIFLE_GRENADE.value:
            armed = [unit.platoon for unit in takers if Asset.RIFLE_GRENADE in unit.assets]
            takers = [unit for unit in takers if unit.role is Role.SQUAD and unit.platoon not in armed]
        return [unit.id for unit in takers]

    def times(self, state: MissionState, target: str) -> int:
        return _all_spare(state).count(target)

    def apply(self, state: MissionState, words: Words) -> None:
        item, giver, taker = words[0], state.units[words[1]], state.units[words[2]]
        kind = next((kind for kind in giver.cargo if kind.value == item), None)
        if kind is None:
            carrying.hand_over(state, giver, taker, item)
            return
        state.change(giver, cargo=carrying.without(giver.cargo, kind))
        if taker.type.ammo is kind:
            state.change(taker, ammo=taker.ammo + 1)
        else:
            state.change(taker, cargo=(*taker.cargo, kind))


def _all_spare(state: MissionState) -> list[str]:
    kept: tuple[list[Unit], list[str]] | None = state.scratch.get("spare")
    company = state.side(True)
    if kept is None or kept[0] is not company:
        laden = [unit for unit in company if unit.assets or unit.radios or unit.cargo]
        kept = state.scratch["spare"] = (company, [item for unit in laden for item in _spare(state, unit)])
    return kept[1]


def _spare(state: MissionState, unit: Unit) -> list[str]:
    """A word for each thing of a unit's that the table of organisation does not fix there."""
    return _spare_among(state.scenario, unit.id, unit.assets, unit.radios, unit.cargo)


@lru_cache(maxsize=512)
def _spare_among(
    scenario: Scenario,
    name: str,
    assets: tuple[Asset, ...],
    radios: tuple[Radio, ...],
    cargo: tuple[AmmoKind, ...],
) -> list[str]:
    line = units.roster_unit(scenario, name)
    nets = [radio.net.value for radio in radios]
    for radio in () if line is None else line.radios:
        if radio.net.value in nets:
            nets.remove(radio.net.value)
    return [*(asset.value for asset in assets), *nets, *(kind.value for kind in cargo)]


class Meaning(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "signal", "4.4.1"
        self.help = (
            "Fix what a flare or coloured smoke orders all who see it to do: CF cease fire, XPL cross a "
            "phase line, M2 move to or InfAP2 infiltrate an objective, M2S move to it, M2RP to a route "
            "point, FPF or FPL fire it, `mark` nothing: `signal red_smoke M2S`"
        )
        self.limits = "name one of the company's flares or coloured smokes, and then an order"
        self.asks = (Ask("means", "What does the {unit} order?"),)

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        orders = signals.ON_OFFER[state.scenario.mission.kind]
        return [signal.value for signal in orders] if words else [each.value for each in state.ledger.signals]

    def apply(self, state: MissionState, words: Words) -> None:
        enter(state, signals={**state.ledger.signals, Asset(words[0]): Signal(words[1])})


class Place(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "place", "2.3.5"
        self.help = "Set a unit up on another card; an HQ takes its own units there with it: `place 1PL C0`"
        self.limits = "the company sets up in the Staging Area, row 0"
        self.asks = (Ask("to", "On which card does {unit} set up?"),)

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        return (
            places.names(layout.starting_places(state)) if words else [unit.id for unit in state.side(True)]
        )

    def apply(self, state: MissionState, words: Words) -> None:
        unit = state.units[words[0]]
        for each in state.units_at(unit.place, True):
            follows = unit.role in (Role.CO_HQ, Role.PLT_HQ) and each.platoon == unit.platoon
            if each.id == unit.id or (follows and not self.is_settled(state, each.id)):
                state.change(each, place=places.named(words[1]))


AMENDMENTS: Final[tuple[Amendment, ...]] = (
    Objective("primary"),
    Objective("secondary"),
    AttackPosition(),
    CollectionPoint(),
    PhaseLine(),
    *phones.AMENDMENTS,
    pool.SWAP,
    Split(),
    Assign(),
    Give(),
    Meaning(),
    assault.BOARD,
)
PLACE: Final = Place()
_FOR_EACH_PATROL: Final = tuple(
    each for each in AMENDMENTS if each.verb in ("primary", "ccp", "assign", "give", "signal", "board")
)
