"""Runs one notebook in a fresh kernel, and keeps its outputs only if every cell passes."""

import argparse
import csv
import errno
import io
import json
import os
import re
import shutil
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from pathlib import Path

# jsonschema spends over a second on a grammar for web addresses, which no notebook's schema uses.
sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
# The command line starts Python isolated, without this folder on its path.
sys.path.insert(0, str(Path(__file__).parent))

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from inputs import ROOT, WORKBENCH, code_of
from outputs import INDEX, RunError, Value, publish
from seal import KEY, seal

STOP = threading.Event()
# In the folder of a run: what the library has read, each path ended by a NUL.
READ = "read"

# How the library refuses for want of third-party files, and how it heads a column that lacks them.
REFUSAL = "make fetch"
FETCHED = "build/upstream"
REFUSE = 'Upstream.named("dixit-rounds").bytes("")'
INCOMPLETE = "(some not fetched)"
# The compiler's complaint follows a caret. Some complaints, and `out.get`, name what is missing.
COMPLAINT = re.compile(r"^ *\^\n(.*)", re.MULTILINE)
MISSING = re.compile(
    r"(?:symbol: +\w+|needs (?:variable|method|class)|^package) (\w+)|recorded as (\S+)$",
    re.MULTILINE,
)
# What Measures.save says, which quotes nothing.
SAVED = re.compile(r"data/measures/[\w-]+\.csv: \d+ rows")
WITHHELD = (
    "This cell needs third-party material, which is never committed. After 'make fetch', "
    "JupyterLab and the local report show its output.\n"
)


def free_ports() -> dict[str, int]:
    """Ports that stay free for the seconds until the kernel opens them.

    Jupyter's own choice is from the range above 32767, where any new connection may take one first.
    These are below it, and follow from the process id, so runners side by side choose apart.
    """
    names = ("shell_port", "iopub_port", "stdin_port", "control_port", "hb_port")
    for attempt in range(100):
        first = 10_000 + (os.getpid() + 997 * attempt) % 4000 * len(names)
        ports = {name: port for port, name in enumerate(names, first)}
        with suppress(OSError), ExitStack() as opened:
            for port in ports.values():
                opened.enter_context(socket.socket()).bind(("127.0.0.1", port))
            return ports
    raise RunError("No local port can be opened for the kernel.")


def withhold(cell: NotebookNode) -> None:
    cell.outputs = [nbformat.v4.new_output("stream", name="stdout", text=WITHHELD)]


def lacks_sources(message: str, cell: NotebookNode, skipped: list[NotebookNode]) -> bool:
    """Whether a failure is the library's refusal, or is all for want of what `skipped` declare."""
    if any(not re.match("cannot find symbol|package ", why) for why in COMPLAINT.findall(message)):
        return False
    if missing := [name or recorded for name, recorded in MISSING.findall(message)]:
        code = "\n".join(other.source for other in skipped)
        return all(re.search(rf"\b{re.escape(name)}\b", code) for name in missing)
    said = (line.strip().removeprefix("at ") for line in message.splitlines())
    return any(REFUSAL in line and line not in cell.source for line in said)


