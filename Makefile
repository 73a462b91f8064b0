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
# These say that core, kernel and paper are built, and that the workbench is too.
LIBRARY := build/maven/paper.built
JAR := build/maven/tool.built
ARCHIVE := build/calibrated-ambiguity.tar.gz
PYTHON := build/env/bin/python
export PYTHONNOUSERSITE := 1
export JAVA_HOME := $(CURDIR)/build/env/lib/jvm
# conda's JDK ignores the system's certificates, which a proxy may need.
TRUST := $(firstword $(wildcard /etc/ssl/certs/java/cacerts /etc/pki/java/cacerts))
# The serial collector is the quickest here, but the JVM refuses a second choice.
COLLECTOR := $(if $(filter -XX:+Use%GC,$(JAVA_TOOL_OPTIONS) $(JDK_JAVA_OPTIONS) $(_JAVA_OPTIONS) \
	$(MAVEN_OPTS)),,-XX:+UseSerialGC)
MAVEN := MAVEN_OPTS="$(TRUST:%=-Djavax.net.ssl.trustStore=%) $(COLLECTOR) $$MAVEN_OPTS" \
	LC_ALL=C.UTF-8 build/env/bin/mvn --batch-mode --no-transfer-progress --file lib/pom.xml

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
# The tour and the notebooks from 40 work on examples, whose numbers are no results of the project.
into = $(if $(filter $(ANALYSIS) $(SIMULATION) $(SOURCE),$(1)),figures,build/scratch/example)
RUNNER := $(PYTHON) environment/run_notebook.py
# Whatever a notebook makes of the third-party files goes to build/local alone.
RUN = $(RUNNER) notebooks/$(1).ipynb --exhibits $(call into,$(1))/$(1) \
	--values $(call into,$(1))/values.csv --local build/local $(if $(filter $(SOURCE),$(1)),--source)

.PHONY: all analysis exercises from-source sources measures fetch git-filter check dist lab lib \
	locks clean help FORCE

all: $(STAMPS)/report ## Run every analysis notebook; write figures/ and the report

from-source: fetch ## Fetch the pinned sources, confirm data/measures from them, then make
	@$(MAKE) sources
	@$(MAKE) all

measures: ## As from-source, but accept measures that differ from the committed ones
	@AMBIGUITY_MEASURES=accept $(MAKE) from-source

fetch: $(JAR) git-filter ## Fetch and check the pinned sources (UPSTREAM=<dir> reads local copies)
	@lib/bin/ambiguity fetch $(if $(UPSTREAM),--from "$(UPSTREAM)")

git-filter:
	@environment/git-filter

check: dist $(STAMPS)/env-report ## Rebuild from nothing in a scratch folder; compare with figures/
	@environment/check $(ARCHIVE) $(SOURCE) $(SIMULATION)

dist: $(STAMPS)/env ## Write the source archive, build/calibrated-ambiguity.tar.gz
	@$(PYTHON) environment/archive.py $(ARCHIVE)

lab: $(JAR) build/kernel.aot $(STAMPS)/env-lab $(STAMPS)/notebooks git-filter ## Open the notebooks in JupyterLab
	@[ ! -d build/lab ] || $(PYTHON) environment/jupyter/restore_outputs.py
	@JUPYTER_PATH="$$PWD/environment/jupyter" PATH="$$PWD/build/env-lab/bin:$$PWD/build/env/bin:$$PATH" \
		exec build/env-lab/bin/python -m jupyterlab --config=environment/jupyter/lab_config.py $(LAB_OPTIONS)

lib: $(JAR) ## Set up, and build the library and command line only
	@:

locks: $(STAMPS)/env ## Lock the packages of each environment file again (FILES=<yml> for one)
	@$(PYTHON) environment/lock.py $(or $(FILES),$(shell find environment .ci -name '*.yml'))

clean: ## Remove build outputs; keep the environments and downloads
	rm -rf build/maven build/maven-checked build/report build/check build/scratch build/cache \
		build/simulation build/local build/solutions $(ARCHIVE) $(NOTEBOOKS:%=$(STAMPS)/%)

help: ## This list
	@sed -n 's/^\([a-z%-]*\):.*## \(.*\)/\1|\2/p' $(MAKEFILE_LIST) | \
		awk -F'|' '{ printf "make %-12s %s\n", $$1, $$2 }'

# Dates prove nothing: NAME.sum is rewritten when the content of the files in SUMMED.NAME changes.
.PRECIOUS: $(STAMPS)/%.sum
$(STAMPS)/%.sum: FORCE
	@environment/changed $@ $(SUMMED.$*)

# Set-up. Each part comes on first use, and nothing else needs the network.

$(STAMPS)/client:
	@environment/client >/dev/null
	@mkdir -p $(@D) && touch $@

# The rule for build/$(1), from the environment.yml in the folder $(2).
define ENVIRONMENT
SUMMED.$(1) := $(wildcard $(2)/environment.*)
$(STAMPS)/$(1): $(STAMPS)/$(1).sum | $(STAMPS)/client
	@rm -f $$@
	@environment/create $(2)/environment.yml build/$(1)
	@touch $$@
