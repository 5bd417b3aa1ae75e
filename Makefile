.DEFAULT_GOAL := help
include server/platform/native/native.mk
include cmd/bench/bench.mk
include .ci/reliability.mk

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
GOLANGCI_LINT_VERSION := v2.16.0
GOLANGCI_LINT := $(LEASH_CACHE)/tools/golangci-lint
PREFIX ?= $(HOME)/.local
# The shell does not expand the ~ of PREFIX=~/x in every case, and never inside quotes.
INSTALL_ROOT = $(DESTDIR)$(if $(filter ~/%,$(firstword $(PREFIX))),$(HOME)$(subst ~/,/,$(PREFIX)),$(PREFIX))
RELEASE = leash-$(VERSION)-$(shell go env GOOS)-$(shell go env GOARCH)
PWA_SOURCES := $(shell find pwa -type f -not -path 'pwa/node_modules/*' -not -path 'pwa/dist/*' -not -path 'pwa/e2e/*')

.PHONY: help run build install uninstall dist prove-dist test test-go test-app test-corpus lint eval eval-ask clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-14s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: build ## Set up, build and serve; ARGS=--local stays off the tailnet
	bin/leash serve $(ARGS)

build: native pwa/dist/index.html ## Build bin/leash
	go build -tags $(GO_TAGS) -ldflags '-s -w -X main.version=$(VERSION)' -o bin/leash ./cmd/leash

# copy_release_files copies the program, the libraries that it loads and the docs into the directory $(1).
define copy_release_files
	rm -rf "$(1)" && mkdir -p "$(1)/bin"
	cp bin/leash "$(1)/bin"
	$(NATIVE_SETUP) bundle "$(1)"
	cp -R LICENSE docs "$(1)"
endef

# The libraries get their own directory, so that no other program loads them.
install: build ## Install into PREFIX, by default ~/.local
	$(call copy_release_files,$(INSTALL_ROOT)/lib/leash.new)
	rm -rf "$(INSTALL_ROOT)/lib/leash" && mv "$(INSTALL_ROOT)/lib/leash.new" "$(INSTALL_ROOT)/lib/leash"
	mkdir -p "$(INSTALL_ROOT)/bin" && ln -sf ../lib/leash/bin/leash "$(INSTALL_ROOT)/bin/leash"
	@echo "Installed. With $(INSTALL_ROOT)/bin on your PATH, run: leash setup"

uninstall: ## Remove the program from PREFIX; data and models stay
	rm -rf "$(INSTALL_ROOT)/lib/leash" "$(INSTALL_ROOT)/bin/leash"

dist: build ## Pack the program for this platform into dist/
	rm -rf dist
	$(call copy_release_files,dist/$(RELEASE))
	cmd/leash/licences.sh "dist/$(RELEASE)/licences"
	tar -czf "dist/$(RELEASE).tar.gz" -C dist "$(RELEASE)" && rm -r "dist/$(RELEASE)"

prove-dist: dist ## Smoke-test the unpacked archive, and an install from a fresh clone
	cmd/leash/prove-dist.sh dist/*.tar.gz

pwa/node_modules/.package-lock.json: pwa/package-lock.json
	npm --prefix pwa ci --no-audit --no-fund

pwa/dist/index.html: pwa/node_modules/.package-lock.json $(PWA_SOURCES)
	npm --prefix pwa run build

test: test-go test-app ## Set up and run every test

# gotestsum ends with a list of the tests that were skipped.
test-go: build
	go tool gotestsum -- -tags $(GO_TAGS) -timeout 20m ./...

test-app: build
	npm --prefix pwa test
	npm --prefix pwa run e2e

test-corpus: native ## Run the tests over the public corpus in LEASH_TESTDATA
	@test -d "$(LEASH_TESTDATA)" || { echo "LEASH_TESTDATA must be the corpus directory; see docs/development.md" >&2; exit 1; }
	LEASH_TESTDATA="$(abspath $(LEASH_TESTDATA))" go test -tags $(GO_TAGS),corpus -timeout 20m -run '^TestCorpus_' \
		$(sort $(dir $(addprefix ./,$(shell git ls-files '*/corpus_test.go'))))

lint: native pwa/node_modules/.package-lock.json ## Lint and type-check all code
	@"$(GOLANGCI_LINT)" version 2>/dev/null | grep -qF $(GOLANGCI_LINT_VERSION:v%=%) || \
		GOBIN="$(LEASH_CACHE)/tools" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
	"$(GOLANGCI_LINT)" run --build-tags $(GO_TAGS),corpus
	npm --prefix pwa run lint
	npm --prefix pwa run typecheck

eval: native eval-ask ## Measure quiz quality with a real model; ARGS=-help lists the options
	go run ./quiz/eval $(ARGS)

eval-ask: native ## Measure ask and related items with real models; needs LEASH_TESTDATA
	go run ./server/feature/search/eval $(ASK_ARGS)

clean: ## Remove what was built; models and native parts stay in the cache directory
	rm -rf bin dist pwa/dist/* pwa/node_modules
