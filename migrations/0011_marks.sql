-- What /forget-me leaves behind, so that it gives no second try and resets no limit.

-- +goose Up

CREATE TABLE marks (
    hash       TEXT PRIMARY KEY, -- keyed, of a person's ID and one fact about them
    amount     BIGINT NOT NULL,
    expires_at BIGINT NOT NULL   -- Unix seconds
);
CREATE INDEX marks_by_expiry ON marks (expires_at);

-- The hashes' key, which is made when the first person is forgotten. A removal stays in the
-- table removed, with such a hash as its user_id.
CREATE TABLE mark_key (
    id     BIGINT PRIMARY KEY CHECK (id = 1),
    secret TEXT NOT NULL
);
