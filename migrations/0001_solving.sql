-- Times are Unix seconds. Discord's IDs are text. A server_id of '' stands for
-- a DM, or for a server that has not added the bot.

-- +goose Up

-- The cache. Any row may be dropped at any time.
CREATE TABLE results (
    request_hash TEXT PRIMARY KEY,
    version      BIGINT NOT NULL, -- of the game's solver
    bytes        BIGINT NOT NULL, -- what the row counts against the cache's cap
    used_at      BIGINT NOT NULL,
    answer       BYTEA  NOT NULL  -- gzip of a solvers.Answer in JSON
);
CREATE INDEX results_by_use ON results (used_at, request_hash, bytes);

-- What buttons and boards refer to.
CREATE TABLE requests (
    hash    TEXT PRIMARY KEY,
    game    TEXT   NOT NULL,
    flags   TEXT   NOT NULL, -- separated by spaces
    moves   TEXT   NOT NULL, -- separated by spaces
    bytes   BIGINT NOT NULL,
    used_at BIGINT NOT NULL,
    puzzle  BYTEA  NOT NULL  -- gzip of the canonical text
);
CREATE INDEX requests_by_use ON requests (used_at, hash, bytes);

CREATE TABLE members (
    server_id TEXT NOT NULL,
    user_id   TEXT NOT NULL,
    name      TEXT NOT NULL, -- as last shown in that server
    PRIMARY KEY (server_id, user_id)
);

-- The first time that a person brought a puzzle to a server.
CREATE TABLE solves (
    server_id    TEXT   NOT NULL,
    user_id      TEXT   NOT NULL,
    puzzle_hash  TEXT   NOT NULL,
    game         TEXT   NOT NULL,
    size         BIGINT NOT NULL, -- as the game declares it
    size_label   TEXT   NOT NULL,
    request_hash TEXT,            -- NULL while it was only solved in private
    solved_at    BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id, puzzle_hash)
);
CREATE INDEX solves_by_size ON solves (server_id, game, size DESC, solved_at, user_id);
CREATE INDEX solves_by_user ON solves (user_id);
CREATE INDEX solves_by_request ON solves (request_hash);
