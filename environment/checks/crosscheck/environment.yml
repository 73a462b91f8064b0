# R and SciPy, for the cross-checks and benchmarks
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - pip
  - numpy=2.5.4
  - pandas=3.0.6
  - scipy=1.18.1
  - statsmodels=0.15.0
  - r-base=4.4.3
  - r-irr=0.84.1
  - r-survey=4.5
  - r-jsonlite=2.0.0
  - r-lme4=1.1_38
