-- +goose Up

-- The due time is kept, so that a reminder that is moved comes up again.
CREATE TABLE idea_reminders_done (
    idea_id TEXT PRIMARY KEY REFERENCES ideas (id) ON DELETE CASCADE,
    due_at  INTEGER NOT NULL
) STRICT;

CREATE INDEX ideas_reminding ON ideas (remind_at) WHERE remind_at IS NOT NULL;
