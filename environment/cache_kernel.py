"""Builds build/kernel.aot, the JVM's ahead-of-time cache of the classes that kernels load."""

import os
import subprocess
import tempfile

from run_notebook import ROOT, client_for, read

CACHE = ROOT / "build/kernel.aot"


def main() -> None:
    recording, new = (CACHE.with_suffix(f".aot.{end}") for end in ("record", "new"))
    os.environ["AMBIGUITY_AOT_MODE"] = "record"
    example = min(ROOT.glob("notebooks/1*.ipynb"))
    with tempfile.TemporaryDirectory() as discarded:
        client = client_for(read(example), example.parent, discarded)
        # A fault in the notebook or its data is for the real run to report.
        client.allow_errors = True
        # The JVM writes its recording as it exits, which takes seconds.
        client.shutdown_kernel = "graceful"
        client.config.KernelManager.shutdown_wait_time = 300
        client.execute(stdout=subprocess.DEVNULL)
    os.environ["AMBIGUITY_AOT_MODE"] = "create"
    launch = ["sh", str(ROOT / "environment/jupyter/kernels/ambiguity/launch")]
    if subprocess.run(launch, capture_output=True).returncode != 0:
        print("This JVM built no cache. Notebooks will start a little more slowly.")
        new.write_bytes(b"")
    new.replace(CACHE)
    recording.unlink(missing_ok=True)


if __name__ == "__main__":
    main()
