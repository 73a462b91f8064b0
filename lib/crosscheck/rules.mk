.PHONY: simulation

STUDIES := 4000
simulation: $(JAR) ## Run notebook 15 with STUDIES=4000 studies per setting, into build/simulation
	@AMBIGUITY_STUDIES=$(STUDIES) $(PYTHON) environment/run_notebook.py notebooks/15-dixit-simulation.ipynb \
		--exhibits build/simulation/figures --values build/simulation/values.csv \
		--save build/simulation/15-dixit-simulation.ipynb
	@cat build/simulation/figures/coverage-table.md
	@echo
	@cat build/simulation/figures/false-positives-table.md
