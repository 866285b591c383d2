"""The updates by gradient: imitation, PPO, and the value that advantages and the search rely on."""

from collections import defaultdict
from copy import deepcopy
from statistics import fmean
from typing import Final, TypeAlias

import numpy as np
import torch
from torch import Tensor

from fof_agents.advice import Array
from fof_agents.briefing import Sizes
from fof_agents.network import Network
from fof_training.experience import Experience, standardised
from fof_training.model import Model, batches, batches_in_order
from fof_training.settings import Imitation, Ppo

Figures: TypeAlias = dict[str, float]

POSTURE_ANCHOR: Final = 5.0  # a posture sways a whole turn: held no harder, one would soon oust the rest
VALUE_FORESIGHT: Final = 0.7  # its lambda
VALUE_RATE: Final = 0.0003
VALUE_DECAY: Final = 1.0  # there are few games for so many weights
VALUE_BATCH: Final = 256
VALUE_PASSES: Final = 12  # how often a position is drawn, on average, while it is kept


class Learner:
    def __init__(self, sizes: Sizes, width: int, seed: int) -> None:
        torch.manual_seed(seed)
        self.model = Model(sizes, width).to("cuda" if torch.cuda.is_available() else "cpu")
        self.clone = deepcopy(self.model)  # as imitation left it
        self.averaged = deepcopy(self.model)
        self.optimisers = {
            "policy": torch.optim.AdamW(self.model.parameters_of(value=False), weight_decay=0),
            "value": torch.optim.AdamW(
                self.model.parameters_of(value=True), VALUE_RATE, weight_decay=VALUE_DECAY
            ),
        }

    def imitate(self, lessons: Experience, stage: Imitation, random: np.random.Generator) -> Figures:
        """Cross-entropy with the teacher's choices."""
        losses = []
        for _ in range(stage.epochs):
            for batch in batches(lessons, stage.batch, random, self.model.device):
                loss = -self.model.log_chances(batch)[batch.taken].mean()
                self._step("policy", loss, stage.learning_rate)
                losses.append(loss.item())
        self.clone = deepcopy(self.model)
        return {"imitation_loss": fmean(losses)} if losses else {}

    def improve(self, played: Experience, stage: Ppo, random: np.random.Generator) -> Figures:
        """PPO's clipped objective, with a penalty for straying from the clone."""
        model, device = self.model, self.model.device
        advantages = torch.from_numpy(self._advantages(played, stage)).to(device)
        anchors = torch.from_numpy(np.where(played.of_posture, POSTURE_ANCHOR, 1).astype(np.float32)).to(
            device
        )
        with torch.no_grad():
            fixed = [
                (batch, model.log_chances(batch)[batch.taken], self.clone.log_chances(batch))
                for batch in batches(played, stage.batch, random, device)
            ]
        notes: dict[str, list[float]] = defaultdict(list)
        for _ in range(stage.epochs):
            for place in random.permutation(len(fixed)):
                batch, before, cloned = fixed[place]
                now, advantage = model.log_chances(batch), advantages[batch.decisions]
                ratio = (now[batch.taken] - before).exp()
                gain = torch.minimum(
                    ratio * advantage, ratio.clamp(1 - stage.clip, 1 + stage.clip) * advantage
                )
                divergence = batch.sum(now.exp() * (now - cloned))
                loss = (stage.anchor * anchors[batch.decisions] * divergence - gain).mean()
                self._step("policy", loss, stage.learning_rate)
                notes["divergence"].append(divergence.mean().item())
                notes["entropy"].append(-batch.sum(now.exp() * now).mean().item())
        return {name: fmean(values) for name, values in notes.items()}

    def fit_value(self, kept: Experience, fresh: int, random: np.random.Generator) -> None:
        """On the positions of recent rounds, for a time that the `fresh` ones among them set."""
        device = self.model.device
        targets = torch.from_numpy(kept.returns(self._values(kept), VALUE_FORESIGHT)).to(device)
        positions = torch.from_numpy(kept.positions).to(device)
        for _ in range(-(-fresh * VALUE_PASSES // VALUE_BATCH)):
            drawn = torch.from_numpy(random.integers(kept.size, size=VALUE_BATCH))
            self._step(
                "value", (self.model.forecasts(positions[drawn]) - targets[drawn]).square().mean(), VALUE_RATE
            )

    def average(self, share: float) -> None:
        """One round's weights are noisy, and their mean over many plays better."""
        with torch.no_grad():
            for mean, now in zip(self.averaged.parameters(), self.model.parameters(), strict=True):
                mean.lerp_(now, share)

    def examine(self, fresh: Experience) -> Figures:
        """On games that it has not yet learned from."""
        if not fresh.size:
            return {}
        with torch.no_grad():
            parts = [self.model.scores(batch) for batch in batches_in_order(fresh, self.model.device)]
        scores = torch.cat(parts).cpu().numpy()
        firsts = fresh.counts.cumsum() - fresh.counts
        best = np.maximum.reduceat(scores, firsts)
        return {
            "value_error": float(np.abs(self._values(fresh) - fresh.rewards).mean()),
            "agreement": float((scores[firsts + fresh.choices] == best).mean()),
            "departures": float((scores[firsts] < best).mean()),
        }

    def _advantages(self, played: Experience, stage: Ppo) -> Array:
        values = self._values(played)
        return standardised(played.returns(values, stage.foresight) - values, played.scenarios)

    def _values(self, experience: Experience) -> Array:
        return Network(self.model.weights()).values(experience.positions)

    def _step(self, part: str, loss: Tensor, rate: float) -> None:
        optimiser = self.optimisers[part]
        (group,) = optimiser.param_groups
        group["lr"] = rate
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(group["params"], 1.0)
        optimiser.step()
