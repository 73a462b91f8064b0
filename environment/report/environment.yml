# Quarto, with its pandoc and Typst, for the paper and its site
channels:
  - conda-forge
  - nodefaults
dependencies:
  - quarto=1.9.38
