-- +goose Up
DROP TABLE passages_fts;
DROP TABLE passages;
DELETE FROM indexed_pages;

-- Searchable spans of transcripts, ideas and wiki pages. All of it can be rebuilt.
CREATE TABLE passages (
    seq        INTEGER PRIMARY KEY,
    origin     TEXT NOT NULL, -- transcript, idea, own (the owner's writing in the wiki) or generated
    page_id    TEXT NOT NULL DEFAULT '',
    episode_id TEXT REFERENCES episodes (id) ON DELETE CASCADE,
    idea_id    TEXT REFERENCES ideas (id) ON DELETE CASCADE,
    title      TEXT NOT NULL,
    text       TEXT NOT NULL,
    -- Further words to match: an idea's tags, and text in an unspaced script with a space after each character.
    keywords   TEXT NOT NULL DEFAULT '',
    -- The byte offset and the time of each sentence.
    marks      TEXT NOT NULL DEFAULT '[]'
) STRICT;
CREATE INDEX passages_by_page ON passages (page_id) WHERE page_id != '';
CREATE INDEX passages_by_episode ON passages (episode_id) WHERE episode_id IS NOT NULL;
CREATE INDEX passages_by_idea ON passages (idea_id) WHERE idea_id IS NOT NULL;

CREATE VIRTUAL TABLE passages_fts USING fts5 (
    title, text, keywords, content = 'passages', content_rowid = 'seq', tokenize = 'porter unicode61 remove_diacritics 2'
);
-- A periodic task merges the index's segments, so that no upload waits for it.
INSERT INTO passages_fts (passages_fts, rank) VALUES ('automerge', 0);

CREATE TABLE passage_embeddings (
    seq       INTEGER PRIMARY KEY REFERENCES passages ON DELETE CASCADE,
    model     TEXT NOT NULL,
    -- The sign bit of each component.
    signature BLOB NOT NULL,
    -- One int8 per component.
    vector    BLOB NOT NULL
) STRICT;
CREATE INDEX passage_embeddings_signatures ON passage_embeddings (model, signature);

-- The work that the index has yet to do.
CREATE TABLE unembedded_passages (
    seq      INTEGER PRIMARY KEY REFERENCES passages ON DELETE CASCADE,
    priority INTEGER NOT NULL
) STRICT;
CREATE INDEX unembedded_passages_by_priority ON unembedded_passages (priority);
CREATE TABLE unindexed_ideas (id TEXT PRIMARY KEY REFERENCES ideas (id) ON DELETE CASCADE) STRICT;
CREATE TABLE unindexed_episodes (id TEXT PRIMARY KEY REFERENCES episodes ON DELETE CASCADE) STRICT;
INSERT INTO unindexed_ideas SELECT id FROM ideas;
INSERT INTO unindexed_episodes SELECT id FROM episodes WHERE transcribed;

-- Ideas are embedded first, and generated text last.
CREATE VIEW passage_priorities AS
SELECT seq, CASE origin WHEN 'idea' THEN 2 WHEN 'generated' THEN 0 ELSE 1 END AS priority FROM passages;

-- +goose StatementBegin
CREATE TRIGGER passages_inserted AFTER INSERT ON passages BEGIN
    INSERT INTO passages_fts (rowid, title, text, keywords) VALUES (new.seq, new.title, new.text, new.keywords);
    INSERT INTO unembedded_passages SELECT * FROM passage_priorities WHERE seq = new.seq;
END;
CREATE TRIGGER passages_erased AFTER DELETE ON passages BEGIN
    INSERT INTO passages_fts (passages_fts, rowid, title, text, keywords) VALUES ('delete', old.seq, old.title, old.text, old.keywords);
END;
CREATE TRIGGER ideas_inserted_for_search AFTER INSERT ON ideas BEGIN
    INSERT INTO unindexed_ideas VALUES (new.id) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER ideas_updated_for_search AFTER UPDATE OF text, title, tags, deleted_at ON ideas BEGIN
    DELETE FROM passages WHERE idea_id = new.id AND new.deleted_at IS NOT NULL;
    INSERT INTO unindexed_ideas VALUES (new.id) ON CONFLICT DO NOTHING;
END;
-- +goose StatementEnd

-- The embedding of the concept's name, for each note that has been compared with the other concepts.
CREATE TABLE concept_embeddings (
    note_id INTEGER PRIMARY KEY REFERENCES episode_notes ON DELETE CASCADE,
    model   TEXT NOT NULL,
    vector  BLOB NOT NULL
) STRICT;
