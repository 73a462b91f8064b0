.PHONY: bench

PARTS ?= first notebooks edit commands statistics
REPEATS ?= 3

bench: dist $(if $(filter commands,$(PARTS)),fetch encoder) $(if $(filter statistics,$(PARTS)),$(JAR) $(STAMPS)/env-crosscheck) ## Measure the speed, on an idle machine (PARTS="edit commands", REPEATS=1)
	@$(PYTHON) -B environment/checks/bench/bench.py $(PARTS) --repeats $(REPEATS) --archive $(ARCHIVE)
