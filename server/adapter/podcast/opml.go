package podcast

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"net/url"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/parselimit"
)

// Subscription is one show in a podcast app's export.
type Subscription struct{ Title, FeedURL string }

// ReadOPML returns the subscriptions in an OPML export, at any nesting depth.
func ReadOPML(r io.Reader) ([]Subscription, error) {
	data, err := readLimited(r, maxDocumentBytes, "podcast.opml_too_large")
	if err != nil {
		return nil, err
	}
	text := stripControlCharacters(data)
	if err := parselimit.CheckXML(text); err != nil {
		return nil, err
	}
	decoder := parselimit.NewXMLDecoder(text)
	var subscriptions []Subscription
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, apperr.Invalid("podcast.invalid_opml", "cause", err)
		}
		if outline, ok := token.(xml.StartElement); ok && outline.Name.Local == "outline" {
			if subscription, ok := parseSubscription(outline); ok {
				subscriptions = append(subscriptions, subscription)
			}
		}
	}
	if len(subscriptions) == 0 {
		return nil, apperr.Invalid("podcast.opml_without_feeds")
	}
	return subscriptions, nil
}

func parseSubscription(outline xml.StartElement) (Subscription, bool) {
	attrs := map[string]string{}
	for _, attr := range outline.Attr {
		attrs[strings.ToLower(attr.Name.Local)] = strings.TrimSpace(attr.Value)
	}
	u, err := url.Parse(normalizeLink(attrs["xmlurl"]))
	// Overcast's full export also lists unsubscribed shows.
	if err != nil || !isHTTPURL(u) || attrs["subscribed"] == "0" {
		return Subscription{}, false
	}
	title := normalizeTitle(cmp.Or(attrs["title"], attrs["text"]))
	if title == "" || HasLink(title) {
		title = u.Hostname()
	}
	return Subscription{title, u.String()}, true
}

// FormatOPML returns subscriptions as an OPML 2.0 document.
func FormatOPML(subscriptions []Subscription) ([]byte, error) {
	type outline struct {
		Type    string `xml:"type,attr"`
		Text    string `xml:"text,attr"`
		FeedURL string `xml:"xmlUrl,attr"`
	}
	document := struct {
		XMLName  xml.Name  `xml:"opml"`
		Version  string    `xml:"version,attr"`
		Title    string    `xml:"head>title"`
		Outlines []outline `xml:"body>outline"`
	}{Version: "2.0", Title: "Idea Leash"}
	for _, subscription := range subscriptions {
		document.Outlines = append(document.Outlines, outline{"rss", subscription.Title, subscription.FeedURL})
	}
	encoded, err := xml.MarshalIndent(document, "", "  ")
	return append([]byte(xml.Header), encoded...), err
}
