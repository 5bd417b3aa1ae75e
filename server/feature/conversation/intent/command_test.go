package intent_test

import (
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
)

func TestParseCommand_ClassifiesTypedAndTranscribedText(t *testing.T) {
	for kind, texts := range map[intent.Kind][]string{
		intent.StartQuiz:      {"quiz me", " Quiz me. ", "QUIZ ME!", "Okay, quiz me, please.", "/quiz", "/Quiz@leash_bot", "start the quiz", "Voy conduciendo, pregúntame"},
		intent.RetakeQuiz:     {"retake", "Retake the quiz.", "quiz me again", "/retake"},
		intent.StartReview:    {"review", "Review.", "/review"},
		intent.PractiseMissed: {"practise what I missed", "Practice what I missed.", "/missed"},
		intent.GetHint:        {"hint", "Give me a hint."},
		intent.SkipQuestion:   {"skip", "I don’t know.", "I don't know"},
		intent.RetireQuestion: {"Bad question."},
		intent.RepeatQuestion: {"Say that again?"},
		intent.ListWalks:      {"walks", "/walks"},
		intent.WalkStats:      {"stats", "My stats"},
		intent.ListBadges:     {"badges"},
		intent.Resurface:      {"resurface", "Re-surface."},
		intent.GetStatus:      {"status?"},
		intent.Help:           {"help", "/start", "Ayuda"},
		intent.UnknownCommand: {"/frobnicate now"},
		"": {
			"review the lease on Monday", "help Mum with the shed", "quiz me ideas for the pub night", "status page for the club",
			"follow up with the vet", "asking is cheap", "B", "I'm driving", "20 minutes", "stats in 20 minutes", "", "/etc/hosts is odd",
			"search for dog boots", "remind me to call the vet", "note the date", "Ask Ana about the lease",
		},
	} {
		for _, text := range texts {
			if actual, _ := intent.ParseCommand(text); actual.Kind != kind {
				t.Errorf("ParseCommand(%q) = %q, expected %q", text, actual.Kind, kind)
			}
		}
	}
}

func TestParseCommand_ExtractsArgument(t *testing.T) {
	for text, expected := range map[string]intent.Command{
		"Ask, what is FSRS?":              {Kind: intent.AskNotes, Argument: "what is FSRS?"},
		"ask why herons wait":             {Kind: intent.AskNotes, Argument: "why herons wait"},
		"/ask":                            {Kind: intent.AskNotes},
		"follow https://example.org/Feed": {Kind: intent.FollowShow, Argument: "https://example.org/Feed"},
		"Search my notes for Herons":      {Kind: intent.SearchNotes, Argument: "Herons"},
		"idea: quiz me\non birds":         {Kind: intent.SaveIdea, Argument: "quiz me\non birds"},
		"Apunta que falta pan":            {Kind: intent.SaveIdea, Argument: "falta pan"},
	} {
		if actual, _ := intent.ParseCommand(text); actual != expected {
			t.Errorf("ParseCommand(%q) = %+v, expected %+v", text, actual, expected)
		}
	}
}

func TestParseRoundOptions_ReadsDurationAndSpokenMode(t *testing.T) {
	for text, expected := range map[string]intent.RoundOptions{
		"I am driving. Review.":                                         {IsSpoken: true},
		"Quiz me on the first half an hour.":                            {PlayedDuration: 30 * time.Minute},
		"quiz me I've heard 1.5 hours":                                  {PlayedDuration: 90 * time.Minute},
		"quiz me, I heard an hour and a half":                           {PlayedDuration: 90 * time.Minute},
		"Pregúntame, he oído 20 minutos":                                {PlayedDuration: 20 * time.Minute},
		"/quiz 1h5m":                                                    {PlayedDuration: 65 * time.Minute},
		"/quiz 99999999999999999999 hours":                              {PlayedDuration: 24 * time.Hour},
		"I'm driving. I only listened to twenty-five minutes. Quiz me.": {PlayedDuration: 25 * time.Minute, IsSpoken: true},
	} {
		command, _ := intent.ParseCommand(text)
		if actual := intent.ParseRoundOptions(text); actual != expected || !command.Kind.StartsRound() {
			t.Errorf("%q = %s with %+v, expected a round with %+v", text, command.Kind, actual, expected)
		}
	}
}

func TestExtractTask_RemovesRequestWords(t *testing.T) {
	for text, expected := range map[string]string{
		"Add a task to put the bins out":          "put the bins out",
		"can you add buy bread to my to-do list?": "buy bread",
		"put it on my task list to ring the bank": "ring the bank",
		"new todo wash the curtains":              "wash the curtains",
		"pon lavar el coche en mis tareas":        "lavar el coche",
		"Crea una tarea para renovar el carné.":   "renovar el carné",
	} {
		if actual := intent.ExtractTask(text); actual != expected {
			t.Errorf("ExtractTask(%q) = %q, expected %q", text, actual, expected)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"quiz me, I heard 20 minutes", "/quiz nan h", "ask \xff", "1.1.1 h and and", "", "¿?"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		command, isCommand := intent.ParseCommand(text)
		best := intent.Classifier{}.RankIntents(text, llm.Embeddings{})[0]
		if isCommand == (command.Kind == "") || intent.ParseRoundOptions(text).PlayedDuration < 0 || !(best.Probability > 0) {
			t.Errorf("%q: command = %+v, best candidate = %+v", text, command, best)
		}
	})
}
