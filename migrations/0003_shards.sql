-- +goose Up

-- Lets the processes that share a database take turns, as at identifying.
CREATE TABLE turns (
    name     TEXT PRIMARY KEY,
    taken_at BIGINT NOT NULL -- Unix milliseconds
);
