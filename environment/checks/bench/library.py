"""The part of `make bench` that times the library's statistics, beside SciPy and NumPy."""

import os
import subprocess

import resampling
from table import row, seconds

JAVA = ["environment/java", "-cp", "build/maven/*:build/jars/tool/*"]
PROGRAM = "lib/tool/src/test/java/ambiguity/tool/Benchmarks.java"


def java(*arguments: str, options: tuple[str, ...] = ()) -> tuple[list[float], float]:
    """The numbers that Benchmarks.java prints, and the process's peak memory in MB."""
    child = subprocess.Popen([*JAVA, *options, PROGRAM, *arguments], stdout=subprocess.PIPE)
    assert child.stdout is not None
    numbers = [float(word) for word in child.stdout.read().split()]
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        raise SystemExit(f"{PROGRAM} {' '.join(arguments)} failed")
    return numbers, usage.ru_maxrss / 1024


def alpha() -> None:
    (ours, first, value), _ = java("alpha")
    row("10,000 resamples of ordinal alpha", f"{1000 * ours:.1f} ms")
    for name, method, factor in (
        ("`scipy.stats.bootstrap` with a plain statistic", resampling.with_scipy, 30),
        ("NumPy on per-card coincidence matrices", resampling.with_numpy, 2),
    ):
        if abs(method()[0] - value) > 1e-9:
            raise SystemExit(f"{name} computes another alpha than the library")
        theirs = seconds(method, 5)
        work = f"... against {name} ({1000 * theirs:.0f} ms)"
        row(work, f"{theirs / ours:.1f}x faster", f"{factor}x faster", theirs >= factor * ours)
    (kernel, _, _), _ = java("alpha", options=("-XX:TieredStopAtLevel=1",))
    row("... on the first call in a process", f"{1000 * first:.0f} ms")
    row("... with the quick compiler only, as in a kernel", f"{1000 * kernel:.0f} ms")


def intervals() -> None:
    sizes = ("84", "1600", "200000")
    times, _ = java("share", *sizes, options=("-XX:TieredStopAtLevel=1",))
    for size, taken in zip(sizes, times, strict=True):
        row(
            f"A share's interval on {int(size):,} clusters, as in a kernel",
            f"{1000 * taken:.2f} ms",
        )


def scaling() -> None:
    (once,), _ = java("study", "1", "same-cards")
    row("The Dixit statistics", f"{once:.2f} s")
    for cards in "same-cards", "new-cards":
        (tenfold,), memory = java("study", "10", cards)
        row(
            f"... on ten times the items, on {cards.replace('-', ' ')}",
            f"{tenfold / once:.1f}x, {memory:.0f} MB",
            "at most 12x, under 1 GB",
            tenfold <= 12 * once and memory < 1000,
        )


if __name__ == "__main__":
    alpha()
    intervals()
    scaling()
