package botapi_test

import (
	"encoding/json"
	"testing"

	"github.com/go-telegram/bot/models"

	"github.com/idea-leash/leash/server/adapter/botapi"
	"github.com/idea-leash/leash/server/testutil"
)

func TestReadContent_KeepsEveryWord(t *testing.T) {
	unsupported := botapi.Attachment{Kind: botapi.AttachmentUnsupported}
	for body, expected := range map[string]botapi.Content{
		`{"text": "🐕 this lead, or that", "entities": [{"type": "text_link", "offset": 3, "length": 9, "url": "https://a.example"},
			{"type": "bold", "offset": 0, "length": 2}, {"type": "text_link", "offset": 17, "length": 99, "url": "https://b.example"}]}`: {
			Text: "🐕 this lead (https://a.example), or that",
		},
		`{"text": "He wrote\nundo\nhelp", "entities": [{"type": "blockquote", "offset": 9, "length": 9}]}`: {Text: "He wrote\n> undo\n> help"},
		`{"text": "undo", "forward_origin": {"type": "hidden_user", "date": 1, "sender_user_name": "A"}}`:  {Text: "undo", IsForwarded: true},
		`{"caption": "clause 12", "document": {"file_id": "f", "file_name": "a.pdf", "file_size": 9}}`: {
			Text: "clause 12", Attachment: botapi.Attachment{Kind: botapi.AttachmentFile, FileID: "f", FileName: "a.pdf", SizeBytes: 9},
		},
		`{"document": {"file_id": "f", "mime_type": "image/png"}}`:              {Attachment: botapi.Attachment{Kind: botapi.AttachmentPhoto, FileID: "f"}},
		`{"video_note": {"file_id": "f"}}`:                                      {Attachment: botapi.Attachment{Kind: botapi.AttachmentSpeech, FileID: "f"}},
		`{"caption": "ha", "animation": {}, "document": {"file_id": "f"}}`:      {Text: "ha", Attachment: unsupported},
		`{"dice": {"emoji": "🎲", "value": 3}}`:                                  {Attachment: unsupported},
		`{"pinned_message": {"message_id": 1, "date": 1}}`:                      {},
		`{"contact": {"first_name": "Vet", "phone_number": "+34 600 000 000"}}`: {Text: "> Vet\n> +34 600 000 000"},
		`{"poll": {"question": "When?", "options": [{"text": "Sat"}]}}`:         {Text: "> When?\n> Sat"},
		`{"rich_message": {"blocks": [{"type": "heading", "text": "Shed", "size": 1},
			{"type": "paragraph", "text": ["Use ", {"type": "url", "text": {"type": "bold", "text": "cedar"}, "url": "https://a.example"}, "."]},
			{"type": "list", "items": [{"label": "1.", "blocks": [{"type": "paragraph", "text": "Measure"}]}]},
			{"type": "table", "cells": [[{"text": "Nails"}, {"text": ["4", "0"]}], [{"text": "Felt"}]]},
			{"type": "blockquote", "blocks": [{"type": "paragraph", "text": "Twice"}], "credit": "Proverb"}]}}`: {
			Text: "Shed\nUse cedar (https://a.example).\n1. Measure\nNails | 40\nFelt\n> Twice\n> Proverb",
		},
	} {
		var message models.Message
		testutil.RequireNoError(t, json.Unmarshal([]byte(body), &message))
		if actual := botapi.ReadContent(&message); actual != expected {
			t.Errorf("ReadContent(%s) = %#v, expected %#v", body, actual, expected)
		}
	}
}
