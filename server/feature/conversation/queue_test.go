package conversation_test

import (
	"testing"

	"github.com/idea-leash/leash/server/feature/conversation/intent"
)

func TestQueueCommand_ListsAndAppendsEpisodes(t *testing.T) {
	f := newFixture(t)
	f.serveTranscript("cdn.fm/herons.txt")
	f.assertReply("/queue", intent.EditQueue, "Nothing is up next")
	f.assertReply("/queue https://cdn.fm/herons.txt", intent.EditQueue, "1. herons")
	f.assertReply("undo", intent.Undo, "herons")
	f.assertReply("/queue", intent.EditQueue, "Nothing is up next")
	f.assertReply("/queue otters", intent.EditQueue, "No episode has that")
}
