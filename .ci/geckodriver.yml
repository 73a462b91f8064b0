# the driver of Firefox, for the tests of the sheets
channels:
  - conda-forge
  - nodefaults
dependencies:
  - geckodriver=0.37.1
