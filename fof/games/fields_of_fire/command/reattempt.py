"""Setting up a reattempt (3.9)."""

from collections.abc import Iterable
from typing import Final

from fof.core.steps import do
from fof.games.fields_of_fire import places, reserves, score, units, victory
from fof.games.fields_of_fire.command import carrying, movement, refit
from fof.games.fields_of_fire.command.display import area_called, area_word, enter, with_role
from fof.games.fields_of_fire.command.ledger import Refit
from fof.games.fields_of_fire.command.menus.order import Ask, Words
from fof.games.fields_of_fire.command.planning import Amendment, Planning
from fof.games.fields_of_fire.command.preparation import PhaseLine, prepare_next_patrol, share_out_ammo
from fof.games.fields_of_fire.command.skills import LEARN
from fof.games.fields_of_fire.enemy.arrival import issued_assets
from fof.games.fields_of_fire.notes import Notes
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import TEAM_ROLES, Asset, Role
from fof.games.fields_of_fire.terrain import cover as covers
from fof.games.fields_of_fire.terrain import layout, sight


def prepare_reattempt(state: MissionState) -> None:
    secured = tuple(place for place in layout.map_places(state) if victory.is_secured(state, place))
    enter(
        state, refit=Refit(secured, state.attempts[-1]["points"] if state.attempts else score.points(state))
    )
    if state.patrol.platoon:
        reserves.recall(state)
    _stand_down(state)
    _rest_enemy(state)
    state.push(
        refit.Refitting(
            "The company reorganises for another attempt.", (refit.REBUILD, refit.PROMOTE, LEARN)
        ),
        do(_resupply),
        do(prepare_next_patrol if state.patrol.platoon else _prepare_attack),
        do(_close_books),
    )


def _prepare_attack(state: MissionState) -> None:
    _form_up(state)
    state.push(Planning("Your staff has formed the company up on the ground that it secured.", AMENDMENTS))


def _stand_down(state: MissionState) -> None:
    """Steps 2, 6, 10 and 11, for both sides."""
    state.piles, state.barrages, state.fire = [], [], {}
    state.notes = Notes(guards=state.notes.guards)
    boxed = state.ledger.runners + tuple(runner.id for runner in with_role(state, Role.RUNNER))
    enter(state, saved={}, runners=boxed, errands={}, battalion_back=0, cut_lines=(), lost_radios=())
    for unit in list(state.units.values()):
        broken = not unit.friendly and unit.role in (Role.LITTER_TEAM, Role.PARALYZED_TEAM)
        lent = any(line.id == unit.id for line in state.scenario.company.reserves)
        if broken or lent or unit.role in (Role.RUNNER, Role.HIGHER_HQ):
            units.remove(state, unit)
        else:
            state.change(unit, flipped=False, pinned=False, out_of_ammo=False, target=None, fires_over=False)
            state.change(unit, casualties=0, cargo=(), assets=(), radios=())


def _rest_enemy(state: MissionState) -> None:
    """Steps 8 and 12."""
    for unit in state.side(False):
        shelters = [each for each in movement.open_covers(state, unit, unit.place) if each.above is None]
        if unit.cover is None and shelters:
            state.change(unit, cover=max(shelters, key=lambda each: covers.cover_value(state, each)).name)
        spotter = state.scenario.enemy.spotters.get(unit.type.id)
        missions = 0 if spotter is None else spotter.missions or 0
        state.change(
            unit,
            ammo=units.enemy_ammo(state, unit.type) or unit.ammo,
            missions=missions,
            assets=issued_assets(state, unit.type),
        )


def _resupply(state: MissionState) -> None:
    """Steps 4 and 12."""
    ledger = state.ledger
    for unit in state.side(True):
        line = units.roster_unit(state.scenario, unit.id)
        if unit.role in TEAM_ROLES:
            units.become_team(state, unit, Role.FIRE_TEAM)
        elif line is not None:
            state.change(unit, ammo=line.ammo, radios=ledger.issued_radios.get(unit.id, ()))
    for team in with_role(state, Role.MORTAR_TEAM):
        share_out_ammo(state, team)
    laid = len(ledger.lines)
    for name, assets in ledger.issued_assets.items():
        for asset in () if name in state.off_map else assets:
            if asset is Asset.PHONE_LINE and laid:
                laid -= 1
            else:
                _reissue(state, name, asset)


