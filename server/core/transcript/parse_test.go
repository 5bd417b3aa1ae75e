package transcript_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/testutil"
)

type segments = []transcript.Segment

func newSegment(start, end float64, speaker, text string) transcript.Segment {
	return transcript.Segment{StartSeconds: start, EndSeconds: end, Speaker: speaker, Text: text}
}

var formatCases = []struct {
	name, file string
	expected   segments
}{
	{"SRT with styling and a speaker",
		"1\n00:00:01,000 --> 00:00:02,500\nHost: <i>Bees</i> dance\nin the dark.\n\n2\n00:00:03,000 --> 00:00:04,000\n{\\an8}They do.\n",
		segments{newSegment(1, 2.5, "Host", "Bees dance in the dark."), newSegment(3, 4, "Host", "They do.")}},
	{"SRT with no blank lines",
		"1\n00:00:01,000 --> 00:00:02,000\nOne hive.\n2\n00:00:03,000 --> 00:00:04,000\nTwo hives.",
		segments{newSegment(1, 2, "", "One hive."), newSegment(3, 4, "", "Two hives.")}},
	{"VTT with notes, names and short timestamps",
		"WEBVTT\n\nNOTE not said\n\nintro\n01:02.000 --> 01:03.000 align:start\n<v.loud Host>Q&amp;A time</v>\n\nNOTE nor this\n\n64.5 --> 66.000\n<v Guest>Ask away\n",
		segments{newSegment(62, 63, "Host", "Q&A time"), newSegment(64.5, 66, "Guest", "Ask away")}},
	{"rolling captions",
		"WEBVTT\n\n00:00.000 --> 00:02.000\n \nbees<00:00:00.500><c> dance</c>\n\n00:02.000 --> 00:02.010\nbees dance\n \n\n00:02.010 --> 00:04.000\nbees dance\nin<c> the dark</c>\n",
		segments{newSegment(0, 2, "", "bees dance"), newSegment(2.01, 4, "", "in the dark")}},
	{"recognizer loop is preserved",
		"1\n00:01,000 --> 00:02,000\nThanks.\n\n2\n00:02,000 --> 00:03,000\nThanks.\n",
		segments{newSegment(1, 2, "", "Thanks."), newSegment(2, 3, "", "Thanks.")}},
	{"SBV",
		"0:00:01.000,0:00:02.000\n>> Bees dance\n\n0:00:02.000,0:00:03.000\nin the dark\n",
		segments{newSegment(1, 2, "", "Bees dance"), newSegment(2, 3, "", "in the dark")}},
	{"whisper console output",
		"[00:00:01.000 --> 00:00:02.000]  \x1b[38;5;71mBees\x1b[0m dance.\n[00:00:02.000 --> 00:00:03.000]  They do.\n",
		segments{newSegment(1, 2, "", "Bees dance."), newSegment(2, 3, "", "They do.")}},
	{"JSON with one word per segment",
		`{"segments":[{"speaker":"A","startTime":1,"endTime":2,"body":"Bees"},{"startTime":"2","endTime":3,"body":"dance."},{"speaker":"B","startTime":4,"endTime":5,"body":"Why?"}]}`,
		segments{newSegment(1, 3, "A", "Bees dance."), newSegment(4, 5, "B", "Why?")}},
	{"JSON pasted from a chat",
		"```json\n[{\"start\":1,\"end\":2,\"text\":\"Bees dance.\"}]\n```",
		segments{newSegment(1, 2, "", "Bees dance.")}},
	{"HTML",
		"<cite>Host:</cite>\n<time>0:00</time>\n<p>It&#39;s a\nhive.</p><script>x()</script><cite>Guest:</cite><time>1:00</time><p>Yes.</p>",
		segments{newSegment(0, 60, "Host", "It's a hive."), newSegment(60, 60.385, "Guest", "Yes.")}},
	{"Markdown with sparse timestamps",
		"# Title\n\n**Host, Ph.D:** Bees dance.\n\n**Guest:** They do.\n\n**Host, Ph.D:** \\[01:00\\] Why?\n\n\\[02:00\\] Tell.",
		segments{newSegment(0, 30, "Host, Ph.D", "Bees dance."), newSegment(30, 60, "Guest", "They do."), newSegment(60, 120, "Host, Ph.D", "Why?"), newSegment(120, 120.385, "Host, Ph.D", "Tell.")}},
	{"names with times above the text",
		"The Host (00:00:05):\nBees dance.\n\nSpeaker 2  0:09\nYes.",
		segments{newSegment(5, 9, "The Host", "Bees dance."), newSegment(9, 9.385, "Speaker 2", "Yes.")}},
	{"times on lines of their own",
		"0:00\nbees dance\n0:04\nthere",
		segments{newSegment(0, 4.385, "", "bees dance there")}},
	{"number sign without space",
		"## Rules\n#1 is to be kind.",
		segments{newSegment(0, 0, "", "#1 is to be kind.")}},
	{"wrapped text",
		"Dr. Frisch watched\nbees. They danced.",
		segments{newSegment(0, 0, "", "Dr. Frisch watched bees."), newSegment(0, 0, "", "They danced.")}},
}

