.PHONY: citation

citation: $(STAMPS)/env-citation ## Validate CITATION.cff
	build/env-citation/bin/python -c 'from cffconvert.cli.cli import cli; cli()' --validate

# Apart from the other checkers, since cffconvert needs an old jsonschema.
$(eval $(call ENVIRONMENT,env-citation,environment/checks/citation))
