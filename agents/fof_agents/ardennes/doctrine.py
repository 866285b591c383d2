"""How each side weighs things, and the postures that shift those weights for a turn."""

from dataclasses import dataclass, replace

import numpy as np

from fof.core.luck import derive_seed
from fof.core.scenario import Scenario
from fof_agents.ardennes.atlas import Atlas


@dataclass(frozen=True)
class Weights:
    """The defaults are the Germans'."""

    # Attacks, in points of gain.
    any_hex: float = 2.0
    road_hex: float = 2.4
    lane_hex: float = 2.3  # for each unit of `Survey.lanes`
    victory_hex: float = 9.2
    own_step: float = 4.9
    enemy_step: float = 2.2
    armor_diverted: float = 0.026  # for each attack factor, and each hex of progress that it forgoes
    foot_diverted: float = 0.017
    post_left: float = 0.12  # of the worth of the hex that a defender leaves
    shell: float = 0.42  # what a gun's shot is worth if kept
    stand: float = 1.0  # the zeal for a determined defense

    # Objectives, in turns of marching.
    garrisoned: float = 0.08  # for each defense factor in and near one
    opposed: float = 0.02  # and for each on the way to it
    crowded: float = 0.8  # once the strength that it takes has been sent
    deep: float = 0.045  # for armor, each hex from the start line
    gateway: float = 0.37  # for the hex that most roads to the others pass
    decisive: float = 1.0  # and for a hex that counts toward sudden death
    enemy_stack: float = 8.0  # the half points of detour that one in the way is worth
    enemy_zone: float = 1.0
    foot_radius: float = 4.4
    slack: float = 1.0  # how much longer than the game the march may seem
    whim: float = 0.35
    northward: float = 0.0
    superiority: float = 1.0  # that it takes to go on attacking in the second week

    # The ground worth holding.
    road: float = 1.45
    junction: float = 0.6
    shelter: float = 0.4
    lane: float = 1.0
    town: float = 4.0
    shielded: float = 0.3  # what a hex keeps of its worth when the enemy cannot get at it
    outflanked: float = 0.85  # what it loses when all the enemy near it are behind it
    contact: float = 0.88  # what it keeps next to the enemy
    standoff: float = 0.8  # what it keeps for each hex further than two from him
    enough: float = 2.5  # the cover at which the need for it falls to about a third
    garrison_size: float = 1.0  # how much a garrison's defense is worth, against its use elsewhere
    delay: float = 0.68  # what it keeps for each turn that it takes to get there
    split: float = 0.55  # how readily a regiment detaches a battalion for a second post
    garrison_exposure: float = 0.7

    # Destinations, in logits.
    progress: float = 0.5  # for each half point nearer the objective
    prize: float = 9.0
    unsupplied: float = 3.9
    danger: float = 0.8
    astray: float = 2.0
    spread: float = 0.34  # against pushing on where friends are thick already
    envelop: float = 1.5
    bonded: float = 0.8
    rooted: float = 1.6
    line_danger: float = 0.2
    cut: float = 0.5
    column: float = 2.1  # what strategic movement must gain
    night_force: float = 6.0  # the attack factors that make a stack worth keeping for the night

    def scaled(self, **factors: float) -> "Weights":
        return replace(self, **{name: getattr(self, name) * factor for name, factor in factors.items()})


GERMAN_WEIGHTS = Weights()
ALLIED_WEIGHTS = Weights(
    road_hex=0.3,
    lane_hex=0.5,
    own_step=5.3,
    split=1.6,
    stand=0.8,
    column=3.0,
    junction=0.8,
    town=3.2,
    lane=0.75,
    outflanked=0.8,
    prize=13.0,
    shell=0.1,
    superiority=2.0,
    deep=0.0,
    decisive=0.0,
    enemy_stack=16.0,
    enemy_zone=8.0,
)
WEIGHTS = (GERMAN_WEIGHTS, ALLIED_WEIGHTS)

# The factors by which each posture scales the weights.
POSTURES: dict[str, dict[str, float]] = {
    "steady": {},
    "bold": {
        "own_step": 0.55,
        "post_left": 0.5,
        "danger": 0.4,
        "unsupplied": 0.6,
        "superiority": 0.6,
        "contact": 1.3,
        "cut": 3,
    },
    "cautious": {
        "own_step": 1.6,
        "danger": 2,
        "unsupplied": 1.6,
        "superiority": 1.5,
        "line_danger": 4,
        "town": 1.6,
        "enough": 1.4,
    },
    "fall back": {
        "own_step": 1.6,
        "contact": 0.4,
        "standoff": 1.25,
        "superiority": 3,
        "stand": 0.5,
        "rooted": 0.3,
        "foot_radius": 0.4,
    },
    "race": {
        "deep": 2.5,
        "garrisoned": 2,
        "armor_diverted": 3,
        "astray": 0.3,
        "unsupplied": 0.4,
        "lane": 2.5,
        "delay": 1.2,
    },
    "hunt": {"enemy_step": 2.5, "envelop": 3, "armor_diverted": 0.3, "post_left": 0.4, "bonded": 2.5},
    "north": {},
    "south": {},
}
NORTHWARD = {"north": 1.0, "south": -1.0}


def weights_for(scenario: Scenario, side: str) -> Weights:
    """For tools/tune_script.py."""
    return WEIGHTS[scenario.sides.index(side)]


class Doctrine:
    """One side's weights in one posture, and the leanings that its seed gives it for the game."""

    def __init__(self, atlas: Atlas, seed: int, side: int, weights: Weights, posture: int) -> None:
        name = list(POSTURES)[posture]
        self.weights = replace(weights.scaled(**POSTURES[name]), northward=NORTHWARD.get(name, 0.0))
        dice = np.random.default_rng(derive_seed("ardennes", seed, side))
        whims = weights.whim * dice.uniform(-1, 1, len(atlas.objectives))
        # What each objective is preferred by, in turns of marching.
        self.favour = whims + 2 * self.weights.northward * atlas.latitude[atlas.objectives]
        # The factor by which each hex is the more worth holding or taking.
        lean = 0.6 * self.weights.northward + 0.3 * weights.whim * dice.uniform(-1, 1)
        self.concern = np.exp(lean * atlas.latitude)
