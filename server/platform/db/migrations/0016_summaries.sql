-- +goose Up
CREATE TABLE episode_summaries (
    episode_id TEXT PRIMARY KEY REFERENCES episodes ON DELETE CASCADE,
    -- A quiz.Summary.
    summary    TEXT NOT NULL
) STRICT;

-- The language model's work on an episode so far.
CREATE TABLE episode_outlines (
    episode_id     TEXT PRIMARY KEY REFERENCES episodes ON DELETE CASCADE,
    prompt_version INTEGER NOT NULL,
    is_complete    INTEGER NOT NULL,
    -- A quiz.Outline.
    outline        TEXT NOT NULL
) STRICT;

-- A model is credited only if it wrote most of the episode's multiple-choice questions.
UPDATE episodes SET made_by = 'code' WHERE made_by != '' AND id IN (
    SELECT episode_id FROM questions WHERE kind = 'choice' GROUP BY episode_id HAVING 2 * sum(by_code) >= count(*));
