# llama.cpp and PyTorch, to convert and serve real models
channels:
  - conda-forge
  - nodefaults
dependencies:
  - llama.cpp=9222
  - python=3.12
  - pip
  - huggingface_hub=1.32.0
  - ml_dtypes=0.5.4
  - safetensors=0.8.0
  - pytorch-cpu=2.13.0
  - transformers=5.17
  - pip:
      - gguf==0.19.0
      - onnx==1.21.0
