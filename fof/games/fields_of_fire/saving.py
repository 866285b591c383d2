"""A position as plain data, for saves and views.

A table keyed by place is a list of pairs, because the rules depend on its order.
"""

from typing import Any

import msgspec

from fof.games.fields_of_fire.command.ledger import Ledger
from fof.games.fields_of_fire.conditions import Blast, Defences, PatrolLog, SkyNow, TownMarkers
from fof.games.fields_of_fire.notes import Notes
from fof.games.fields_of_fire.pieces import (
    Attack,
    Barrage,
    Controls,
    Cover,
    Fire,
    MortarFire,
    Pile,
    Task,
    Unit,
)
from fof.games.fields_of_fire.scenario import Radio
from fof.games.fields_of_fire.sector import Sector
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import AmmoKind, Asset, PcLetter
from fof.games.fields_of_fire.terrain.ground import Ground, Terrain
from fof.games.fields_of_fire.traffic import Traffic
from fof.games.fields_of_fire.unit import FIELDS
from fof.games.fields_of_fire.vehicle_tables import Zone
from fof_decks import ActionDeck, Border, Experience, TerrainDeck


class _Dealt(msgspec.Struct, forbid_unknown_fields=True):
    place: int
    card: int
    hills: int


class SavedUnit(msgspec.Struct, forbid_unknown_fields=True):
    """The fields of a `Unit`, for msgspec to check: compiling erases a class's own annotations."""

    id: str
    type: str
    friendly: bool
    place: int
    steps: int
    training: Experience = Experience.LINE
    cover: str | None = None
    platoon: int = 0
    answers_to: str = ""
    flipped: bool = False
    pinned: bool = False
    exposed: bool = False
    mined: bool = False
    trapped: bool = False
    katusa: bool = False
    human_wave: bool = False
    garrison: bool = False
    fpl: Border | None = None
    aboard: str = ""
    zone: Zone | None = None
    spotted: bool = True
    target: int | None = None
    fires_over: bool = False
    holds_fire: bool = False
    ammo: int = 0
    out_of_ammo: bool = False
    assets: tuple[Asset, ...] = ()
    radios: tuple[Radio, ...] = ()
    casualties: int = 0
    cargo: tuple[AmmoKind, ...] = ()
    missions: int = 0
    contact: PcLetter | None = None


class _Position(msgspec.Struct, forbid_unknown_fields=True):
    attempt: int
    visibility: int
    sky: SkyNow
    defences: Defences
    patrol: PatrolLog
    town: TownMarkers
    off_map: list[dict[str, Any]]
    away: list[dict[str, Any]]
    traffic: Traffic
    blasts: tuple[Blast, ...]
    gas: tuple[int, ...]
    deck: list[int]
    terrain_deck: list[int]
    terrain: list[_Dealt]
    sector: Sector
    controls: Controls
    ledger: Ledger
    notes: Notes
    units: list[dict[str, Any]]
    piles: list[Pile]
    covers: list[tuple[int, tuple[Cover, ...]]]
    contacts: list[tuple[int, PcLetter | None]]
    mines: list[int]
    smoke: list[tuple[int, int]]
    fire: list[tuple[int, tuple[Fire, ...]]]
    attacks: list[Attack]
    misses: list[int]
    mortar_fire: list[MortarFire]
    barrages: list[Barrage]
    registered: dict[str, int]
    missions_fired: dict[str, int]
    casualties: int
    deeds: dict[Task, int]
    credited: list[int]
    attempts: tuple[dict[str, Any], ...]


def _unit_data(unit: Unit) -> dict[str, Any]:
    return {**{name: getattr(unit, name) for name in FIELDS}, "type": unit.type.id}


def _unit_from(state: MissionState, fields: dict[str, Any]) -> Unit:
    checked = msgspec.structs.asdict(msgspec.convert(fields, SavedUnit))
    checked["type"] = state.scenario.unit_types[checked["type"]]
    return Unit(**checked)


def to_data(state: MissionState) -> dict[str, Any]:
    ground = state.terrain.ground
    position = _Position(
        attempt=state.attempt,
        visibility=state.visibility,
        sky=state.sky,
        defences=state.defences,
        patrol=state.patrol,
        town=state.town,
        off_map=[_unit_data(unit) for unit in state.off_map.values()],
        away=[_unit_data(unit) for unit in state.away.values()],
        traffic=state.traffic,
        blasts=state.blasts,
        gas=state.gas,
        deck=state.deck.left,
        terrain_deck=state.terrain_deck.left,
        terrain=[_Dealt(place, each.card.number, each.hills) for place, each in ground.items()],
        sector=state.sector,
        controls=state.controls,
        ledger=state.ledger,
        notes=state.notes,
        units=[_unit_data(unit) for unit in state.units.values()],
        piles=state.piles,
        covers=list(state.covers.items()),
        contacts=list(state.contacts.items()),
        mines=state.mines,
        smoke=list(state.smoke.items()),
        fire=list(state.fire.items()),
        attacks=state.attacks,
        misses=state.misses,
        mortar_fire=state.mortar_fire,
        barrages=state.barrages,
        registered=state.registered,
        missions_fired=state.missions_fired,
        casualties=state.casualties,
        deeds=state.deeds,
        credited=state.credited,
        attempts=state.attempts,
    )
    return msgspec.json.decode(msgspec.json.encode(position), type=dict[str, Any])


def restore(state: MissionState, data: dict[str, Any]) -> None:
    scenario = state.scenario
    position = msgspec.json.decode(msgspec.json.encode(data), type=_Position)
    state.attempt = position.attempt
    state.visibility = position.visibility
    state.sky = position.sky
    state.defences = position.defences
    state.patrol = position.patrol
    state.town = position.town
    state.off_map = {fields["id"]: _unit_from(state, fields) for fields in position.off_map}
    state.away = {fields["id"]: _unit_from(state, fields) for fields in position.away}
    state.traffic = position.traffic
    state.blasts = position.blasts
    state.gas = position.gas
    state.deck = ActionDeck(scenario.action_cards, position.deck)
    state.terrain_deck = TerrainDeck(scenario.terrain_cards, position.terrain_deck)
    state.terrain = Terrain(
        {each.place: Ground(scenario.terrain_cards[each.card - 1], each.hills) for each in position.terrain}
    )
    state.sector = position.sector
    state.controls = position.controls
    state.ledger = position.ledger
    state.notes = position.notes
    for fields in position.units:
        state.put(_unit_from(state, fields))
    state.piles = position.piles
    state.covers = dict(position.covers)
    state.contacts = dict(position.contacts)
    state.mines = position.mines
    state.smoke = dict(position.smoke)
    state.fire = dict(position.fire)
    state.attacks = position.attacks
    state.misses = position.misses
    state.mortar_fire = position.mortar_fire
    state.barrages = position.barrages
    state.registered = position.registered
    state.missions_fired = position.missions_fired
    state.casualties = position.casualties
    state.deeds = position.deeds
    state.credited = position.credited
    state.attempts = position.attempts
