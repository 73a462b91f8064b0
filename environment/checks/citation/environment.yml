# the checker of CITATION.cff
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cffconvert=2.0.0
