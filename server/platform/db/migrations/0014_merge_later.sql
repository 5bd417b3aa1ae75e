-- +goose Up

-- A chore merges the index's segments, so that no upload waits for it.
INSERT INTO passages_fts (passages_fts, rank) VALUES ('automerge', 0);
