"""Policy iteration by least squares.

A turn's advantage is regressed on how its choices leaned: what was taken, less what the policy would take on
average. The leanings are random, so the fit shows what they cause. That is the natural policy gradient,
solved exactly and over all remembered games, which matters when dice make up 97% of an advantage.
It sets the output layers, and leaves the hidden one as it is.
"""

from typing import Final, NamedTuple, TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from fof.core.catalog import load_scenario
from fof_agents.advice import Array
from fof_agents.briefing import Sizes
from fof_agents.network import Network
from fof_training.experience import Experience, label_of, lambda_returns, standardised
from fof_training.model import Model, batches_in_order
from fof_training.settings import Regression

# How large each kind of effect is expected to be, chosen by cross-validation on BALTAP and Edelweiss.
OF_A_FACT: Final = 0.8  # shared by all roles, and as much again for each
OF_THE_SCRIPTS_OPINION: Final = 4.0  # times that
OF_A_HIDDEN_UNIT: Final = 0.4
OF_A_POSTURE: Final = 1.0
OF_A_POSTURE_AND_A_FACT: Final = 0.25
POSTURE_SWAY: Final = 4.0  # multiplies the step, as a posture is one choice for a whole turn
OUTLIER: Final = 3.0  # standard deviations: one disaster must not outweigh a hundred turns
CHUNK: Final = 4096  # turns
FOLDS: Final = 4
FIRST_TRUST: Final = 0.5  # in a role that was never played
FIRMNESS: Final = 10.0  # of that guess: it may be out by about 0.3

Indices: TypeAlias = NDArray[np.intp]


class Turns(NamedTuple):
    """Each side's game lies in order, one after another."""

    postures: Array  # the leaning of its posture
    rows: Array  # the summed leanings of its actions' rows
    hidden: Array  # and of their hidden units
    positions: Array  # at its start
    decisions: NDArray[np.int64]
    last: NDArray[np.bool_]
    rewards: Array
    scenarios: NDArray[np.int64]

    @classmethod
    @torch.no_grad()
    def of(cls, played: Experience, model: Model, temperature: float) -> "Turns":
        """`model` is the one that played."""
        starts, lengths, postures = played.turn_starts(), played.turn_lengths(), model.sizes.postures
        turns = torch.from_numpy(np.arange(len(starts)).repeat(lengths)).to(model.device)
        widths = [postures, model.sizes.row, model.width]
        sums = torch.zeros(len(starts), sum(widths), device=model.device)
        for batch in batches_in_order(played, model.device):
            leanings = -batch.log_softmax(model.scores(batch) / temperature).exp()
            leanings[batch.taken] += 1
            on_offer = batch.rows[:, :postures]
            of_action = torch.cat([batch.rows, model.hidden(batch)], dim=1) * ~on_offer.any(1, keepdim=True)
            features = torch.cat([on_offer, of_action], dim=1)
            sums.index_add_(0, batch.spread(turns[batch.decisions]), features * leanings[:, None])
        of_postures, rows, hidden = (
            part.cpu().contiguous().numpy() for part in sums.split_with_sizes(widths, dim=1)
        )
        rest = (played.last[starts + lengths - 1], played.rewards[starts], played.scenarios[starts])
        return cls(of_postures, rows, hidden, played.positions[starts], lengths, *rest)


class Design:
    """The regression's columns, each scaled by how much it is expected to matter, and the way back."""

    def __init__(self, turns: Turns, sizes: Sizes) -> None:
        # Where a turn has many decisions, each explains less of it.
        _, scenario = np.unique(turns.scenarios, return_inverse=True)
        usual = np.bincount(scenario, turns.decisions) / np.bincount(scenario)
        share = torch.from_numpy(usual[scenario] ** -0.5).float()[:, None]
        self._rows, self._hidden = (
            torch.from_numpy(turns.rows) * share,
            torch.from_numpy(turns.hidden) * share,
        )
        self._postures, positions = torch.from_numpy(turns.postures), torch.from_numpy(turns.positions)
        self.roles, self._centre = positions[:, sizes.role], positions.mean(dim=0)
        self._positions = positions - self._centre
        self._row_scale = OF_A_FACT / _spread(self._rows)
        self._row_scale[sizes.postures : sizes.postures + 2] *= OF_THE_SCRIPTS_OPINION
        self._hidden_scale = OF_A_HIDDEN_UNIT / _spread(self._hidden)
        self._posture_scale = OF_A_POSTURE / _spread(self._postures)
        self._position_scale = OF_A_POSTURE_AND_A_FACT / (_spread(self._positions) + 0.1)

    def columns(self, turns: Indices) -> Tensor:
        roles = _with_ones(self.roles[turns])
        positions = _with_ones(self._positions[turns] * self._position_scale)
        by_role = roles[:, :, None] * (self._rows[turns] * self._row_scale)[:, None]
        by_position = (self._postures[turns] * self._posture_scale)[:, :, None] * positions[:, None]
        return torch.cat(
            [self._hidden[turns] * self._hidden_scale, by_role.flatten(1), by_position.flatten(1)], 1
        )

    def layers(self, effects: Tensor) -> dict[str, Tensor]:
        """The weights that score a choice by those effects, of which there is one for each column."""
        roles, postures = self.roles.shape[1], self._postures.shape[1]
        widths = [len(self._hidden_scale), (1 + roles) * len(self._row_scale)]
        hidden, by_role, by_position = effects.split_with_sizes([*widths, len(effects) - sum(widths)])
        by_role = by_role.view(1 + roles, -1) * self._row_scale
        by_position = by_position.view(postures, -1) * self._posture_scale[:, None] * POSTURE_SWAY
        slopes = by_position[:, 1:] * self._position_scale
        return {
            "score.weight": (hidden * self._hidden_scale)[None],
            "direct.weight": by_role[0] + by_role[1:],
            "posture.weight": slopes,
            "posture.bias": by_position[:, 0] - slopes @ self._centre,
        }


