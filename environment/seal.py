"""Tells the outputs that make wrote, which quote no third party, from all others.

The runner seals a notebook by listing the hashes of its outputs in its metadata. Git's filter and
`make dist` publish only those. As a command this is that filter. It must work without build/, so
it uses only the standard library of any Python 3.8 or later.
"""

from __future__ import annotations

import hashlib
import json
import subprocess
import sys
from typing import Any

KEY = "outputs_of_make"


def plain(part: Any) -> Any:
    """Without what an editor may change: how text is cut into lines, 1.0 for 1, and the counts."""
    if isinstance(part, dict):
        return {key: plain(value) for key, value in part.items() if key != "execution_count"}
    if isinstance(part, list):
        lines = all(isinstance(item, str) for item in part)
        return "".join(part) if lines else [plain(item) for item in part]
    return int(part) if isinstance(part, float) and part.is_integer() else part


def digest(cell: dict[str, Any]) -> str:
    text = json.dumps(plain(cell["outputs"]), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def with_outputs(notebook: dict[str, Any]) -> list[dict[str, Any]]:
    return [cell for cell in notebook["cells"] if cell.get("outputs")]


def seal(notebook: dict[str, Any]) -> None:
    notebook["metadata"][KEY] = " ".join(map(digest, with_outputs(notebook)))


def publishable(name: str, saved: bytes, published: bytes = b"") -> bytes:
    """A notebook with only its sealed outputs, and those that a `published` version has."""
    if saved == published or not saved.strip():
        return saved
    try:
        notebook = json.loads(saved)
        known = notebook["metadata"].get(KEY, "").split()
        known += map(digest, with_outputs(json.loads(published))) if published.strip() else []
        others = [cell for cell in with_outputs(notebook) if digest(cell) not in known]
    except (ValueError, KeyError, TypeError, AttributeError):
        sys.exit(f"{name} is not a notebook that can be read. Mend it, or move it away.")
    if not others:
        return saved
    print(f"{name} is published without the outputs that make did not write", file=sys.stderr)
    for cell in others:
        cell.update(outputs=[], execution_count=None)
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False)}\n".encode()


if __name__ == "__main__":
    show = ["git", "cat-file", "blob", f":0:{sys.argv[1]}"]
    staged = subprocess.run(show, stdin=subprocess.DEVNULL, capture_output=True).stdout
    sys.stdout.buffer.write(publishable(sys.argv[1], sys.stdin.buffer.read(), staged))
