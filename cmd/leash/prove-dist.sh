#!/bin/sh
# Smoke-tests the program outside the checkout: once from
# the archive, and once installed from a fresh clone that is then deleted.
#
#   prove-dist.sh ARCHIVE
#
# LEASH_MODEL defaults to none.
set -eu

checkout=$(cd "$(dirname "$0")/../.." && pwd)
testdata_directory=$checkout/cmd/leash/testdata
cache=$("$checkout/server/platform/native/setup.sh" cache)
work_directory=$(cd "$(mktemp -d)" && pwd -P)
server_pid=
trap '[ -z "$server_pid" ] || kill "$server_pid"; wait; rm -rf "$work_directory"' EXIT
trap 'exit 130' INT TERM

die() { echo "prove-dist: $*" >&2; exit 1; }

# assert_output SUBSTRING COMMAND... runs COMMAND, which must succeed and print SUBSTRING.
assert_output() {
	expected=$1 && shift
	actual=$("$@") || die "$* failed: $actual"
	echo "$actual" | grep -qiF "$expected" || die "$* printed no $expected: $actual"
	echo "  ok  $*"
}

# exec_isolated COMMAND... runs COMMAND with an empty home and environment, apart from the models, ffmpeg and Ollama.
exec_isolated() {
	exec env -i HOME="$user_home" PATH="$work_directory/tools:/usr/bin:/bin" LEASH_HOME="$user_home/data" \
		LEASH_MODEL="${LEASH_MODEL:-none}" LEASH_OWN_OLLAMA=true LEASH_SPEECH_MODEL=base "$@"
}
leash() { (exec_isolated "$program" "$@"); }

# run_smoke_test PROGRAM DIRECTORY tests PROGRAM, whose native libraries must be in DIRECTORY.
run_smoke_test() {
	program=$1 user_home=$(mktemp -d "$work_directory/user.XXXXXX")
	isolated_cache=$(exec_isolated "$checkout/server/platform/native/setup.sh" cache)
	mkdir -p "$isolated_cache" && ln -s "$cache/models" "$cache/ollama" "$isolated_cache"
	cd "$user_home"
	if [ "$(uname -s)" = Linux ]; then
		external_libraries=$(ldd "$(readlink -f "$program")" | grep -E 'whisper|ggml|gomp|stdc' | grep -vF "=> $2/") &&
			die "libraries come from outside $2: $external_libraries"
	fi
	assert_output "leash " leash version
	assert_output "south fence" leash transcribe "$checkout/server/testutil/testdata/speech/idea_garden.ogg"

	exec_isolated "$program" serve --local --listen 127.0.0.1:0 >"$user_home/log" 2>&1 &
	server_pid=$!
	until leash status >/dev/null 2>&1; do
		kill -0 "$server_pid" || die "the server did not start: $(cat "$user_home/log")"
		sleep 1
	done
	assert_output '"ok":true' leash import "$testdata_directory/park.gpx" --json
	assert_output '"walks":1' leash stats --json
	assert_output '"ok":true' leash ingest "$testdata_directory/jays.txt" --wait --json
	assert_output '"kind":"choice"' leash next --json
	assert_output '"quote":"' leash answer B --json
	assert_output '"ok":true' leash doctor --json
	assert_output '<!doctype html' curl -fsS --noproxy '*' "$(cat "$user_home/data/address")/"
	kill "$server_pid" && wait "$server_pid"
	server_pid=
}

LEASH_HOME=$work_directory/fetch LEASH_MODEL=${LEASH_MODEL:-none} LEASH_OWN_OLLAMA=true LEASH_SPEECH_MODEL=base \
	"$checkout/bin/leash" setup models --no-input >/dev/null
mkdir "$work_directory/tools" "$work_directory/un packed"
for tool in ffmpeg ollama; do
	ln -s "$(PATH=$PATH:$cache/bin command -v $tool)" "$work_directory/tools"
done

echo "From the archive"
tar -xzf "${1:?usage: prove-dist.sh ARCHIVE}" -C "$work_directory/un packed" --strip-components 1
assert_output "GNU GENERAL PUBLIC LICENSE" cat "$work_directory/un packed/licences/lib/gcc-GPL-3.txt"
run_smoke_test "$work_directory/un packed/bin/leash" "$work_directory/un packed"

echo "From a clone"
git clone --quiet "file://$checkout" "$work_directory/clone"
env -u CGO_CFLAGS -u CGO_LDFLAGS make -C "$work_directory/clone" install PREFIX="$work_directory/pre fix" >"$work_directory/log" 2>&1 || die "make install failed: $(tail -n 30 "$work_directory/log")"
rm -rf "$work_directory/clone"
run_smoke_test "$work_directory/pre fix/bin/leash" "$work_directory/pre fix"
echo "Both passed."
