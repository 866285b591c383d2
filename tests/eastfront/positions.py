"""Small positions on the real map."""

from msgspec.structs import replace

import fof
from fof.core.action import parse_action
from fof.core.catalog import load_scenario
from fof.core.game import play_on
from fof.core.log import Log
from fof.games.eastfront import control, economy, lines, sequence, weather
from fof.games.eastfront.fog.dossier import Dossier
from fof.games.eastfront.scenario.schema import month_of
from fof.games.eastfront.terms import AXIS, BOTH, SOVIET, Stage, Weather
from fof.games.eastfront.tracks import Control
from fof.games.eastfront.units import AWAITED, ELIMINATED, UNSUPPLIED, UNUSED, Unit
from fof.hexes.sets import has

MISS = 3  # a die that never hits
LAST_TURN = {"turn": SOVIET, "fortnight": 1}  # of a month without snow


class Board:
    """A game to give orders to, and to question by the names of blocks and the numbers of hexes."""

    def __init__(self, game):
        self.game = game

    @property
    def state(self):
        return self.game.state

    def hex(self, number):
        return self.state.board.grid.by_label[number]

    def unit(self, name):
        return next(unit for side in BOTH for unit in self.state.units[side] if unit.counter.name == name)

    def cv(self, name):
        """None once it is off the map."""
        unit = self.unit(name)
        return unit.cv if unit.hex >= 0 else None

    def where(self, name):
        unit = self.unit(name)
        return self.state.board.numbers[unit.hex] if unit.hex >= 0 else None

    def is_supplied(self, name):
        return self.unit(name).hex >= 0 and not self.unit(name).marks & UNSUPPLIED

    def holder(self, number):
        friendly = self.state.tracks.control.friendly
        return next((side for side in BOTH if friendly[side] >> self.hex(number) & 1), None)

    def has_rail_supply(self, side, number):
        network = lines.network(self.state.board, self.state.tracks.control, side)
        return has(network.hexes, self.hex(number))

    def production(self):
        return tuple(economy.production_level(self.state, side) for side in BOTH)

    def do(self, orders, *dice):
        """Actions parted by commas. One that was forced is passed over. Every die must be used."""
        self.state.luck.supply(*dice)
        for order in orders.split(","):
            if (
                parse_action(order) in self.game.forced
                and parse_action(order) not in self.game.legal_actions()
            ):
                continue
            self.game.apply(order)
            if self.game.result is None:
                self.state.check()
        assert not self.state.luck.supplied, "dice are left over"
        return self

    def missing(self, orders):
        """The same, with every die a miss."""
        for order in orders.split(","):
            self.state.luck.supply(*[MISS] * 60)
            self.game.apply(order)
            self.state.luck.supplied = ()
        return self

    def until(self, phase):
        """Decline everything until that phase next asks something."""
        while True:
            legal = self.game.legal_actions()
            self.game.apply(next((action for action in legal if action.declines), legal[0]))
            if self.game.result is not None or self.state.phase == phase:
                return self

    def offered(self, verb):
        return {action.target for action in self.game.legal_actions() if action.kind == verb}

    def reach(self, order):
        """Where an order could end, on a copy."""
        twin = Board(self.game.copy()).do(order)
        forced = {action.target for action in twin.game.forced if action.kind == "to"}
        return twin.offered("to") or forced

    def refusal(self, order):
        assert parse_action(order) not in self.game.legal_actions()
        return self.game.view(self.game.to_act).why_not(parse_action(order))

    def events(self, kind):
        return [event.data for event in self.state.log.events() if event.kind == kind]

    def firepowers(self):
        return {event["unit"]: event["firepower"] for event in self.events("fire")}


def started(name, seed=1, **options):
    """A scenario after its default set-ups."""
    game = fof.new_game(f"eastfront/{name}", seed, options)
    while "Set-up" in game.state.phase:
        game.apply("default")
    return Board(game)


def position(blocks, date="1942-07", today="dry", turn=AXIS, line="s42", axis="", soviet="", **more):
    """A Command Phase of a month's first fortnight in the campaign, with only these blocks in play.

    `blocks` is like "41Pz:4@1314 4A:dead". Control is by the start line of `line`, then `axis` and `soviet`.
    Of `more`, `defends` lists the battles that the Axis defends, `options` are the game's, `scenario`
    replaces the campaign, and the rest are set on the tracks.
    """
    scenario = load_scenario(f"eastfront/{more.pop('scenario', 'campaign')}", more.pop("options", {}))
    state, board = scenario.new_state(), scenario.board
    state.log = Log(True)
    for side in BOTH:
        _field(state, side, blocks)
    held = load_scenario(f"eastfront/{line}").armies[AXIS].territory | board.read_hexes("", axis)
    held &= ~board.read_hexes("", soviet)
    tracks = state.tracks
    tracks.month, tracks.fortnight, tracks.deployed = month_of(date), 0, BOTH
    tracks.weather = Weather[today.upper()]
    tracks.axis_defends = board.read_hexes("", more.pop("defends", ""))
    tracks.control = Control((held, board.land & ~held), 0, held)
    tracks.control = control.present_control(state)
    tracks.release_ports = held & (board.odessa | board.sevastopol)
    tracks.active, tracks.stage = turn, Stage.COMMAND
    tracks.is_second_turn = turn != weather.first_player(tracks.weather)
    for name, value in more.items():
        setattr(tracks, name, value)
    sequence.begin_player_turn(state)
    return Board(play_on(scenario, state))


def change_in_production(before, after):
    return tuple(b - a for a, b in zip(before.production(), after.production(), strict=True))


def _field(state, side, blocks):
    counters, ids = state.scenario.counters[side], state.scenario.ids[side]
    units = [Unit(side, counter.id, counter, 0, UNUSED, 1) for counter in counters]
    absences, awaited = [], 0
    low, high = [counter.lowest for counter in counters], [counter.max_cv for counter in counters]
    for word in blocks.split():
        name, _, place = word.partition(":")
        if (id := ids.get(name.lower())) is None:
            continue
        if place in ("dead", "due"):
            units[id] = replace(units[id], hex=ELIMINATED if place == "dead" else AWAITED, marks=0)
            absences.append(1 << id)
            awaited |= (place == "due") << id
        else:
            cv, number = place.split("@")
            units[id] = replace(units[id], cv=int(cv), hex=state.board.grid.by_label[number], marks=0)
    fielded = sum(1 << unit.id for unit in units if unit.hex >= 0)
    state.field(side, [replace(unit, suspects=fielded) if unit.hex >= 0 else unit for unit in units])
    ceilings = {c.arm: sum(unit.cv for unit in units if unit.counter.arm == c.arm) for c in counters}
    state.dossiers[side] = Dossier(tuple(low), tuple(high), tuple(absences), awaited, ceilings)


def production(blocks, date="1942-08", **more):
    """The Axis production of that month."""
    year, month = map(int, date.split("-"))
    before = f"{year}-{month - 1:02}" if month > 1 else f"{year - 1}-12"
    return position(blocks, before, **LAST_TURN, **more).until("Production")
