# Everything that runs the notebooks and checks the code. `make` builds it in build/env.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - ijava=1.4.0
  - openjdk=25.0.2
  - maven=3.9.16
  - python=3.13
  - jupyterlab=4.6.4
  - nbclient=0.11.0
  - ruff=0.16.9
  - mypy=1.20.0
