SUMMED.env-report := $(wildcard environment/report/environment.*)
$(STAMPS)/env-report: $(STAMPS)/env-report.sum | $(STAMPS)/client
	@if [ "`environment/platform`" = linux-aarch64 ]; then \
		echo "conda-forge has no Quarto for Linux on Arm, so the paper cannot be rendered here."; \
		echo "make analysis writes every value and figure, and make lab and lib/bin/ambiguity need"; \
		echo "no Quarto either. The committed paper is docs/paper/paper.pdf."; exit 1; \
	fi >&2
	@rm -f $@
	@environment/create environment/report/environment.yml build/env-report
	@touch $@

unit: $(STAMPS)/env-report

# Written beside the notebooks, and only when core has changed.
API := build/report/api/index.html
$(API): $(STAMPS)/core.sum | $(LIBRARY)
	@echo "Writing the library's reference"
	@rm -rf $(@D)
	@LC_ALL=C.UTF-8 build/env/lib/jvm/bin/javadoc -J-XX:TieredStopAtLevel=1 $(COLLECTOR:%=-J%) \
		-quiet -Xdoclint:none -notimestamp -nohelp --no-fonts -locale en -encoding UTF-8 \
		-windowtitle "The library" -doctitle "The library that the notebooks share" \
		-header '<a style="color: white" href="{@docRoot}/../index.html">The paper</a>' \
		-classpath "`printf '%s:' build/jars/paper/*.jar`" -sourcepath lib/core/src/main/java \
		-subpackages ambiguity -d $(@D)
	@# The style sheet asks for this file even without the fonts.
	@mkdir -p $(@D)/resource-files/fonts && touch $(@D)/resource-files/fonts/dejavu.css

# The page marks what differs from the last commit, and shows third-party text once it is fetched.
SUMMED.report := README.md CITATION.cff data docs figures notebooks build/local build/committed \
	build/upstream environment/report/quarto build/maven/core.jar build/maven/paper.jar $(STAMPS)/commit
$(STAMPS)/report.sum: analysis $(STAMPS)/commit
$(STAMPS)/commit: FORCE | $(STAMPS)/client
	@git --git-dir=.git rev-parse HEAD >$@ 2>/dev/null || true

# The command renders only the pages whose text has changed.
$(STAMPS)/report: $(STAMPS)/report.sum $(STAMPS)/env-report $(if $(and \
		$(wildcard build/report/index.html),$(wildcard docs/paper/paper.pdf),$(wildcard figures/README.md), \
		$(if $(wildcard build/report/DRAFT),,final)),,FORCE) | $(API)
	@lib/bin/ambiguity report
	@touch $@
