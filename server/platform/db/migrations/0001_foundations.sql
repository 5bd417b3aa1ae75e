-- +goose Up
CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- A notice waits while its revision is ahead of the one delivered.
CREATE TABLE notices (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    key        TEXT UNIQUE,
    message    TEXT NOT NULL,
    posted_at  INTEGER NOT NULL,
    revision   INTEGER NOT NULL DEFAULT 1,
    delivered  INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX notices_waiting ON notices (id) WHERE revision > delivered;
CREATE INDEX notices_by_message ON notices (message_id);
