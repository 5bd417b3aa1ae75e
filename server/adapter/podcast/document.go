package podcast

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/parselimit"
)

const maxJSONItems = 50_000

// readLimited reads r to its end. Above maxBytes it returns a KindTooLarge error with messageID.
func readLimited(r io.Reader, maxBytes int, messageID string) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(maxBytes)+1))
	if err != nil {
		return nil, fmt.Errorf("read document: %w", err)
	}
	if len(data) > maxBytes {
		return nil, apperr.TooLarge(messageID, "limit_mb", maxBytes>>20)
	}
	return data, nil
}

// stripControlCharacters returns a copy of data without the control characters that XML and JSON
// forbid. Data with a byte order mark is decoded to UTF-8; other data keeps its encoding.
func stripControlCharacters(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // Invalid sequences become U+FFFD.
	return slices.DeleteFunc(text, func(c byte) bool { return c < ' ' && c != '\t' && c != '\n' && c != '\r' })
}

func decodeJSON(data []byte, target any) error {
	text := stripControlCharacters(data)
	if err := parselimit.CheckJSON(text, maxJSONItems); err != nil {
		return err
	}
	return json.Unmarshal(text, target)
}

var (
	controlReferencePattern  = regexp.MustCompile(`&#(?:0*(?:[0-8]|1[124-9]|2\d|3[01])|x0*(?:[0-8bBcCeEfF]|1[[:xdigit:]]));`)
	unescapedLessThanPattern = regexp.MustCompile(`<([^\pL/!?_])`)
)

// repairXML fixes invalid UTF-8, references to control characters and unescaped "<", any of which
// in one item's description makes the whole feed unparsable.
func repairXML(rss []byte) []byte {
	rss = controlReferencePattern.ReplaceAll(bytes.ToValidUTF8(rss, []byte("\uFFFD")), nil)
	return unescapedLessThanPattern.ReplaceAll(rss, []byte("&lt;$1"))
}
