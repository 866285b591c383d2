"""The tables of ground combat."""

from typing import Final

from fof.games.nato.scenario.terms import Hexside, Nation, Terrain

# In the order of `Grid.offsets`: hex numbers run from east to west, and from north to south.
COMPASS: Final = ("west", "south-west", "south-east", "east", "north-east", "north-west")


class CombatResult:
    """One cell of the Combat Results Table (25.6). `text` is the cell as the table shows it."""

    def __init__(
        self,
        *,
        text: str,
        attacker_loss: int,
        attacker_disrupted: bool,
        counterattack: bool,
        defender_loss: int,
        defender_disrupted: bool,
        retreat: int,
    ) -> None:
        self.text = text
        self.attacker_loss = attacker_loss
        self.attacker_disrupted = attacker_disrupted
        self.counterattack = counterattack
        self.defender_loss = defender_loss
        self.defender_disrupted = defender_disrupted
        self.retreat = retreat


class Column:
    """The odds `attack`:`defense`, and the result of each face of the die."""

    def __init__(self, attack: int, defense: int, results: tuple[CombatResult, ...]) -> None:
        self.attack = attack
        self.defense = defense
        self.name = f"{attack}:{defense}"
        self.results = results


class Ground:
    """What a hex's terrain does to battles and strikes in it."""

    def __init__(
        self,
        *,
        name: str,
        shift: int,
        soft: int,
        armor: float,
        retreat: int,
        strike: int,
        nuclear: int,
        exploitation: bool,
    ) -> None:
        self.name = name
        self.shift = shift
        self.soft = soft
        self.armor = armor
        self.retreat = retreat
        self.strike = strike
        self.nuclear = nuclear
        self.exploitation = exploitation


class Rear:
    """The directions, as indexes of `COMPASS`, that lead to one side's rear (25.7.5)."""

    def __init__(self, baltap: tuple[int, ...], elsewhere: tuple[int, ...]) -> None:
        self.baltap = baltap
        self.elsewhere = elsewhere


class CombatTables:
    """`columns` run from the worst odds to the best; `rear` goes by side."""

    def __init__(
        self,
        *,
        columns: list[Column],
        counterattack: dict[Nation, int],
        terrain: dict[Terrain, Ground],
        fortified: dict[Terrain, Ground],
        hexsides: dict[Hexside, float],
        rear: tuple[Rear, Rear],
        shift_limit: int,
        flank_shift: int,
        concentric_shift: int,
        surprise_shift: int,
        gunship_shift: int,
        concentration_shift: int,
        support_shift: int,
        assault_factor: int,
        bridge_factor: float,
        contaminated_factor: float,
        unsupplied_factor: float,
        disrupted_factor: float,
        minor_city_defense: int,
        major_city_defense: int,
        most_armies: int,
        exploitation_stacking: int,
    ) -> None:
        self.columns = columns
        self.counterattack = counterattack
        self.terrain = terrain
        self.fortified = fortified
        self.hexsides = hexsides
        self.rear = rear
        self.shift_limit = shift_limit
        self.flank_shift = flank_shift
        self.concentric_shift = concentric_shift
        self.surprise_shift = surprise_shift
        self.gunship_shift = gunship_shift
        self.concentration_shift = concentration_shift
        self.support_shift = support_shift
        self.assault_factor = assault_factor
        self.bridge_factor = bridge_factor
        self.contaminated_factor = contaminated_factor
        self.unsupplied_factor = unsupplied_factor
        self.disrupted_factor = disrupted_factor
        self.minor_city_defense = minor_city_defense
        self.major_city_defense = major_city_defense
        self.most_armies = most_armies
        self.exploitation_stacking = exploitation_stacking

    def column_for(self, attack: int, defense: int) -> int:
        """The best column that the totals reach, so that odds round down (25.3.3)."""
        for index in range(len(self.columns) - 1, 0, -1):
            column = self.columns[index]
            if attack * column.defense >= defense * column.attack:
                return index
        return 0
