# The top-level Makefile includes this file.

.PHONY: bench

bench: build ## Benchmark against the peer tools; docs/speed.md lists the ARGS
	go test ./cmd/bench -run '^$$' -bench . -benchtime 1x -timeout 0 $(ARGS)
