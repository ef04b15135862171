-- Times are Unix seconds, and days are UTC days since 1970-01-01. A switch is 0 or 1.

-- +goose Up

-- One puzzle a day, kept as text so that no change to a generator can alter it.
CREATE TABLE dailies (
    day       BIGINT PRIMARY KEY,
    game      TEXT NOT NULL,
    base_hash TEXT NOT NULL, -- what the bot refuses to solve that day
    puzzle    TEXT NOT NULL
);

-- A person's game of one puzzle.
CREATE TABLE plays (
    id         TEXT PRIMARY KEY,
    server_id  TEXT   NOT NULL, -- where it was begun, and where it counts
    user_id    TEXT   NOT NULL,
    game       TEXT   NOT NULL,
    level      TEXT   NOT NULL, -- easy, medium, hard, daily, or chosen by the player
    day        BIGINT,          -- of a daily
    par        BIGINT NOT NULL,
    revision   BIGINT NOT NULL, -- rises with every change
    moves      TEXT   NOT NULL, -- separated by spaces
    hints      BIGINT NOT NULL,
    hints_here BIGINT NOT NULL, -- of those, how many since the position last changed
    undos      BIGINT NOT NULL,
    outcome    TEXT   NOT NULL, -- '' while it is being played, then won or gave-up
    score      BIGINT NOT NULL, -- of a game that was won
    points     BIGINT NOT NULL,
    withheld   TEXT   NOT NULL, -- why a win earned less than its worth: '', known or capped
    updated_at BIGINT NOT NULL,
    puzzle     TEXT   NOT NULL
);
CREATE UNIQUE INDEX plays_once_a_day ON plays (user_id, day);
CREATE INDEX plays_by_user ON plays (user_id, updated_at);
CREATE INDEX plays_by_server ON plays (server_id, updated_at);
CREATE INDEX plays_unfinished ON plays (updated_at) WHERE outcome = '';

-- The puzzles whose answer a person has seen, or which they have played to the end.
CREATE TABLE known (
    user_id      TEXT NOT NULL,
    request_hash TEXT NOT NULL, -- lets /forget-me find what they brought
    base_hash    TEXT NOT NULL,
    PRIMARY KEY (user_id, request_hash)
);
CREATE INDEX known_by_puzzle ON known (user_id, base_hash);
CREATE INDEX known_by_request ON known (request_hash);

CREATE TABLE servers (
    server_id       TEXT PRIMARY KEY,
    private_replies BIGINT NOT NULL DEFAULT 0,
    post_channel    TEXT   NOT NULL DEFAULT '', -- '' for no daily post
    post_hour       BIGINT NOT NULL DEFAULT 9,  -- UTC
    post_paused     TEXT   NOT NULL DEFAULT '', -- why, if it is
    posted_day      BIGINT NOT NULL DEFAULT 0,
    left_at         BIGINT                      -- when the bot was removed
);

-- Those whom a moderator has taken off a server's boards.
CREATE TABLE removed (
    server_id TEXT NOT NULL,
    user_id   TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id)
);
CREATE INDEX removed_by_user ON removed (user_id);

CREATE VIEW listed_members AS
    SELECT server_id, user_id, name FROM members
    WHERE NOT EXISTS (SELECT 1 FROM removed WHERE removed.server_id = members.server_id AND removed.user_id = members.user_id);

CREATE INDEX members_by_user ON members (user_id);
