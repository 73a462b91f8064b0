MODELS := build/models
CLASSIFIER := $(MODELS)/nli-deberta-v3-xsmall
ROBERTA := $(MODELS)/roberta-large-mnli
MODELS_PYTHON := HF_HUB_DISABLE_TELEMETRY=1 $(MODELS)/env/bin/python

.PHONY: real-models classifier logits rerun-mnli
real-models: $(JAR) $(MODELS)/text.gguf $(MODELS)/vision.gguf $(CLASSIFIER)/model.onnx ## Try the model commands on llama.cpp (after make fetch)
	@environment/checks/models/try

classifier: $(JAR) $(CLASSIFIER)/model.onnx ## Download a small NLI model for ambient and flag
	@echo "Use it with: --classifier $(CLASSIFIER)"

LOGITS := environment/java -cp 'build/maven/*:build/jars/tool/*' ambiguity.tool.ambient.LogitMeasures

logits: fetch $(CLASSIFIER)/model.onnx ## Confirm from that model the logits that notebook 23 reads
	@$(LOGITS) $(CLASSIFIER) ambient-logits ambient-political-logits

rerun-mnli: fetch $(ROBERTA)/model.onnx ## Confirm from RoBERTa (1.4 GB) the logits that notebook 24 reads
	@$(LOGITS) $(ROBERTA) ambient-mnli-logits

$(STAMPS)/models-env: environment/checks/models/environment.yml
	@environment/create $< $(MODELS)/env
	@mkdir -p $(@D) && touch $@

$(MODELS)/%.gguf: environment/checks/models/convert.py $(STAMPS)/models-env
	$(MODELS_PYTHON) $< $* $(MODELS)

$(MODELS)/%/model.onnx: environment/checks/models/export.py $(STAMPS)/models-env
	$(MODELS_PYTHON) -W ignore $< $(@D)
