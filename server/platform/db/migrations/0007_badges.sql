-- +goose Up

-- The badges that the owner has been told of. Whether one is earned is always
-- worked out from the totals, so a row here proves nothing.
CREATE TABLE badges_told (
    id      TEXT PRIMARY KEY,
    told_at INTEGER NOT NULL
) STRICT;
