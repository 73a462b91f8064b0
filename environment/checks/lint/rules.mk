.PHONY: test lint format unit

PYTHON_FILES = $(shell find environment lib -name '*.py' ! -path '*/.*')
RUFF = build/env-lint/bin/ruff $(1) --quiet --config environment/ruff.toml $(PYTHON_FILES)

# Some tests read the results and the site.
test: lint all ## Formatter, linters, type checks and tests
	$(MAVEN) -Pchecked test
	@cat build/maven-checked/*/surefire-reports/*.xml | \
		sed -n 's/.*<skipped.*Assumption failed: \(.*\)/skipped: \1/p' | sort | uniq -c

lint: $(JAR) $(STAMPS)/env-lint
	@[ -d build/maven-checked ] || echo "Fetching the checkers and test libraries for Java"
	$(MAVEN) -Pchecked compile spotless:check checkstyle:check
	@$(call RUFF,check)
	@$(call RUFF,format --check --diff)
	@build/env-lint/bin/python -m mypy --config-file environment/mypy.ini --python-executable $(PYTHON) $(PYTHON_FILES)
	build/env-lint/bin/actionlint .github/workflows/*.yml

format: $(STAMPS)/env $(STAMPS)/env-lint ## Format the Java and Python sources
	$(MAVEN) --quiet spotless:apply
	@$(call RUFF,format)

unit: $(JAR) ## Run some tests only: make unit T=HolmTest
	$(MAVEN) --quiet test -Dtest='$(T)'

$(eval $(call ENVIRONMENT,env-lint,environment/checks/lint))
