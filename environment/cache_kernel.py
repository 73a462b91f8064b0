"""Builds build/kernel.aot, the JVM's ahead-of-time cache of the classes that a notebook loads."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from inputs import ROOT
from run_notebook import Run

CACHE = ROOT / "build/kernel.aot"


def main() -> None:
    recording, new = (CACHE.with_suffix(f".aot.{end}") for end in ("record", "new"))
    os.environ["AMBIGUITY_AOT_MODE"] = "record"
    example = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as discarded:
        run = Run(example, Path(discarded, "exhibits"), public=True)
        # A fault in the notebook or its data is for the real run to report.
        run.client.on_cell_executed = lambda **_: None
        # The JVM writes its recording as it exits, which takes seconds.
        run.client.shutdown_kernel = "graceful"
        run.client.config.KernelManager.shutdown_wait_time = 300
        run.execute(example.parent, stdout=subprocess.DEVNULL)
    os.environ["AMBIGUITY_AOT_MODE"] = "create"
    launch = ["sh", str(ROOT / "environment/jupyter/kernels/ambiguity/launch")]
    if subprocess.run(launch, capture_output=True).returncode != 0:
        print("This JVM built no cache. Notebooks will start a little more slowly.")
        new.write_bytes(b"")
    new.replace(CACHE)
    recording.unlink(missing_ok=True)


if __name__ == "__main__":
    main()
