"""The numbers of the series rules, as read from `tables/rules.toml`."""

from typing import Annotated

import msgspec

from fof.core.data.shapes import EVERY
from fof.games.fields_of_fire.terms import Activity, AmmoKind, CoverKind, PcLetter, Skill
from fof.games.fields_of_fire.vehicle_tables import VehicleValues
from fof_decks import Experience


class Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Part of a scenario's data: never changed, and an unknown key is an error."""


class Odds(Table, frozen=True):
    """Happens on an R# of `on` or less, in the column for `of` options."""

    on: int
    of: int


class CommandValues(Table, frozen=True):
    """4.1"""

    pinned: int
    under_cover: int
    no_contact: int
    under_small_arms: int
    under_automatic: int
    under_heavy: int  # also sniper, grenade and incoming fire
    least_activated: int
    staff_initiative: int
    most_spent: int  # and what a higher HQ on the map is given
    most_saved: Annotated[dict[Experience, int], EVERY]
    most_runners: int
    promotion_cost: dict[Experience, int]  # for one step, from this level to the next (12.3)
    line_cut_by_incoming: Odds
    line_cut_by_enemy: Odds
    radio_destroyed: Odds


class MovementValues(Table, frozen=True):
    """5.1"""

    stacking_limit: int
    ammo_per_step: Annotated[dict[AmmoKind, int], EVERY]
    assets_per_step: int
    charges_per_step: int
    heat_casualty: Odds


class CoverValues(Table, frozen=True):
    """A kind of cover marker (5.3). A capacity of 0 is no limit."""

    value: int
    capacity: int = 0
    large: bool = False  # only hand grenades find it crowded (5.3.4)


class FireValues(Table, frozen=True):
    """Chapters 6 and 7. Lower is deadlier."""

    all_pinned: int
    small_arms: int
    automatic: int
    heavy: int
    sniper: int
    mines: int
    booby_trap: int
    white_phosphorus: int
    concentrated_fire: int
    crossfire: int
    grenade_miss: int
    exposed: int
    pinned_target: int
    hc_smoke: int
    wp_smoke: int
    crowding_above: int
    mine_cards: int
    engineer_mine_cards: int
    crest: int
    tower_capacity: int
    tripod_cards: int
    registered_cards: int
    rifle_grenade_range: int
    limited_visibility: int
    demo_miss: int
    upper_story: int
    gas_smoke: int
    gas_retreat: Odds
    fpl_ammo: int
    battalion_cards: int


class FlareValues(Table, frozen=True):
    """An Illumination marker's modifiers (9.2)."""

    on_card: int
    adjacent: int = 0


class NightValues(Table, frozen=True):
    """Chapter 9. The command limits are those of Limited Visibility."""

    most_spent: int
    most_saved: Annotated[dict[Experience, int], EVERY]
    rain: int
    artillery: FlareValues
    mortar: FlareValues
    handheld: FlareValues


class SpottingValues(Table, frozen=True):
    """Cards added to a spotting attempt (8.5)."""

    higher_spotter: int
    under_cover: int
    sniper_or_spotter: int
    dense_terrain: int
    dense_from: int
    open_terrain: int
    same_card: int
    exposed: int
    automatic: int
    heavy_or_grenade: int


class ContactValues(Table, frozen=True):
    """8.2. A draw of 0 cards is an automatic contact."""

    markers_per_letter: int
    draws: Annotated[dict[Activity, Annotated[dict[PcLetter, int], EVERY]], EVERY]


class SkillValues(Table, frozen=True):
    """12.7"""

    most_held: int  # by one HQ
    costs: dict[Skill, int]  # in experience points
    markers: dict[Skill, int]


class Constants(Table, frozen=True):
    attempt_cards: int
    command: CommandValues
    movement: MovementValues
    cover: Annotated[dict[CoverKind, CoverValues], EVERY]
    fire: FireValues
    night: NightValues
    spotting: SpottingValues
    contact: ContactValues
    vehicles: VehicleValues
    skills: SkillValues
