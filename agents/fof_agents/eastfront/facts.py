"""What the network is told of each option. Places are told as differences from where the block stands."""

from typing import NamedTuple

from msgspec.structs import replace

from fof.games.eastfront import command, production
from fof.games.eastfront.battle import fire
from fof.games.eastfront.movement import orders
from fof.games.eastfront.terms import AXIS
from fof.games.eastfront.units import Unit
from fof.hexes.sets import Hex, has, members, only
from fof_agents.eastfront.attacks import Attack
from fof_agents.eastfront.layout import Layout
from fof_agents.eastfront.options import Matter, Option, Prospect

WORTH = 10  # the scale of a gain


class Gist(NamedTuple):
    is_axis: float = 0
    zeal: float = 0
    future: float = 0
    gain: float = 0
    forgoes: float = 0
    is_unplanned: float = 0
    declines: float = 0
    is_blitz: float = 0
    is_carried: float = 0  # by rail, sea or air
    is_retreat: float = 0
    is_cadre: float = 0


class Block(NamedTuple):
    cv: float = 0
    missing: float = 0
    offense: float = 0
    is_fast: float = 0
    cost: float = 0
    is_hq: float = 0
    is_supreme: float = 0
    is_engaged: float = 0
    is_cut_off: float = 0
    gap: float = 0


class Place(NamedTuple):
    worth: float = 0
    pull: float = 0
    gap: float = 0
    has_supply: float = 0
    is_barren: float = 0
    is_pocket: float = 0
    is_dependent: float = 0
    is_sheltered: float = 0
    riverside: float = 0
    overmatch: float = 0  # of the enemy's best attack, over the stack
    is_alone: float = 0
    neighbours: float = 0  # hexes next to it that friends hold
    hostile_sides: float = 0
    prize: float = 0
    lifeline: float = 0  # the blocks that draw supply through it
    is_commanded: float = 0  # an HQ is within two hexes
    is_hostile: float = 0
    targets: float = 0  # for an HQ: enemy stacks in range
    troops: float = 0


class Effect(NamedTuple):
    safety: float = 0
    starved: float = 0
    relieved: float = 0
    captured: float = 0


class Battle(NamedTuple):
    battles: float = 0
    clears: float = 0
    inflicted: float = 0
    suffered: float = 0
    repulsed: float = 0
    own_cv: float = 0
    enemy_cv: float = 0
    enemy_blocks: float = 0
    defense: float = 0
    air: float = 0
    is_old: float = 0
    prize: float = 0
    is_starving: float = 0
    holds_hq: float = 0
    is_railway: float = 0
    lifeline: float = 0  # the most blocks that draw supply through a hex next to it


class Command(NamedTuple):
    gain: float = 0
    price: float = 0
    blitz_gain: float = 0
    blitz_price: float = 0
    moves: float = 0


SIZE = len(Matter) + sum([len(part._fields) for part in (Gist, Block, Place, Effect, Battle, Command)])
_MATTERS = [[float(one is other) for other in Matter] for one in Matter]


def row(option: Option) -> list[float]:
    """One that forgoes an order has that order's effects, with their signs turned."""
    layout, unit, hex_, prospect = option.layout, option.unit, option.hex, option.prospect
    place, effect, orders_given = Place(), Effect(), Command()
    attacks: tuple[Attack, ...] = (option.attack,) if option.attack else ()
    if unit is not None and hex_ >= 0:
        place = _place(layout, unit, hex_)
        if option.matter in (Matter.ORDER, Matter.DESTINATION, Matter.DEPLOYMENT):
            place = Place(
                *[there - here for there, here in zip(place, _place(layout, unit, unit.hex), strict=True)]
            )
        if option.matter in (Matter.ORDER, Matter.DESTINATION, Matter.ARRIVAL) and not unit.counter.is_hq:
            effect = _effect(layout, unit, hex_)
    if prospect is not None:
        attacks, orders_given = prospect.attacks, _command(prospect, option.action.kind)
        effect = Effect(
            prospect.safety / WORTH,
            prospect.starved / 2,
            prospect.relieved / 2,
            min(prospect.captured, 6) / 2,
        )
    effects = [*place, *effect, *_battle(layout, attacks), *orders_given]
    if option.forgoes:
        effects = [-each for each in effects]
    return [*_MATTERS[option.matter], *_gist(option), *(_block(layout, unit) if unit else Block()), *effects]


def _gist(option: Option) -> Gist:
    appraisal, verb = option.layout.appraisal, "" if option.forgoes else option.action.kind
    return Gist(
        is_axis=appraisal.side == AXIS,
        zeal=appraisal.zeal,
        future=appraisal.future,
        gain=option.gain if option.matter is Matter.PURCHASE else option.gain / WORTH / 2,
        forgoes=min(option.forgoes, 2),
        is_unplanned=not option.is_planned,
        declines=option.action.declines and not option.forgoes,
        is_blitz=verb == command.BLITZ_VERB,
        is_carried=verb in (orders.RAIL, orders.SAIL, command.AIRLIFT, command.INVADE),
        is_retreat=verb == orders.RETREAT,
        is_cadre=verb == production.CADRE,
    )


