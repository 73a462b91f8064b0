"""Runs one notebook in a fresh IJava kernel, and keeps its outputs only if every cell passes."""

import argparse
import fcntl
import os
import re
import shutil
import signal
import sys
import tempfile
from pathlib import Path

# jsonschema spends over a second on a grammar for web addresses, which no notebook's schema uses.
sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]

import nbformat  # noqa: E402
from nbclient import NotebookClient  # noqa: E402
from nbclient.exceptions import CellExecutionError, DeadKernelError  # noqa: E402

ROOT = Path(__file__).resolve().parent.parent
HEADER = "id,value,low,high,n,notebook"


class RunError(Exception):
    """A failure that the message explains in full."""


def announce(cell: nbformat.NotebookNode, **_: int) -> None:
    """Prints each heading as the run reaches it."""
    if cell.cell_type == "markdown" and (heading := re.match(r"## (.*)", cell.source)):
        print(f"  {heading[1]}", flush=True)


def read(path: Path) -> nbformat.NotebookNode:
    notebook: nbformat.NotebookNode = nbformat.read(path, as_version=4)
    return notebook


def client_for(notebook: nbformat.NotebookNode, folder: Path, out: Path | str) -> NotebookClient:
    """A client whose kernel starts in `folder`, and writes its exhibits to `out`."""
    os.environ.update(JUPYTER_PATH=str(ROOT / "environment/jupyter"), AMBIGUITY_OUT=str(out))
    return NotebookClient(
        notebook,
        kernel_name="ambiguity",
        record_timing=False,
        coalesce_streams=True,
        shutdown_kernel="immediate",
        resources={"metadata": {"path": str(folder)}},
    )


def execute(path: Path, stage: Path, progress: bool) -> str:
    """Returns the executed notebook, without anything that differs between runs."""
    notebook = read(path)
    started: list[int] = []
    client = client_for(notebook, path.parent, stage)
    if progress:
        client.on_cell_start = announce
    client.on_cell_execute = lambda cell, cell_index: started.append(cell_index)
    try:
        client.execute()
    except (CellExecutionError, DeadKernelError) as error:
        if not started:
            raise RunError(f"{path}: the kernel did not start: {error}") from error
        cell = notebook.cells[started[-1]]
        where = f"{path}: cell {started[-1] + 1} failed; earlier outputs are unchanged."
        raise RunError(f"{where}\n{explain(cell, error)}") from error
    for number, cell in enumerate(notebook.cells, 1):
        cell.id = f"cell-{number}"
    notebook.metadata.language_info.pop("version", None)
    return f"{nbformat.writes(notebook)}\n"


def explain(cell: nbformat.NotebookNode, error: Exception) -> str:
    """Bad input needs only its message; a fault in the code needs the cell and the trace."""
    lines = [line for output in cell.outputs for line in output.get("traceback", [])]
    trace = re.sub(r"\x1b\[[0-9;]*m", "", "\n".join(lines)) or str(error)
    refusal = re.search(r"InputException: (.*?)(?:\n\s+at |\Z)", trace, re.DOTALL)
    return refusal[1] if refusal else f"{cell.source}\n\n{trace}"


def merged_values(values: Path, name: str, fresh: Path) -> str:
    """All values in order of id, with this notebook's rows replaced."""
    old = values.read_text("utf-8").splitlines()[1:] if values.exists() else []
    new = fresh.read_text("utf-8").splitlines()[1:] if fresh.exists() else []
    rows = {row.rsplit(",", 5)[0]: row for row in old if not row.endswith(f",{name}")}
    for row in new:
        key = row.rsplit(",", 5)[0]
        if key in rows:
            owner = rows[key].rsplit(",", 1)[1]
            raise RunError(f"{name} records {key}, which {values} already has from {owner}.")
        rows[key] = f"{row}{name}"
    return "\n".join([HEADER, *(rows[key] for key in sorted(rows))]) + "\n"


def run(path: Path, exhibits: Path, values: Path, saved: Path, progress: bool) -> None:
    exhibits.parent.mkdir(parents=True, exist_ok=True)
    # Staged beside the destination, so that each output arrives by one rename.
    with tempfile.TemporaryDirectory(prefix=".stage-", dir=exhibits.parent) as folder:
        work = Path(folder)
        stage = work / "exhibits"
        stage.mkdir()
        (work / "notebook").write_text(execute(path, stage, progress), "utf-8")
        # Notebooks run side by side, and all write to one values.csv.
        fcntl.flock(os.open(exhibits.parent, os.O_RDONLY), fcntl.LOCK_EX)
        merged = merged_values(values, path.stem, stage / "values.csv")
        (work / "values").write_text(merged, "utf-8")
        (stage / "values.csv").unlink(missing_ok=True)
        (stage / "exhibits.jsonl").touch()
        if exhibits.exists():
            exhibits.rename(work / "previous")
        stage.rename(exhibits)
        shutil.move(work / "values", values)
        shutil.move(work / "notebook", saved)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebook", type=Path)
    parser.add_argument("--exhibits", type=Path, required=True, help="folder to replace")
    parser.add_argument("--values", type=Path, required=True, help="values.csv to update")
    parser.add_argument("--save", type=Path, help="executed copy (default: in place)")
    parser.add_argument("--progress", action="store_true", help="print each heading")
    args = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    try:
        run(args.notebook, args.exhibits, args.values, args.save or args.notebook, args.progress)
    except RunError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
