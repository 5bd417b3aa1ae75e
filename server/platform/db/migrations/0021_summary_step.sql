-- +goose Up

-- noted counted the 15-minute windows that had notes. It now says whether the notes step is complete.
UPDATE episodes SET noted = noted >= max(1, round(spoken_s / 900));
ALTER TABLE episodes DROP COLUMN stocked;
