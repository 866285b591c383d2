"""Small positions on a blank map, with plain counters.

The map runs from column 10 (east) to 29, and from row 10 (south) to 24; the west sheet begins at column 25.
Hexes of one column lie in a straight line. Round 1515 are 1516, 1416, 1415, 1514, 1615 and 1616.
The Germans are supplied from 1524, and the Allies enter at 1210 (A), 1510 (B) and 1810 (C).
"""

import json
from importlib.resources import files
from itertools import pairwise

import pytest

from fof.core.action import Action
from fof.core.catalog import build_scenario
from fof.core.errors import IllegalAction
from fof.core.game import play_on
from fof.core.log import Log
from fof.games.ardennes import sequence
from fof.games.ardennes.combat import odds
from fof.games.ardennes.combat.record import Battle
from fof.games.ardennes.decisions import Question
from fof.games.ardennes.terms import GERMAN, SIDE_NAMES

RULES = (files("fof_configs") / "ardennes" / "tables" / "rules.toml").read_text(encoding="utf-8")
COLUMNS = (
    "name,nation,kind,formation,color,corps,morale,factors,stacking,reduced,reduced_stacking,tq,range,traits"
)
COUNTERS = """
gInf,german,infantry,1VG,6PzA,I,,6-6-3,3,4-4,2
gInf2,german,infantry,1VG,6PzA,I,,5-5-3,2,2-2,1
gInf3,german,infantry,2VG,6PzA,II,,5-5-3,2,2-2,1
gInf4,german,infantry,3VG,5PzA,III,green,4-4-3,2,2-2,1
gBn,german,infantry,1VG,6PzA,I,,2-2-3,1
gElite,german,infantry,1VG,6PzA,I,elite,6-6-3,1
gHuge,german,infantry,1VG,6PzA,I,,42-9-3,2,36-6,1
gPzG,german,mechanized,2Pz,5PzA,III,,6-6-6,2,3-3,1
gMot,german,motorized,2Pz,5PzA,III,,3-3-5,1
gTank,german,tank,2Pz,5PzA,III,,4-4-6,,2-2,,4
gTiger,german,tank,Lehr,5PzA,III,elite,30-4-6,,20-2,,6
gStuG,german,tank,,5PzA,,,2-2-5,,,,4,,destroyer
gPzJ,german,tank,Lehr,5PzA,,,2-2-5,,,,4,,destroyer
gRecon,german,recon,Lehr,5PzA,,,2-2-7,1
gFlak,german,flak,,5PzA,,,1-2-5,1,,,5,,destroyer
gSturm,german,tank,,6PzA,,,2-2-4,,,,2,,assault irreplaceable
gSS,german,motorized,1SS,6PzA,,,4-4-5,1
gSS2,german,motorized,12SS,6PzA,,,4-4-5,1
gPeiper,german,tank,1SS,6PzA,,,5-4-6,,3-2,,5,,peiper
g150,german,armor,,6PzA,,,4-4-6,2,2-2,1,3,,disguised
gGun,german,artillery,,6PzA,I,,0-1-0,,,,,5
gGun2,german,artillery,,6PzA,II,,0-1-0,,,,,5
gGun3,german,artillery,,6PzA,I,,0-1-0,,,,,5
gGun4,german,artillery,,5PzA,III,,0-1-0,,,,,5
gWerfer,german,werfer,,6PzA,I,,0-1-1,,,,,3
aInf,us,infantry,1,V,,,6-6-3,3,4-4,2
aInf2,us,infantry,1,V,,,6-6-3,3,4-4,2
aBn,us,infantry,2,V,,,2-2-3,1
aBn2,us,infantry,2,V,,,2-2-3,1
aBn3,us,infantry,2,VIII,,,2-2-3,1
aGreen,us,infantry,3,V,,green,2-2-3,1
aElite,us,parachute,4,V,,elite,2-2-3,1,,,,,irreplaceable
aTank,us,tank,,V,,,3-3-6,,2-2,,3
aCC,us,armor,5,V,,elite,6-6-6,3,4-4,2,3
aCav,us,recon,6,V,,,2-2-7,1,1-1,1
aEng,us,engineer,,army,,,1-2-3,1
aSecond,us,infantry,2,V,,,6-6-3,3,4-4,2,,,committed
aGun,us,artillery,,V,,,0-1-6,,,,,6
aAlert,us,artillery,,V,,,0-1-6,,,,,6,alert
bInf,british,infantry,43,XXX,,,6-6-3,3,4-4,2
bInf2,british,infantry,43,XXX,,,6-6-3,3,4-4,2
bTank,british,tank,29Bde,XXX,,,3-3-6,,2-2,,4,,forward
aRem,us,infantry,,army,,,1-2-3,1,,,,,remnant
aPiece,us,infantry,,breakdown,,,2-2-3,1,,,,,breakdown
aPiece2,us,infantry,,breakdown,,,2-2-3,1,,,,,breakdown
"""
SITES = """
last_east_column = 24
german_sources = ["1524"]
entries.A = { hex = "1210", sector = "SE" }
entries.B = { hex = "1510", sector = "SE" }
entries.C = { hex = "1810", sector = "SE" }
entries.D = { hex = "2710", sector = "SW" }
entries.F = { hex = "2915", sector = "W", antwerp = true }
entries.K = { hex = "1524" }
"""
HEX_COLUMNS = {"village": 2, "town": 2, "city": 2, "wall": 3, "victory": 4}
PHASES = [f"{SIDE_NAMES[stage.side]} {stage.name}" for stage in sequence.STAGES]