def regress(model: Model, turns: Turns, stage: Regression) -> dict[str, float]:
    if not len(turns.last):
        return {}
    advantages, design = _advantages(model, turns, stage), Design(turns, model.sizes)
    games = (turns.last.cumsum() - turns.last) // 2  # both sides of a game in self-play
    folds = [np.flatnonzero(games % FOLDS == fold) for fold in range(FOLDS)]
    sums = [_sums(design, advantages, fold, model.device) for fold in folds]
    products, moments = (torch.stack(each).sum(dim=0) for each in zip(*sums, strict=True))
    products += torch.eye(len(moments), device=model.device) * stage.shrinkage
    effects = torch.linalg.solve(products, moments)
    layers = design.layers(effects.float().cpu() * stage.step)
    figures = {"explained": float(effects @ moments) / len(advantages)}
    if stage.cross_validate:
        foretold = torch.zeros_like(advantages)
        for fold, (its_products, its_moments) in zip(folds, sums, strict=True):
            without = torch.linalg.solve(products - its_products, moments - its_moments).float().cpu()
            for chunk in _chunks(fold):
                foretold[chunk] = design.columns(chunk) @ without
        trust = _borne_out(foretold, advantages, design.roles)
        layers |= {"doubt.weight": 1 - trust[None], "doubt.bias": torch.zeros(1)}
        figures |= {f"trust_{role}": each for role, each in enumerate(trust.tolist())}
    model.load_state_dict(layers, strict=False)
    return figures


def _borne_out(foretold: Tensor, advantages: Tensor, roles: Tensor) -> Tensor:
    """For each role, the slope of the advantages on what was foretold of them, within 0..1."""
    agreed, claimed = (foretold * advantages) @ roles, foretold.square() @ roles
    return ((agreed + FIRST_TRUST * FIRMNESS) / (claimed + FIRMNESS)).clamp(0, 1)


def _advantages(model: Model, turns: Turns, stage: Regression) -> Tensor:
    values = Network(model.weights()).values(turns.positions)
    if stage.by_standing:
        labels = [label_of(load_scenario(name)) for name in stage.scenarios]
        values = np.where(np.isin(turns.scenarios, labels), turns.positions[:, 0], values)
    returns = lambda_returns(values, turns.rewards, turns.last, stage.foresight)
    return torch.from_numpy(standardised(returns - values, turns.scenarios)).clamp(-OUTLIER, OUTLIER)


def _sums(design: Design, advantages: Tensor, turns: Indices, device: torch.device) -> tuple[Tensor, Tensor]:
    """The columns' products with each other, and with the advantages."""
    width = design.columns(turns[:0]).shape[1]
    products = torch.zeros(width, width, dtype=torch.float64, device=device)
    moments = products.new_zeros(width)
    for chunk in _chunks(turns):
        columns = design.columns(chunk).to(device)
        products += columns.T @ columns
        moments += columns.T @ advantages[chunk].to(device)
    return products, moments


def _chunks(turns: Indices) -> list[Indices]:
    return [turns[first : first + CHUNK] for first in range(0, len(turns), CHUNK)]


def _spread(columns: Tensor) -> Tensor:
    """With a floor, or a column that is seldom used would get a huge weight."""
    spread = columns.square().mean(dim=0).sqrt()
    return spread + 0.1 * spread.mean() + 1e-6


def _with_ones(columns: Tensor) -> Tensor:
    return torch.cat([columns.new_ones(len(columns), 1), columns], dim=1)
