-- +goose Up
CREATE TABLE ideas (
    seq           INTEGER PRIMARY KEY,
    id            TEXT NOT NULL UNIQUE,
    at            INTEGER NOT NULL,
    state         TEXT NOT NULL,
    problem       TEXT NOT NULL DEFAULT '',
    raw           TEXT NOT NULL DEFAULT '',
    text          TEXT NOT NULL DEFAULT '',
    title         TEXT NOT NULL DEFAULT '',
    titled_by     TEXT NOT NULL DEFAULT '',
    tags          TEXT NOT NULL DEFAULT '[]',
    audio         TEXT NOT NULL DEFAULT '',
    duration_s    REAL NOT NULL DEFAULT 0,
    -- What the phone said, which may name a walk that has yet to arrive.
    given_walk_id TEXT NOT NULL DEFAULT '',
    given_lat     REAL,
    given_lon     REAL,
    -- The same, completed from the walk under way at the time.
    walk_id       TEXT NOT NULL DEFAULT '',
    lat           REAL,
    lon           REAL,
    episode_id    TEXT NOT NULL DEFAULT '',
    episode_s     REAL NOT NULL DEFAULT 0,
    query         TEXT NOT NULL DEFAULT '',
    searching     INTEGER NOT NULL DEFAULT 0,
    results       TEXT NOT NULL DEFAULT '[]',
    search_note   TEXT NOT NULL DEFAULT '',
    remind_at     INTEGER,
    deleted_at    INTEGER
) STRICT;
CREATE INDEX ideas_by_time ON ideas (at);
CREATE INDEX ideas_by_walk ON ideas (walk_id, at);
CREATE INDEX ideas_spoken ON ideas (state) WHERE state = 'ready' AND audio != '' AND deleted_at IS NULL;

CREATE VIRTUAL TABLE ideas_fts USING fts5 (
    text, title, tags, content = 'ideas', content_rowid = 'seq', tokenize = 'porter unicode61 remove_diacritics 2'
);

-- +goose StatementBegin
CREATE TRIGGER ideas_inserted AFTER INSERT ON ideas BEGIN
    INSERT INTO ideas_fts (rowid, text, title, tags) VALUES (new.seq, new.text, new.title, new.tags);
END;
CREATE TRIGGER ideas_reworded AFTER UPDATE OF text, title, tags ON ideas BEGIN
    INSERT INTO ideas_fts (ideas_fts, rowid, text, title, tags) VALUES ('delete', old.seq, old.text, old.title, old.tags);
    INSERT INTO ideas_fts (rowid, text, title, tags) VALUES (new.seq, new.text, new.title, new.tags);
END;
CREATE TRIGGER ideas_erased AFTER DELETE ON ideas BEGIN
    INSERT INTO ideas_fts (ideas_fts, rowid, text, title, tags) VALUES ('delete', old.seq, old.text, old.title, old.tags);
END;
-- +goose StatementEnd

-- Names from the owner's corrections, for the transcriber.
CREATE TABLE taught_words (
    seq  INTEGER PRIMARY KEY,
    word TEXT NOT NULL UNIQUE COLLATE NOCASE
) STRICT;

-- Each web search that counts towards a limit.
CREATE TABLE web_searches (
    seq     INTEGER PRIMARY KEY,
    walk_id TEXT NOT NULL,
    at      INTEGER NOT NULL
) STRICT;
CREATE INDEX web_searches_by_walk ON web_searches (walk_id);
CREATE INDEX web_searches_by_time ON web_searches (at);

CREATE TABLE reminders (
    subject TEXT PRIMARY KEY,
    task    TEXT NOT NULL,
    due_at  INTEGER NOT NULL
) STRICT;
