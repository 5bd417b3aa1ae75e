#!/bin/sh
# Installs the native dependencies of Idea Leash: whisper.cpp, Ollama, ffmpeg and yt-dlp.
# Everything goes under the user's cache directory, or through Homebrew on macOS.
# It is idempotent, and skips dependencies that are up to date.
#
#   setup.sh             install what is missing
#   setup.sh cache       print the cache directory
#   setup.sh bundle DIR  copy the libraries that the program loads into DIR/lib
#
# WHISPER_PREFIX names a whisper.cpp installation to use in place of the packaged one.
set -eu

# Ollama's kernels replace whisper.cpp's own, so these two versions must be updated together.
WHISPER_PACKAGE='whisper.cpp=1.8.3'
OLLAMA_PACKAGE='ollama=0.24.0=cpu*'

case $(uname -s) in
Darwin) cache_directory=$HOME/Library/Caches/leash ;;
*) cache_directory=${XDG_CACHE_HOME:-$HOME/.cache}/leash ;;
esac

log_message() { echo "set-up: $*" >&2; }
exit_with_error() { log_message "$*"; exit 1; }
has_command() { command -v "$1" >/dev/null 2>&1; }

# is_up_to_date DIR STAMP succeeds if the installation in DIR completed with STAMP.
is_up_to_date() { [ "$(cat "$1/.stamp" 2>/dev/null)" = "$2" ]; }

# install_env NAME PACKAGE installs a conda-forge package in its own environment.
install_env() {
	prefix=$cache_directory/envs/$1
	is_up_to_date "$prefix" "$2" && return
	conda=$(command -v micromamba || command -v mamba || command -v conda) || {
		log_message "$1 comes from conda-forge, which needs micromamba, mamba or conda on PATH."
		log_message "Install one (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html) and run make again."
		return 1
	}
	log_message "installing $2"
	rm -rf "$prefix"
	CONDA_PKGS_DIRS=$cache_directory/packages MAMBA_ROOT_PREFIX=$cache_directory/mamba \
		"$conda" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$2" >&2 || return 1
	echo "$2" >"$prefix/.stamp"
}

# install_program NAME PACKAGE also links the program where native.FindProgram searches.
install_program() {
	install_env "$1" "$2" && ln -sfn "../envs/$1/bin/$1" "$cache_directory/bin/$1"
}

# assemble_whisper combines whisper.cpp with Ollama's builds of ggml, because the
# package's own kernels are SSE only and many times slower. lib/ holds kernels
# that load on any x86-64; lib/kernels/NAME holds the ones for each CPU.
assemble_whisper() {
	output_directory=$cache_directory/whisper
	source_directory=$cache_directory/envs/whisper
	ollama_lib_directory=$cache_directory/envs/ollama/lib
	script_checksum=$(cksum <"$0")
	is_up_to_date "$output_directory" "$script_checksum" && return
	log_message "combining whisper.cpp with the SIMD kernels"
	rm -rf "$output_directory"
	mkdir -p "$output_directory/lib" "$output_directory/include"
	cp "$source_directory"/include/whisper.h "$source_directory"/include/ggml*.h "$output_directory/include"
	for name in whisper.so.1 ggml.so.0 ggml-base.so.0 ggml-cpu.so.0 stdc++.so.6 gcc_s.so.1 gomp.so.1; do
		cp -L "$source_directory/lib/lib$name" "$output_directory/lib"
	done
	if [ "$(uname -m)" = x86_64 ]; then
		cp -L "$ollama_lib_directory/ollama/libggml-base.so.0" "$output_directory/lib"
		cp -L "$ollama_lib_directory/ollama/libggml-cpu-x64.so" "$output_directory/lib/libggml-cpu.so.0"
		for library in "$ollama_lib_directory"/ollama/libggml-cpu-*.so; do
			name=$(basename "$library" .so)
			mkdir -p "$output_directory/lib/kernels/${name#libggml-cpu-}"
			cp -L "$library" "$output_directory/lib/kernels/${name#libggml-cpu-}/libggml-cpu.so.0"
		done
	fi
	ln -s libwhisper.so.1 "$output_directory/lib/libwhisper.so"
	for name in ggml ggml-base; do ln -s "lib$name.so.0" "$output_directory/lib/lib$name.so"; done
	# The kernels have no soname, so a linker script makes the executable record the versioned name.
	echo 'INPUT(-l:libggml-cpu.so.0)' >"$output_directory/lib/libggml-cpu.so"
	echo "$script_checksum" >"$output_directory/.stamp"
}

install_linux() {
	# The lock is released when this process exits, even after a crash.
	exec 9>"$cache_directory/setup.lock"
	flock -n 9 || { log_message "waiting for another set-up to finish"; flock 9; }
	if [ -z "${WHISPER_PREFIX:-}" ]; then
		install_env whisper "$WHISPER_PACKAGE"
		install_program ollama "$OLLAMA_PACKAGE"
		assemble_whisper
	else
		has_command ollama || install_program ollama "$OLLAMA_PACKAGE" || log_message "continuing without Ollama"
	fi
	has_command ffmpeg || install_program ffmpeg ffmpeg
	has_command yt-dlp || install_program yt-dlp yt-dlp || log_message "continuing without yt-dlp, which only YouTube links need"
}

# Homebrew holds its own lock.
install_macos() {
	has_command brew || exit_with_error "whisper.cpp, Ollama and ffmpeg come from Homebrew. Install it (https://brew.sh) and run make again."
	[ -n "${WHISPER_PREFIX:-}" ] || [ -f "$(brew --prefix)/include/whisper.h" ] || brew install whisper.cpp
	has_command ollama || brew install ollama
	has_command ffmpeg || brew install ffmpeg
	has_command yt-dlp || brew install yt-dlp || log_message "continuing without yt-dlp, which only YouTube links need"
	# The Go binding links these by name, but Homebrew's ggml loads them as
	# plug-ins. Empty archives, last on the link path, satisfy the linker.
	is_up_to_date "$cache_directory/stubs" ggml && return
	mkdir -p "$cache_directory/stubs"
	echo 'int leash_stub;' | cc -x c -c -o "$cache_directory/stubs/empty.o" -
	for name in cpu metal blas; do ar rcs "$cache_directory/stubs/libggml-$name.a" "$cache_directory/stubs/empty.o"; done
	echo ggml >"$cache_directory/stubs/.stamp"
}

# On macOS the program loads Homebrew's libraries in place.
bundle_libraries() {
	[ "$(uname -s)" = Darwin ] && return
	source_directory=${WHISPER_PREFIX:-$cache_directory/whisper}/lib
	mkdir -p "$1/lib"
	if [ -n "${WHISPER_PREFIX:-}" ]; then
		cp -P "$source_directory"/libwhisper.so* "$source_directory"/libggml*.so* "$1/lib"
	else
		cp -RP "$source_directory/." "$1/lib"
	fi
}

case ${1:-install} in
cache) echo "$cache_directory" ;;
bundle) bundle_libraries "${2:?DIR is required}" ;;
install)
	[ -z "${WHISPER_PREFIX:-}" ] || [ -f "$WHISPER_PREFIX/include/whisper.h" ] ||
		exit_with_error "WHISPER_PREFIX is $WHISPER_PREFIX, which has no include/whisper.h. Point it at an installed whisper.cpp, or unset it."
	mkdir -p "$cache_directory/bin"
	if [ "$(uname -s)" = Darwin ]; then install_macos; else install_linux; fi
	;;
*) exit_with_error "usage: setup.sh [install | cache | bundle DIR]" ;;
esac