def column(number, first=10, last=24):
    """The hexes of a column, as a road."""
    return " ".join(f"{number}{row}" for row in range(first, last + 1))


def _hexes(terrain, armies):
    lines = ["hex,terrain,settlement,west_wall,victory,army"]
    for number in (f"{column}{row}" for column in range(10, 30) for row in range(10, 25)):
        cells = [number, "", "", "", "", armies(number)]
        for word in terrain.get(number, "").split():
            cells[HEX_COLUMNS.get(word, 1)] = "true" if word in ("wall", "victory") else word
        lines.append(",".join(cells))
    return "\n".join(lines)


def _hexsides(kinds):
    sides = {}
    for kind, lines in kinds.items():
        for line in [lines] if isinstance(lines, str) else lines:
            for pair in pairwise(line.split()):
                sides.setdefault(",".join(sorted(pair)), ["", ""])[kind not in ("primary", "secondary")] = (
                    kind
                )
    return "\n".join(
        ["hex,other,road,water", *[f"{pair},{','.join(cells)}" for pair, cells in sides.items()]]
    )


class Halt(Question):
    """Stops play at the end of the phase under test."""

    def prompt(self, state):
        return "The phase is over."

    def choices(self, state):
        return [Action("halt"), Action("wait")]


class Position:
    """`stacks` gives each hex's units, and `sides` chains of hexes for each kind of road or water.

    `more` adds lines of counters, which may go on to a parent, a turn and entry hexes.
    """

    def __init__(
        self,
        stacks,
        terrain=None,
        turn=5,
        more="",
        sites="",
        setup="",
        main="",
        options=None,
        armies=None,
        **sides,
    ):
        placed = "\n".join(f"{hex_} = {json.dumps(names.split())}" for hex_, names in stacks.items())
        texts = {
            "scenario": f'game = "ardennes"\ntitle = "Test"\nfirst_turn = {turn}\n'
            + (main or "last_turn = 30\nboth_maps = true")
            + "\n[options]\nfuel_dumps = false\nroadblocks = false\nfactor_limit = false\nextended = false",
            "rules": RULES,
            "hexes": _hexes(terrain or {}, armies or (lambda number: "")),
            "hexsides": _hexsides(sides),
            "sites": sites + SITES,
            "units": f"{COLUMNS},parent,turn,entries{COUNTERS}{more}",
            "setup": f"{setup}\n[stacks]\n{placed}",
        }
        texts["scenario"] += "\n[files]\n" + "".join(f'{key} = "{key}"\n' for key in list(texts)[1:])
        self.scenario = build_scenario("test", texts, options or {})
        self.state = self.scenario.new_state()
        self.state.log = Log(True)
        self.board = self.state.board

    def phase(self, name, *dice):
        self.state.stack = [Halt(GERMAN)]
        self.state.luck.supply(*dice)
        sequence.begin(self.state, PHASES.index(name))
        self.game = play_on(self.scenario, self.state)
        return self

    def do(self, orders, *dice):
        """Actions, parted by commas. One that was taken silently, for want of another, may be given."""
        self.state.luck.supply(*dice)
        forced = []
        for order in orders.split(", "):
            if order in forced:
                forced.remove(order)
                continue
            self.game.apply(order)
            forced = [str(action) for action in self.game.forced]
        self.state.check()
        return self

    def refuses(self, order, rule):
        with pytest.raises(IllegalAction, match=rf"\(rule {rule}\)"):
            self.game.apply(order)
        return True

    def offered(self, verb):
        return {action.target for action in self.game.legal_actions() if action.kind == verb}

    @property
    def over(self):
        return isinstance(self.state.stack[-1], Halt)

    def destinations(self, name, how=""):
        """Without making the move."""
        game = self.game.copy()
        for order in filter(None, [f"move {name}", how]):
            game.apply(order)
        return {action.target for action in game.legal_actions() if action.kind == "to"}

    def cost(self, name, number):
        """In movement points; None if it takes tactical movement."""
        game = self.game.copy()
        game.apply(f"move {name}")
        game.apply(f"to {number}")
        return [event for event in game.state.log.events() if event.kind == "moved"][-1].data["points"]

    def unit(self, name):
        return self.state.named(name)

    def where(self, name):
        return self.board.name(self.unit(name).hex)

    def marks(self, name):
        return set(self.unit(name).mark_names())

    def mark(self, names, marks):
        for name in names.split():
            self.state.mark(self.unit(name).id, marks)
        return self

    def put(self, name, place):
        self.state.put(self.unit(name).at(self.board.place(place)))
        return self

    def has(self, hexes, number):
        return number in self.board.numbers(hexes)

    def events(self, kind):
        return [event.data for event in self.state.log.events() if event.kind == kind]

    def odds(self, number, names):
        ids = tuple(self.unit(name).id for name in names.split())
        self.state.phasing = self.state.units[ids[0]].side
        return odds.assess(self.state, Battle(self.board.place(number), ids))

    def down(self, bridge):
        return self.board.bridge(bridge) in self.state.bridges_down
