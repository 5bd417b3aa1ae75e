-- +goose Up

-- Each phone of a logger app has its own stream and its own recordings.
ALTER TABLE walks ADD COLUMN device TEXT NOT NULL DEFAULT '';

CREATE TABLE device_streams (
    source   TEXT NOT NULL,
    device   TEXT NOT NULL DEFAULT '',
    hour     INTEGER NOT NULL,
    heard_at INTEGER NOT NULL,
    fixes    BLOB NOT NULL,
    PRIMARY KEY (source, device, hour)
) STRICT;

INSERT INTO device_streams (source, hour, heard_at, fixes) SELECT source, hour, heard_at, fixes FROM walk_streams;
DROP TABLE walk_streams;
ALTER TABLE device_streams RENAME TO walk_streams;
CREATE INDEX walk_streams_by_age ON walk_streams (heard_at);
