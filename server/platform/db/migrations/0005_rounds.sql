-- +goose Up
CREATE TABLE questions (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    episode_id  TEXT NOT NULL REFERENCES episodes (id) ON DELETE CASCADE,
    question    TEXT NOT NULL,
    prompt      TEXT NOT NULL,
    kind        TEXT NOT NULL,
    by_code     INTEGER NOT NULL,
    state       TEXT NOT NULL DEFAULT 'new' CHECK (state IN ('new', 'asked', 'retired')),
    -- The rest is worked out from reviews.
    stability   REAL,
    reviewed_at INTEGER,
    due_at      INTEGER,
    missed      INTEGER NOT NULL DEFAULT 0,
    UNIQUE (episode_id, prompt)
) STRICT;
CREATE INDEX questions_new ON questions (episode_id) WHERE state = 'new' AND kind = 'choice';
CREATE INDEX questions_due ON questions (due_at) WHERE state = 'asked';
CREATE INDEX questions_missed ON questions (reviewed_at) WHERE state = 'asked' AND missed;

CREATE TABLE reviews (
    id          TEXT PRIMARY KEY,
    question_id INTEGER NOT NULL REFERENCES questions (id) ON DELETE CASCADE,
    at          INTEGER NOT NULL,
    rating      INTEGER NOT NULL,
    was_due     INTEGER NOT NULL
) STRICT;
CREATE INDEX reviews_of_question ON reviews (question_id, at);
CREATE INDEX reviews_by_time ON reviews (at);

CREATE TABLE rounds (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    kind       TEXT NOT NULL CHECK (kind IN ('quiz', 'retake', 'review', 'missed')),
    episode_id TEXT REFERENCES episodes (id) ON DELETE CASCADE,
    -- The highest one marks the round that was played last.
    touched    INTEGER NOT NULL,
    score      INTEGER,
    out_of     INTEGER
) STRICT;
CREATE INDEX rounds_by_touch ON rounds (touched);
CREATE INDEX rounds_of_episode ON rounds (episode_id);

CREATE TABLE turns (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    round_id    INTEGER NOT NULL REFERENCES rounds (id) ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    question_id INTEGER NOT NULL REFERENCES questions (id) ON DELETE CASCADE,
    -- The question as it was shown, with its choices in that order.
    question    TEXT NOT NULL,
    state       TEXT NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'graded', 'skipped', 'void')),
    asked_at    INTEGER NOT NULL,
    hinted      INTEGER NOT NULL DEFAULT 0,
    answer      TEXT,
    points      INTEGER NOT NULL DEFAULT 0,
    max_points  INTEGER NOT NULL,
    feedback    TEXT NOT NULL DEFAULT '',
    graded_by   TEXT NOT NULL DEFAULT '',
    UNIQUE (round_id, number)
) STRICT;
CREATE INDEX turns_open ON turns (round_id) WHERE state = 'open';
CREATE INDEX turns_of_question ON turns (question_id);
