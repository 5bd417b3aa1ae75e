-- +goose Up
CREATE TABLE episodes (
    id           TEXT PRIMARY KEY,
    title        TEXT NOT NULL,
    show         TEXT NOT NULL DEFAULT '',
    added_at     INTEGER NOT NULL DEFAULT 0,
    -- When the owner last sent it although it was already here.
    resent_at    INTEGER NOT NULL DEFAULT 0,
    -- A podcast.Episode. Its addresses may hold secrets, so it is never shown.
    source       TEXT NOT NULL DEFAULT '{}',
    -- Came from a followed show: nobody is waiting for it.
    unasked      INTEGER NOT NULL DEFAULT 0,
    -- Names the one job that may change the episode next. Any other does nothing.
    step         INTEGER NOT NULL DEFAULT 0,
    stage        TEXT NOT NULL DEFAULT 'queued',
    progress     REAL NOT NULL DEFAULT 0,
    eta_s        REAL NOT NULL DEFAULT 0,
    problem      TEXT NOT NULL DEFAULT '',
    told_at      INTEGER,
    audio_file   TEXT NOT NULL DEFAULT '',
    audio_bytes  INTEGER NOT NULL DEFAULT 0,
    audio_at     INTEGER,
    duration_s   REAL NOT NULL DEFAULT 0,
    chapters     TEXT NOT NULL DEFAULT '[]',
    language     TEXT NOT NULL DEFAULT '',
    -- Where the next chunk of speech starts.
    listened_s   REAL NOT NULL DEFAULT 0,
    transcribed  INTEGER NOT NULL DEFAULT 0,
    timed        INTEGER NOT NULL DEFAULT 0,
    -- The length of the transcript, estimated when it has no times.
    spoken_s     REAL NOT NULL DEFAULT 0,
    -- The transcript was made from the very file in audio_file.
    times_exact  INTEGER NOT NULL DEFAULT 0,
    -- Who wrote the quiz; empty until there is one.
    made_by      TEXT NOT NULL DEFAULT '',
    awaits_model INTEGER NOT NULL DEFAULT 0,
    -- How many parts have their notes, and how many stretches their questions.
    noted        INTEGER NOT NULL DEFAULT 0,
    stocked      INTEGER NOT NULL DEFAULT 0,
    -- The notes are in the wiki.
    filed        INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX episodes_by_age ON episodes (added_at);

-- Every name that an episode is known by, hashed: feed and guid, audio address, share link.
CREATE TABLE episode_keys (
    key        TEXT PRIMARY KEY,
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX episode_keys_by_episode ON episode_keys (episode_id);

CREATE TABLE episode_segments (
    id         INTEGER PRIMARY KEY,
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    start_s    REAL NOT NULL,
    end_s      REAL NOT NULL,
    text       TEXT NOT NULL,
    speaker    TEXT NOT NULL
) STRICT;
CREATE INDEX episode_segments_by_time ON episode_segments (episode_id, start_s);

CREATE TABLE episode_notes (
    id           INTEGER PRIMARY KEY,
    episode_id   TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    part         INTEGER NOT NULL,
    concept_slug TEXT NOT NULL,
    note         TEXT NOT NULL
) STRICT;
CREATE INDEX episode_notes_by_episode ON episode_notes (episode_id, part);
CREATE INDEX episode_notes_by_concept ON episode_notes (concept_slug);

-- The passages that already have a question.
CREATE TABLE episode_quotes (
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    quote      TEXT NOT NULL,
    start_s    REAL NOT NULL,
    made_by    TEXT NOT NULL
) STRICT;
CREATE INDEX episode_quotes_by_episode ON episode_quotes (episode_id);

-- The moments before which a question was asked for.
CREATE TABLE episode_marks (
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    position_s REAL NOT NULL,
    PRIMARY KEY (episode_id, position_s)
) STRICT, WITHOUT ROWID;

-- Moments shared from another player.
CREATE TABLE episode_moments (
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    position_s INTEGER NOT NULL,
    shared_at  INTEGER NOT NULL,
    note       TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (episode_id, position_s)
) STRICT;

-- Links that were received and are not yet looked up.
CREATE TABLE episode_links (
    key   TEXT PRIMARY KEY,
    share TEXT NOT NULL
) STRICT;

CREATE TABLE episode_choices (
    token      TEXT PRIMARY KEY,
    source     TEXT NOT NULL,
    position_s REAL NOT NULL,
    offered_at INTEGER NOT NULL
) STRICT;

CREATE TABLE shows (
    id         TEXT PRIMARY KEY,
    feed_url   TEXT NOT NULL,
    title      TEXT NOT NULL,
    -- Only episodes published after this are fetched.
    seen_until INTEGER NOT NULL,
    queued_at  INTEGER NOT NULL,
    checked_at INTEGER,
    problem    TEXT NOT NULL DEFAULT ''
) STRICT;
