-- +goose Up

-- The two orders from which the next quiz's episode is chosen.
CREATE INDEX episodes_by_sending ON episodes (max(iif(unasked, 0, added_at), resent_at));
CREATE INDEX reaches_by_lead ON reaches (leads_at);

CREATE INDEX ideas_deleted ON ideas (seq) WHERE deleted_at IS NOT NULL;
CREATE INDEX ideas_waiting ON ideas (seq) WHERE state = 'waiting' AND deleted_at IS NULL;
