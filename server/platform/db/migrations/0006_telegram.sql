-- +goose Up
-- Updates as Telegram sent them, in order of arrival. Update ids can start
-- again from a lower number, so they only tell repeats apart.
CREATE TABLE telegram_updates (
    seq         INTEGER PRIMARY KEY AUTOINCREMENT,
    update_id   INTEGER NOT NULL UNIQUE,
    body        TEXT NOT NULL,
    received_at INTEGER NOT NULL,
    -- 'slow' means that a job has taken it over.
    state       TEXT NOT NULL DEFAULT 'new' CHECK (state IN ('new', 'slow', 'done')),
    -- The words of a voice note, once it is transcribed.
    heard       TEXT,
    -- The question that it answers, so that a repeat cannot answer the next one.
    turn_id     INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX telegram_updates_new ON telegram_updates (seq) WHERE state = 'new';
