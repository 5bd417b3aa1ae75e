# Native dependencies and their compiler and linker flags. The top-level Makefile includes this file.

NATIVE_SETUP := $(dir $(lastword $(MAKEFILE_LIST)))setup.sh
LEASH_CACHE := $(shell $(NATIVE_SETUP) cache)
GO_TAGS := whisper

ifeq ($(shell uname -s),Darwin)
BREW_PREFIX := $(shell brew --prefix 2>/dev/null)
WHISPER_ROOT := $(or $(WHISPER_PREFIX),$(BREW_PREFIX))
NATIVE_CFLAGS := "-I$(BREW_PREFIX)/include"
NATIVE_LDFLAGS := "-L$(BREW_PREFIX)/lib" "-L$(LEASH_CACHE)/stubs"
else
WHISPER_ROOT := $(or $(WHISPER_PREFIX),$(LEASH_CACHE)/whisper)
# The executable lists every library as DT_NEEDED, and with new dtags LD_LIBRARY_PATH overrides
# its RUNPATH. The speech worker relies on both to load the kernels for its CPU.
NATIVE_LDFLAGS := -Wl,--no-as-needed -Wl,--enable-new-dtags -Wl,-rpath,$$ORIGIN/../lib
endif

export WHISPER_PREFIX
export CGO_ENABLED := 1
export CGO_CFLAGS := -O2 -g "-I$(WHISPER_ROOT)/include" $(NATIVE_CFLAGS)
export CGO_LDFLAGS := "-L$(WHISPER_ROOT)/lib" $(NATIVE_LDFLAGS) "-Wl,-rpath,$(WHISPER_ROOT)/lib"

.PHONY: native native-bundle

native: ## Install whisper.cpp, Ollama, ffmpeg and yt-dlp
	@$(NATIVE_SETUP)

native-bundle: native ## Copy the libraries that DEST/bin/leash loads into DEST/lib
	@$(NATIVE_SETUP) bundle "$(DEST)"
