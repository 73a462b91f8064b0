"""Runs the analysis notebooks whose inputs have changed, each after those that it reads."""

import argparse
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from inputs import ROOT, VALUES, WORKBENCH, Hashes, Notebook


def run(hashes: Hashes) -> None:
    import run_notebook

    name, started = hashes.notebook.name, time.time_ns()
    before = hashes.now(hashes.notebook.known_inputs())
    places = [f"--exhibits=figures/{name}", f"--values={VALUES}", "--local=build/local"]
    hashes.record(before, run_notebook.main([f"notebooks/{name}.ipynb", *places]), started)


def start(hashes: Hashes) -> BaseProcess:
    """The runner takes most of a second to load. So it is loaded once, and only if needed."""
    import run_notebook  # noqa: F401

    print(f"Running {hashes.notebook.name}", flush=True)
    process = multiprocessing.get_context("fork").Process(target=run, args=(hashes,))
    process.start()
    return process


def main(jobs: int, names: list[str], only: str | None) -> bool:
    """Whether all succeed. After a failure, those that are running finish, and no other starts."""
    make = os.getppid()
    notebooks = [Notebook.named(name) for name in names]
    # With the longest first, no core idles at the end.
    waiting = sorted(notebooks, key=lambda notebook: -len(notebook.code))
    waiting = [notebook for notebook in waiting if only in (None, notebook.name)]
    if any(WORKBENCH in notebook.code for notebook in waiting):
        build = ["make", "--silent", "-C", str(ROOT), "lib"]
        if subprocess.run(build, env=os.environ | {"MAKEFLAGS": ""}).returncode != 0:
            return False
    running: dict[Notebook, BaseProcess] = {}
    failed = False
    while running or (waiting and not failed):
        ready = [n for n in waiting if not any(map(n.follows, [*waiting, *running]))]
        if not ready and not running:
            # They read each other, so the lower number goes first.
            ready = [min(waiting, key=lambda notebook: notebook.name)]
        if ready and not failed and len(running) < jobs:
            waiting.remove(ready[0])
            hashes = Hashes(ready[0], notebooks)
            if only or not hashes.are_current():
                running[ready[0]] = start(hashes)
            continue
        wait([process.sentinel for process in running.values()], timeout=0.2)
        if os.getppid() != make:
            # Each runner stops its kernel when it finds this process gone.
            os._exit(143)
        for notebook in [n for n, process in running.items() if not process.is_alive()]:
            failed |= running.pop(notebook).exitcode != 0
    return not failed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", help="run this one, whatever has changed")
    args = parser.parse_args()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        sys.exit(0 if main(args.jobs, args.names, args.only) else 1)
    except OSError as error:
        sys.exit(f"An input of a notebook cannot be read: {error}")
