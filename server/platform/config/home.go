package config

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
)

// Home is the directory that holds the owner's data.
type Home string

// FindHome returns LEASH_HOME, or the platform's data directory.
func FindHome() (Home, error) {
	directory, err := filepath.Abs(cmp.Or(os.Getenv("LEASH_HOME"), filepath.Join(xdg.DataHome, "leash")))
	return Home(directory), err
}

// Create creates the directory with mode 0700, unless it exists.
func (h Home) Create() error {
	if err := os.MkdirAll(string(h), 0o700); err != nil {
		return fmt.Errorf("create home directory: %w", err)
	}
	return nil
}

// Path joins names to the home directory.
func (h Home) Path(names ...string) string {
	return filepath.Join(append([]string{string(h)}, names...)...)
}

// DatabasePath returns the path of the database.
func (h Home) DatabasePath() string { return h.Path("leash.db") }

// SettingsPath returns the path of the settings file.
func (h Home) SettingsPath() string { return h.Path("config.toml") }

// ReadRevision returns a hash of the content of the settings file.
func (h Home) ReadRevision() string {
	text, _ := os.ReadFile(h.SettingsPath()) // Load reports read errors.
	return fmt.Sprintf("%x", sha256.Sum256(text))
}

// ResolvePath makes path absolute: "~/" is the user's home directory, and a relative path is relative to h.
func (h Home) ResolvePath(path string) (string, error) {
	if relativePath, ok := strings.CutPrefix(path, "~/"); ok {
		userHome, err := os.UserHomeDir()
		return filepath.Join(userHome, relativePath), err
	}
	if filepath.IsAbs(path) {
		return path, nil
	}
	return h.Path(path), nil
}
