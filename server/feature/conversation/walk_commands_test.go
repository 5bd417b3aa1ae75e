package conversation_test

import (
	"testing"
	"time"

	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/feature/dog"
	"github.com/idea-leash/leash/server/testutil"
)

func TestHandle_LogsWalkAndUndoesIt(t *testing.T) {
	f := newFixture(t)
	testutil.RequireNoError(t, f.Dogs.Save(t.Context(), "luna", dog.Profile{Name: "Luna", GoalMinutes: 60}))

	f.assertReply("log a 40 minute walk with luna, 2.5 km, yesterday at 6 pm", intent.LogWalk, "18:00 · Dog walk (logged by hand): 2.50 km in 40 min", "Luna: 40 of 60 min on")
	f.assertReply("undo", intent.Undo, "Removed the walk")
	f.assertReply("anota un paseo de media hora y 1,5 km ayer a las 9:15", intent.LogWalk, "09:15", "30 min")
	f.assertReply("/log with the dog", intent.LogWalk, "how long")
	f.assertReply("dogs", intent.ListDogs, "Luna: 0 of 60 min today")
	f.assertReply("routes", intent.ListRoutes, "No routes yet")
	f.assertReply("/year 2001", intent.ReviewYear, "No walks in 2001")
	f.assertIdeas()
}

func TestUndo_KeepsRecordingThatReplacedLoggedWalk(t *testing.T) {
	f := newFixture(t)
	f.assertReply("log a 30 minute walk", intent.LogWalk, "30 min")
	f.AdvanceClock(150 * time.Minute)
	f.importWalk(0, 2000)
	f.assertReply("/undo", intent.Undo)
	f.assertReply("how long was my last walk", intent.WalkStats, "2.00 km")
}