endef
$(eval $(call ENVIRONMENT,env,environment))
$(eval $(call ENVIRONMENT,env-lab,environment/jupyter))

SUMMED.poms := $(wildcard lib/pom.xml lib/*/pom.xml)
$(foreach module,core kernel paper tool,$(eval SUMMED.$(module) := lib/$(module)/src/main))

# Builds the modules $(2), and fetches the libraries of module $(1) if it lacks them. Maven goes by
# dates, so the classes of a module that has changed are removed first.
define BUILD
	@rm -rf $@ $(foreach module,$(if $(filter %/core.sum %/poms.sum,$?),$(2),$(filter \
		$(2),$(basename $(notdir $?)))),build/maven/$(module)/classes build/maven/$(module).jar)
	@if cmp -s $(STAMPS)/poms.sum build/jars/$(1)/poms.sum; then echo "Building $(3)"; else \
		echo "Fetching the Java libraries of $(3), and building it"; rm -rf build/jars/$(1); \
		copy=dependency:copy-dependencies; fi; \
		$(MAVEN) --quiet -Dmaven.test.skip --projects "`echo $(2) | tr ' ' ,`" --also-make package $${copy:-}
	@cp $(STAMPS)/poms.sum build/jars/$(1) && touch $@
endef
sums = $(patsubst %,$(STAMPS)/%.sum,poms $(1))

$(LIBRARY): $(call sums,core kernel paper) $(STAMPS)/env $(if $(wildcard build/jars/paper),,FORCE)
	$(call BUILD,paper,core kernel paper,the library)

$(JAR): $(call sums,core tool) $(STAMPS)/env $(if $(wildcard build/jars/tool),,FORCE) | $(LIBRARY)
	$(call BUILD,tool,tool,the workbench)

# The cache holds no class of the library, so only new dependencies outdate it.
build/kernel.aot: $(STAMPS)/poms.sum $(STAMPS)/env | $(LIBRARY)
	@echo "Caching the kernel's classes"
	@$(PYTHON) -B environment/cache_kernel.py notebooks/$(firstword $(ANALYSIS)).ipynb

# Notebooks.

READY := $(LIBRARY) build/kernel.aot $(STAMPS)/notebooks
ANALYSE = $(PYTHON) environment/analysis.py --jobs $(JOBS) $(ANALYSIS)

analysis: $(READY) $(SIMULATION:%=figures/%/exhibits.jsonl) ## Run the analysis notebooks that are out of date, without the report
	@$(ANALYSE)

# Without git, the report compares the results with this copy.
build/committed:
	@rm -rf $@.part && mkdir -p $@.part figures && cp -R figures $@.part && mv $@.part $@

# Lists the notebooks. When one was renamed or deleted, its outputs go before any other runs.
$(STAMPS)/notebooks: $(STAMPS)/env \
		$(if $(shell echo $(NOTEBOOKS) | cmp - $(STAMPS)/notebooks 2>&1),FORCE) | build/committed
	@$(PYTHON) environment/outputs.py figures build/local $(NOTEBOOKS)
	@echo $(NOTEBOOKS) >$@

LOST := $(if $(wildcard figures/values.csv),$(if $(wildcard figures/$(SIMULATION)/exhibits.jsonl),,lost),lost)
$(SIMULATION:%=figures/%/exhibits.jsonl): $(if $(LOST),$(READY) $(JAR) FORCE)
	@echo "Running $(SIMULATION)"
	@$(call RUN,$(SIMULATION))

# With the sources at hand, the tour can show a board in the local report.
sources: $(SOURCE:%=source-%) $(TOUR:%=notebook-%)
source-%: $(JAR) $(STAMPS)/notebooks FORCE
	@echo "Running $*"
	@$(call RUN,$*)

.SECONDEXPANSION:
starting = $(filter $(1)%,$(NOTEBOOKS))
notebook-%: $(READY) $$(if $$(filter-out $(ANALYSIS),$$(call starting,$$*)),$(JAR)) FORCE ## Run one notebook, whatever has changed: make notebook-12
	@$(call RUN_ONE,$(call the,$*,$(call starting,$*)))
RUN_ONE = $(if $(filter $(1),$(ANALYSIS)),$(ANALYSE) --only $(1),$(call RUN,$(1)))

# The one notebook, of those in $(2), that $(1) stands for.
the = $(if $(word 2,$(2)),$(error Several notebooks start with $(1): $(2)),$(or $(2),$(error \
	There is no notebook $(1). There are $(NOTEBOOKS))))

exercises: $(patsubst %,notebook-%,$(TOUR) $(filter 4%,$(NOTEBOOKS))) $(SOLUTIONS:%=solution-%) ## Run the tour, the examples and the worked solutions, and save their outputs
solution-%: $(READY) $(JAR) FORCE
	@echo "Running the solutions to $*"
	@$(RUNNER) docs/solutions/$*.ipynb --exhibits build/solutions/$*/figures \
		--values build/solutions/$*/values.csv --local build/solutions/$*/local

include $(wildcard environment/*/rules.mk environment/checks/*/rules.mk)
