"""Timing, and the rows of the Markdown table that `make bench` prints."""

import statistics
import time
from collections.abc import Callable


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def row(work: str, now: str, aim: str = "", met: bool | None = None, before: str = "") -> None:
    verdict = {True: "yes", False: "**no**", None: ""}[met]
    print(f"| {work} | {before} | {now} | {aim} | {verdict} |", flush=True)