class Run:
    """One execution of a notebook, with its exhibits in `folder`.

    A public run cannot see the third-party sources, so nothing it makes can quote them. It skips
    the cells that fail for want of them, or of what such a cell declares.
    """

    def __init__(self, path: Path, folder: Path, public: bool, progress: bool = False) -> None:
        self.path, self.folder, self.public, self.progress = path, folder, public, progress
        self.values: list[Value] = []
        self.exhibits: list[dict[str, object]] = []
        self.skipped: list[NotebookNode] = []
        self.number = 0
        self.columns: Sequence[str] | None = None
        self.credited: dict[str, int] = {}
        try:
            self.notebook: NotebookNode = nbformat.read(path, as_version=4)
        except (ValueError, AttributeError, nbformat.ValidationError) as error:
            raise RunError(f"{path} is not a notebook that can be read: {error}") from error
        for number, cell in enumerate(self.notebook.cells, 1):
            cell.id = f"cell-{number}"
        self.notebook.nbformat_minor = 5
        self.notebook.metadata.pop(KEY, None)
        self.client = NotebookClient(
            self.notebook,
            kernel_name="ambiguity",
            record_timing=False,
            coalesce_streams=True,
            allow_errors=True,
            shutdown_kernel="immediate",
            on_cell_start=self.started,
            on_cell_executed=self.executed,
        )

    def execute(self, cwd: Path, **launch: object) -> None:
        self.folder.mkdir()
        os.environ["JUPYTER_PATH"] = str(ROOT / "environment/jupyter")
        self.client.config.KernelManager.update(free_ports(), cache_ports=False)
        parent = os.getppid()
        (read := self.folder.with_name(READ)).touch()
        env = os.environ | {
            "AMBIGUITY_OUT": str(self.folder),
            "AMBIGUITY_INPUTS": str(read),
            "JPY_SESSION_NAME": self.path.name,
        }
        # The workbench's 200 MB of jars would slow the compiler down.
        if WORKBENCH not in code_of(self.path):
            env["AMBIGUITY_WORKBENCH"] = "unused"
        if self.public:
            env["AMBIGUITY_UPSTREAM"] = str(self.folder / "no sources")
        # In a thread, nbclient leaves the signals to us.
        with ThreadPoolExecutor() as pool:
            running = pool.submit(self.client.execute, env=env, cwd=str(cwd), **launch)
            while not wait([running], timeout=0.2).done:
                if os.getppid() != parent:
                    STOP.set()
                provisioner = getattr(self.client.km, "provisioner", None)
                if STOP.is_set() and (kernel := getattr(provisioner, "process", None)):
                    kernel.kill()
        if STOP.is_set():
            sys.exit(143)
        try:
            running.result()
        except RuntimeError as error:
            if not self.number:
                raise RunError(f"{self.path}: the kernel did not start: {error}") from error
            raise self.failure(str(error)) from error
        index = (json.dumps(e, ensure_ascii=False, separators=(",", ":")) for e in self.exhibits)
        (self.folder / INDEX).write_text("".join(f"{line}\n" for line in index), "utf-8")
        # The version would differ between machines.
        self.notebook.metadata.language_info.pop("version", None)

    def started(self, cell: NotebookNode, cell_index: int) -> None:
        self.number = cell_index + 1
        heading = re.match(r"## (.*)", cell.source)
        if self.progress and heading and cell.cell_type == "markdown":
            print(f"  {heading[1]}", flush=True)
        # The library cannot hide files from a cell that opens them by their path.
        if self.public and cell.cell_type == "code" and FETCHED in cell.source:
            cell.metadata["source"], cell.source = cell.source, REFUSE

    def appended(self, name: str) -> io.StringIO:
        """What has been added to a file of the run since the last call."""
        with (self.folder / name).open("a+b") as file:
            file.seek(self.credited.get(name, 0))
            text = file.read().decode("utf-8")
            self.credited[name] = file.tell()
        return io.StringIO(text)

    def executed(self, cell: NotebookNode, **_: object) -> None:
        """Credits the cell with what has been recorded since the last one."""
        cell.source = cell.metadata.pop("source", cell.source)
        rows = csv.DictReader(self.appended("values.csv"), self.columns)
        self.values += [value | {"cell": cell.id} for value in rows]
        self.columns = rows.fieldnames
        self.exhibits += [json.loads(line) | {"cell": cell.id} for line in self.appended(INDEX)]
        trace = [line for output in cell.outputs for line in output.get("traceback", [])]
        message = re.sub(r"\x1b\[[0-9;]*m", "", "\n".join(trace))
        if os.strerror(errno.ENOSPC) in message:
            raise self.failure("The disk is full.")
        if message and self.public and lacks_sources(message, cell, self.skipped):
            self.skipped.append(cell)
            withhold(cell)
        elif message:
            refusal = re.search(r"InputException: (.*?)(?:\n\s+at |\Z)", message, re.DOTALL)
            raise self.failure(refusal[1] if refusal else f"{cell.source}\n\n{message}")

    def failure(self, why: str) -> RunError:
        where = f"{self.path}: cell {self.number} failed; earlier outputs are unchanged."
        return RunError(f"{where}\n{why}")

    def is_partial(self, cell: NotebookNode) -> bool:
        return cell in self.skipped or INCOMPLETE in str(cell.get("outputs"))

    def made_by(self, cell: NotebookNode) -> object:
        return cell.get("outputs"), [value for value in self.values if value["cell"] == cell.id]

    def text(self) -> str:
        return f"{nbformat.writes(self.notebook)}\n"


