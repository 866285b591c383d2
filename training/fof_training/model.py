"""The network in PyTorch. `fof_agents.network` plays by the same weights in numpy."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from fof_agents.briefing import Sizes
from fof_agents.network import Weights, layer_sizes
from fof_training.experience import Experience

# They start at nothing, so that a new network is an exact clone of the script.
OUTPUT_LAYERS = ("score", "direct", "posture", "value", "value_direct", "doubt")
READING_BATCH = 512  # decisions


@dataclass(frozen=True)
class Batch:
    """Some decisions, with their choices laid end to end."""

    decisions: NDArray[np.int64]  # their places in the experience
    positions: Tensor
    rows: Tensor
    merits: Tensor
    owners: Tensor  # for each row, its decision
    taken: Tensor  # for each decision, the row that was chosen

    @classmethod
    def of(cls, experience: Experience, decisions: NDArray[np.int64], device: torch.device) -> "Batch":
        rows, counts = experience.rows_of(decisions), experience.counts[decisions]
        arrays = (
            experience.positions[decisions],
            experience.rows[rows],
            experience.merits[rows],
            np.arange(len(decisions)).repeat(counts),
            counts.cumsum() - counts + experience.choices[decisions],
        )
        positions, facts, *rest = (torch.from_numpy(array).to(device) for array in arrays)
        return cls(decisions, positions, facts.float(), *rest)

    def spread(self, per_decision: Tensor) -> Tensor:
        """Once for each of its choices."""
        return per_decision.index_select(0, self.owners)

    def sum(self, per_row: Tensor) -> Tensor:
        """Over each decision's choices."""
        return per_row.new_zeros(len(self.taken)).index_add(0, self.owners, per_row)

    def log_softmax(self, scores: Tensor) -> Tensor:
        best = scores.new_full((len(self.taken),), -torch.inf)
        scores = scores - best.scatter_reduce(0, self.owners, scores.detach(), "amax")[self.owners]
        return scores - self.sum(scores.exp()).log()[self.owners]


def batches(
    experience: Experience, size: int, random: np.random.Generator, device: torch.device
) -> Iterator[Batch]:
    """Every decision once, shuffled, in batches of about that size."""
    if experience.size:
        for decisions in np.array_split(random.permutation(experience.size), -(-experience.size // size)):
            yield Batch.of(experience, decisions, device)


def batches_in_order(experience: Experience, device: torch.device) -> Iterator[Batch]:
    for first in range(0, experience.size, READING_BATCH):
        yield Batch.of(experience, np.arange(first, min(first + READING_BATCH, experience.size)), device)


class Model(nn.ModuleDict):
    def __init__(self, sizes: Sizes, width: int) -> None:
        super().__init__({name: nn.Linear(*size) for name, size in layer_sizes(sizes, width).items()})
        self.sizes, self.width = sizes, width
        for name in OUTPUT_LAYERS:
            for parameter in self[name].parameters():
                nn.init.zeros_(parameter)

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    def hidden(self, batch: Batch) -> Tensor:
        """For each row."""
        return torch.relu(self["row"](batch.rows) + batch.spread(self["position"](batch.positions)))

    def scores(self, batch: Batch) -> Tensor:
        roles, on_offer = (
            batch.spread(batch.positions[:, self.sizes.role]),
            batch.rows[:, : self.sizes.postures],
        )
        of_action = self["score"](self.hidden(batch))[:, 0] + (self["direct"](batch.rows) * roles).sum(dim=1)
        of_posture = (batch.spread(self["posture"](batch.positions)) * on_offer).sum(dim=1)
        learned = torch.where(on_offer.any(dim=1), of_posture, of_action)
        scores: Tensor = batch.merits + (1 - self["doubt"](roles)[:, 0]) * learned
        return scores

    def log_chances(self, batch: Batch) -> Tensor:
        """Of each row. Only legal actions have rows, so nothing needs masking out."""
        return batch.log_softmax(self.scores(batch))

    def forecasts(self, positions: Tensor) -> Tensor:
        learned = self["value"](torch.tanh(self["value_hidden"](positions))) + self["value_direct"](positions)
        values: Tensor = positions[:, 0] + learned[:, 0]
        return values

    def parameters_of(self, value: bool) -> list[nn.Parameter]:
        """The value's, or else the policy's. They share none."""
        return [each for name, each in self.named_parameters() if name.startswith("value") == value]

    def weights(self) -> Weights:
        return {name: tensor.cpu().numpy().copy() for name, tensor in self.state_dict().items()}
