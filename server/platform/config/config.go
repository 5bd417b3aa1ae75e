// Package config reads the server's settings: config.toml in the home directory,
// overridden by environment variables.
package config

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/caarlos0/env/v11"
	"github.com/gofrs/flock"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/atomicfile"
)

// Config holds the settings that are constant while the server runs.
type Config struct {
	Home Home `toml:"-"`
	// Revision is the hash of the settings file that was loaded.
	Revision string `toml:"-"`
	// Offline disables model downloads.
	Offline bool `toml:"-"`

	Listen         string `toml:"listen,omitempty" env:"LEASH_LISTEN"`
	Wiki           string `toml:"wiki,omitempty" env:"LEASH_WIKI"`
	Model          string `toml:"model,omitempty" env:"LEASH_MODEL"`
	EmbeddingModel string `toml:"embedding_model,omitempty" env:"LEASH_EMBEDDING_MODEL"`
	SpeechModel    string `toml:"speech_model,omitempty" env:"LEASH_SPEECH_MODEL"`
	OllamaHost     string `toml:"ollama_host,omitempty" env:"OLLAMA_HOST"`
	// OwnOllama starts a private Ollama even if another instance is running.
	OwnOllama bool `toml:"own_ollama,omitempty" env:"LEASH_OWN_OLLAMA"`

	Tailnet  Tailnet  `toml:"tailnet,omitempty" envPrefix:"LEASH_TAILNET_"`
	Telegram Telegram `toml:"telegram,omitempty" envPrefix:"LEASH_TELEGRAM_"`
	Search   Search   `toml:"search,omitempty" envPrefix:"LEASH_SEARCH_"`
	Episodes Episodes `toml:"episodes,omitempty" envPrefix:"LEASH_EPISODES_"`
}

// Tailnet configures the server's node on the owner's tailnet, and the other logins allowed to use it.
type Tailnet struct {
	Off        bool     `toml:"off,omitempty" env:"OFF"`
	Hostname   string   `toml:"hostname,omitempty" env:"HOSTNAME"`
	AuthKey    string   `toml:"auth_key,omitempty" env:"AUTH_KEY"`
	ControlURL string   `toml:"control_url,omitempty" env:"CONTROL_URL"`
	Logins     []string `toml:"logins,omitempty" env:"LOGINS"`
}

// Telegram configures the owner's bot. An empty Token disables it.
type Telegram struct {
	Token     string `toml:"token,omitempty" env:"TOKEN"`
	ServerURL string `toml:"server_url,omitempty" env:"SERVER_URL"`
}

// Search configures web search. It is disabled if both fields are empty.
type Search struct {
	SerpAPIKey string `toml:"serpapi_key,omitempty" env:"SERPAPI_KEY"`
	SearXNGURL string `toml:"searxng_url,omitempty" env:"SEARXNG_URL"`
}

// Episodes limits episode downloads.
type Episodes struct {
	// AllowHosts lists hosts that may be fetched even if their addresses are private.
	AllowHosts   []string `toml:"allow_hosts,omitempty" env:"ALLOW_HOSTS"`
	DiskBudgetGB float64  `toml:"disk_budget_gb,omitempty" env:"DISK_BUDGET_GB"`
}

// ListEnvOverrides returns the names of the environment variables that currently override the settings file.
func ListEnvOverrides() []string {
	names := []string{}
	fields, _ := env.GetFieldParams(&Config{}) // It fails only on a malformed tag.
	for _, field := range fields {
		if os.Getenv(field.Key) != "" {
			names = append(names, field.Key)
		}
	}
	return names
}

// Load returns the settings of home, with environment overrides and defaults applied.
func Load(home Home) (Config, error) {
	revision := home.ReadRevision() // Read first, so that a concurrent change is detected later.
	c, _, err := readSettingsFile(home)
	if c.Revision = revision; err != nil {
		return c, err
	}
	if err := env.Parse(&c); err != nil {
		return c, apperr.Invalid("config.invalid_environment", "cause", err)
	}
	c.Listen = cmp.Or(c.Listen, "127.0.0.1:7465")
	c.Tailnet.Hostname = cmp.Or(c.Tailnet.Hostname, "leash")
	c.Episodes.DiskBudgetGB = cmp.Or(c.Episodes.DiskBudgetGB, 10)
	c.Wiki, err = home.ResolvePath(cmp.Or(c.Wiki, "wiki"))
	return c, err
}

// Update applies edit to the settings file and rewrites it with mode 0600. It preserves
// comments. Defaults and environment overrides are not written.
func Update(home Home, edit func(*Config) error) error {
	if err := home.Create(); err != nil {
		return err
	}
	lock := flock.New(home.Path("config.lock"))
	if err := lock.Lock(); err != nil {
		return fmt.Errorf("lock %s: %w", lock.Path(), err)
	}
	defer lock.Close()
	before, text, err := readSettingsFile(home)
	if err != nil {
		return err
	}
	after, _ := decodeSettings(home, text) // A deep copy of before.
	if err := edit(&after); err != nil {
		return err
	}
	edited, err := editSettings(string(text), before, after)
	if err == nil {
		_, err = decodeSettings(home, []byte(edited))
	}
	if err != nil {
		return err
	}
	path := home.SettingsPath()
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // A rename would replace the link.
	}
	return atomicfile.Write(path, []byte(edited))
}

func readSettingsFile(home Home) (c Config, text []byte, err error) {
	if text, err = os.ReadFile(home.SettingsPath()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Config{Home: home}, nil, fmt.Errorf("read settings: %w", err)
	}
	c, err = decodeSettings(home, text)
	return c, text, err
}

func decodeSettings(home Home, text []byte) (Config, error) {
	c, path := Config{Home: home}, home.SettingsPath()
	err := toml.NewDecoder(unicode.UTF8BOM.NewDecoder().Reader(bytes.NewReader(text))).DisallowUnknownFields().Decode(&c)
	// The decoder's errors are not wrapped, because their full text quotes the file, which holds secrets.
	if unknownKeyErr, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknownKeyErr.Errors[0].Position()
		return c, apperr.Invalid("config.unknown_key", "path", path, "line", line, "key", strings.Join(unknownKeyErr.Errors[0].Key(), "."))
	}
	if decodeErr, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := decodeErr.Position()
		if lines := strings.Split(string(text), "\n"); line <= len(lines) && strings.ContainsAny(lines[line-1], "“”‘’\u00a0") {
			return c, apperr.Invalid("config.typographic_characters", "path", path, "line", line)
		}
		return c, apperr.Invalid("config.invalid_syntax", "path", path, "line", line, "reason", strings.TrimPrefix(decodeErr.Error(), "toml: "))
	}
	return c, err
}

// IsLoopback reports whether hostPort, whose port is optional, names localhost or a loopback address.
func IsLoopback(hostPort string) bool {
	host := (&url.URL{Host: hostPort}).Hostname()
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}
