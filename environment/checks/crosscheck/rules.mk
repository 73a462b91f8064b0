.PHONY: crosscheck simulation

OUTSIDE := LC_ALL=C.UTF-8 OMP_NUM_THREADS=1 build/env-crosscheck/bin/python -B

crosscheck: $(STAMPS)/env-crosscheck $(JAR) ## Compare the statistics with R, lme4, SciPy and statsmodels
	@$(OUTSIDE) environment/checks/crosscheck/fixtures.py lib/core/src/test/resources/ambiguity/stats/fixtures.jsonl
	@$(MAVEN) --quiet test -Dtest=FixtureTest
	@echo "The library agrees with every case."
	@$(OUTSIDE) environment/checks/crosscheck/headlines.py figures/values.csv
	@LC_ALL=C.UTF-8 build/env-crosscheck/bin/Rscript --vanilla environment/checks/crosscheck/mixed.R figures

# irrCAC asks for an old SciPy, which it does not need.
$(STAMPS)/env-crosscheck: environment/checks/crosscheck/environment.yml
	@environment/create $< build/env-crosscheck
	@$(OUTSIDE) -m pip install --quiet --root-user-action=ignore --no-deps irrCAC==0.4.4
	@mkdir -p $(@D) && touch $@

# Fails if an interval falls short. A run of another size leaves the committed results alone.
simulation: $(JAR) ## Run notebook 15's simulation; with STUDIES=4000, a larger one in build/simulation
ifdef STUDIES
	@AMBIGUITY_STUDIES=$(STUDIES) $(PYTHON) environment/run_notebook.py notebooks/$(SIMULATION).ipynb \
		--exhibits build/simulation/figures --values build/simulation/values.csv \
		--save build/simulation/$(SIMULATION).ipynb
else
	@$(call RUN,$(SIMULATION))
endif
	@cd $(if $(STUDIES),build/simulation/figures,figures/$(SIMULATION)) && \
		cat coverage-table.md && echo && cat voters-table.md && echo && cat false-positives-table.md