def _reissue(state: MissionState, name: str, asset: Asset) -> None:
    """To the unit that had it, or else to whoever has most room."""
    holder = state.units.get(name) or max(
        state.side(True), key=lambda unit: carrying.room_for_assets(state, unit)
    )
    state.change(holder, assets=(*holder.assets, asset))


def posts(state: MissionState) -> list[int]:
    """Step 5: where the company may form up."""
    start = layout.starting_places(state)
    free = [place for place in start if not state.units_at(place, False)]
    return list(dict.fromkeys([*refit.current_refit(state).secured, *free])) or start


def _has_room(state: MissionState, place: int, steps: int) -> bool:
    return layout.is_staging(state, place) or movement.room_on(state, place, True) >= steps


def _form_up(state: MissionState) -> None:
    """Each platoon goes, as one, near the work that remains. A team stays on each objective held."""
    objectives = [place for place in (state.controls.primary, state.controls.secondary) if place is not None]
    work = [
        place for place in objectives + victory.rows_to_clear(state) if not victory.is_cleared(state, place)
    ]
    work = work or [place for place in layout.map_places(state) if not victory.is_cleared(state, place)]
    groups: dict[int, list[Unit]] = {}
    for unit in state.side(True):
        unit = state.change(unit, place=places.at(places.STAGING_ROW, 1), cover=None)
        groups.setdefault(unit.platoon, []).append(unit)
    untended = list(work)
    for platoon in sorted(groups, reverse=True):
        steps = units.steps_in(groups[platoon])
        room = [place for place in posts(state) if _has_room(state, place, steps)] or posts(state)
        post = min(room, key=lambda place: _demerit(state, place, untended or work or objectives))
        untended = [place for place in untended if places.distance(post, place) > 1]
        for unit in groups[platoon]:
            state.change(unit, place=post)
    for place in objectives:
        if place in posts(state) and not state.units_at(place, True):
            sentries = with_role(state, *TEAM_ROLES, Role.ROCKET_TEAM) or state.side(True)[-1:]
            free = [unit for unit in sentries if unit.place not in objectives]
            if free:
                state.change(free[0], place=place)


def _demerit(state: MissionState, place: int, work: list[int]) -> tuple[int, int]:
    return min((places.distance(place, each) for each in work), default=0), -sight.concealment(state, place)


def _close_books(state: MissionState) -> None:
    enter(state, refit=None)


class Redeploy(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "place", "3.9"
        self.limits = "a unit forms up on a secured card that has room for it, or in the Staging Area"
        self.asks = (Ask("to", "On which card does {unit} form up?"), Ask("into", "In which area of it?"))

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        if not words:
            return [unit.id for unit in state.side(True)]
        unit = state.units[words[0]]
        if len(words) == 1:
            cards = [
                place for place in posts(state) if place == unit.place or _has_room(state, place, unit.steps)
            ]
            return [places.name(place) for place in cards]
        shelters = movement.open_covers(state, unit, places.named(words[1]))
        return [*(cover.name for cover in shelters), area_word(None)]

    def apply(self, state: MissionState, words: Words) -> None:
        state.change(state.units[words[0]], place=places.named(words[1]), cover=area_called(words[2]))


class Rewire(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "line", "3.9"
        self.help = "Move a phone line before a defence, or to a secured card between attempts: `line A1 B2`"
        self.limits = "a line that has been laid may move to a secured card that has none"
        self.asks = (Ask("to", "To which card does the line on {unit} go?"),)

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        lines = state.ledger.lines
        free = [place for place in refit.current_refit(state).secured if place not in lines]
        return [places.name(place) for place in (free if words or not free else lines)]

    def apply(self, state: MissionState, words: Words) -> None:
        kept = carrying.without(state.ledger.lines, places.named(words[0]))
        enter(state, lines=(*kept, places.named(words[1])))


AMENDMENTS: Final[tuple[Amendment, ...]] = (Redeploy(), Rewire(), PhaseLine())
