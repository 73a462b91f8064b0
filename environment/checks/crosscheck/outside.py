"""Every statistic of ambiguity.stats, from R, SciPy and statsmodels.

What those lack is written here from docs/statistics.md, and by another route than the Java code
where there is one. A code is a category's number, or NaN if it is missing.
"""

import json
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import statsmodels.api as sm
from irrCAC.raw import CAC  # type: ignore[import-not-found]
from scipy import interpolate, optimize, special, stats

type Array = np.ndarray

RESAMPLES = 40_000
# As parts of an interval's width: five Monte Carlo standard errors, and the saddlepoint's error.
BOOTSTRAP_SLACK = 0.04
SADDLEPOINT_SLACK = 0.006
FLIPS = 2**20
LEAST_P = 1e-12


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    source: str
    slack: float = 0

    def tolerance(self) -> float:
        """How far a bound may be from ours, where either side approximates."""
        return self.slack * (self.high - self.low)


@cache
def r_session() -> subprocess.Popen[str]:
    command = [str(Path(sys.executable).with_name("Rscript")), "--vanilla", "outside.R"]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=Path(__file__).parent, stdin=pipe, stdout=pipe, text=True)


def ask_r(ask: str, **data: Any) -> Any:
    session = r_session()
    assert session.stdin and session.stdout
    request = json.dumps({"ask": ask, **data}, default=lambda array: np.asarray(array).tolist())
    print(request.replace("NaN", "null"), file=session.stdin, flush=True)
    return json.loads(session.stdout.readline() or sys.exit(f"R gave no {ask}; see above."))


def cluster_sums(rows: Array, clusters: Array) -> Array:
    return pd.DataFrame(rows).groupby(np.asarray(clusters)).sum().to_numpy(dtype=float)


def cluster_means(values: Array, clusters: Array) -> pd.Series:
    return pd.Series(np.asarray(values, dtype=float)).groupby(np.asarray(clusters)).mean()


# Shares, means and differences


def chance_positive(terms: Array) -> float:
    """The density of a Dirichlet-weighted mean is a B-spline whose knots are the terms.

    Its upper tail is a spline of one degree more, whose coefficients step from 1 to 0.
    """
    knots = np.sort(terms[terms != 0])
    if len(knots) == 0 or knots[-1] < 0 or knots[0] > 0:
        return float(len(knots) > 0 and knots[0] > 0)
    degree = len(knots) - 1
    padded_knots = np.r_[np.full(degree, knots[0]), knots, np.full(degree, knots[-1])]
    return float(
        interpolate.BSpline(padded_knots, 1.0 * (np.arange(2 * degree) < degree), degree)(0)
    )


class Gaffke:
    """Gaffke's test of a mean in a range, exactly and whatever the number of clusters."""

    def __init__(self, values: Array, clusters: Array, low: float = 0) -> None:
        self.sums, self.counts = cluster_sums(np.c_[values, np.ones(len(values))], clusters).T
        self.ends = (low, 1.0)

    def beyond(self, centre: float, end: float) -> float:
        terms = np.r_[self.sums - centre * self.counts, (end - centre) * self.counts.max()]
        return chance_positive(terms if end == 1 else -terms)

    def p(self) -> float:
        return float(np.clip(2 * min(self.beyond(0, end) for end in self.ends), LEAST_P, 1))

    def bound(self, value: float, end: float, tail: float) -> float:
        if np.isclose(value, end):
            return end
        return float(optimize.brentq(lambda m: self.beyond(m, end) - tail, value, end, xtol=1e-13))

    def estimate(self, level: float = 0.05) -> Estimate:
        value = self.sums.sum() / self.counts.sum()
        low, high = (self.bound(value, end, level / 2) for end in self.ends)
        slack = SADDLEPOINT_SLACK if len(self.sums) >= 250 else 0
        return Estimate(value, low, high, "SciPy BSpline", slack)

    def drawn(self) -> Estimate:
        """The interval as it is defined: quantiles of the mean under random weights."""
        weights = np.random.default_rng(1).dirichlet(np.ones(len(self.sums) + 1), RESAMPLES)
        counts = np.r_[self.counts, self.counts.max()]
        low, high = (
            np.quantile(weights @ np.r_[self.sums, end * counts[-1]] / (weights @ counts), level)
            for end, level in zip(self.ends, (0.025, 0.975), strict=True)
        )
        value = self.sums.sum() / self.counts.sum()
        return Estimate(value, low, high, "NumPy dirichlet", BOOTSTRAP_SLACK)


