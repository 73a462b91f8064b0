"""What a notebook's results depend on, and whether any of it has changed since it ran."""

import hashlib
import json
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from outputs import read_values

ROOT = Path(__file__).resolve().parent.parent
VALUES = Path("figures/values.csv")
OWN_VALUES = "its own values"
KERNEL = (
    *("build/maven/core.jar", "build/maven/kernel.jar", "build/jars/paper/poms.sum"),
    *("build/stamps/env.sum", "environment/jupyter/kernels", "environment/java"),
    *("environment/java.options", "environment/fontconfig.properties"),
    *("environment/run_notebook.py", "environment/outputs.py", "environment/seal.py"),
)
WORKBENCH = "ambiguity.tool"


def code_of(path: Path) -> str:
    """The code of a notebook. It is for the runner to say why one cannot be read."""
    try:
        cells = json.loads(path.read_bytes())["cells"]
        return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    except (ValueError, KeyError, TypeError):
        return ""


def within(path: Path) -> list[Path]:
    """A file, or a folder and all in it that is not hidden."""
    found = [path]
    for folder, folders, files in os.walk(path, followlinks=True):
        folders[:] = sorted(name for name in folders if name[0] != ".")
        found += (Path(folder, name) for name in (*folders, *sorted(files)) if name[0] != ".")
    return found


@cache
def file_hash(file: Path, _changed: int) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def hash_of(content: object) -> str:
    return hashlib.sha256(repr(content).encode()).hexdigest()


@dataclass(frozen=True)
class Notebook:
    name: str
    code: str

    @staticmethod
    def named(name: str) -> "Notebook":
        return Notebook(name, code_of(Path(f"notebooks/{name}.ipynb")))

    @property
    def stamp(self) -> Path:
        return Path("build/stamps", self.name)

    @property
    def reads_values(self) -> bool:
        return bool(re.search(r'Values\.read|figures/(values|items)\.csv|"figures/?"', self.code))

    def follows(self, other: "Notebook") -> bool:
        """Whether it reads what the other writes. Readers of all values go last, by number."""
        if self.reads_values and (not other.reads_values or other.name < self.name):
            return True
        return other != self and f"figures/{other.name}" in self.code

    def known_inputs(self) -> list[Path]:
        """The library notes what it reads. A cell may also name a file, and open that itself."""
        named = (Path("notebooks", text) for text in re.findall(r'"([^"\n\0]+)"', self.code))
        workbench = ["build/maven/tool.jar"] if WORKBENCH in self.code else []
        files = [file.resolve() for file in named if os.path.isfile(file)]  # noqa: PTH113
        return [*files, *(ROOT / name for name in (*KERNEL, *workbench))]

    def outputs(self) -> list[Path]:
        places = ("notebooks/{}.ipynb", "figures/{}", "build/local/{}.ipynb", "build/local/{}")
        return [Path(place.format(self.name)).resolve() for place in places]


@cache
def values_by_notebook(_version: str) -> dict[str, str]:
    rows = sorted(read_values(VALUES), key=itemgetter("notebook"))
    return {name: hash_of(list(own)) for name, own in groupby(rows, itemgetter("notebook"))}


def content_hash(path: Path) -> str:
    files = (file for file in within(path) if file.is_file())
    return hash_of([(str(file), file_hash(file, file.stat().st_ctime_ns)) for file in files])


@dataclass(frozen=True)
class Hashes:
    """The hashes that tell whether a notebook, one of these, must run again."""

    notebook: Notebook
    notebooks: list[Notebook]

    def of(self, key: str) -> str:
        if key not in (OWN_VALUES, str(VALUES.resolve())):
            return content_hash(Path(key))
        values = values_by_notebook(content_hash(VALUES))
        if key == OWN_VALUES:
            return values.get(self.notebook.name, "")
        # It has read only the rows that are written before it runs.
        later = {other.name for other in self.notebooks if not self.notebook.follows(other)}
        return hash_of([rows for name, rows in values.items() if name not in later])

    def now(self, paths: Iterable[Path | str]) -> dict[str, str]:
        return {str(path): self.of(str(path)) for path in paths}

    def are_current(self) -> bool:
        try:
            then: dict[str, str] = json.loads(self.notebook.stamp.read_bytes())
        except (OSError, ValueError):
            return False
        # In a copy of the project, the stamps speak of the original.
        here = map(str, (*self.notebook.outputs(), *self.notebook.known_inputs()))
        return set(here) <= then.keys() and all(self.of(key) == then[key] for key in then)

    def record(self, before: dict[str, str], read: set[Path], started: int) -> None:
        """After a run. What has changed since it `started` may have been read before or after."""
        # The project as a whole holds its own results.
        read = {path for path in read if not ROOT.is_relative_to(path)}
        hashes = self.now(sorted(read))
        for path in read - {VALUES.resolve()}:
            if any(p.exists() and p.stat().st_ctime_ns > started for p in within(path)):
                hashes[str(path)] = "changed during the run"
        hashes |= before | self.now([*self.notebook.outputs(), OWN_VALUES])
        self.notebook.stamp.write_text(json.dumps(hashes, indent=1), "utf-8")
