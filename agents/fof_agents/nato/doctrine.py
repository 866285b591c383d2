"""The script's weights, for each side and each kind of war."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final

import numpy as np

from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.terms import SIDES
from fof_agents.nato.geography import west_bank
from fof_agents.operations.fields import Field


@dataclass(frozen=True)
class Weights:
    """The script's judgement, in one place."""

    step: float = 0.19  # any step
    strength: float = 0.06  # each point of attack and defense on it
    thrift: float = 1.1  # its own steps, against the enemy's
    hq: float = 0.8  # the enemy's
    own_hq: float = 0.8
    turns_to_pay_off: float = 3.7  # steps lose their worth over the last so many turns
    pact_city: float = 0.94  # each point of a Pact city, short of the one that ends the war
    surrender: float = 1.0  # its faith that a country can be forced out
    copenhagen: float = 1.35  # against other cities: it gives supply (10.3.3.6), but two brigades stand by it
    siege: float = 0.59  # the share of a city that is won by wearing its garrison down
    ground: float = 0.18  # a hex won or lost
    stall: float = 0.1  # disrupted attackers
    effort: float = 0.029  # each point of attack strength that a battle ties up
    lift_command: float = 0.27  # lost with its passenger
    caution: float = 0.61  # the share of what the enemy could do next turn that it is expected to do
    open_city: float = 0.6  # the chance that it walks into an empty conquered city within its reach
    landings: float = 0.91  # the share of its reserve that it is expected to land at any one city
    garrison: float = 0.12  # a point of city held by a unit, while the enemy is near
    pull: float = 0.29  # the draw of a city that needs taking
    rescue: float = 0.51  # and of one that needs holding
    breadth: float = 0.39  # the share of that draw which the lesser goals keep
    confidence: float = 0.69  # the share of the forces near a city that could attack it
    patience: float = 0.67  # that draw falls to this share for each turn of marching
    supply: float = 0.022  # each point of attack strength kept in supply
    site: float = 0.15  # a reserve site overrun
    inertia: float = 0.03  # the least gain that is worth a move
    air_point: float = 0.4  # one kept for later in the turn
    air_defense: float = 0.54  # the chance that NATO's aircraft disrupt two steps of an attack
    readiness: float = 0.17  # each point of attack strength that is still free to land anywhere
    command: float = 0.06  # each point of attack strength that an HQ keeps in range
    dispersion: float = 0.0  # how thinly the enemy is expected to spread its attacks, from 0 to 1
    holds_line: bool = False  # whether it mans an unbroken front
    drive: float = 0.0  # each movement point along an axis, or toward a post
    follow_up: float = 0.0  # a hard unit in reserve behind an attack
    first_use: float = 1.7  # what gas must gain for each point that it gives NATO, who will answer it
    softening: float = 1.0  # how much its strikes and support are expected to multiply an attack
    gunships: float = 1.0  # an attack helicopter brigade
    rhine: float = 2.0  # a hex of the river's west bank
    slowed: float = 0.2  # of a step's worth: a disrupted unit that no battle awaits still loses a move
    last_stand: float = 0.3  # of a city's worth, when the last of its garrison dies to keep it for a turn
    last_caution: float = 0.8  # caution on the last turn, when only NATO's reply is left to fear
    days_a_point: float = 1.0  # the turns that it allows for each point still needed to force a surrender
    city: float = 1.0  # each point of a NATO city
    forward: float = 1.0  # the ground and the cities that NATO's line would give up, against its length
    # NATO's line. In hexes of it in the open:
    line_city: float = 0.9  # each point of a city given up
    outmatched: float = 0.35  # more, for each step of the local odds beyond fair ones
    # and against the first unit in one of its hexes, under average pressure:
    second_line: float = 0.4  # a hex behind it, for the square of the pressure
    stiffening: float = 1.6  # making a hex as strong as it needs
    fortress: float = 0.3  # each point of a city in front of it
    liberation: float = 1.5  # each point of a city that the enemy has left empty
    last_ditch: float = 8.0  # how much more a hex matters on the Rhine than far before it
    whim: float = 0.1  # how far its liking for each city and each hex of line differs from game to game
    scheme: int = 0  # drawn from the seed: it settles those likings, and where each Front makes for


# By side, tuned in games against itself. The Pact has seven days to win, and NATO only has to last them.
RAID: Final = (
    Weights(
        step=0.08,
        thrift=0.27,
        hq=0.3,
        own_hq=3.5,
        turns_to_pay_off=2.3,
        pact_city=1.2,
        surrender=0.55,
        copenhagen=0.45,
        siege=0.55,
        ground=0.14,
        effort=0.02,
        lift_command=0.48,
        caution=0.47,
        open_city=1.0,
        landings=0.79,
        garrison=0.035,
        pull=2.8,
        rescue=0.13,
        breadth=0.24,
        confidence=0.63,
        patience=0.32,
        supply=0.017,
        site=0.11,
        air_point=0.29,
        air_defense=0.6,
        readiness=0.18,
        command=0.085,
        softening=1.9,
    ),
    Weights(
        step=0.17,
        thrift=1.2,
        pact_city=1.1,
        surrender=0.65,
        siege=0.52,
        effort=0.035,
        caution=0.45,
        pull=0.33,
        rescue=0.56,
        patience=0.56,
        inertia=0.035,
        air_point=0.45,
        last_stand=0.4,
    ),
)

# Along a whole front, a defender needs a line and an attacker a direction.
WAR: Final = (
    Weights(
        step=0.25,
        strength=0.1,
        thrift=0.33,
        own_hq=7.0,
        turns_to_pay_off=2.9,
        pact_city=3.0,
        copenhagen=0.7,
        siege=0.83,
        ground=0.5,
        effort=0.005,
        lift_command=0.6,
        caution=0.21,
        landings=0.0,
        garrison=0.045,
        pull=0.58,
        rescue=0.15,
        breadth=0.24,
        confidence=0.63,
        patience=0.62,
        supply=0.03,
        inertia=0.05,
        air_point=0.29,
        air_defense=0.5,
        readiness=0.2,
        command=0.08,
        dispersion=0.7,
        drive=0.115,
        follow_up=0.45,
        softening=1.1,
    ),
    Weights(
        step=0.25,
        strength=0.08,
        thrift=1.0,
        own_hq=2.0,
        effort=0.05,
        caution=0.45,
        landings=0.3,
        garrison=0.05,
        pull=0.1,
        rescue=0.0,
        inertia=0.08,
        air_point=0.33,
        dispersion=0.5,
        holds_line=True,
        drive=0.12,
        second_line=0.26,
        stiffening=1.9,
    ),
)


@lru_cache(maxsize=16)
def whims(scheme: int, spread: float, size: int) -> Field:
    """A factor near 1 for each hex."""
    return 1 + spread * np.random.default_rng(scheme).uniform(-1, 1, size)


def weights_for(scenario: Scenario, side: str) -> Weights:
    return (WAR if west_bank(scenario) else RAID)[SIDES.index(side)]
