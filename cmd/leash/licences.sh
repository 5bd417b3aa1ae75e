#!/bin/sh
# Copies the licence of every dependency in a release, and fails if one is missing.
#
#   licences.sh OUTPUT_DIRECTORY
#
# The licences of the native libraries are committed in licences/, because conda does not install them.
set -eu

output_directory=${1:?usage: licences.sh OUTPUT_DIRECTORY}
checkout=$(cd "$(dirname "$0")/../.." && pwd)

# copy_licences NAME DIRECTORY copies the licence files at the top level of DIRECTORY.
copy_licences() {
	mkdir -p "$output_directory/$1"
	find "$2/" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) \
		-exec sh -c 'cat "$1" >"$2/$(basename "$1")"' - {} "$output_directory/$1" \;
	[ -n "$(ls "$output_directory/$1")" ] || { echo "licences: $2 has no licence file" >&2; exit 1; }
}

modules=$(go -C "$checkout" list -tags whisper -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/leash)
packages=$(npm --prefix "$checkout/pwa" ls --omit dev --all --parseable)

copy_licences go/std "$(go -C "$checkout" env GOROOT)"
echo "$modules" | sort -u | grep . | while read -r name directory; do copy_licences "go/$name" "$directory"; done
echo "$packages" | grep /node_modules/ | while read -r directory; do copy_licences "npm/${directory##*/node_modules/}" "$directory"; done
cp -R "$checkout/cmd/leash/licences" "$output_directory/lib"
