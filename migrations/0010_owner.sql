-- +goose Up

-- The Discord application whose data this is. The playground has an ID of its own.
CREATE TABLE owner (
    only_row       BIGINT PRIMARY KEY CHECK (only_row = 1),
    application_id TEXT NOT NULL
);
