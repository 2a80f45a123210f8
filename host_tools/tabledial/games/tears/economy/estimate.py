"""Means with 95% intervals, from independent trials."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

Trials = Sequence[Mapping[str, int]]

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    mean: float
    margin: float

    @property
    def low(self) -> float:
        return self.mean - self.margin

    @property
    def high(self) -> float:
        return self.mean + self.margin


@dataclass(frozen=True)
class Measure:
    """One count of a trial for each of another, such as actions for each fight."""

    count: str
    per: str
    label: str
    is_share: bool = False

    def of(self, trials: Trials) -> Estimate:
        ratio, errors = self._fit(trials)
        return Estimate(ratio, _margin(errors))

    def change(self, before: Trials, after: Trials) -> Estimate:
        """The trials are paired by seed, so luck that both met does not widen the interval."""
        (old, old_errors), (new, new_errors) = self._fit(before), self._fit(after)
        errors = [b - a for a, b in zip(old_errors, new_errors, strict=True)]
        return Estimate(new - old, _margin(errors))

    def show(self, estimate: Estimate, signed: bool = False) -> str:
        sign = "+" if signed else ""
        if self.is_share:
            return f"{estimate.mean:{sign}z.1%} ±{100 * estimate.margin:.1f}"
        return f"{estimate.mean:{sign}z.2f} ±{estimate.margin:.2f}"

    def _fit(self, trials: Trials) -> tuple[float, list[float]]:
        """The ratio, and each trial's part in its error (the delta method)."""
        base = sum(trial[self.per] for trial in trials)
        if not base:
            return 0.0, [0.0] * len(trials)
        ratio = sum(trial[self.count] for trial in trials) / base
        return ratio, [(trial[self.count] - ratio * trial[self.per]) / base for trial in trials]


def _margin(errors: Sequence[float]) -> float:
    return _Z * sqrt(sum(error * error for error in errors) * len(errors) / (len(errors) - 1))