def share(values: Array, clusters: Array) -> Estimate:
    return Gaffke(values, clusters).estimate()


def mean(values: Array, clusters: Array) -> Estimate:
    answer = ask_r("mean", values=values, clusters=clusters)
    low, high = answer["bounds"]
    return Estimate(answer["value"], low, high, "R svymean")


def differences(first: tuple[Array, Array], second: tuple[Array, Array]) -> Array:
    """The first sample's mean minus the second's, for each cluster that both have."""
    return (cluster_means(*first) - cluster_means(*second)).dropna().to_numpy()


def paired(gaps: Array) -> tuple[Estimate, float]:
    test = Gaffke(gaps, np.arange(len(gaps)), low=-1)
    return test.estimate(), test.p()


def paired_t(gaps: Array) -> tuple[Estimate, float]:
    test = stats.ttest_1samp(gaps, 0)
    low, high = test.confidence_interval()
    return Estimate(gaps.mean(), low, high, "SciPy ttest_1samp"), float(test.pvalue)


def unpaired(first: tuple[Array, Array], second: tuple[Array, Array]) -> tuple[Estimate, float]:
    """Square and add, and the level at which that interval reaches zero."""

    def interval(level: float) -> Estimate:
        a, b = (Gaffke(*group).estimate(level) for group in (first, second))
        gap = a.value - b.value
        low = gap - np.hypot(a.value - a.low, b.high - b.value)
        return Estimate(gap, low, gap + np.hypot(a.high - a.value, b.value - b.low), a.source)

    p = optimize.brentq(lambda level: np.prod(interval(level)[1:3]), 1e-9, 0.95, xtol=1e-13)
    return interval(0.05), float(p)


def two_way(votes: pd.DataFrame) -> tuple[Estimate, float]:
    """A share or, with two sides, a gap. Least squares is fitted anew for each omission."""
    sides = votes.side.nunique()
    both = votes.groupby("card").side.transform("nunique") == 2
    votes = votes[both] if both.any() else votes
    weights = 1 / votes.groupby("clue").voter.transform("size")
    if both.any():
        weights /= votes.groupby(["side", "card"]).clue.transform("nunique")
    design = np.c_[np.ones(len(votes)), votes.side == 0][:, :sides]

    def fit(kept: Array) -> float:
        found = votes.found.to_numpy()
        return float(sm.WLS(found[kept], design[kept], weights.to_numpy()[kept]).fit().params[-1])

    value = fit(np.full(len(votes), True))

    def variance(*by: str) -> float:
        group = votes.groupby(list(by)).ngroup().to_numpy()
        shifts = np.array([fit(group != left) - value for left in np.unique(group)])
        return float((len(shifts) - 1) * np.mean(shifts**2))

    cards, voters = variance("card"), variance("voter")
    error = np.sqrt(max(cards, voters, cards + voters - variance("card", "voter")))
    t = stats.t(min(votes.card.nunique(), votes.voter.nunique()) - 1)
    reach = error * np.array(t.interval(0.95))
    on_logits = sides == 1
    low, high = (
        special.expit(special.logit(value) + reach / (value * (1 - value)))
        if on_logits
        else value + reach
    )
    return Estimate(value, low, high, "statsmodels WLS"), float(2 * t.sf(abs(value) / error))


def sign_flip(gaps: Array) -> float:
    """Exact if there are no more patterns than FLIPS."""
    moved = gaps[np.abs(gaps) > 1e-12]
    if len(moved) < 2:
        return 1
    test = stats.permutation_test(
        (moved,),
        lambda x, axis: np.abs(x.sum(axis)).round(9),
        permutation_type="samples",
        alternative="greater",
        n_resamples=FLIPS,
        batch=10_000,
        rng=1,
    )
    return float(test.pvalue)


# Agreement and correlation


def padded(
    statistic: Callable[[Array], Array], items: Array, clusters: Array, worst: Array, best: Array
) -> tuple[float, float]:
    """Percentile bounds with one extreme cluster added. Each item is a row of sums."""
    sums = cluster_sums(items, clusters)
    count = len(sums) + 1
    draws = np.random.default_rng(1).multinomial(count, np.full(count, 1 / count), RESAMPLES)
    size = np.sqrt(len(items) / len(sums))
    with np.errstate(invalid="ignore", divide="ignore"):
        lows, highs = (statistic(draws @ np.vstack([sums, size * end])) for end in (worst, best))
    value = statistic(sums.sum(0, keepdims=True))[0]
    return min(value, np.nanquantile(lows, 0.025)), max(value, np.nanquantile(highs, 0.975))


