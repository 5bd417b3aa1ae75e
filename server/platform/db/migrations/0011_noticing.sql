-- +goose Up

-- walk_id is the recording that the phone named, which may not have arrived yet.
CREATE TABLE missions_done (
    walk_id  TEXT NOT NULL,
    mission  TEXT NOT NULL,
    at       INTEGER NOT NULL,
    idea_id  TEXT NOT NULL,
    photo_id TEXT NOT NULL,
    PRIMARY KEY (walk_id, mission)
) STRICT;

-- A deleted photo keeps a row without its file or words, so that a repeated
-- upload does not bring it back.
CREATE TABLE photos (
    id         TEXT PRIMARY KEY,
    at         INTEGER NOT NULL,
    file       TEXT NOT NULL UNIQUE,
    width      INTEGER NOT NULL,
    height     INTEGER NOT NULL,
    caption    TEXT NOT NULL,
    walk_id    TEXT NOT NULL,
    lat        REAL,
    lon        REAL,
    labels     TEXT NOT NULL DEFAULT '[]',
    guessed_by TEXT NOT NULL DEFAULT '',    -- the model, until the owner settles the labels
    settled    INTEGER NOT NULL DEFAULT 0,
    deleted    INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX photos_by_time ON photos (at);
CREATE INDEX photos_by_walk ON photos (walk_id);
