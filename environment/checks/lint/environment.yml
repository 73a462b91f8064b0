# the checkers of the Python scripts and the GitHub workflow
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - ruff=0.16.9
  - mypy=1.20.0
  - actionlint=1.7.12
