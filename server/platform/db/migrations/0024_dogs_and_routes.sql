-- +goose Up

-- deleted_at is set from deletion until erasure. The tombstone then has only is_erased set.
CREATE TABLE dogs (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    goal_min   INTEGER NOT NULL,
    added_at   INTEGER NOT NULL,
    deleted_at INTEGER,
    is_erased  INTEGER NOT NULL DEFAULT 0,
    photo_hash TEXT NOT NULL DEFAULT '',
    photo      BLOB
) STRICT;

-- A JSON array, or JSON null. The app may name a dog that has not arrived yet.
ALTER TABLE walks ADD COLUMN dog_ids TEXT NOT NULL DEFAULT 'null';
ALTER TABLE walks ADD COLUMN with_dog INTEGER AS (kind = 'dog' OR json_array_length(dog_ids) > 0);
ALTER TABLE walks ADD COLUMN is_ride INTEGER NOT NULL DEFAULT 0;

ALTER TABLE walk_totals ADD COLUMN dog_walks INTEGER NOT NULL DEFAULT 0;
ALTER TABLE walk_totals ADD COLUMN dog_s REAL NOT NULL DEFAULT 0;
UPDATE walk_totals SET dog_walks = walks, dog_s = outside_s WHERE kind = 'dog';

-- +goose StatementBegin
CREATE TRIGGER dog_walk_added AFTER INSERT ON walks WHEN new.counts AND new.with_dog BEGIN
    UPDATE walk_totals SET dog_walks = dog_walks + 1, dog_s = dog_s + new.outside_s WHERE kind = new.kind;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER dog_walk_changed AFTER UPDATE ON walks WHEN old.with_dog OR new.with_dog BEGIN
    UPDATE walk_totals SET dog_walks = dog_walks - 1, dog_s = dog_s - old.outside_s
    WHERE old.counts AND old.with_dog AND kind = old.kind;
    UPDATE walk_totals SET dog_walks = dog_walks + 1, dog_s = dog_s + new.outside_s
    WHERE new.counts AND new.with_dog AND kind = new.kind;
END;
-- +goose StatementEnd

-- A set of walks along the same path. A new walk is compared with the reference walk, whose
-- centroid and distance are copied here. member_count includes deleted walks until they are erased.
CREATE TABLE walk_routes (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    name         TEXT NOT NULL DEFAULT '',
    member_count INTEGER NOT NULL DEFAULT 0,
    reference_id TEXT NOT NULL DEFAULT '',
    lat          REAL NOT NULL DEFAULT 0,
    lon          REAL NOT NULL DEFAULT 0,
    distance_m   REAL NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX walk_routes_by_centroid ON walk_routes (lat, lon, distance_m);

-- 0 means no route. The daemon assigns existing walks at startup.
ALTER TABLE walks ADD COLUMN route_id INTEGER NOT NULL DEFAULT 0;
CREATE INDEX walks_by_route ON walks (route_id, counts, started_at);
