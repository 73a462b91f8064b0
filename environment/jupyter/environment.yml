# JupyterLab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - jupyterlab=4.6.4
