-- +goose Up

-- Recent messages in order of arrival. body holds the message, its interpretation, its reply and what it changed.
CREATE TABLE conversation_exchanges (
    seq         INTEGER PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE,
    received_at INTEGER NOT NULL,
    body        TEXT NOT NULL
) STRICT;
