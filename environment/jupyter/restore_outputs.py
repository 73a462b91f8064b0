"""Puts back into their notebooks the outputs that JupyterLab used to keep in build/lab."""

import hashlib
from pathlib import Path

KEPT = Path("build/lab")

for folder, subfolders, names in Path().walk():
    subfolders[:] = [name for name in subfolders if name != "build" and name[0] != "."]
    for notebook in (folder / name for name in names if name.endswith(".ipynb")):
        whole = KEPT / f"{hashlib.sha256(notebook.read_bytes()).hexdigest()}.ipynb"
        if whole.exists():
            whole.replace(notebook)
            print(f"{notebook} has its outputs back from {KEPT}")
if any(KEPT.iterdir()):
    print(f"{KEPT} still has the outputs of notebooks that have changed since. Open them there.")
else:
    KEPT.rmdir()
