# Java, Maven and the notebook runner
channels:
  - conda-forge
  - nodefaults
dependencies:
  - ijava=1.4.0
  - openjdk=25.0.2
  - maven=3.9.16
  - python=3.13
  - nbclient=0.11.0
  - pathspec=1.1.1
