"""`make bench`: times the same jobs in a copy of this project and in one of an earlier commit."""

import argparse
import json
import os
import platform
import random
import shutil
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from table import row, seconds

BEFORE = "6923546"
EDITED = "notebooks/12-dixit-collapse.ipynb"
PARTS = ("first", "notebooks", "edit", "commands", "statistics")


@dataclass(frozen=True)
class Copy:
    """A version of the project, with caches for conda and Maven of its own."""

    home: Path

    @property
    def root(self) -> Path:
        return self.home / "project"

    def unpack(self, archive: bytes) -> None:
        """Keeps what was built before, so that a part can be timed without the first make."""
        self.root.mkdir(parents=True, exist_ok=True)
        for old in self.root.iterdir():
            if old.is_dir() and old.name != "build":
                shutil.rmtree(old)
        shutil.rmtree(self.root / "build/upstream", ignore_errors=True)
        tar = ["tar", "-xzf", "-", "--strip-components=1"]
        subprocess.run(tar, input=archive, cwd=self.root, check=True)

    def run(self, *command: str | Path) -> None:
        caches = {
            "MAMBA_ROOT_PREFIX": str(self.home / "conda"),
            "CONDA_PKGS_DIRS": str(self.home / "conda/pkgs"),
            "XDG_CACHE_HOME": str(self.home / "cache"),
            # Relative, since Maven's launcher splits this at spaces.
            "MAVEN_OPTS": f"{os.environ.get('MAVEN_OPTS', '')} -Dmaven.repo.local=../maven",
        }
        env = os.environ | caches | {"MAKEFLAGS": "", "MAKELEVEL": "0"}
        done = subprocess.run(command, cwd=self.root, env=env, capture_output=True, text=True)
        if done.returncode != 0:
            sys.exit(f"{command} failed in {self.root}:\n{done.stdout}{done.stderr}")

    def timed(self, *command: str | Path) -> float:
        return seconds(partial(self.run, *command))

    def megabytes(self) -> float:
        return int(subprocess.check_output(["du", "-sk", self.home]).split()[0]) / 1024

    def analysis_stamps(self) -> list[Path]:
        return list(self.root.glob("build/stamps/[0-9]*"))


@dataclass(frozen=True)
class Pair:
    before: Copy
    now: Copy
    repeats: int

    def __iter__(self) -> Iterator[Copy]:
        return iter((self.before, self.now))

    def medians(self, job: Callable[[Copy], list[float]]) -> list[tuple[float, float]]:
        """Each of a job's times. The two take turns, so that a slow minute affects both."""
        rounds = [[job(copy) for copy in self] for _ in range(self.repeats)]
        before, now = (
            map(statistics.median, zip(*times, strict=True)) for times in zip(*rounds, strict=True)
        )
        return list(zip(before, now, strict=True))


def compare(work: str, pair: tuple[float, float], most: float = 0, form: str = "{:.1f} s") -> None:
    before, now = pair
    aim = {0: "", 0.5: "half", 1: "no slower"}[most]
    met = now <= most * before if most else None
    row(work, f"{form.format(now)} ({now / before:.2f}x)", aim, met, form.format(before))


def first(pair: Pair) -> None:
    """Once only: it takes minutes, and downloads everything."""
    compare(
        "First `make`, with empty caches", (pair.before.timed("make"), pair.now.timed("make")), 0.5
    )
    disk = pair.before.megabytes(), pair.now.megabytes()
    compare("... its disk, with those caches", disk, 0.5, "{:,.0f} MB")


def analysis_and_one_cell(copy: Copy) -> list[float]:
    stamps = copy.analysis_stamps()
    for stamp in stamps:
        stamp.unlink()
    analysis = copy.timed("make", "analysis")
    content = json.loads((copy.root / EDITED).read_bytes())
    cell = next(cell for cell in content["cells"] if cell["cell_type"] == "code")
    one = copy.home / "one.ipynb"
    one.write_text(json.dumps(content | {"cells": [cell | {"source": "1 + 1"}]}), "utf-8")
    runner = ("build/env/bin/python", "environment/run_notebook.py", one)
    places = ("--exhibits", copy.home / "one", "--values", copy.home / "one.csv")
    one_cell = seconds(partial(copy.run, *runner, *places), 5)
    return [analysis, one_cell, analysis / (len(stamps) * one_cell)]


def notebooks(pair: Pair) -> None:
    analysis, one_cell, (before, now) = pair.medians(analysis_and_one_cell)
    counts = " and ".join(str(len(copy.analysis_stamps())) for copy in pair)
    compare(f"`make analysis`, of {counts} notebooks", analysis)
    compare("A notebook of one cell", one_cell)
    work = "The analysis, against as many of those in sequence"
    row(work, f"{now:.2f}x", "at most 1.4x", now <= 1.4, f"{before:.2f}x")


