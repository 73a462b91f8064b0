.PHONY: bench

bench: $(STAMPS)/env-crosscheck all ## Measure the speed, on a machine that is otherwise idle
	@MAKEFLAGS= MAKELEVEL= PYTHONPATH=lib/crosscheck $(OUTSIDE) lib/bench/bench.py
