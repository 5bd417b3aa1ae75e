-- +goose Up
ALTER TABLE episodes ADD COLUMN published_at INTEGER;
ALTER TABLE episodes ADD COLUMN image_url TEXT NOT NULL DEFAULT '';
-- The owner chose the title, so a feed does not replace it.
ALTER TABLE episodes ADD COLUMN renamed INTEGER NOT NULL DEFAULT 0;
-- A playback download is queued or running.
ALTER TABLE episodes ADD COLUMN audio_requested INTEGER NOT NULL DEFAULT 0;
-- Where playback resumes, as of resume_at.
ALTER TABLE episodes ADD COLUMN resume_s REAL NOT NULL DEFAULT 0;
ALTER TABLE episodes ADD COLUMN resume_at INTEGER;
ALTER TABLE episodes ADD COLUMN played INTEGER NOT NULL DEFAULT 0;
-- The sort key in the play queue, or NULL outside it.
ALTER TABLE episodes ADD COLUMN queue_rank REAL;
CREATE INDEX episodes_by_guid ON episodes (source ->> 'guid');
CREATE INDEX episodes_by_queue_rank ON episodes (queue_rank) WHERE queue_rank IS NOT NULL;

UPDATE episodes SET published_at = 1000 * unixepoch(source ->> 'published_at');
UPDATE episodes SET (resume_s, resume_at) = (SELECT to_s, until FROM listen_stretches WHERE episode_id = episodes.id ORDER BY until DESC LIMIT 1)
WHERE id IN (SELECT episode_id FROM listen_stretches);
UPDATE episodes SET played = 1, resume_s = 0 WHERE duration_s > 0 AND resume_s >= duration_s - min(30, duration_s / 20);

ALTER TABLE listen_marks ADD COLUMN title TEXT NOT NULL DEFAULT '';

-- A show that is not followed was opened or found in the directory, and expires.
ALTER TABLE shows ADD COLUMN followed INTEGER NOT NULL DEFAULT 1;
ALTER TABLE shows ADD COLUMN auto_prepare INTEGER NOT NULL DEFAULT 1;
-- The hash of feed_url. It equals id until the feed moves.
ALTER TABLE shows ADD COLUMN feed_key TEXT NOT NULL DEFAULT '';
ALTER TABLE shows ADD COLUMN author TEXT NOT NULL DEFAULT '';
ALTER TABLE shows ADD COLUMN description TEXT NOT NULL DEFAULT '';
ALTER TABLE shows ADD COLUMN image_url TEXT NOT NULL DEFAULT '';
-- The podcast.Validators of the feed in show_items.
ALTER TABLE shows ADD COLUMN validators TEXT NOT NULL DEFAULT '{}';
UPDATE shows SET feed_key = id;

-- Every item of a show's feed, whether or not it has been added as an episode.
CREATE TABLE show_items (
    id           TEXT PRIMARY KEY,
    show_id      TEXT NOT NULL REFERENCES shows ON DELETE CASCADE,
    published_at INTEGER,
    -- Orders items of one date: the item's index from the end of the feed.
    sequence     INTEGER NOT NULL,
    -- New, and neither added nor dismissed.
    in_inbox     INTEGER NOT NULL DEFAULT 0,
    search_title TEXT NOT NULL,
    search_notes TEXT NOT NULL,
    -- A podcast.Episode. Its addresses may hold secrets, so it is never shown.
    source       TEXT NOT NULL
) STRICT;
CREATE INDEX show_items_by_age ON show_items (show_id, published_at, sequence);
CREATE INDEX show_items_in_inbox ON show_items (published_at) WHERE in_inbox;
