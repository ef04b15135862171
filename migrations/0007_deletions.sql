-- +goose Up

-- Deletions that were decided and are not finished. A row goes in the transaction that finds nothing left to delete.
CREATE TABLE deletions (
    kind TEXT NOT NULL, -- user or server
    id   TEXT NOT NULL,
    PRIMARY KEY (kind, id)
);

CREATE INDEX servers_left ON servers (left_at) WHERE left_at IS NOT NULL;
CREATE INDEX plays_of_contests ON plays (user_id, contest) WHERE contest IS NOT NULL;
