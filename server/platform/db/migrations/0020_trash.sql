-- +goose Up

-- The rows that Tx.ArchiveRow copied, one value per row. A migration that renames
-- a table or a column, or converts its values, must apply the same change here.
CREATE TABLE archived_values (
    archive_key TEXT NOT NULL,
    table_name  TEXT NOT NULL,
    row_index   INTEGER NOT NULL,
    column_name TEXT NOT NULL,
    value       ANY,
    PRIMARY KEY (archive_key, table_name, row_index, column_name)
) STRICT;

-- Episodes whose rows are in archived_values.
CREATE TABLE deleted_episodes (
    id         TEXT PRIMARY KEY,
    title      TEXT NOT NULL,
    added_at   INTEGER NOT NULL,
    audio_file TEXT NOT NULL,
    deleted_at INTEGER NOT NULL
) STRICT;

-- deleted_at is set from deletion until erasure. The tombstone then has only deleted or removed set.
ALTER TABLE photos ADD COLUMN deleted_at INTEGER;
ALTER TABLE listen_marks ADD COLUMN deleted_at INTEGER;
CREATE INDEX photos_deleted ON photos (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE INDEX listen_marks_deleted ON listen_marks (deleted_at) WHERE deleted_at IS NOT NULL;

-- The next purge removes what earlier deletions left in files and in free pages.
UPDATE photos SET deleted_at = 0 WHERE deleted;
INSERT INTO settings (key, value) VALUES ('trash.needs_compaction', 'true');

DELETE FROM river_job WHERE args ->> 'name' = 'idea.erase';
