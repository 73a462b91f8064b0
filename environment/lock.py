"""`make locks`: solves each environment file given, and writes its lock for this platform."""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

# IJava asks for all of Jupyter, of which it uses nothing.
UNUSED = {("ijava", "jupyter")}


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True).strip()


def needed(names: list[str], solved: dict[str, Any]) -> set[str]:
    found: set[str] = set()
    while names:
        name = names.pop()
        if name in solved and name not in found:
            found.add(name)
            wanted = (re.split(r"[ =<>]", spec)[0] for spec in solved[name]["depends"])
            names += [other for other in wanted if (name, other) not in UNUSED]
    return found


def lock(file: Path) -> list[str]:
    text = file.read_text("utf-8")
    specs = re.findall(r"^  - (\S+[^:\s])$", text.partition("dependencies:")[2], re.MULTILINE)
    pins = re.findall(r"[\w.-]+==\S+", text)
    with tempfile.TemporaryDirectory() as folder:
        prefix = Path(folder, "env")
        create = [
            output("environment/client"),
            "create",
            "--yes",
            "--json",
            "--prefix",
            f"{prefix}",
        ]
        create += ["--override-channels", "--channel", "conda-forge", *specs]
        # Only in a real environment can pip say what is still missing.
        plan = json.loads(output(*create, *([] if pins else ["--dry-run"])))
        if pins:
            pip = (prefix / "bin/python", "-m", "pip", "install", "--dry-run", "--quiet")
            wheels = json.loads(output(*pip, "--report", "-", *pins))["install"]
            pins = sorted("{name}=={version}".format_map(wheel["metadata"]) for wheel in wheels)
    solved = {package["name"]: package for package in plan["actions"]["LINK"]}
    kept = needed([spec.partition("=")[0] for spec in specs], solved)
    lines = ("{subdir}/{fn} {sha256} {md5}".format_map(p) for n, p in solved.items() if n in kept)
    return [
        f"# Written by `make locks`: the packages of {file.name}, with their SHA-256 and MD5.",
        "# For " + " ".join(output("cksum", file).split()[:2]),
        *lines,
        *pins,
    ]


if __name__ == "__main__":
    for source in map(Path, sys.argv[1:]):
        target = source.with_suffix(f".{output('environment/platform')}.lock")
        target.write_text("".join(f"{line}\n" for line in lock(source)), "utf-8")
        print(f"Wrote {target}")