def tallies(codes: Array, clusters: Array) -> tuple[Array, Array]:
    """How many coders chose each category in use, for the items with two codes or more."""
    paired = np.isfinite(codes).sum(1) >= 2
    used = np.unique(codes[paired][np.isfinite(codes[paired])])
    return (codes[paired][:, :, None] == used).sum(1), np.asarray(clusters)[paired]


def rarest(totals: Array) -> Array:
    least = np.isclose(totals, totals.min())
    return least / least.sum()


def coincidences(counts: Array) -> Array:
    """Each item's coincidence matrix, flattened."""
    pairs = counts[:, :, None] * (counts[:, None, :] - np.eye(counts.shape[1]))
    return pairs.reshape(len(counts), -1) / (counts.sum(1, keepdims=True) - 1)


def alphas(matrices: Array, scale: str) -> Array:
    """Krippendorff's alpha for each row of flattened coincidences."""
    size = round(matrices.shape[1] ** 0.5)
    observed = matrices.reshape(-1, size, size)
    totals = observed.sum(2)
    ranks = totals.cumsum(1) - totals / 2
    ordinal = (ranks[:, :, None] - ranks[:, None, :]) ** 2
    distance = ordinal if scale == "ordinal" else 1 - np.eye(size)
    expected = totals[:, :, None] * totals[:, None, :] / (totals.sum(1) - 1)[:, None, None]
    return 1 - (observed * distance).sum((1, 2)) / (expected * distance).sum((1, 2))


def alpha(codes: Array, clusters: Array, scale: str) -> Estimate:
    counts, kept = tallies(codes, clusters)
    size, coders = counts.shape[1], counts.sum(1).mean()
    worst = coders * (1 - np.eye(size)).ravel() / (size * (size - 1))
    best = coders * np.diag(rarest(counts.sum(0))).ravel()
    bounds = padded(lambda m: alphas(m, scale), coincidences(counts), kept, worst, best)
    value = ask_r("alpha", codes=codes, scale=scale)["value"]
    return Estimate(value, *bounds, "R kripp.alpha, NumPy", BOOTSTRAP_SLACK)


def agreeing(counts: Array) -> Array:
    coders = counts.sum(1)
    return (counts * (counts - 1)).sum(1) / (coders * (coders - 1))


def kappa(codes: Array, clusters: Array) -> Estimate:
    """irr drops any item with a missing code, so such data get the formula instead."""
    counts, kept = tallies(codes, clusters)
    shares = counts / counts.sum(1, keepdims=True)
    size = counts.shape[1]

    def kappas(sums: Array) -> Array:
        means = sums / sums[:, :size].sum(1, keepdims=True)
        chance = (means[:, :size] ** 2).sum(1)
        return np.where(chance > 1 - 1e-12, np.nan, (means[:, size] - chance) / (1 - chance))

    items = np.c_[shares, agreeing(counts)]
    worst, best = np.r_[np.full(size, 1 / size), 0], np.r_[rarest(shares.sum(0)), 1]
    bounds = padded(kappas, items, kept, worst, best)
    if np.isnan(codes).any():
        return Estimate(kappas(items.sum(0, keepdims=True))[0], *bounds, "NumPy", BOOTSTRAP_SLACK)
    value = ask_r("kappa", codes=codes)["value"]
    return Estimate(value, *bounds, "R kappam.fleiss, NumPy", BOOTSTRAP_SLACK)


def standard(codes: Array, coefficient: str, scale: str = "nominal") -> Estimate:
    """From irrCAC, weighted by Krippendorff's ordinal distances, not by its own."""
    kept = codes[np.isfinite(codes).sum(1) >= 2]
    used, totals = np.unique(kept[np.isfinite(kept)], return_counts=True)
    ranks = totals.cumsum() - totals / 2
    apart = np.subtract.outer(ranks, ranks) ** 2 if scale == "ordinal" else 1 - np.eye(len(used))
    coders = CAC(pd.DataFrame(kept), 1 - apart / apart.max(), categories=list(used), digits=13)
    found = getattr(coders, coefficient)()["est"]
    # Where the number of coders varies, irrCAC's variance of alpha has a term of order 1/n more.
    slack = 0.002 if np.isnan(kept).any() else 0
    low, high = found["confidence_interval"]
    return Estimate(found["coefficient_value"], low, high, "irrCAC", slack)


def raw_agreement(codes: Array, clusters: Array) -> Estimate:
    counts, kept = tallies(codes, clusters)
    return share(agreeing(counts), kept)


