-- +goose Up

-- One row for each recording. A recording with a duplicate_of is another view
-- of that walk: it lends its fixes and is never shown or counted itself.
CREATE TABLE walks (
    id            TEXT PRIMARY KEY,
    kind          TEXT NOT NULL,
    source        TEXT NOT NULL,
    state         TEXT NOT NULL,
    zone          TEXT NOT NULL,
    day           TEXT NOT NULL,
    recorded_from INTEGER NOT NULL, -- this recording alone
    recorded_to   INTEGER NOT NULL,
    trim_from     INTEGER,
    trim_to       INTEGER,
    started_at    INTEGER NOT NULL, -- with its duplicates, after any trim
    ended_at      INTEGER NOT NULL,
    heard_at      INTEGER NOT NULL,
    deleted_at    INTEGER,
    stopped       INTEGER NOT NULL, -- ended by the owner, not by silence
    announced     INTEGER NOT NULL,
    choice        INTEGER,          -- the owner's word on whether it counts
    counts        INTEGER NOT NULL,
    short         INTEGER NOT NULL,
    approximate   INTEGER NOT NULL,
    clips         INTEGER NOT NULL,
    duplicate_of  TEXT NOT NULL,
    method        INTEGER NOT NULL,
    fixes         INTEGER NOT NULL,
    distance_m    REAL NOT NULL,
    elapsed_s     REAL NOT NULL,
    outside_s     REAL NOT NULL,
    moving_s      REAL NOT NULL,
    untracked_s   REAL NOT NULL,
    bridged_m     REAL NOT NULL,
    left_out_m    REAL NOT NULL,
    climb_m       REAL NOT NULL,
    new_ground_m  REAL NOT NULL,
    sketch        BLOB NOT NULL
) STRICT;

CREATE INDEX walks_shown ON walks (started_at) WHERE deleted_at IS NULL AND duplicate_of = '';
CREATE INDEX walks_recorded ON walks (recorded_from);
CREATE INDEX walks_by_day ON walks (day, distance_m, outside_s, counts) WHERE counts;
CREATE INDEX walks_by_length ON walks (distance_m) WHERE counts;
CREATE INDEX walks_on_new_ground ON walks (started_at) WHERE new_ground_m > 0;
CREATE INDEX walks_open ON walks (heard_at) WHERE state = 'open';
CREATE INDEX walks_deleted ON walks (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE INDEX walks_duplicates ON walks (duplicate_of) WHERE duplicate_of != '';

-- The raw fixes, as track.Pack writes them.
CREATE TABLE walk_fixes (
    walk_id TEXT PRIMARY KEY,
    fixes   BLOB NOT NULL
) STRICT;

-- What the last measuring drew: a line for the map, and the ground covered.
CREATE TABLE walk_shapes (
    walk_id TEXT PRIMARY KEY,
    route   BLOB NOT NULL,
    cells   TEXT NOT NULL, -- every map cell that it touched
    prints  TEXT NOT NULL  -- how many of its footprints fell in each of them
) STRICT;

-- Every map cell that a counted walk has touched, and the first to do so.
CREATE TABLE walk_ground (
    cell   INTEGER PRIMARY KEY,
    visits INTEGER NOT NULL,
    finder TEXT NOT NULL
) STRICT;

-- Each run of consecutive days with a counted walk, in days since 1970.
CREATE TABLE walk_streaks (
    first_day INTEGER PRIMARY KEY,
    last_day  INTEGER NOT NULL
) STRICT;

CREATE INDEX walk_streaks_by_length ON walk_streaks (last_day - first_day);

-- What loggers have sent lately, by the hour, to be cut into walks.
CREATE TABLE walk_streams (
    source   TEXT NOT NULL,
    hour     INTEGER NOT NULL,
    heard_at INTEGER NOT NULL,
    fixes    BLOB NOT NULL,
    PRIMARY KEY (source, hour)
) STRICT;

CREATE INDEX walk_streams_by_age ON walk_streams (heard_at);

-- Running totals of the counted walks, kept by the triggers below.
CREATE TABLE walk_totals (
    kind         TEXT PRIMARY KEY,
    walks        INTEGER NOT NULL DEFAULT 0,
    distance_m   REAL NOT NULL DEFAULT 0,
    outside_s    REAL NOT NULL DEFAULT 0,
    new_ground_m REAL NOT NULL DEFAULT 0
) STRICT;

INSERT INTO walk_totals (kind) VALUES ('podcast'), ('dog'), ('plain');

-- +goose StatementBegin
CREATE TRIGGER walk_added AFTER INSERT ON walks WHEN new.counts BEGIN
    UPDATE walk_totals SET walks = walks + 1, distance_m = distance_m + new.distance_m,
        outside_s = outside_s + new.outside_s, new_ground_m = new_ground_m + new.new_ground_m
    WHERE kind = new.kind;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER walk_changed AFTER UPDATE ON walks BEGIN
    UPDATE walk_totals SET walks = walks - 1, distance_m = distance_m - old.distance_m,
        outside_s = outside_s - old.outside_s, new_ground_m = new_ground_m - old.new_ground_m
    WHERE old.counts AND kind = old.kind;
    UPDATE walk_totals SET walks = walks + 1, distance_m = distance_m + new.distance_m,
        outside_s = outside_s + new.outside_s, new_ground_m = new_ground_m + new.new_ground_m
    WHERE new.counts AND kind = new.kind;
END;
-- +goose StatementEnd
