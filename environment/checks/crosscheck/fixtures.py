"""Writes the cases that FixtureTest replays: simulated inputs, and outside.py's results."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import outside
import pandas as pd
from outside import Array, Estimate
from scipy.special import expit
from statsmodels.stats.multitest import multipletests

type Case = dict[str, Any]

# The legacy generator, because NumPy promises never to change its numbers.
random = np.random.RandomState(1)


def expect(estimate: Estimate) -> Case:
    return {**estimate._asdict(), "tolerance": estimate.tolerance()}


def cells(clusters: int, largest: int) -> Array:
    return np.repeat(np.arange(clusters), random.randint(1, largest + 1, clusters))


def latent(clusters: Array) -> Array:
    return random.normal(size=clusters.max() + 1)[clusters] + random.normal(size=len(clusters))


def samples() -> Iterator[Case]:
    unequal, even, single = cells(30, 5), np.repeat(np.arange(12), 4), np.arange(40)
    large, many = np.repeat(np.arange(40), 6), cells(260, 2)
    shares = {
        "unequal cells": (latent(unequal) > 0.5, unequal),
        "one item a cluster": (latent(single) > 0, single),
        "two clusters": (np.array([1, 1, 0, 0, 0, 0, 1]), np.array([0, 0, 0, 1, 1, 1, 1])),
        "no events": (np.zeros(len(unequal)), unequal),
        "only events": (np.ones(len(unequal)), unequal),
        "clusters that do not vary": (np.tile([1, 0, 0, 0], 12), even),
        "scores near zero": (expit(latent(even) - 4), even),
        "more clusters than the exact method takes": (latent(many) > 3, many),
        "one event in large clusters": (np.arange(240) == 0, large),
        "all but one in large clusters": (np.arange(240) > 0, large),
    }
    means = {
        "unequal cells": (10 + latent(unequal), unequal),
        "long right tail": (np.exp(1 + latent(unequal)), unequal),
        "long left tail": (-np.exp(latent(single)), single),
        "ties": (np.round(3 + latent(even)), even),
    }
    lengths = {name: (np.abs(values), clusters) for name, (values, clusters) in means.items()}
    for kind, method, cases in (
        ("share", outside.share, shares),
        ("mean", outside.mean, means),
        ("length", outside.length, lengths),
    ):
        for name, (raw, clusters) in cases.items():
            values = raw.astype(float).round(3)
            case = {"kind": kind, "name": name, "values": values, "clusters": clusters}
            yield case | expect(method(values, clusters))
    scores = expit(latent(unequal) - 2).round(3)
    case = {"kind": "share", "name": "by drawing weights", "values": scores, "clusters": unequal}
    yield case | expect(outside.Gaffke(scores, unequal).drawn())


def pairs() -> Iterator[Case]:
    even, unequal = np.repeat(np.arange(16), 5), cells(14, 2)
    same = latent(even) > 0
    cases = {
        "equal cells": (latent(even) > 0, even, latent(even) > 1),
        "unequal cells, missing clusters": (latent(unequal) > -1, unequal, latent(even) > 1),
        "no events on one side": (np.zeros(len(unequal)), unequal, latent(even) > 1),
        "no events at all": (np.zeros(len(even)), even, np.zeros(len(even))),
        "identical samples": (same, even, same),
        "scores in equal cells": (expit(latent(even) + 1), even, expit(latent(even))),
        "lengths in unequal cells": (np.exp(latent(unequal) + 1), unequal, np.exp(latent(even))),
    }
    for name, (first, clusters, second) in cases.items():
        values, others = first.astype(float).round(3), second.astype(float).round(3)
        bounded = not name.startswith("lengths")
        test = outside.paired if bounded else outside.paired_t
        difference, p = test(outside.differences((values, clusters), (others, even)))
        yield expect(difference) | {
            "kind": "paired" if bounded else "paired t",
            "name": name,
            "values": values,
            "clusters": clusters,
            "others": others,
            "otherClusters": even,
            "p": p,
        }


def tests() -> Iterator[Case]:
    flips = {
        "ties and zeros": random.randint(-2, 5, 16) / 5,
        "no ties": random.normal(0.5, 1, 12).round(3),
        "too many patterns to list": random.normal(0.4, 1, 20).round(3),
    }
    for name, values in flips.items():
        p = outside.sign_flip(values)
        tolerance = 4 * np.sqrt(p * (1 - p) / 9_999) if len(values) > 16 else 0
        yield {"kind": "flip", "name": name, "values": values, "p": p, "tolerance": tolerance}
    for name, values in {"ties": [0.02, 0.01, 0.02, 0.6], "ends": [1, 0, 0.4, 0.04, 0.3]}.items():
        adjusted = multipletests(values, method="holm")[1]
        yield {"kind": "holm", "name": name, "values": values, "adjusted": adjusted}


def codings() -> Iterator[Case]:
    clusters = cells(40, 4)

    def codes(coders: int, cuts: list[float], noise: float = 0.6) -> Array:
        seen = latent(clusters)[:, None] + noise * random.normal(size=(len(clusters), coders))
        return np.searchsorted(cuts, seen).astype(float)

    gappy = codes(4, [-1, 0, 1])
    gappy[random.uniform(size=gappy.shape) < 0.35] = np.nan
    cases = {
        "three coders": codes(3, [-0.5, 1]),
        "two coders, two categories": codes(2, [0]),
        "missing codes": gappy,
        "an unused category": codes(3, [-0.5, -0.5, 1]),
        "a rare category": codes(3, [2]),
        "perfect agreement": codes(3, [-0.5, 1], noise=0),
        "chance agreement": codes(9, [-5, 5], noise=20),
    }
    for name, coded in cases.items():
        results = {
            "ordinal": outside.alpha(coded, clusters, "ordinal"),
            "nominal": outside.alpha(coded, clusters, "nominal"),
            "kappa": outside.kappa(coded, clusters),
            "standard ordinal": outside.standard(coded, "krippendorff", "ordinal"),
            "standard nominal": outside.standard(coded, "krippendorff"),
            "standard kappa": outside.standard(coded, "fleiss"),
            "raw": outside.raw_agreement(coded, clusters),
        }
        counts = (coded[:, :, None] == np.arange(np.nanmax(coded) + 1)).sum(1)
        case = {"kind": "agreement", "name": name, "counts": counts, "clusters": clusters}
        yield case | {key: expect(result) for key, result in results.items()}
    for name, sign in {"ties": 1, "negative": -1}.items():
        x, y = (codes(2, [-1.5, -0.5, 0, 1]) * [1, sign]).T
        case = {"kind": "spearman", "name": name, "values": x, "others": y, "clusters": clusters}
        yield case | expect(outside.spearman(x, y, clusters))
    x, y = (latent(clusters) + random.normal(size=(2, len(clusters)))).round(3)
    case = {"kind": "spearman", "name": "any size", "values": x, "others": y, "clusters": clusters}
    yield case | expect(outside.spearman(x, y, clusters))
    below = random.uniform(1, 5, 25).round(3)
    above = (below * random.uniform(size=25)).round(3)
    case = {"kind": "ratio", "name": "25 clusters", "values": above, "others": below}
    yield case | expect(outside.ratio(above, below))


def regressions() -> Iterator[Case]:
    clusters = cells(30, 6)
    size = len(clusters)
    x = np.c_[random.randint(0, 2, size), random.normal(300, 100, size).round()]
    signal = latent(clusters) + x[:, 0] + (x[:, 1] - 300) / 200
    outcomes = {
        ("logistic", "common events"): 1.0 * (signal > 0.5),
        ("logistic", "few events"): 1.0 * (signal > 2.3),
        ("logistic", "shares of votes"): random.binomial(20, expit(signal)) / 20,
        ("linear", "lengths"): np.exp(signal).round(2),
    }
    case: Case = {"rows": x, "clusters": clusters}
    for (kind, name), y in outcomes.items():
        fit = outside.regression(x, y, clusters, "Binomial" if kind == "logistic" else "Gaussian")
        expected = [expect(estimate) | {"p": p} for estimate, p in fit]
        yield case | {"kind": kind, "name": name, "values": y, "coefficients": expected}
    # statsmodels gets a row for each trial.
    trials = random.randint(0, 7, size)
    hits = random.binomial(trials, expit(signal))
    y = np.concatenate([1.0 * (np.arange(n) < k) for k, n in zip(hits, trials, strict=True)])
    fit = outside.regression(x.repeat(trials, axis=0), y, clusters.repeat(trials))
    expected = [expect(estimate) | {"p": p} for estimate, p in fit]
    case |= {"kind": "counts", "name": "hits in trials", "values": hits, "others": trials}
    yield case | {"coefficients": expected}
    # Small designs on a coarse grid are often separated, completely or not, or nearly so.
    for number in range(60):
        x = random.randint(0, 3, (12, 1 + number % 3))
        y = (x.sum(1) + random.normal(0, 0.8, 12) > x.shape[1]).astype(float)
        if np.linalg.matrix_rank(np.c_[np.ones(12), x]) > x.shape[1]:
            case = {"kind": "separation", "name": f"design {number}", "rows": x, "values": y}
            yield case | {"separated": outside.separated(x, y)}


def unpaired() -> Iterator[Case]:
    ours, theirs = cells(25, 5), cells(18, 3)
    cases = {
        "events": (latent(ours) > -0.5, latent(theirs) > 0.7),
        "no events on one side": (np.zeros(len(ours)), latent(theirs) > 0.3),
        "scores": (expit(latent(ours)), expit(latent(theirs) + 1)),
    }
    for name, (first, second) in cases.items():
        values, others = first.astype(float).round(3), second.astype(float).round(3)
        difference, p = outside.unpaired((values, ours), (others, theirs))
        case = {"kind": "unpaired", "name": name, "values": values, "others": others, "p": p}
        yield expect(difference) | case | {"clusters": ours, "otherClusters": theirs + 100}


def ballots() -> Iterator[Case]:
    """Clues with two to four of nine voters, who differ in skill, and by side too."""
    for name, offsets in {"share": [0], "shared cards": [0, 3], "other cards": [0, 50]}.items():
        rows = []
        for side, offset in enumerate(offsets):
            cards, skill = cells(14, 3), random.normal(size=9)
            for clue, (card, ease) in enumerate(zip(cards, latent(cards) + side, strict=True)):
                for voter in random.choice(9, random.randint(2, 5), replace=False):
                    found = int(ease + skill[voter] + random.normal() > 0)
                    rows.append([side, 100 * side + clue, card + offset, voter, found])
        votes = pd.DataFrame(rows, columns=["side", "clue", "card", "voter", "found"])
        estimate, p = outside.two_way(votes)
        yield expect(estimate) | {"kind": "two-way", "name": name, "rows": rows, "p": p}


def plain(item: Any) -> Any:
    """As JSON values, with twelve digits: enough for the tests, and the same on any processor."""
    if isinstance(item, dict):
        return {key: plain(value) for key, value in item.items() if key != "slack"}
    if isinstance(item, list | np.ndarray):
        return [plain(value) for value in item]
    if isinstance(item, str | bool):
        return item
    number = round(float(f"{item:.12g}"), 14)
    return int(number) if number.is_integer() else number


def main() -> None:
    cases = [*samples(), *pairs(), *tests(), *codings(), *regressions()]
    cases += [*unpaired(), *ballots()]
    lines = [json.dumps(plain(case), separators=(",", ":"), allow_nan=False) for case in cases]
    Path(sys.argv[1]).write_text("\n".join(lines) + "\n", "utf-8")
    print(f"Wrote {len(cases)} cases to {sys.argv[1]}")


if __name__ == "__main__":
    main()
