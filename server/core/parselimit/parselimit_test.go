package parselimit_test

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/parselimit"
	"github.com/idea-leash/leash/server/testutil"
)

func TestCheck_RejectsOnlyDocumentsOverLimit(t *testing.T) {
	checkXML := func(document string) error { return parselimit.CheckXML([]byte(document)) }
	checkHTML := func(document string) error { return parselimit.CheckHTML(strings.NewReader(document)) }
	repeat := strings.Repeat
	for name, test := range map[string]struct {
		check                   func(string) error
		document, expectedLimit string
	}{
		"long feed":            {checkXML, "<rss>" + repeat(`<item><title>A</title><enclosure url="a" type="b"/></item>`, 20_000) + "</rss>", ""},
		"markup in notes":      {checkXML, "<rss><![CDATA[" + repeat("<p>", 300_000) + "]]></rss>", ""},
		"notes with open tags": {checkXML, "<rss>" + repeat("<notes>"+repeat("a<br>", 200)+"</notes>", 100) + "</rss>", ""},
		"broken XML":           {checkXML, "</a></b><", ""},
		"nested elements":      {checkXML, repeat("<a>", 1001), "1,000 nested"},
		"namespaces in scope":  {checkXML, repeat(`<a xmlns:b="c" xmlns:d="e">`, 400), "1,000 nested"},
		"oversized tag":        {checkXML, "<a " + repeat("b ", 300_000), "250,000 words"},
		"empty items":          {checkXML, "<rss>" + repeat("<item/>", 50_001), "50,000 elements in one list"},
		"many elements":        {checkXML, "<rss>" + repeat("<a>"+repeat("<b/>", 100)+"</a>", 3750), "375,000 elements"},
		"many attributes":      {checkXML, "<rss>" + repeat("<a "+repeat("b ", 900)+"/>", 900), "750,000 attributes"},
		"long page":            {checkHTML, repeat(`<p><i class="icon"></i><b id="a">Ann</b> spoke.</p>`, 20_000), ""},
		"many paragraphs":      {checkHTML, repeat("<p>a", 250_001), "500,000 tags"},
		"formatting left open": {checkHTML, "<p>" + repeat(`<b id="a">`, 400) + repeat("<p>a", 1000), "500,000 tags"},
	} {
		t.Run(name, func(t *testing.T) {
			if err := test.check(test.document); test.expectedLimit == "" {
				testutil.RequireNoError(t, err)
			} else {
				testutil.AssertError(t, err, apperr.KindTooLarge, test.expectedLimit)
			}
		})
	}
}

func TestCheckJSON_CountsOnlyArrayItems(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		textGenerator := rapid.StringOf(rapid.SampledFrom([]rune(`a",:[{\`)))
		items := rapid.SliceOfN(rapid.MapOfN(textGenerator, textGenerator, 1, 5), 2, 20).Draw(t, "items")
		document, _ := json.Marshal(map[string]any{"items": items})
		if err := parselimit.CheckJSON(document, len(items)); err != nil {
			t.Errorf("%s is rejected at a limit of %d: %v", document, len(items), err)
		}
		if err := parselimit.CheckJSON(document, len(items)-1); err == nil {
			t.Errorf("%s passes a limit of %d", document, len(items)-1)
		}
	})
}

func FuzzCheckXML(f *testing.F) {
	f.Add([]byte(`<?xml version="1.0" encoding="latin1"?><a b><c></a></d>`))
	f.Fuzz(func(t *testing.T, document []byte) {
		if err := parselimit.CheckXML(document); err != nil && len(document) < 1000 {
			t.Fatalf("a small document is rejected: %v", err)
		}
	})
}
