# Every path is relative, so that the project works from a folder with spaces in its name.
# One job more than cores, since a kernel waits idle between cells.
JOBS := $(shell expr `getconf _NPROCESSORS_ONLN` + 1)
MAKEFLAGS += --no-builtin-rules --no-print-directory $(if $(filter 0,$(MAKELEVEL)),--jobs=$(JOBS))
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
# Several goals, as in `make clean all`, run one after the other.
ifneq ($(word 2,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

STAMPS := build/stamps
JAR := build/maven/tool.jar
ARCHIVE := build/calibrated-ambiguity.tar.gz
PYTHON := build/env/bin/python
export PYTHONNOUSERSITE := 1
export JAVA_HOME := $(CURDIR)/build/env/lib/jvm
# conda's JDK ignores the system's certificates, which a proxy may need.
TRUST := $(firstword $(wildcard /etc/ssl/certs/java/cacerts /etc/pki/java/cacerts))
export MAVEN_OPTS := $(TRUST:%=-Djavax.net.ssl.trustStore=%) $(MAVEN_OPTS)
MAVEN := LC_ALL=C.UTF-8 build/env/bin/mvn --batch-mode --no-transfer-progress --file lib/pom.xml

# A notebook takes part if its name starts with a digit, unless it is a copy or has a space or
# punctuation in its name. The others are left alone.
names = $(shell ls $(1) 2>/dev/null | LC_ALL=C grep -iv 'copy[0-9]*\.ipynb' | \
	LC_ALL=C sed -n 's/^\([0-9][A-Za-z0-9._-]*\)\.ipynb$$/\1/p')
NOTEBOOKS := $(call names,notebooks)
TOUR := $(filter 00-%,$(NOTEBOOKS))
SOURCE := $(filter %-source,$(filter 0%,$(NOTEBOOKS)))
# The simulation takes long. Its results are committed, and CI confirms them.
SIMULATION := $(filter 15-dixit-simulation,$(NOTEBOOKS))
ANALYSIS := $(filter-out 0% 4% $(SIMULATION),$(NOTEBOOKS))
SOLUTIONS := $(call names,docs/solutions)
stamps = $(addprefix $(STAMPS)/,$(1))
# Folders are listed too: their dates show that a file was added or removed.
under = $(shell LC_ALL=C find $(1) ! -name '*.md' ! -path '*[!A-Za-z0-9/._-]*')
# The tour and notebook 40 work on examples, whose numbers are no results of the project.
into = $(if $(filter $(ANALYSIS) $(SIMULATION) $(SOURCE),$(1)),figures,build/scratch/example)
RUNNER := $(PYTHON) environment/run_notebook.py
# Whatever a notebook makes of the third-party files goes to build/local alone.
RUN = $(RUNNER) notebooks/$(1).ipynb --exhibits $(call into,$(1))/$(1) \
	--values $(call into,$(1))/values.csv --local build/local $(if $(filter $(SOURCE),$(1)),--source)

.PHONY: all analysis exercises from-source sources measures fetch test lint format unit check \
	dist lab lib clean help FORCE

all: build/report/index.html ## Run every analysis notebook; write figures/ and the report

from-source: fetch ## Fetch the pinned sources, confirm data/measures from them, then make
	@$(MAKE) sources
	@$(MAKE) all

measures: ## As from-source, but accept measures that differ from the committed ones
	@AMBIGUITY_MEASURES=accept $(MAKE) from-source

fetch: $(JAR) ## Fetch and check the pinned sources (UPSTREAM=<dir> reads local copies)
	@lib/bin/ambiguity fetch $(if $(UPSTREAM),--from "$(UPSTREAM)")

test: lint ## Formatter, linters, type checks and tests
	$(MAVEN) -Pchecked test
	@cat build/maven-checked/*/surefire-reports/*.xml | \
		sed -n 's/.*<skipped.*Assumption failed: \(.*\)/skipped: \1/p' | sort | uniq -c

lint: $(JAR)
	$(MAVEN) -Pchecked compile spotless:check checkstyle:check
	build/env/bin/ruff check --quiet --config environment/ruff.toml $(PYTHON_FILES)
	build/env/bin/ruff format --quiet --check --diff --config environment/ruff.toml $(PYTHON_FILES)
	$(PYTHON) -m mypy --config-file environment/mypy.ini $(PYTHON_FILES)

PYTHON_FILES = $(shell find environment lib -name '*.py' ! -path '*/.*')

format: $(STAMPS)/env ## Format the Java and Python sources
	$(MAVEN) --quiet spotless:apply
	build/env/bin/ruff format --quiet --config environment/ruff.toml $(PYTHON_FILES)

unit: $(JAR) ## Run some tests only: make unit T=HolmTest
	$(MAVEN) --quiet test -Dtest='$(T)'

check: $(JAR) dist ## Rebuild from nothing in a scratch folder; compare with figures/
	@environment/check $(ARCHIVE) $(SOURCE) $(SIMULATION)

dist: $(STAMPS)/env ## Write the source archive, build/calibrated-ambiguity.tar.gz
	@$(PYTHON) environment/archive.py $(ARCHIVE)

lab: $(JAR) build/kernel.aot ## Open the notebooks in JupyterLab
	@JUPYTER_PATH="$$PWD/environment/jupyter" PATH="$$PWD/build/env/bin:$$PATH" \
		exec $(PYTHON) -m jupyterlab --config=environment/jupyter/lab_config.py $(LAB_OPTIONS)

lib: $(JAR) ## Set up, and build the library and command line only

clean: ## Remove build outputs; keep the environments and downloads
	rm -rf build/maven build/maven-checked build/report build/check build/scratch build/cache \
		build/simulation build/local build/solutions $(ARCHIVE) $(call stamps,$(NOTEBOOKS))

help: ## This list
	@sed -n 's/^\([a-z%-]*\):.*## \(.*\)/\1|\2/p' $(MAKEFILE_LIST) | \
		awk -F'|' '{ printf "make %-12s %s\n", $$1, $$2 }'

# Set-up: the only steps that use the network.

$(STAMPS)/env: environment/environment.yml
	@environment/create $< build/env
	@mkdir -p $(@D) && touch $@

$(STAMPS)/maven: $(wildcard lib/pom.xml lib/*/pom.xml) $(STAMPS)/env
	@echo "Fetching Java libraries"
	@rm -rf build/jars build/maven
	@$(MAVEN) --quiet -Pchecked,setup package dependency:copy-dependencies spotless:check \
		checkstyle:check -Dcheckstyle.skip
	@touch $@

# Maven builds all three modules at once. The stamp says when the two that notebooks use changed.
$(STAMPS)/core: $(STAMPS)/maven $(call under,$(wildcard lib/core/src/main lib/kernel/src/main))
	@touch $@

$(JAR): $(STAMPS)/core $(call under,lib/paper/src/main lib/tool/src/main)
	@echo "Building the library"
	@$(MAVEN) --quiet -Dmaven.test.skip package
	@touch $@

# The cache holds no class of the library, so only new dependencies outdate it.
build/kernel.aot: $(STAMPS)/maven | $(JAR)
	@echo "Caching the kernel's classes"
	@$(PYTHON) -B environment/cache_kernel.py notebooks/$(firstword $(ANALYSIS)).ipynb

# Notebooks. A stamp, not the committed output, says that one has run here.

KERNEL := $(STAMPS)/core environment/run_notebook.py environment/outputs.py environment/java \
	environment/java.options $(wildcard environment/jupyter/kernels/ambiguity/*)
RESULTS := $(STAMPS)/notebooks $(call stamps,$(ANALYSIS)) $(SIMULATION:%=figures/%/exhibits.jsonl)

analysis: $(RESULTS) ## Run the analysis notebooks that are out of date, without the report

# Lists the notebooks. When one was renamed or deleted, its outputs go before any other runs.
$(STAMPS)/notebooks: $(STAMPS)/env \
		$(if $(shell echo $(NOTEBOOKS) | cmp - $(STAMPS)/notebooks 2>&1),FORCE)
	@$(PYTHON) environment/outputs.py figures build/local $(NOTEBOOKS)
	@echo $(NOTEBOOKS) >$@

$(call stamps,$(ANALYSIS)): $(STAMPS)/%: notebooks/%.ipynb figures/%/exhibits.jsonl $(KERNEL) \
		$(wildcard data/definitions data/definitions/*.csv) \
		$(if $(wildcard figures/values.csv),,FORCE) | $(STAMPS)/notebooks $(JAR) build/kernel.aot
	@echo "Running $*"
	@$(call RUN,$*)
	@touch $@

$(ANALYSIS:%=figures/%/exhibits.jsonl): ;
$(SIMULATION:%=figures/%/exhibits.jsonl): $(if $(wildcard figures/values.csv),,FORCE) \
		| $(STAMPS)/notebooks $(JAR) build/kernel.aot
	@echo "Running $(SIMULATION)"
	@$(call RUN,$(SIMULATION))

# What each notebook reads. One of your own may read any of the data.
numbered = $(call stamps,$(filter $(1),$(ANALYSIS)))
about = $(call stamps,$(foreach name,$(ANALYSIS),$(if $(findstring -$(1)-,$(name)),$(name))))
$(filter-out $(call about,ambient),$(call stamps,$(ANALYSIS))): \
	$(call under,data/raw) $(wildcard data/measures/dixit-*.csv)
$(filter-out $(call about,dixit),$(call stamps,$(ANALYSIS))): \
	$(wildcard data/measures/ambient-*.csv) data/claims.csv
# These read what others wrote.
$(call numbered,16-%): $(call numbered,14-%)
$(call numbered,18-%): $(call numbered,12-% 13-% 17-%)
$(call numbered,3%): $(filter-out $(call numbered,3%),$(RESULTS))
# These have asked for third-party files.
$(call numbered,$(notdir $(wildcard build/local/*))): $(wildcard build/upstream)

# With the sources at hand, the tour can show a board in the local report.
sources: $(SOURCE:%=source-%) $(TOUR:%=notebook-%)
source-%: $(JAR) $(STAMPS)/notebooks FORCE
	@echo "Running $*"
	@$(call RUN,$*)

notebook-%: $(JAR) $(STAMPS)/notebooks build/kernel.aot FORCE ## Run one notebook, whatever has changed: make notebook-12
	@$(call RUN,$(call the,$*,$(filter $*%,$(NOTEBOOKS))))

# The one notebook, of those in $(2), that $(1) stands for.
the = $(if $(word 2,$(2)),$(error Several notebooks start with $(1): $(2)),$(or $(2),$(error \
	There is no notebook $(1). There are $(NOTEBOOKS))))

exercises: $(TOUR:%=notebook-%) $(SOLUTIONS:%=solution-%) ## Run the tour and the worked solutions
solution-%: $(JAR) FORCE | build/kernel.aot
	@echo "Running the solutions to $*"
	@$(RUNNER) docs/solutions/$*.ipynb --save build/solutions/$*/solution.ipynb \
		--exhibits build/solutions/$*/figures --values build/solutions/$*/values.csv \
		--local build/solutions/$*/local

include $(wildcard environment/*/rules.mk environment/checks/*/rules.mk)
