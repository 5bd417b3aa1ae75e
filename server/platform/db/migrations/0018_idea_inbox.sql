-- +goose Up

ALTER TABLE ideas ADD COLUMN kind TEXT NOT NULL DEFAULT '';
ALTER TABLE ideas ADD COLUMN pinned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE ideas ADD COLUMN archived INTEGER NOT NULL DEFAULT 0;
ALTER TABLE ideas ADD COLUMN outline TEXT;
CREATE INDEX ideas_pinned ON ideas (at) WHERE pinned;

-- remind_at is the next or only occurrence, and remind_sent_at the last one that was sent and is not done.
ALTER TABLE ideas ADD COLUMN remind_state TEXT NOT NULL DEFAULT '';
ALTER TABLE ideas ADD COLUMN remind_task TEXT NOT NULL DEFAULT '';
ALTER TABLE ideas ADD COLUMN remind_rule TEXT NOT NULL DEFAULT '';
ALTER TABLE ideas ADD COLUMN remind_sent_at INTEGER;

-- A reminder had a row in reminders until it was sent, and was listed for 30 days after that.
UPDATE ideas SET remind_state = 'scheduled' WHERE remind_at IS NOT NULL;
UPDATE ideas SET remind_sent_at = remind_at WHERE remind_at IS NOT NULL AND 'idea:' || id NOT IN (SELECT subject FROM reminders);
UPDATE ideas SET remind_state = 'done', remind_sent_at = NULL WHERE remind_at IS NOT NULL AND (
    remind_sent_at < (unixepoch() - 30 * 86400) * 1000
    OR EXISTS (SELECT 1 FROM idea_reminders_done WHERE idea_id = id AND abs(due_at - remind_at) < 1000));
DROP TABLE reminders;
DROP TABLE idea_reminders_done;
DROP INDEX ideas_reminding;
CREATE INDEX ideas_reminding ON ideas (remind_state, remind_at) WHERE remind_state != '';

CREATE TABLE idea_tasks (
    seq     INTEGER PRIMARY KEY,
    id      TEXT NOT NULL UNIQUE,
    idea_id TEXT NOT NULL REFERENCES ideas (id) ON DELETE CASCADE,
    text    TEXT NOT NULL,
    quote   TEXT NOT NULL,
    done_at INTEGER
) STRICT;
CREATE INDEX idea_tasks_by_idea ON idea_tasks (idea_id);

-- The text and reminder that an idea had before each edit.
CREATE TABLE idea_revisions (
    seq         INTEGER PRIMARY KEY,
    idea_id     TEXT NOT NULL REFERENCES ideas (id) ON DELETE CASCADE,
    text        TEXT NOT NULL,
    reminder    TEXT NOT NULL,
    replaced_at INTEGER NOT NULL
) STRICT;
CREATE INDEX idea_revisions_by_idea ON idea_revisions (idea_id);
