# Long-running reliability tests. The top-level Makefile includes this file.

KILLS ?= 200
SEED ?= 1
FUZZ_TIME ?= 30s
KILL_TEST := TestKill_LosesNoAcknowledgedWrite

.PHONY: kill-test fuzz race prove-offline

# go test succeeds when -run matches nothing, so awk requires the PASS line and the package's "ok".
kill-test: build ## Kill the daemon KILLS times under load, and check that no acknowledged write, edit, deletion or restore is lost (Linux)
	go test -tags $(GO_TAGS) -count 1 -timeout 0 -v -run '^$(KILL_TEST)$$' ./cmd/leash -kills $(KILLS) -seed $(SEED) | \
		awk '{ print; fflush() } /^--- PASS: $(KILL_TEST) / { passed = 1 } /^ok / { ok = 1 } END { exit !(passed && ok) }'

fuzz: ## Fuzz each parser for FUZZ_TIME
	@git grep -o '^func Fuzz[A-Za-z0-9_]*' -- '*_test.go' | sed 's|/[^/]*:func | |' | while read -r package target; do \
		echo "$$package: $$target"; \
		go test -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZ_TIME) -fuzzminimizetime 2s "./$$package" || exit; \
	done

race: build ## Run the Go tests that need no language model under the race detector
	GORACE=atexit_sleep_ms=0 go test -tags $(GO_TAGS) -race -short -timeout 30m ./...

prove-offline: build ## Run the end-to-end test with loopback as the only network, and list its connections (Linux)
	GO_TAGS=$(GO_TAGS) .ci/prove-offline
