"""Air points, strike markers and the strikes that wait to be resolved."""

from enum import StrEnum
from typing import Any

from mypy_extensions import mypyc_attr

from fof.games.nato.notation import hexes_of, numbers_of
from fof.games.nato.scenario.scenario import Scenario
from fof.hexes.sets import Hex, HexSet


class Weapon(StrEnum):
    """What delivers a strike."""

    TACTICAL_AIR = "tactical air"
    OPERATIONAL_AIR = "operational air"
    ARTILLERY = "artillery"
    NEAR_GAS = "near gas"
    FAR_GAS = "far gas"


@mypyc_attr(serializable=True)
class Strike:
    """A strike marker. `points` picks the column of the strike table. Never changed once made."""

    def __init__(self, hex: Hex, weapon: Weapon, points: int = 1) -> None:
        self.hex = hex
        self.weapon = weapon
        self.points = points


@mypyc_attr(serializable=True)
class StrikeRecord:
    """Lists of two go by side."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.tactical = [0, 0]  # air points left this turn
        self.operational = [0, 0]
        self.surges_used = [0, 0]
        self.interdicted: list[HexSet] = [0, 0]  # the zones that hinder that side (23.8)
        self.raided = False  # deep interdiction has been flown in this segment (23.7)

        self.plotted: list[Strike] = []
        self.targets: list[int] = []  # the units chosen for the strike that is being resolved
        self.struck: HexSet = 0  # the hexes shelled or nuked in this segment

        self.first_gas_turn = 0  # 0 until the Pact begins chemical war
        self.chemical_points_used = [0, 0]
        self.nonpersistent_gas: list[HexSet] = [0, 0]  # by who laid the marker
        self.persistent_gas: list[HexSet] = [0, 0]
        self.fresh_gas: HexSet = 0  # struck in this player turn (22.3.2)
        self.airfields_gassed = False  # in this segment (22.4)

        self.nuclear: HexSet = 0
        self.first_volley = False  # this segment has had the game's first nuclear strike (21.3)
        self.airfields_lost = [0, 0]
        self.vistula_cut = False  # 21.4
        self.refraining = [False, False]  # a side asks to be left alone until the enemy strikes
        self.nuclear_strikes = [0, 0]
        self.ghost_towns: HexSet = 0  # cities that can be scored as a war crime no more (34.4)

    @property
    def gas(self) -> HexSet:
        """The hexes with a chemical strike marker of any kind."""
        nonpersistent, persistent = self.nonpersistent_gas, self.persistent_gas
        return nonpersistent[0] | nonpersistent[1] | persistent[0] | persistent[1]

    @property
    def contaminated(self) -> HexSet:
        return self.gas | self.nuclear

    def copy(self) -> "StrikeRecord":
        other = StrikeRecord(self.scenario)
        other.tactical = self.tactical.copy()
        other.operational = self.operational.copy()
        other.surges_used = self.surges_used.copy()
        other.interdicted = self.interdicted.copy()
        other.plotted = self.plotted.copy()
        other.targets = self.targets.copy()
        other.struck = self.struck
        other.first_gas_turn = self.first_gas_turn
        other.chemical_points_used = self.chemical_points_used.copy()
        other.nonpersistent_gas = self.nonpersistent_gas.copy()
        other.persistent_gas = self.persistent_gas.copy()
        other.fresh_gas = self.fresh_gas
        other.raided = self.raided
        other.airfields_gassed = self.airfields_gassed
        other.nuclear = self.nuclear
        other.first_volley = self.first_volley
        other.airfields_lost = self.airfields_lost.copy()
        other.vistula_cut = self.vistula_cut
        other.refraining = self.refraining.copy()
        other.nuclear_strikes = self.nuclear_strikes.copy()
        other.ghost_towns = self.ghost_towns
        return other

    def to_data(self) -> dict[str, Any]:
        board = self.scenario.board
        counters = self.scenario.counters
        return {
            "tactical": self.tactical.copy(),
            "operational": self.operational.copy(),
            "surges_used": self.surges_used.copy(),
            "interdicted": [numbers_of(board, hexes) for hexes in self.interdicted],
            "plotted": [[board.number(each.hex), each.weapon.value, each.points] for each in self.plotted],
            "targets": [counters[unit].name for unit in self.targets],
            "struck": numbers_of(board, self.struck),
            "first_gas_turn": self.first_gas_turn,
            "chemical_points_used": self.chemical_points_used.copy(),
            "nonpersistent_gas": [numbers_of(board, hexes) for hexes in self.nonpersistent_gas],
            "persistent_gas": [numbers_of(board, hexes) for hexes in self.persistent_gas],
            "fresh_gas": numbers_of(board, self.fresh_gas),
            "raided": self.raided,
            "airfields_gassed": self.airfields_gassed,
            "first_volley": self.first_volley,
            "airfields_lost": self.airfields_lost.copy(),
            "vistula_cut": self.vistula_cut,
            "refraining": self.refraining.copy(),
            "nuclear": numbers_of(board, self.nuclear),
            "nuclear_strikes": self.nuclear_strikes.copy(),
            "ghost_towns": numbers_of(board, self.ghost_towns),
        }

    def restore(self, data: dict[str, Any]) -> None:
        """At a phase boundary, where no strike is under way."""
        board = self.scenario.board
        self.tactical = _pair(data["tactical"])
        self.operational = _pair(data["operational"])
        self.surges_used = _pair(data["surges_used"])
        self.interdicted = _pair([hexes_of(board, hexes) for hexes in data["interdicted"]])
        self.first_gas_turn = int(data["first_gas_turn"])
        self.chemical_points_used = _pair(data["chemical_points_used"])
        self.nonpersistent_gas = _pair([hexes_of(board, hexes) for hexes in data["nonpersistent_gas"]])
        self.persistent_gas = _pair([hexes_of(board, hexes) for hexes in data["persistent_gas"]])
        self.fresh_gas = hexes_of(board, data["fresh_gas"])
        self.nuclear = hexes_of(board, data["nuclear"])
        self.airfields_lost = _pair(data["airfields_lost"])
        self.vistula_cut = bool(data["vistula_cut"])
        self.refraining = [bool(value) for value in _pair(data["refraining"])]
        self.nuclear_strikes = _pair(data["nuclear_strikes"])
        self.ghost_towns = hexes_of(board, data["ghost_towns"])


def _pair(values: list[Any]) -> list[int]:
    wp, nato = values
    return [int(wp), int(nato)]
