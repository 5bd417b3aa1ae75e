// Package pwa embeds the built PWA in the binary.
package pwa

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var dist embed.FS

// Files returns the built app, with index.html at its root.
// It is empty until `npm run build` has run in this directory.
func Files() fs.FS {
	files, err := fs.Sub(dist, "dist")
	if err != nil {
		panic(err) // Sub fails only on an invalid path, and "dist" is valid.
	}
	return files
}