def _block(layout: Layout, unit: Unit) -> Block:
    counter, appraisal, is_fielded = unit.counter, layout.appraisal, unit.hex >= 0
    return Block(
        cv=unit.cv / 2,
        missing=(counter.max_cv - unit.cv) / 2,
        offense=max(0, counter.offense - 1),
        is_fast=counter.speed[0] > 2,
        cost=counter.step_cost / 5,
        is_hq=counter.is_hq,
        is_supreme=counter.is_supreme,
        is_engaged=is_fielded and has(appraisal.enemy, unit.hex),
        is_cut_off=is_fielded and not has(appraisal.supplied, unit.hex),
        gap=min(appraisal.gaps[unit.hex], 6) / 3 if is_fielded else 0,
    )


def _place(layout: Layout, unit: Unit, hex_: Hex) -> Place:
    appraisal, state, bit = layout.appraisal, layout.state, only(hex_)
    site, beside, is_here = appraisal.site(hex_), state.board.next_to[hex_], hex_ == unit.hex
    is_counted = is_here and not unit.counter.is_hq
    others, cv = (
        layout.heights.get(hex_, 0) - is_counted,
        layout.cvs.get(hex_, 0) + (0 if is_counted else unit.cv),
    )
    reach = command.command_range(state, replace(unit, hex=hex_)) if unit.counter.is_hq else 0
    near = state.board.grid.disc(hex_, 2)
    return Place(
        worth=0
        if unit.hex < 0
        else ((layout.staying(unit) if is_here else layout.arriving(unit, hex_)) / WORTH),
        pull=site.pull / 3,
        gap=min(site.gap, 6) / 2,
        has_supply=bool(bit & appraisal.supplied),
        is_barren=site.is_barren,
        is_pocket=bool(bit & appraisal.exposure.pockets),
        is_dependent=bool(bit & appraisal.exposure.dependents),
        is_sheltered=bool(bit & appraisal.sheltered),
        riverside=site.riverside,
        overmatch=max(0, site.blow - cv + 2) / 3 if site.blow else 0,
        is_alone=not others,
        neighbours=(beside & layout.held).bit_count() / 3,
        hostile_sides=(beside & appraisal.hostile).bit_count() / 3,
        prize=min(appraisal.prizes.get(hex_, 0), 6) / 2,
        lifeline=appraisal.exposure.starved_by(hex_) / 5 if site.gap <= 3 else 0,
        is_commanded=any(near >> place & 1 for place in layout.hqs.values()),
        is_hostile=bool(bit & appraisal.hostile),
        targets=(reach & appraisal.enemy).bit_count() / 3,
        troops=(reach & layout.held).bit_count() / 4,
    )


def _effect(layout: Layout, unit: Unit, hex_: Hex) -> Effect:
    appraisal = layout.appraisal
    safety = layout.safety([unit] if unit.hex >= 0 else [], hex_) / WORTH
    cuts = layout.cuts(hex_) if appraisal.gaps[hex_] <= 2 else None
    if cuts is None:
        return Effect(safety)
    before, after = cuts
    captured = 0 if has(appraisal.enemy, hex_) else appraisal.prizes.get(hex_, 0)
    captured += after.blockaded - before.blockaded
    return Effect(
        safety, (after.starved - before.starved) / 2, (before.hungry - after.hungry) / 2, min(captured, 6) / 2
    )


def _battle(layout: Layout, attacks: tuple[Attack, ...]) -> Battle:
    if not attacks:
        return Battle()
    rows = [_one_battle(layout, attack) for attack in attacks]
    return rows[0] if len(rows) == 1 else Battle(*[sum(column) for column in zip(*rows, strict=True)])


def _one_battle(layout: Layout, attack: Attack) -> Battle:
    appraisal, hex_, odds = layout.appraisal, attack.hex, attack.odds
    enemy, state = appraisal.intelligence.garrison(hex_), appraisal.state
    return Battle(
        battles=0.5,
        clears=odds.clears,
        inflicted=odds.inflicted / 3,
        suffered=odds.suffered / 2,
        repulsed=odds.repulsed,
        own_cv=odds.cv / 10,
        enemy_cv=enemy.cv / 6,
        enemy_blocks=enemy.blocks / 3,
        defense=(fire.defense(state, 1 - layout.side, hex_) - 1) / 2,
        air=odds.air / 3,
        is_old=has(state.tracks.control.battles & ~state.tracks.new_battles, hex_),
        prize=min(appraisal.prizes.get(hex_, 0), 6) / 2 + layout.odds.relief(hex_) / 3,
        is_starving=not has(layout.odds.fed, hex_),
        holds_hq=has(appraisal.intelligence.headquarters, hex_),
        is_railway=has(appraisal.arteries.railways[1 - layout.side], hex_) / 2,
        lifeline=max(map(appraisal.exposure.starved_by, members(state.board.next_to[hex_]))) / 6,
    )


def _command(prospect: Prospect, verb: str) -> Command:
    scale = 3 * WORTH
    again = (prospect.blitz_gain, prospect.blitz_price) if verb == command.BLITZ_VERB else (0, 0)
    return Command(
        prospect.gain / scale, prospect.price / scale, again[0] / scale, again[1] / scale, prospect.moves / 5
    )
