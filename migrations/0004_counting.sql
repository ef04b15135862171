-- What counts on a board, and where. Columns that end in _ms are Unix milliseconds.

-- +goose Up

-- From here on puzzle_hash is the puzzle's identity, which no position or option changes,
-- and a puzzle that was won in play has a row too.
ALTER TABLE solves ADD COLUMN hardness    BIGINT NOT NULL DEFAULT 0; -- moves in request_hash's best solution; 0 if none or unknown
ALTER TABLE solves ADD COLUMN counted_at  BIGINT;                    -- NULL while it only came past the day's limit
ALTER TABLE solves ADD COLUMN brought_day BIGINT;                    -- the day whose limit it counts against
ALTER TABLE solves ADD COLUMN base_hash   TEXT;                      -- of an older row, so that its variants do not count again
UPDATE solves SET counted_at = solved_at, base_hash = (
    SELECT base_hash FROM known WHERE known.user_id = solves.user_id AND known.request_hash = solves.request_hash);
CREATE INDEX solves_brought ON solves (server_id, user_id, brought_day) WHERE brought_day IS NOT NULL;
CREATE INDEX solves_by_base ON solves (server_id, user_id, base_hash) WHERE base_hash IS NOT NULL;

ALTER TABLE plays ADD COLUMN opened_ms   BIGINT;                   -- NULL in an older row
ALTER TABLE plays ADD COLUMN changed_ms  BIGINT;                   -- NULL in an older row
ALTER TABLE plays ADD COLUMN puzzle_hash TEXT NOT NULL DEFAULT ''; -- its identity, once it has ended

-- The servers in which a person has opened or shared a daily. It counts in each.
CREATE TABLE daily_servers (
    server_id TEXT   NOT NULL,
    user_id   TEXT   NOT NULL,
    day       BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id, day)
);
CREATE INDEX daily_servers_by_user ON daily_servers (user_id, day);
INSERT INTO daily_servers SELECT server_id, user_id, day FROM plays WHERE day IS NOT NULL AND server_id <> '';

-- The channels in which a person has shared a daily's result.
CREATE TABLE shares (
    server_id  TEXT   NOT NULL,
    user_id    TEXT   NOT NULL,
    day        BIGINT NOT NULL,
    channel_id TEXT   NOT NULL,
    PRIMARY KEY (user_id, day, channel_id)
);
CREATE INDEX shares_by_server ON shares (server_id);

-- Each play that earned points, once for each server in which it counts.
CREATE VIEW scored_plays AS
    SELECT server_id, user_id, game, day, points, updated_at, changed_ms - opened_ms AS elapsed_ms
    FROM plays WHERE day IS NULL AND points > 0
    UNION ALL
    SELECT daily_servers.server_id, user_id, game, day, points, updated_at, changed_ms - opened_ms
    FROM daily_servers JOIN plays USING (user_id, day) WHERE points > 0;

ALTER TABLE servers ADD COLUMN post_role     TEXT   NOT NULL DEFAULT ''; -- whom the daily post pings
ALTER TABLE servers ADD COLUMN post_retry_at BIGINT NOT NULL DEFAULT 0;  -- when a post that was not sent is due again
ALTER TABLE servers ADD COLUMN no_challenges BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN no_duels      BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN no_bot_user   BIGINT NOT NULL DEFAULT 0;  -- it added only the commands, so no roll call lists it
CREATE INDEX servers_posting ON servers (posted_day, post_retry_at) WHERE post_channel <> '' AND post_paused = '' AND left_at IS NULL;
