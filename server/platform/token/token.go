// Package token manages the bearer tokens that authenticate agents. Each token is a
// file that holds the hash of its secret. Tokens are not in the database, so that
// restoring a backup cannot reinstate a revoked one.
package token

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/atomicfile"
)

// Prefix starts every secret.
const Prefix = "leash_"

const (
	maxTokenCount = 100
	fileExtension = ".json"
)

var (
	namePattern              = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,39}$`)
	variableReferencePattern = regexp.MustCompile(`^\$\{?[A-Za-z_][A-Za-z0-9_:]{0,60}\}?$`)
)

// Token is a token's metadata, without its secret.
type Token struct {
	Name          string    `json:"name"`
	CanReadRoutes bool      `json:"routes"`
	CreatedAt     time.Time `json:"created_at"`
}

// Access returns the permission level of the token's bearer.
func (t Token) Access() Access {
	if t.CanReadRoutes {
		return AccessAgentWithRoutes
	}
	return AccessAgent
}

type record struct {
	Token
	SHA256 []byte `json:"sha256"`
}

// Store holds the tokens of one home directory. Several processes may use it concurrently.
type Store struct {
	directory string
	now       func() time.Time
}

// NewStore returns the token store of the directory home.
func NewStore(home string, now func() time.Time) Store {
	return Store{filepath.Join(home, "tokens"), now}
}

// Create stores a new token and returns its secret, which cannot be retrieved later.
func (s Store) Create(name string, canReadRoutes bool) (secret string, err error) {
	if !namePattern.MatchString(name) {
		return "", apperr.Invalid("token.invalid_name") // name may be a secret passed by mistake.
	}
	records, err := s.readRecords()
	if err != nil {
		return "", err
	}
	if len(records) >= maxTokenCount {
		return "", apperr.TooLarge("token.limit_reached", "limit", maxTokenCount)
	}
	secret = Prefix + rand.Text()
	encoded, err := json.Marshal(record{Token{name, canReadRoutes, s.now().Truncate(time.Second)}, hashSecret(secret)})
	if err != nil {
		return "", err
	}
	tempFile, err := atomicfile.WriteTemp(s.directory, bytes.NewReader(encoded))
	if err == nil {
		defer tempFile.Discard()
		err = tempFile.Link(s.getPath(name))
	}
	if errors.Is(err, fs.ErrExist) {
		return "", apperr.Conflict("token.duplicate_name", "name", name)
	} else if err != nil {
		return "", fmt.Errorf("store token %s: %w", name, err)
	}
	return secret, nil
}

// List returns the tokens, sorted by name.
func (s Store) List() ([]Token, error) {
	records, err := s.readRecords()
	tokens := make([]Token, len(records))
	for i, r := range records {
		tokens[i] = r.Token
	}
	return tokens, err
}

// Revoke deletes a token, with effect from its next request.
func (s Store) Revoke(name string) error {
	err := fs.ErrNotExist
	if namePattern.MatchString(name) {
		err = os.Remove(s.getPath(name))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return apperr.NotFound("token.name_not_found")
	}
	return err
}

// Verify returns the token that secret belongs to.
func (s Store) Verify(secret string) (Token, error) {
	if variableReferencePattern.MatchString(secret) {
		return Token{}, apperr.Forbidden("token.unexpanded_secret", "value", secret)
	}
	records, err := s.readRecords()
	if err != nil {
		return Token{}, err
	}
	sum := hashSecret(secret)
	for _, r := range records {
		if subtle.ConstantTimeCompare(r.SHA256, sum) == 1 {
			return r.Token, nil
		}
	}
	return Token{}, apperr.Forbidden("token.unknown_secret")
}

// RejectUnexpanded returns an error if value, read from the environment variable name, is a literal
// reference such as ${LEASH_TOKEN}. Agents pass that when the variable is unset.
func RejectUnexpanded(name, value string) error {
	if variableReferencePattern.MatchString(value) {
		return apperr.Forbidden("token.unexpanded_variable", "name", name, "value", value)
	}
	return nil
}

// readRecords skips a corrupt or concurrently revoked file, which then authenticates nobody.
func (s Store) readRecords() (records []record, err error) {
	entries, err := os.ReadDir(s.directory)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("list tokens: %w", err)
	}
	for _, entry := range entries {
		var r record
		name, hasExtension := strings.CutSuffix(entry.Name(), fileExtension)
		if encoded, err := os.ReadFile(s.getPath(name)); hasExtension && err == nil && json.Unmarshal(encoded, &r) == nil {
			r.Name = name
			records = append(records, r)
		}
	}
	return records, nil
}

func (s Store) getPath(name string) string { return filepath.Join(s.directory, name+fileExtension) }

// hashSecret uses SHA-256: a secret has 128 random bits, so a fast hash is enough.
func hashSecret(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}
