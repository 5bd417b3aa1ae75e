-- +goose Up

-- What the owner has said or shown about their listening to an episode.
CREATE TABLE reaches (
    episode_id TEXT PRIMARY KEY REFERENCES episodes ON DELETE CASCADE,
    -- How far they got in another player. Zero is unknown.
    heard_s    REAL NOT NULL DEFAULT 0,
    asked      INTEGER NOT NULL DEFAULT 0,
    -- When they last listened, or said that they had.
    heard_at   INTEGER NOT NULL DEFAULT 0,
    -- The episode goes ahead of any that was sent before this time.
    leads_at   INTEGER NOT NULL DEFAULT 0
) STRICT;

-- What the app played. Its walk and place follow from its time, so they are
-- right whichever device recorded the route, and go when the route does.
CREATE TABLE listen_stretches (
    id         TEXT PRIMARY KEY,
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    from_s     REAL NOT NULL,
    to_s       REAL NOT NULL,
    at         INTEGER NOT NULL,
    until      INTEGER NOT NULL
) STRICT;
CREATE INDEX listen_stretches_by_episode ON listen_stretches (episode_id, from_s);
CREATE INDEX listen_stretches_by_time ON listen_stretches (at);

-- The moments at which the owner marked a passage, or had the idea that idea_id names.
CREATE TABLE listen_marks (
    id         TEXT PRIMARY KEY,
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    position_s REAL NOT NULL,
    at         INTEGER NOT NULL,
    idea_id    TEXT NOT NULL,
    -- The row stays, so that a repeated upload cannot bring the mark back.
    removed    INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX listen_marks_by_episode ON listen_marks (episode_id, position_s);
CREATE INDEX listen_marks_by_time ON listen_marks (at);

-- Reviews answered aloud. The audio goes once it has been heard.
CREATE TABLE listen_answers (
    id      TEXT PRIMARY KEY,
    card_id INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    -- In the order in which they were read out.
    choices TEXT NOT NULL,
    audio   BLOB
) STRICT;
