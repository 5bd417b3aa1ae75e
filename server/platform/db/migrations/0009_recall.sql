-- +goose Up
-- Searchable stretches of transcripts and wiki pages. All of it can be rebuilt.
CREATE TABLE passages (
    seq        INTEGER PRIMARY KEY,
    origin     TEXT NOT NULL, -- transcript, own (the owner's writing) or generated
    page_id    TEXT NOT NULL DEFAULT '',
    episode_id TEXT REFERENCES episodes (id) ON DELETE CASCADE,
    title      TEXT NOT NULL,
    text       TEXT NOT NULL,
    marks      TEXT NOT NULL DEFAULT '[]' -- the time at which each segment's first word is said
) STRICT;
CREATE INDEX passages_by_page ON passages (page_id) WHERE page_id != '';
CREATE INDEX passages_by_episode ON passages (episode_id) WHERE episode_id IS NOT NULL;

CREATE VIRTUAL TABLE passages_fts USING fts5 (
    title, text, content = 'passages', content_rowid = 'seq', tokenize = 'porter unicode61 remove_diacritics 2'
);

-- +goose StatementBegin
CREATE TRIGGER passages_inserted AFTER INSERT ON passages BEGIN
    INSERT INTO passages_fts (rowid, title, text) VALUES (new.seq, new.title, new.text);
END;
CREATE TRIGGER passages_erased AFTER DELETE ON passages BEGIN
    INSERT INTO passages_fts (passages_fts, rowid, title, text) VALUES ('delete', old.seq, old.title, old.text);
END;
-- +goose StatementEnd

-- The state of each wiki file when it was last indexed.
CREATE TABLE indexed_pages (
    id    TEXT PRIMARY KEY,
    stamp TEXT NOT NULL
) STRICT, WITHOUT ROWID;
