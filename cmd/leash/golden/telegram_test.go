package golden

import (
	"fmt"
	"testing"
)

// The callbacks are split over three tests because the bot sends one message a second.

func TestQuizCallbacksWork(t *testing.T) {
	runForEachRelease(t, func(t *testing.T, in *instance) {
		in.dropPendingWork().start()
		for _, action := range []string{"hint", "A", "bad", "skip"} {
			in.recordCallback("turn:" + selectText(t, in.send("GET /api/round", ""), "body.id") + ":" + action)
		}
	})
}

func TestEpisodeCallbacksWork(t *testing.T) {
	runForEachRelease(t, func(_ *testing.T, in *instance) {
		in.dropPendingWork().start()
		for _, data := range []string{
			"quiz:", "review", "quiz:{Paths}", "heard:480:{Oaks}",
			"ep:cancel:{Stalled}", "ep:retry:{MissingAudio}", "ep:pick:{choice:MissingSecond}",
		} {
			in.recordCallback(data)
		}
	})
}

func TestIdeaAndWalkCallbacksWork(t *testing.T) {
	runForEachRelease(t, func(_ *testing.T, in *instance) {
		findData := func(prefix string) string {
			return in.queryStrings(`SELECT node.atom FROM notices, json_tree(message) AS node WHERE node.atom GLOB '` + prefix + `*'`)[0]
		}
		findReply := func(subjectPrefix, text string) string {
			messageID := in.queryStrings(`SELECT message_id FROM notices WHERE message ->> 'subject' GLOB '` + subjectPrefix + `*'`)[0]
			return fmt.Sprintf(`{"text":%q,"reply_to_message":{"message_id":%s}}`, text, messageID)
		}
		callbacks := []string{
			findData("idea:undo:"), findData("idea:restore:"), findData("idea:keep:"),
			"walk:trim:walk-drive", "walk:count:walk-short", "nudges:on", "nudges:off", "unknown",
		}
		replies := []string{findReply("idea:tg-", "Oil both hinges"), findReply("moment:", "Rooks do this too")}
		in.dropPendingWork().start()
		for _, reply := range replies {
			in.recordUpdate("message", reply)
		}
		for _, data := range callbacks {
			in.recordCallback(data)
		}
		in.recordGets("/api/ideas?q=desire", "/api/ideas?q=ladder", "/api/ideas?q=hinges", "/api/walks", "/api/prefs")
	})
}

// recordUpdate sends an update and records the messages that it causes.
func (in *instance) recordUpdate(kind, fields string) {
	in.t.Helper()
	in.sendUpdate(kind, fields)
	in.waitUntilIdle()
	in.record(kind+" "+fields, in.services.takeMessages())
}

func (in *instance) recordCallback(data string) {
	in.t.Helper()
	in.recordUpdate("callback_query", fmt.Sprintf(`{"data":%q}`, data))
}