def spearman(x: Array, y: Array, clusters: Array) -> Estimate:
    u, v = ((ranks - ranks.min()) / np.ptp(ranks) for ranks in map(stats.rankdata, (x, y)))

    def products(a: Array, b: Array) -> Array:
        """Each item's outer product of (1, a, b), from which any weighted covariance follows."""
        rows = np.c_[np.ones(len(a)), a, b]
        return np.einsum("ij,ik->ijk", rows, rows).reshape(-1, 9)

    def correlations(sums: Array) -> Array:
        means = (sums / sums[:, :1]).reshape(-1, 3, 3)
        c = means - np.einsum("ri,rj->rij", means[:, 0], means[:, 0])
        return c[:, 1, 2] / np.sqrt(c[:, 1, 1] * c[:, 2, 2])

    ends = np.array([0, 1])
    worst, best = products(ends, 1 - ends).mean(0), products(ends, ends).mean(0)
    bounds = padded(correlations, products(u, v), clusters, worst, best)
    return Estimate(stats.spearmanr(x, y).statistic, *bounds, "SciPy, NumPy", BOOTSTRAP_SLACK)


def ratio(above: Array, below: Array) -> Estimate:
    """A ratio of sums over clusters, with the expanded percentile interval."""
    count = len(above)
    tail = stats.norm.sf(stats.t.ppf(0.975, count - 1) * np.sqrt(count / (count - 1)))
    low, high = stats.bootstrap(
        (above, below),
        lambda a, b, axis: a.sum(axis) / b.sum(axis),
        paired=True,
        method="percentile",
        confidence_level=1 - 2 * tail,
        n_resamples=RESAMPLES,
        rng=1,
    ).confidence_interval
    return Estimate(above.sum() / below.sum(), low, high, "SciPy bootstrap", BOOTSTRAP_SLACK)


def roc_area(positives: Array, negatives: Array) -> Estimate:
    """Mann and Whitney's U, with DeLong's variance from midranks, on the logit scale."""
    m, n = len(positives), len(negatives)
    area = stats.mannwhitneyu(positives, negatives).statistic / (m * n)
    ranks = stats.rankdata(np.r_[positives, negatives])
    variance = stats.sem((ranks[:m] - stats.rankdata(positives)) / n) ** 2
    variance += stats.sem((ranks[m:] - stats.rankdata(negatives)) / m) ** 2
    error = np.sqrt(variance) / (area * (1 - area))
    low, high = special.expit(stats.norm.interval(0.95, special.logit(area), error))
    return Estimate(area, low, high, "SciPy mannwhitneyu")


# Regression


def separated(predictors: Array, outcome: Array) -> bool:
    """Whether some direction gets no row wrong and one right, by linear programming."""
    signed = np.c_[np.ones(len(outcome)), predictors] * (2 * outcome - 1)[:, None]
    best = optimize.linprog(-signed.sum(0), -signed, np.zeros(len(outcome)), bounds=(-1, 1))
    return bool(best.fun < -1e-7)


def length(values: Array, clusters: Array) -> Estimate:
    """The mean of values with no upper limit, by Poisson regression on a constant."""
    logged = regression(np.empty((len(values), 0)), values, clusters, "Poisson")[0][0]
    value, low, high = np.exp(logged[:3])
    return Estimate(value, low, high, logged.source)


def regression(
    predictors: Array, outcome: Array, clusters: Array, distribution: str = "Binomial"
) -> list[tuple[Estimate, float]]:
    """Each coefficient and its p. statsmodels gives the fit and errors, NumPy the freedom."""
    x = np.c_[np.ones(len(outcome)), predictors]
    family = getattr(sm.families, distribution)()
    fit = sm.GEE(outcome, x, clusters, family=family).fit(ctol=1e-12, cov_type="bias_reduced")
    fitted = np.asarray(fit.fittedvalues)
    weighted = x * family.variance(fitted)[:, None]
    squares = np.array(
        [
            np.linalg.solve(weighted[~own].T @ x[~own], x[own].T @ (outcome - fitted)[own]) ** 2
            for own in (clusters == name for name in np.unique(clusters))
        ]
    )
    count = len(squares)
    freedom = np.minimum(count - 1, 2 * squares.sum(0) ** 2 / (count * squares.var(0, ddof=1)))
    margins = stats.t.ppf(0.975, freedom) * fit.bse
    p = 2 * stats.t.sf(np.abs(fit.tvalues), freedom)
    return [
        (Estimate(b, b - margin, b + margin, "statsmodels GEE"), p_value)
        for b, margin, p_value in zip(fit.params, margins, p, strict=True)
    ]
