"""What is printed on the counters (2.2 to 2.11)."""

from typing import Final, NamedTuple

from fof.games.ardennes.scenario.rules_schema import Rules
from fof.games.ardennes.scenario.schema import CounterRow
from fof.games.ardennes.terms import ALLIED, GERMAN, Gait, Kind, Nation, Trait

GUNS: Final = (Kind.ARTILLERY, Kind.WERFER)
VEHICLES: Final = (Kind.TANK, Kind.ARMOR, Kind.RECON, Kind.FLAK, *GUNS)
RIDERS: Final = (Kind.MECHANIZED, Kind.MOTORIZED)
# Kinds that share their remnants and breakdown units with another (16.4, 26.1).
FAMILIES: Final = {
    Kind.MOUNTAIN: Kind.INFANTRY,
    Kind.GLIDER: Kind.PARACHUTE,
    Kind.MECHANIZED: Kind.MOTORIZED,
    Kind.TANK: Kind.ARMOR,
}


class Face(NamedTuple):
    attack: int
    defense: int
    stacking: int


class Counter:
    def __init__(self, id: int, row: CounterRow, rules: Rules) -> None:
        self.id = id
        self.name = row.name
        self.nation = row.nation
        self.side = GERMAN if row.nation is Nation.GERMANY else ALLIED
        self.kind = row.kind
        self.family = FAMILIES.get(row.kind, row.kind)
        self.formation = row.formation  # empty for an independent unit (2.5)
        self.color = row.color
        self.corps = row.corps
        self.morale = row.morale
        self.morale_modifier = rules.combat.morale[row.morale]
        self.tq = row.tq
        self.range = row.range
        self.traits = traits = row.traits
        self.parent = row.parent
        self.turn = row.turn  # of its arrival; 0 if it has none
        self.entries = row.entries
        attack, defense, self.movement = map(int, row.factors.split("-"))
        self.faces = [Face(attack, defense, row.stacking)]
        if row.reduced:
            attack, defense = map(int, row.reduced.split("-"))
            self.faces.append(Face(attack, defense, row.reduced_stacking))

        self.silhouette = row.kind is Kind.TANK
        self.tank = row.kind in (Kind.TANK, Kind.ARMOR)
        self.heavy = self.side == GERMAN and self.tank and row.tq >= rules.replacements.heavy_tq
        self.artillery = row.kind in GUNS
        self.vehicle = row.kind in VEHICLES
        self.mechanized = self.vehicle or row.kind in RIDERS
        self.gait = Gait.VEHICLE if self.vehicle else Gait.RIDING if self.mechanized else Gait.FOOT
        self.pooled = Trait.REMNANT in traits or Trait.BREAKDOWN in traits
        self.leaves_remnant = len(self.faces) > 1 and self.faces[1].stacking >= 2  # 16.4
