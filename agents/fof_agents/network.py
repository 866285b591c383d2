"""The network, in numpy. `fof_training.model` is the same one in PyTorch."""

from collections.abc import Mapping
from typing import TypeAlias

import numpy as np

from fof_agents.advice import Array
from fof_agents.briefing import Brief, Sizes

Weights: TypeAlias = Mapping[str, Array]


def layer_sizes(sizes: Sizes, width: int) -> dict[str, tuple[int, int]]:
    """Each linear layer's inputs and outputs."""
    return {
        "position": (sizes.position, width),
        "row": (sizes.row, width),
        "score": (width, 1),
        "direct": (sizes.row, sizes.roles),
        "posture": (sizes.position, sizes.postures),
        "value_hidden": (sizes.position, width),
        "value": (width, 1),
        "value_direct": (sizes.position, 1),
        "doubt": (sizes.roles, 1),
    }


def blank_weights(sizes: Sizes) -> Weights:
    """A network that has learned nothing: it scores as the script does, and values by the standing."""
    weights: dict[str, Array] = {}
    for name, (inputs, outputs) in layer_sizes(sizes, 1).items():
        weights[f"{name}.weight"] = np.zeros((outputs, inputs), dtype=np.float32)
        weights[f"{name}.bias"] = np.zeros(outputs, dtype=np.float32)
    return weights


class Network:
    def __init__(self, weights: Weights) -> None:
        names = [name.removesuffix(".bias") for name in weights if name.endswith(".bias")]
        self._layers = {name: (weights[f"{name}.weight"].T.copy(), weights[f"{name}.bias"]) for name in names}
        (roles, row), (postures, position) = (
            weights[f"{name}.weight"].shape for name in ("direct", "posture")
        )
        self._role = Sizes(position, row, postures, roles).role

    def scores(self, brief: Brief) -> Array:
        """A logit for each choice: the script's merit, and what the network has learned, less its doubt."""
        layer, role = self._layer, brief.position[self._role]
        if brief.actions:
            hidden = np.maximum(layer("row", brief.rows) + layer("position", brief.position), 0)
            learned = layer("score", hidden)[:, 0] + layer("direct", brief.rows).dot(role)
        else:
            learned = layer("posture", brief.position)
        scores: Array = brief.merits + (1 - layer("doubt", role)) * learned
        return scores

    def values(self, positions: Array) -> Array:
        """The side's expected reward, from each position. A position begins with its standing."""
        hidden = np.tanh(self._layer("value_hidden", positions))
        learned = self._layer("value", hidden) + self._layer("value_direct", positions)
        values: Array = positions[..., 0] + learned[..., 0]
        return values

    def _layer(self, name: str, inputs: Array) -> Array:
        weight, bias = self._layers[name]
        outputs: Array = inputs.dot(weight) + bias
        return outputs