def edits(copy: Copy) -> list[float]:
    copy.run("make")
    times = []
    for line in 'out.say("Edit {}");', 'out.value("edit.{}", 1, 1);':
        notebook = json.loads((copy.root / EDITED).read_bytes())
        cell = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"][-1]
        cell["source"].insert(0, line.format(random.getrandbits(32)) + "\n")
        (copy.root / EDITED).write_text(json.dumps(notebook), "utf-8")
        times.append(copy.timed("make"))
    return [*times, copy.timed("make")]


def edit(pair: Pair) -> None:
    text, value, idle = pair.medians(edits)
    compare("Edit one cell of notebook 12, and `make`", text, 0.5)
    compare("... if the edit changes `values.csv`", value, 0.5)
    row(
        "`make` with nothing changed",
        f"{idle[1]:.2f} s",
        "under 1 s",
        idle[1] < 1,
        f"{idle[0]:.2f} s",
    )


def simulate_study(folder: Path, cards: int, sources: int) -> None:
    """Random words and codes, new each time, since the listener keeps what it has read."""
    words = ("the", "a", "long", "way", "home", "night", "sea", "lost", "dream", "king", "door")
    clues, codes = ["id,source,card,clue"], ["id,coder,calibration,reference"]
    for number in range(cards * sources):
        text = " ".join(random.choices(words, k=5))
        clues.append(f"c{number},simulated-{number // cards},{number % cards + 1},{text}")
        for coder in "ab":
            calibration = random.choice(("under", "calibrated", "over"))
            codes.append(f"c{number},{coder},{calibration},{random.choice(('none', 'idiom'))}")
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "codes").mkdir(parents=True)
    for name, lines in ("clues.csv", clues), ("codes/simulated.csv", codes):
        (folder / name).write_text("\n".join(lines) + "\n", "utf-8")
    (folder / "baseline.txt").write_text("simulated-0\n", "utf-8")


def commands(pair: Pair) -> None:
    for copy in pair:
        copy.run("make", "fetch", f"UPSTREAM={Path('build/upstream').resolve()}")
        copy.run("make", "encoder", f"ENCODER={Path('build/models/all-MiniLM-L6-v2').resolve()}")

    def job(cards: int, sources: int, copy: Copy) -> list[float]:
        simulate_study(study := copy.home / "study", cards, sources)
        timed = partial(copy.timed, "lib/bin/ambiguity")
        deck = ["--deck", "standard"] if copy == pair.now else []
        analyse, sheet = timed("analyse", study), timed("sheet", study, "--coder", "c")
        return [analyse, sheet, timed("listen", study, "--trained", *deck)]

    for cards, sources in (20, 2), (84, 24):
        times = pair.medians(partial(job, cards, sources))
        for name, taken in zip(("analyse", "sheet", "listen --trained"), times, strict=True):
            compare(f"`{name}` on {cards * sources:,} clues", taken, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=PARTS)
    parser.add_argument("--repeats", type=int, required=True)
    parser.add_argument("--archive", type=Path, required=True)
    args = parser.parse_args()
    home = Path("build/bench").resolve()
    pair = Pair(Copy(home / "before"), Copy(home / "now"), args.repeats)
    jobs = [job for job in (first, notebooks, edit, commands) if job.__name__ in args.parts]
    if first in jobs:
        shutil.rmtree(home, ignore_errors=True)
    if jobs:
        old = subprocess.run(
            ["git", "archive", "--format=tgz", "--prefix=p/", BEFORE], stdout=subprocess.PIPE
        )
        if old.returncode != 0:
            sys.exit(f"This needs a clone with commit {BEFORE}. PARTS=statistics does not.")
        pair.before.unpack(old.stdout)
        pair.now.unpack(args.archive.read_bytes())
    if jobs and first not in jobs:
        for copy in pair:
            copy.run("make")

    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    print(
        f"| Work | Commit {BEFORE} | Now | Aim | Met |\n| --- | --- | --- | --- | --- |", flush=True
    )
    for job in jobs:
        job(pair)
    if "statistics" in args.parts:
        library = ["build/env-crosscheck/bin/python", "-B", Path(__file__).with_name("library.py")]
        outside = {"PYTHONPATH": "environment/checks/crosscheck", "OMP_NUM_THREADS": "1"}
        sys.exit(subprocess.run([*map(str, library)], env=os.environ | outside).returncode)


if __name__ == "__main__":
    main()