def confirm(public: Run, full: Run) -> None:
    """A skipped cell may have been meant to change something that a later cell uses."""
    skipped = None
    for cell, twin in zip(public.notebook.cells, full.notebook.cells, strict=True):
        if cell in public.skipped:
            skipped = cell
        elif skipped and not public.is_partial(cell) and public.made_by(cell) != full.made_by(twin):
            raise RunError(
                f"{public.path}: {cell.id} gives another result when {skipped.id}, which needs "
                "third-party material, is skipped, as it is for everything that is committed. "
                "Make them one cell, or keep what the earlier one computes in a new variable."
            )


def run_locally(public: Run, local: Path, work: Path) -> None:
    """Runs the notebook again with the sources, if it asks for them, for the local report."""
    saved, exhibits = local / public.path.name, local / public.path.stem
    saved.unlink(missing_ok=True)
    shutil.rmtree(exhibits, ignore_errors=True)
    cells = ", ".join(cell.id for cell in public.notebook.cells if public.is_partial(cell))
    if not cells:
        return
    sources = ROOT / os.environ.get("AMBIGUITY_UPSTREAM", FETCHED)
    # So make comes back once they are there.
    with (work / READ).open("ab") as read:
        read.write(bytes(sources) + b"\0")
    if not sources.is_dir():
        print(f"{public.path}: the full output of {cells} needs 'make fetch'")
        return
    full = Run(public.path, work / "full", public=False)
    full.execute(public.path.parent)
    confirm(public, full)
    shutil.copytree(full.folder, exhibits, dirs_exist_ok=True)
    saved.write_text(full.text(), "utf-8")
    print(f"{public.path}: third-party material in {cells} goes only to {saved}")


def keep_local(source: Run, local: Path) -> None:
    """A source notebook sees the sources, so only the names of its measures leave `local`."""
    exhibits = local / source.path.stem
    shutil.rmtree(exhibits, ignore_errors=True)
    local.mkdir(parents=True, exist_ok=True)
    shutil.move(source.folder, exhibits)
    (local / source.path.name).write_text(source.text(), "utf-8")
    source.folder.mkdir()
    (source.folder / INDEX).touch()
    source.values.clear()
    for cell in source.notebook.cells:
        shown = (output.get("data", {}) for output in cell.get("outputs", []))
        if not all(
            len(data) == 1 and SAVED.fullmatch(data.get("text/plain", "")) for data in shown
        ):
            withhold(cell)


def run(args: argparse.Namespace, work: Path) -> set[Path]:
    path = args.notebook
    before = path.read_bytes()
    done = Run(path, work / "exhibits", bool(args.local) and not args.source, args.progress)
    done.execute(args.folder or path.parent)
    if done.public:
        run_locally(done, args.local, work)
    elif args.local:
        keep_local(done, args.local)
    if not args.save and path.read_bytes() != before:
        raise RunError(
            f"{path} was edited while it ran, and is left as you saved it. Run it again."
        )
    if args.local:
        seal(done.notebook)
    files = {args.save or path: done.text()}
    publish(path.stem, done.folder, done.values, args.exhibits, args.values, files)
    read = {Path(os.fsdecode(name)) for name in (work / READ).read_bytes().split(b"\0") if name}
    return {name.resolve() for name in read if not name.is_relative_to(work)}


def main(arguments: list[str]) -> set[Path]:
    """Returns the files and folders that the notebook has read through the library."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebook", type=Path)
    parser.add_argument("--exhibits", type=Path, required=True, help="folder to replace")
    parser.add_argument("--values", type=Path, required=True, help="values.csv to update")
    parser.add_argument("--save", type=Path, help="executed copy (default: in place)")
    parser.add_argument("--folder", type=Path, help="where to run (default: beside the notebook)")
    parser.add_argument("--local", type=Path, help="the only folder to get third-party material")
    parser.add_argument("--source", action="store_true", help="with --local: it needs the sources")
    parser.add_argument("--progress", action="store_true", help="print each heading")
    args = parser.parse_args(arguments)
    for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        signal.signal(number, lambda *_: STOP.set())
    try:
        with tempfile.TemporaryDirectory(prefix="ambiguity-") as work:
            return run(args, Path(work))
    except RunError as error:
        sys.exit(str(error))
    except OSError as error:
        # When a folder cannot be copied, the reason is in a list of its files.
        why = error.args[0][0][2] if isinstance(error, shutil.Error) else error
        sys.exit(f"{args.notebook} could not be run and saved: {why}")


if __name__ == "__main__":
    main(sys.argv[1:])
