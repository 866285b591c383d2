"""The numbers of the series rules, as read from `tables/rules.toml`."""

from typing import Annotated

import msgspec

from fof.core.data.shapes import EVERY
from fof.games.fields_of_fire.ranges import Count, Digit, ExtraCards, Few, Modifier, Options, Positive, Some
from fof.games.fields_of_fire.terms import Activity, AmmoKind, CoverKind, PcLetter, Skill
from fof.games.fields_of_fire.vehicle_tables import VehicleValues
from fof_decks import Experience


class Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Part of a scenario's data: never changed, and an unknown key is an error."""


class Odds(Table, frozen=True):
    """Happens on an R# of `on` or less, in the column for `of` options."""

    on: Few
    of: Options


class CommandValues(Table, frozen=True):
    """4.1"""

    pinned: Modifier
    under_cover: Modifier
    no_contact: Modifier
    under_small_arms: Modifier
    under_automatic: Modifier
    under_heavy: Modifier  # also sniper, grenade and incoming fire
    least_activated: Few
    staff_initiative: Few
    most_spent: Some  # and what a higher HQ on the map is given
    most_saved: Annotated[dict[Experience, Count], EVERY]
    most_runners: Few
    higher_hq_replaced: Some  # after so many turns (6.5.2C)
    promotion_cost: dict[Experience, Few]  # for one step, from this level to the next (12.3)
    line_cut_by_incoming: Odds
    line_cut_by_enemy: Odds
    radio_destroyed: Odds

    def __post_init__(self) -> None:
        if not {Experience.GREEN, Experience.LINE} <= self.promotion_cost.keys():
            raise ValueError("promotion_cost needs green and line")


class MovementValues(Table, frozen=True):
    """5.1"""

    stacking_limit: Positive
    ammo_per_step: Annotated[dict[AmmoKind, Some], EVERY]
    assets_per_step: Some
    charges_per_step: Few
    heat_casualty: Odds


class CoverValues(Table, frozen=True):
    """A kind of cover marker (5.3). A capacity of 0 is no limit."""

    value: Modifier
    capacity: Few = 0
    large: bool = False  # only hand grenades find it crowded (5.3.4)


class FireValues(Table, frozen=True):
    """Chapters 6 and 7. Lower is deadlier."""

    all_pinned: Modifier
    small_arms: Modifier
    automatic: Modifier
    heavy: Modifier
    sniper: Modifier
    mines: Modifier
    booby_trap: Modifier
    white_phosphorus: Modifier
    concentrated_fire: Modifier
    crossfire: Modifier
    grenade_miss: Modifier
    exposed: Modifier
    pinned_target: Modifier
    hc_smoke: Modifier
    wp_smoke: Modifier
    crowding_above: Count
    mine_cards: Few
    engineer_mine_cards: Few
    crest: Modifier
    tower_capacity: Few
    tripod_cards: ExtraCards
    registered_cards: ExtraCards
    rifle_grenade_range: Digit
    limited_visibility: Modifier
    demo_miss: Modifier
    upper_story: Modifier
    gas_smoke: Modifier
    gas_retreat: Odds
    fpl_ammo: Few
    battalion_cards: Digit


class FlareValues(Table, frozen=True):
    """An Illumination marker's modifiers (9.2)."""

    on_card: Modifier
    adjacent: Modifier = 0


class NightValues(Table, frozen=True):
    """Chapter 9. The command limits are those of Limited Visibility."""

    most_spent: Some
    most_saved: Annotated[dict[Experience, Count], EVERY]
    rain: Modifier
    artillery: FlareValues
    mortar: FlareValues
    handheld: FlareValues


class SpottingValues(Table, frozen=True):
    """Cards added to a spotting attempt (8.5)."""

    higher_spotter: ExtraCards
    under_cover: ExtraCards
    sniper_or_spotter: ExtraCards
    dense_terrain: ExtraCards
    dense_from: Few
    open_terrain: ExtraCards
    same_card: ExtraCards
    exposed: ExtraCards
    automatic: ExtraCards
    heavy_or_grenade: ExtraCards


class ContactValues(Table, frozen=True):
    """8.2. A draw of 0 cards is an automatic contact."""

    markers_per_letter: Positive
    draws: Annotated[dict[Activity, Annotated[dict[PcLetter, Few], EVERY]], EVERY]


class SkillValues(Table, frozen=True):
    """12.7"""

    most_held: Few  # by one HQ
    costs: Annotated[dict[Skill, Few], EVERY]  # in experience points
    markers: Annotated[dict[Skill, Few], EVERY]


class Constants(Table, frozen=True):
    attempt_cards: Some
    first_event_turn: Positive
    command: CommandValues
    movement: MovementValues
    cover: Annotated[dict[CoverKind, CoverValues], EVERY]
    fire: FireValues
    night: NightValues
    spotting: SpottingValues
    contact: ContactValues
    vehicles: VehicleValues
    skills: SkillValues
