-- +goose Up

-- Wiki pages that are out of date, by page ID. A second change takes a new seq.
CREATE TABLE stale_pages (
    seq      INTEGER PRIMARY KEY AUTOINCREMENT,
    page_id  TEXT NOT NULL UNIQUE,
    stale_at INTEGER NOT NULL
) STRICT;

CREATE INDEX ideas_by_episode ON ideas (episode_id) WHERE episode_id != '';

-- Each pending page write becomes a row. A periodic task queues the job that writes them.
WITH jobs AS (SELECT args ->> 'name' AS name, args FROM river_job WHERE finalized_at IS NULL)
INSERT OR IGNORE INTO stale_pages (page_id, stale_at)
SELECT 'idea:' || (args ->> 'arg'), 0 FROM jobs WHERE name = 'idea.publish'
UNION ALL SELECT 'photo:' || (args ->> 'arg'), 0 FROM jobs WHERE name = 'photo.publish'
UNION ALL SELECT 'source:' || (args ->> '$.arg.episode_id'), 0 FROM jobs WHERE name IN ('episode.pages', 'episode.file')
UNION ALL SELECT 'concept:' || value, 0 FROM jobs, json_each(args, '$.arg.former') WHERE name = 'episode.pages' AND value != ''
UNION ALL SELECT 'walk:' || walk_id, 0 FROM stale_walk_pages;

-- recap.pages also announced the badges of imported walks.
UPDATE river_job SET args = jsonb_set(args, '$.name', 'report.badges')
WHERE args ->> 'name' = 'recap.pages' AND EXISTS (SELECT 1 FROM stale_walk_pages JOIN walks ON walks.id = walk_id WHERE counts);

DELETE FROM river_job WHERE args ->> 'name' IN ('idea.publish', 'photo.publish', 'episode.pages', 'episode.file', 'recap.pages');

DROP TABLE stale_walk_pages;
