-- +goose Up
-- A walk has a row from its end until its message is too old to be kept current.
CREATE TABLE recaps (
    walk_id     TEXT PRIMARY KEY,
    finished_at INTEGER NOT NULL,
    posted      INTEGER NOT NULL DEFAULT 0,
    -- The most clips it has had, so that a deleted one is not waited for.
    clips_seen  INTEGER NOT NULL DEFAULT 0,
    streak_days INTEGER NOT NULL DEFAULT 0,
    badges      TEXT NOT NULL DEFAULT '[]',
    picture     TEXT NOT NULL DEFAULT ''
) STRICT;

-- Walks whose wiki page is out of date. A second change takes a new mark.
CREATE TABLE stale_walk_pages (
    mark      INTEGER PRIMARY KEY AUTOINCREMENT,
    walk_id   TEXT NOT NULL UNIQUE,
    marked_at INTEGER NOT NULL
) STRICT;
