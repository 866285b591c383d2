"""The script's weights, before tuning. Worth is reckoned roughly in production points."""

from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Any


@dataclass(frozen=True, slots=True)
class Doctrine:
    zeal: float = 1.0  # multiplies the odds that it takes the initiative to be its own
    horizon: float = 3.0  # fortnights from the end at which ground and steps begin to lose their worth
    victory_point: float = 6.0

    # Holding ground
    line: float = 4.0  # more for the first block in a hex next to the enemy than for a second
    depth: float = 1.5  # the same in the hex behind it
    in_battle: float = 2.0  # the same in a battle that the enemy defends
    stack: float = 3.0  # the second block in a hex; a third is worth half, and a fourth a sixth
    rear: float = 1.2  # lost for each hex further back
    threat: float = 1.0  # for meeting each hit that the enemy could bring to bear
    cover: float = 1.2
    river: float = 0.8
    railway: float = 1.2
    salient: float = 1.5
    no_supply: float = 9.0
    stranded: float = 4.0  # more, for each hex beyond the reach of any railway
    pocket: float = 1.5  # in a hex that the enemy's next move could cut off
    overrun: float = 0.2  # the share that it fears of a stack that could be destroyed
    hold_center: float = 2.5  # for each production point
    fast_in_line: float = 1.0  # armor is wasted on holding a hex alone
    open_ground: float = 0.5  # for each friendly hex that a raid could reach
    open_center: float = 4.0  # for each production point that it could
    open_railway: float = 1.5  # for each block that it could starve
    open_junction: float = 0.25  # the share of that harm, where it would have to start a battle

    # Gaining ground
    advance: float = 2.0  # for each hex toward an objective
    spearhead: float = 0.8  # more for a fast block
    chief_objective: float = 1.0  # multiplies the pull of the most promising one, and of its neighbours
    ground: float = 2.0  # an empty enemy hex
    enemy_railway: float = 1.5  # more, if his trains run through it
    take_center: float = 17.0  # for each production point
    cut: float = 7.0  # for each enemy block left without a supply line
    relief: float = 10.0  # for each of its own that regains one
    blockade: float = 3.0  # for each production point cut off from the enemy's railways

    # Battle
    enemy_step: float = 1.2  # times the cost of the enemy's usual step
    own_step: float = 0.6  # times its cost
    kill: float = 5.0  # for each victory point that an enemy block is worth
    death: float = 4.0  # the same for its own
    breach: float = 8.0
    siege: float = 0.8  # the share of a center's worth that is earned by wearing down its garrison
    starving: float = 0.7  # multiplies the worth of hitting blocks that are cut off anyway
    pursuit: float = 1.5  # times the steps that a rearguard would lose
    least_attack: float = 0.6
    least_move: float = 0.6

    # Headquarters
    hq_reach: float = 0.9  # for each hex with blocks in its range
    hq_exposed: float = 3.5  # next to the enemy
    hq_crowded: float = 3.0
    hq_step: float = 0.65  # what a plan must gain, for each point that the step costs to rebuild
    zealous_step: float = 0.65  # more for a side with the initiative, whose plans gain more
    supreme_step: float = 1.0  # multiplies both for the supreme HQ
    scarcity: float = 0.35  # more, for each step that the HQ lacks
    ambition: float = 2.0  # more again, while there is a campaigning season to keep its range for
    last_step: float = 2.4
    saving: float = 0.8  # more, as the coming season is better than today
    late_step: float = 0.9  # multiplies the price just before a production
    second_round: float = 0.8  # of an attack's gain, if it fails to clear the hex
    further_advance: float = 1.0  # for each hex that a block could move in the blitz
    exploitation: float = 5.0  # more, through a breach

    # Production, against an infantry step at 1 for each point
    build_hq: float = 1.3
    build_spent_hq: float = 1.25  # multiplies that for each step that it has below II
    build_offense: float = 1.0  # for firepower in attack
    build_defense: float = 1.0
    build_cadre: float = 1.3
    build_line: float = 1.5  # more for a cadre, as the line is thin


# Multiples of the weights, by the name of the posture.
POSTURES: dict[str, dict[str, float]] = {
    "balanced": {},
    "bold": {"zeal": 2, "hq_step": 0.6, "zealous_step": 0.6, "own_step": 0.7, "exploitation": 1.6},
    "husband": {"hq_step": 1.8, "zealous_step": 1.8, "own_step": 1.3},
    "dig in": {"zeal": 0.3, "open_railway": 1.6, "hold_center": 1.6, "cover": 2, "own_step": 1.6},
    "fall back": {"zeal": 0.2, "overrun": 3, "pocket": 3, "salient": 2, "line": 0.4, "pursuit": 0.5},
    "hunt": {"enemy_step": 1.7, "kill": 1.7, "cut": 1.7, "advance": 0.5, "take_center": 0.6},
    "race": {"advance": 2, "spearhead": 2, "take_center": 1.7, "no_supply": 0.6, "enemy_step": 0.7},
    "other axis": {"chief_objective": 0.05, "advance": 1.5, "spearhead": 1.5},
}
WHIMS = ("zeal", "advance", "enemy_step", "cut", "line", "cover", "hq_step", "build_offense")
WHIM = 0.12  # how far each of them strays in one game
# What is worth nothing once the points are counted, and what is once the enemy has had his last turn.
INVESTMENTS = (
    *("line", "depth", "in_battle", "stack", "rear", "threat", "cover", "river", "railway", "salient"),
    *("fast_in_line", "open_ground", "advance", "spearhead", "ground", "enemy_step", "own_step", "breach"),
    *("siege", "hq_reach", "hq_crowded", "further_advance", "exploitation", "enemy_railway", "stranded"),
)
PRECAUTIONS = (
    *("no_supply", "pocket", "overrun", "hold_center", "open_center", "open_railway", "relief", "hq_exposed"),
)


def scaled(doctrine: Doctrine, factors: dict[str, float]) -> Doctrine:
    changes: dict[str, Any] = {name: getattr(doctrine, name) * factor for name, factor in factors.items()}
    return replace(doctrine, **changes)


@lru_cache(maxsize=64)
def adopted(doctrine: Doctrine, seed: int, posture: int) -> Doctrine:
    """With one game's whims, in a posture."""
    random = Random(seed)
    whims = {name: 1 + WHIM * (2 * random.random() - 1) for name in WHIMS}
    return scaled(scaled(doctrine, whims), list(POSTURES.values())[posture])


@lru_cache(maxsize=64)
def near_the_end(doctrine: Doctrine, future: float) -> Doctrine:
    """`future` falls from 1 to 0 at the game's last turn."""
    return scaled(doctrine, dict.fromkeys(INVESTMENTS, future) | dict.fromkeys(PRECAUTIONS, future > 0))
