"""A Bayesian logistic regression, updated an answer at a time by an extended Kalman filter.

It is written out because the home screen needs it before numpy can be loaded.
"""

from collections.abc import Mapping
from functools import cache
from itertools import combinations_with_replacement, repeat, starmap
from math import sqrt, tanh
from operator import mul, sub
from typing import NamedTuple

from msgspec import Struct

Features = Mapping[str, float]
"""By the name of their weight. Those that are left out are zero."""


class Prior(NamedTuple):
    mean: float
    deviation: float


def logistic(log_odds: float) -> float:
    return 0.5 + 0.5 * tanh(log_odds / 2)


class Regression(Struct):
    weights: dict[str, float]
    covariance: list[float]
    """In the order of `weights`. It is symmetric, so only each row from the diagonal on is kept."""

    @classmethod
    def from_priors(cls, priors: Mapping[str, Prior]) -> "Regression":
        pairs = combinations_with_replacement(priors, 2)
        covariance = [priors[one].deviation ** 2 if one == other else 0.0 for one, other in pairs]
        return cls({name: prior.mean for name, prior in priors.items()}, covariance)

    def _vector(self, features: Features) -> list[float]:
        return list(map(features.get, self.weights, repeat(0.0)))

    def variance(self, features: Features) -> float:
        """Of the weighted sum of these features."""
        vector, total = self._vector(features), 0.0
        for index, value in enumerate(vector):
            if value:
                start, others = _place(index, index, len(vector)), vector[index:]
                row = self.covariance[start : start + len(others)]
                total += value * (2 * sum(map(mul, row, others)) - row[0] * value)
        return total

    def _spread(self, vector: list[float]) -> list[float]:
        """The covariance times the vector."""
        covariance, spread = self.covariance, [0.0] * len(vector)
        for index, value in enumerate(vector):
            if value:
                pairs = zip(spread, _places(index, len(vector)), strict=True)
                spread = [total + value * covariance[place] for total, place in pairs]
        return spread

    def observe(self, features: Features, score: float) -> None:
        vector = self._vector(features)
        spread = self._spread(vector)
        chance = logistic(sum(map(mul, self.weights.values(), vector)))
        information = chance * (1 - chance)
        damping = 1 + information * sum(map(mul, spread, vector))
        step, shrink = (score - chance) / damping, sqrt(information / damping)
        for name, each in zip(self.weights, spread, strict=True):
            self.weights[name] += step * each
        pairs = combinations_with_replacement([shrink * each for each in spread], 2)
        self.covariance = list(map(sub, self.covariance, starmap(mul, pairs)))

    def loosen(self, direction: Features, variance: float) -> None:
        """Allows that the weights may have moved along this direction."""
        used = [(index, step) for index, step in enumerate(self._vector(direction)) if step]
        for (row, mine), (column, other) in combinations_with_replacement(used, 2):
            self.covariance[_place(row, column, len(self.weights))] += variance * mine * other


def _place(row: int, column: int, size: int) -> int:
    """In `covariance`, for a column that is not left of the diagonal."""
    return row * (2 * size - row - 1) // 2 + column


@cache
def _places(row: int, size: int) -> list[int]:
    return [_place(min(row, column), max(row, column), size) for column in range(size)]