func TestParse_AcceptsEachFormatAndEncoding(t *testing.T) {
	encodings := map[string]func(string) string{
		"plain":   func(s string) string { return s },
		"Windows": func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
		"padded":  func(s string) string { return "\n\n" + strings.ReplaceAll(s, "\n", " \n") + "\n\n" },
		"UTF-16":  func(s string) string { return "\xff\xfe" + strings.Join(strings.Split(s, ""), "\x00") + "\x00" },
	}
	for _, format := range formatCases {
		for encoding, encode := range encodings {
			t.Run(format.name+"/"+encoding, func(t *testing.T) {
				actual, err := transcript.Parse(strings.NewReader(encode(format.file)))
				if err != nil {
					t.Fatal(err)
				}
				if diff := cmp.Diff(format.expected, actual.Segments); diff != "" {
					t.Errorf("segments (-expected +actual):\n%s", diff)
				}
				if timed := format.expected[0].EndSeconds > 0; actual.Timed != timed {
					t.Errorf("timed = %t, expected %t", actual.Timed, timed)
				}
			})
		}
	}
}

func TestParse_RestoresSpacesBetweenJoinedSentences(t *testing.T) {
	actual, err := transcript.Parse(strings.NewReader(strings.Repeat("We do that next week.Now, one more thing. ", 120)))
	if err != nil || len(actual.Segments) != 240 || actual.Segments[1].Text != "Now, one more thing." {
		t.Errorf("Parse returned %d segments, %v; expected 240 sentences", len(actual.Segments), err)
	}
}

func TestParse_RejectsOtherContent(t *testing.T) {
	for file, expected := range map[string]string{
		"":                               "no spoken words",
		"WEBVTT\n\n":                     "no spoken words",
		"t,lat\n1,51.5001\n2,51.5002":    "no spoken words",
		"ID3\x04\x00\x00":                "not text",
		"caf\xe9 au lait":                "save it as UTF-8",
		`{"chapters":[{"startTime":0}]}`: `no "segments"`,
		`{"segments":[{"body":"cut`:      "not a JSON transcript",
		`<?xml version="1.0"?><rss/>`:    "XML",
		`{\rtf1\ansi Bees dance.}`:       "rich text",
		"start\tend\ttext\n0\t900\tBees dance in the dark.": "a table",
		"[Script Info]\nTitle: Bees":                        "SubStation",
		"<html><p>Not found</p></html>":                     "holds no transcript",
	} {
		_, err := transcript.Parse(strings.NewReader(file))
		testutil.AssertError(t, err, apperr.KindInvalid, expected)
	}
	for unit, repeatCount := range map[string]int{"a": transcript.MaxBytes + 1, "a\n": 600_000, "<p>a": 600_000, "Ab. ": 800_000} {
		if _, err := transcript.Parse(strings.NewReader(strings.Repeat(unit, repeatCount))); !apperr.Is(err, apperr.KindTooLarge) {
			t.Errorf("Parse(%q repeated %d times) = %v, expected KindTooLarge", unit, repeatCount, err)
		}
	}
}

func TestParse_DetectsLanguage(t *testing.T) {
	for expected, text := range map[string]string{
		"en": "The bees fly out in the morning and come back to the hive with nectar from the meadow. ",
		"de": "Die Bienen fliegen am Morgen aus und kommen mit dem Nektar von der Wiese zurück. ",
		"es": "Las abejas salen por la mañana y vuelven a la colmena con el néctar de las flores. ",
	} {
		actual, err := transcript.Parse(strings.NewReader(strings.Repeat(text, 3)))
		if err != nil || actual.Language != expected {
			t.Errorf("Language = %q, %v; expected %q", actual.Language, err, expected)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, format := range formatCases {
		f.Add(format.file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		actual, err := transcript.Parse(strings.NewReader(file))
		if err != nil {
			if !apperr.IsPermanent(err) {
				t.Fatalf("error = %v, expected a permanent error", err)
			}
			return
		}
		for _, sentence := range actual.SplitSentences() {
			if sentence.StartSeconds < 0 || sentence.EndSeconds < sentence.StartSeconds {
				t.Fatalf("invalid times in %+v", sentence)
			}
		}
	})
}
