package podcast_test

import (
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/core/apperr"
)

func TestParseShare_ExtractsLinkTitleAndPosition(t *testing.T) {
	for text, expected := range map[string]podcast.Share{
		"listen to https://moss.example/1.mp3, it's good":    {URL: "https://moss.example/1.mp3"},
		"(see https://moss.example/Moss_(plant)).":           {URL: "https://moss.example/Moss_(plant)"},
		"feed://moss.example/rss":                            {URL: "https://moss.example/rss"},
		"podcast://http://moss.example/rss":                  {URL: "http://moss.example/rss"},
		"youtu.be/abcdefghijk?t=1h2m3s":                      {URL: "https://youtu.be/abcdefghijk", PositionSeconds: 3723},
		"https://overcast.fm/+AbC123/12:34":                  {URL: "https://overcast.fm/+AbC123", PositionSeconds: 754},
		"https://pca.st/episode/ab-12?t=754,800":             {URL: "https://pca.st/episode/ab-12", PositionSeconds: 754},
		"https://moss.example/1.mp3?t=1234":                  {URL: "https://moss.example/1.mp3?t=1234"},
		"https://moss.example/1.mp3 at 12:34":                {URL: "https://moss.example/1.mp3", PositionSeconds: 754},
		"The news at 10:30\nhttps://moss.example/1.mp3":      {URL: "https://moss.example/1.mp3", Title: "The news at 10:30"},
		"Lichen\nPosition: 1:00\nhttps://moss.example/1.mp3": {URL: "https://moss.example/1.mp3", Title: "Lichen", PositionSeconds: 60},
		"Moss: Lichen\nStarting from: 00:12:34\n\nEpisode webpage: https://moss.example/lichen\n\nMedia file: https://cdn.example/1.mp3#t=754": {
			URL: "https://cdn.example/1.mp3", Title: "Moss: Lichen", PositionSeconds: 754,
		},
	} {
		if actual, err := podcast.ParseShare(text); err != nil || actual != expected {
			t.Errorf("ParseShare(%q) = %+v, %v; expected %+v", text, actual, err, expected)
		}
	}
}

func TestParseShare_RejectsInvalidText(t *testing.T) {
	for _, text := range []string{"", "quiz me", "ftp://moss.example/1.mp3", "https://a.example/1.mp3 https://a.example/2.mp3", strings.Repeat("https://a.example ", 1000)} {
		if _, err := podcast.ParseShare(text); !apperr.IsPermanent(err) {
			t.Errorf("ParseShare(%.50q) = %v, expected a permanent error", text, err)
		}
	}
}

func TestCanonicalizeLink_IgnoresOnlyTrackingParts(t *testing.T) {
	for _, testCase := range []struct {
		a, b   string
		isSame bool
	}{
		{"http://www.cdn.fm/1.mp3?utm_source=x#t=5", "https://cdn.fm/1.mp3?updated=9", true},
		{"https://dts.podtrac.com/redirect.mp3/chrt.fm/track/AB/cdn.fm/show/1.mp3", "https://cdn.fm/show/1.mp3", true},
		{"https://pdst.fm/e/https://cdn.fm/1.mp3", "https://cdn.fm/1.mp3", true},
		{"https://cdn.fm/get.mp3?id=1", "https://cdn.fm/get.mp3?id=2", false},
		{"https://a.fm/v1.0/1.mp3", "https://b.fm/v1.0/1.mp3", false},
		{"https://podcasts.apple.com/us/podcast/id1?i=2", "https://podcasts.apple.com/us/podcast/id1?i=3", false},
	} {
		if isSame := podcast.CanonicalizeLink(testCase.a) == podcast.CanonicalizeLink(testCase.b); isSame != testCase.isSame {
			t.Errorf("%s and %s: equal keys = %t, expected %t", testCase.a, testCase.b, isSame, testCase.isSame)
		}
	}
}
