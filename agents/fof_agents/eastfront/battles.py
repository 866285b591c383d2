"""Placing airstrikes, and choosing which old battles to fight."""

from collections.abc import Iterator

from fof.core.action import Action
from fof.games.eastfront.battle import fire, phase
from fof.games.eastfront.decisions import DONE, named_hex
from fof.games.eastfront.state import EastFrontState
from fof.hexes.sets import Hex, has
from fof_agents.eastfront.attacks import Attack
from fof_agents.eastfront.layout import Layout
from fof_agents.eastfront.odds import Odds
from fof_agents.eastfront.options import Matter, Option

BATTLES_OFFERED = 4


def _round(layout: Layout, now: EastFrontState, hex_: Hex, air: int) -> Odds:
    attackers = now.at(layout.side, hex_)
    repulse = fire.repulse_number(now, attackers, hex_) if has(now.tracks.new_battles, hex_) else 0
    return layout.odds.of(hex_, attackers, has(now.tracks.supported, hex_), air, repulse)


def choices(
    layout: Layout, now: EastFrontState, legal: tuple[Action, ...], air: int | None
) -> Iterator[Option]:
    """With `air` dice to send, or else for a round without any."""
    least = layout.appraisal.doctrine.least_attack if air is None else 0
    options = []
    for action in legal:
        if action.target:
            hex_ = named_hex(now, action)
            odds = _round(layout, now, hex_, air or 0)
            gain = odds.worth - least
            if air is not None:
                without = _round(layout, now, hex_, 0).worth
                gain -= without if has(now.tracks.active_battles, hex_) else max(0, without)
            options.append(
                Option(action, Matter.BATTLE, gain, layout, None, hex_, Attack(hex_, gain, odds, []))
            )
    options = sorted(options, key=lambda option: -option.gain)[:BATTLES_OFFERED]
    decline = Option(DONE if air is None else phase.PASS, Matter.BATTLE, 0, layout)
    if air is None:  # of the rounds that pay, the order is no matter
        options = [option for place, option in enumerate(options) if not place or options[0].gain <= 0]
    yield from sorted([decline, *options], key=lambda option: -option.gain)
