-- Challenges and duels. Times are Unix seconds.

-- +goose Up

CREATE TABLE contests (
    id          TEXT PRIMARY KEY,
    kind        TEXT   NOT NULL, -- challenge or duel
    server_id   TEXT   NOT NULL,
    user_id     TEXT   NOT NULL, -- who set or offered it; '' once they are forgotten
    opponent_id TEXT   NOT NULL, -- of a duel; '' once they are forgotten
    game        TEXT   NOT NULL,
    level       TEXT   NOT NULL, -- a difficulty, or '' for a puzzle that was brought
    par         BIGINT NOT NULL,
    state       TEXT   NOT NULL, -- offered, running, ended, declined, withdrawn or lapsed
    created_at  BIGINT NOT NULL,
    deadline    BIGINT NOT NULL, -- of its state; once it is over, when it ended

    channel_id  TEXT   NOT NULL DEFAULT '',
    message_id  TEXT   NOT NULL DEFAULT '', -- of its post; '' if that cannot be edited
    revision    BIGINT NOT NULL DEFAULT 0,  -- rises whenever the post should change
    shown       BIGINT NOT NULL DEFAULT 0,  -- the revision that the post shows

    rating          BIGINT NOT NULL DEFAULT 0, -- the two players' after a rated duel, and otherwise 0
    opponent_rating BIGINT NOT NULL DEFAULT 0,
    rating_change   BIGINT NOT NULL DEFAULT 0, -- what the first gained from the second

    puzzle      TEXT   NOT NULL
);
CREATE INDEX contests_live ON contests (game, kind, server_id) WHERE state IN ('offered', 'running');
CREATE INDEX contests_outdated ON contests (id) WHERE shown <> revision AND message_id <> '';
CREATE INDEX contests_by_server ON contests (server_id, deadline);
CREATE INDEX contests_by_deadline ON contests (deadline);
CREATE INDEX contests_by_user ON contests (user_id);
CREATE INDEX contests_by_opponent ON contests (opponent_id, created_at);

ALTER TABLE plays ADD COLUMN contest  TEXT;   -- its ID, in a challenge or a duel
ALTER TABLE plays ADD COLUMN deadline BIGINT; -- in a contest; after it the outcome becomes timed-out
CREATE UNIQUE INDEX plays_once_a_contest ON plays (contest, user_id) WHERE contest IS NOT NULL;

CREATE TABLE ratings (
    server_id TEXT   NOT NULL,
    user_id   TEXT   NOT NULL,
    rating    BIGINT NOT NULL, -- Elo
    duels     BIGINT NOT NULL, -- that were rated
    won       BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id)
);
CREATE INDEX ratings_by_rank ON ratings (server_id, rating DESC, user_id);
CREATE INDEX ratings_by_user ON ratings (user_id);

-- Those who take no offers of a duel, in any server.
CREATE TABLE no_offers (user_id TEXT PRIMARY KEY);
