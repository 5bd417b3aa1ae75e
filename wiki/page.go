// Package wiki maintains a directory of markdown pages in the Open Knowledge Format.
//
// The owner may edit the files. A page is identified by the ID in its front
// matter, so it can be renamed or moved, and generated text is merged with the
// owner's edits instead of replacing them.
package wiki

import (
	"context"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/i18n"
)

// Type is the kind of a page.
type Type string

// The types of generated pages. A page ID starts with its type in lower case: "idea:…".
const (
	TypeSource  Type = "Source"
	TypeConcept Type = "Concept"
	TypeIdea    Type = "Idea"
	TypeWalk    Type = "Walk"
	TypePhoto   Type = "Photo"
	TypeDigest  Type = "Digest"
)

// FormatID returns the ID of the page of type t that has key.
func (t Type) FormatID(key string) string { return strings.ToLower(string(t)) + ":" + key }

// ParseKey is the inverse of FormatID. It returns false if id has another type.
func (t Type) ParseKey(id string) (string, bool) { return strings.CutPrefix(id, t.FormatID("")) }

func (t Type) getDirectoryName() string { return strings.ToLower(string(t)) + "s" }

func (t Type) formatHeading(ctx context.Context) string {
	return i18n.Format(ctx, "wiki.type_heading."+t.getDirectoryName())
}

func listTypes() []Type {
	return []Type{TypeSource, TypeConcept, TypeIdea, TypeWalk, TypePhoto, TypeDigest}
}

// TypeOf returns the type in id, or "" for a page that the owner created.
func TypeOf(id string) Type {
	for _, t := range listTypes() {
		if key, ok := t.ParseKey(id); ok && key != "" {
			return t
		}
	}
	return ""
}

// Page is the generated content of a page. It is stored as JSON in StateDirectory.
type Page struct {
	ID   string `json:"ID"`
	Type Type   `json:"Type"`
	// Title and Description are plain text.
	Title       string `json:"Title"`
	Description string `json:"Description"`
	// Resource is the URL of the subject of the page.
	Resource string   `json:"Resource"`
	Tags     []string `json:"Tags"`
	// At is the date of the page in the log, in the time zone of At.
	At time.Time `json:"At"`
	// Body is markdown without the title, built with EscapeText, FormatQuote and FormatLink.
	Body string `json:"Body"`
}

// Ref identifies a generated page.
type Ref struct {
	ID          string
	Title       string
	Description string
	At          time.Time
}

// Document is the current content of a page's file.
type Document struct {
	// ID is "file:" followed by Path for a page that the owner created.
	ID    string
	Title string
	// Path is slash-separated and relative to the wiki directory.
	Path string
	// Body is the markdown after the front matter.
	Body string
	// OwnerText holds the lines of Body that the owner wrote or changed.
	OwnerText string
	// GeneratedText holds the remaining lines, except headings and backlinks.
	GeneratedText string
}
