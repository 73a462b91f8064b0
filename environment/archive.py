"""`make dist`: writes a source archive, with the same bytes for the same files."""

import gzip
import io
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path

from pathspec import GitIgnoreSpec

from seal import publishable

NAME = "calibrated-ambiguity"
# Anything else at the top level, such as a study folder, is the user's own and stays out.
PARTS = (
    *("README.md", "Makefile", "CITATION.cff", "LICENSE"),
    *(".ci", ".devcontainer", ".gitattributes", ".github", ".gitignore"),
    *("data", "docs", "environment", "figures", "lib", "notebooks"),
)


def unignored(path: Path, rules: list[tuple[Path, GitIgnoreSpec]]) -> Iterator[Path]:
    """The files under `path` that git would see. The nearest .gitignore with a say decides."""
    end = "/" if path.is_dir() else ""
    says = (spec.check_file(f"{path.relative_to(at)}{end}").include for at, spec in reversed(rules))
    if next((ignored for ignored in says if ignored is not None), False):
        return
    if not path.is_dir():
        yield path
    elif not path.is_symlink():
        rules = rules + rules_in(path)
        for child in path.iterdir():
            yield from unignored(child, rules)


def rules_in(folder: Path) -> list[tuple[Path, GitIgnoreSpec]]:
    file = folder / ".gitignore"
    lines = file.read_text("utf-8-sig").splitlines() if file.exists() else []
    return [(folder, GitIgnoreSpec.from_lines(lines))]


def files() -> list[Path]:
    """Being ignored is how third-party content is marked."""
    if Path(".git").exists():
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *PARTS]
        found = [Path(os.fsdecode(name)) for name in subprocess.check_output(listing).split(b"\0")]
    else:
        found = [file for part in PARTS for file in unignored(Path(part), rules_in(Path()))]
    return sorted({path for path in found if path.is_file()})


def content(path: Path) -> bytes:
    saved = path.read_bytes()
    return publishable(str(path), saved) if path.suffix == ".ipynb" else saved


def main(target: Path) -> None:
    partial = target.with_suffix(".part")
    with (
        gzip.GzipFile(partial, "wb", mtime=0) as packed,
        tarfile.open(fileobj=packed, mode="w") as archive,
    ):
        for path in files():
            entry = tarfile.TarInfo(f"{NAME}/{path.as_posix()}")
            data = content(path)
            entry.size = len(data)
            entry.mode = 0o755 if path.stat().st_mode & 0o100 else 0o644
            # One date for all, and not zero, which make and Maven take for a missing file.
            entry.mtime = 946_684_800
            archive.addfile(entry, io.BytesIO(data))
    partial.replace(target)
    print(f"Wrote {target}")


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    except OSError as error:
        sys.exit(f"{sys.argv[1]} could not be written: {error}")
