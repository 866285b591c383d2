"""Ways to fight a turn. Each multiplies some of the script's weights."""

from dataclasses import replace
from typing import Any, Final

from fof_agents.nato.doctrine import Weights

# The factors for the Pact, and for NATO.
_FACTORS: Final[dict[str, tuple[dict[str, float], dict[str, float]]]] = {
    "steady": ({}, {}),
    "bold": (
        {"caution": 0.3, "thrift": 0.5, "effort": 0.3, "readiness": 0.4, "lift_command": 0.5},
        {"caution": 0.4, "thrift": 0.5, "effort": 0.2, "pull": 2.5, "forward": 1.5},
    ),
    "cautious": (
        {"caution": 2.0, "thrift": 2.2, "supply": 2.5, "garrison": 2.0},
        {"caution": 1.6, "thrift": 1.6, "effort": 2.5, "garrison": 2.0},
    ),
    "cities": (
        {"city": 1.8, "garrison": 2.0, "drive": 0.5, "surrender": 0.6},
        {"city": 1.8, "garrison": 3.0, "rescue": 2.0, "surrender": 0.6},
    ),
    "attrition": (
        {"step": 2.2, "strength": 2.2, "thrift": 0.6, "hq": 2.0, "drive": 0.5},
        {"step": 2.0, "strength": 2.0, "thrift": 0.5, "hq": 3.0, "pact_city": 2.0},
    ),
    "depth": (  # the Pact races on and leaves the cities; NATO falls back before it
        {"drive": 2.5, "rhine": 2.0, "follow_up": 2.0, "city": 0.6, "surrender": 1.7, "patience": 1.25},
        {"forward": 0.35, "thrift": 1.5, "city": 0.6, "surrender": 1.7},
    ),
    "copenhagen": (
        {"surrender": 1.5, "copenhagen": 3.0, "readiness": 0.6},
        {"surrender": 1.5, "copenhagen": 2.0, "landings": 1.6},
    ),
    "reserves": (  # the Pact keeps its landings back; NATO its aircraft, and its units where they are
        {"readiness": 4.0, "lift_command": 3.0, "first_use": 2.0},
        {"inertia": 4.0, "air_point": 2.0, "gunships": 2.0, "landings": 0.4, "forward": 2.2},
    ),
}
POSTURES: Final = tuple(_FACTORS)


def adopt(weights: Weights, side: int, posture: int) -> Weights:
    factors = _FACTORS[POSTURES[posture]][side]
    changes: dict[str, Any] = {name: getattr(weights, name) * factor for name, factor in factors.items()}
    return replace(weights, **changes)
