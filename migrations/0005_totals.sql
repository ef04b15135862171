-- Boards are read from running totals, which the transaction that stores a score keeps up.
-- All of them can be worked out from solves and scored_plays, as they are below.

-- +goose Up

-- A member's line on one board. Those whom a moderator removed have theirs too.
CREATE TABLE totals (
    server_id   TEXT   NOT NULL,
    user_id     TEXT   NOT NULL,
    ranking     TEXT   NOT NULL, -- solved, points, daily, streaks or hardest
    game        TEXT   NOT NULL, -- '' for all games
    span        TEXT   NOT NULL, -- day, week, month, or '' for all time
    first_day   BIGINT NOT NULL, -- of that span; 0 for all time
    score       BIGINT NOT NULL,
    tiebreak    BIGINT NOT NULL, -- less is better: a daily's milliseconds, or minus the size of a puzzle without a hardness
    reached_at  BIGINT NOT NULL,
    puzzle_hash TEXT   NOT NULL, -- of the member's hardest solve
    PRIMARY KEY (server_id, user_id, ranking, game, span, first_day)
);
CREATE INDEX totals_by_rank ON totals (first_day, span, server_id, ranking, game, score DESC, tiebreak, reached_at, user_id);

-- What only the boards needed. Every solve and every move paid for these.
DROP INDEX solves_by_size;
DROP INDEX plays_by_server;
CREATE INDEX plays_by_server ON plays (server_id);

-- The periods that each day falls in: all time, and those that began in the last 62 days of history.
CREATE TABLE calendar (day BIGINT NOT NULL, span TEXT NOT NULL, first_day BIGINT NOT NULL, PRIMARY KEY (day, span));
WITH days (day) AS (
    SELECT solved_at / 86400 FROM solves UNION SELECT counted_at / 86400 FROM solves WHERE counted_at IS NOT NULL
    UNION SELECT updated_at / 86400 FROM plays UNION SELECT day FROM daily_servers
), periods (day, span, first_day) AS (
    SELECT day, '', 0 FROM days
    UNION ALL SELECT day, 'day', day FROM days
    UNION ALL SELECT day, 'week', day - (day + 3) % 7 FROM days -- day 0 was a Thursday
    -- Counted from 1 March 1968, four years are 1,461 days and five months are 153. It holds until 2100.
    UNION ALL SELECT day, 'month', day - (5 * ((4 * (day + 671) + 3) % 1461 / 4) + 2) % 153 / 5 FROM days
)
INSERT INTO calendar SELECT * FROM periods WHERE span = '' OR first_day >= (SELECT MAX(day) FROM days) - 62;

-- A daily from before times were kept takes 2^40 ms, and so loses every tie.
WITH scores (server_id, user_id, ranking, game, day, score, tiebreak, reached_at) AS (
    SELECT server_id, user_id, 'solved', game, counted_at / 86400, 1, 0, counted_at FROM solves WHERE counted_at IS NOT NULL
    UNION ALL SELECT server_id, user_id, 'points', game, updated_at / 86400, points, 0, updated_at FROM scored_plays
    UNION ALL SELECT server_id, user_id, 'daily', game, day, points, COALESCE(elapsed_ms, 1099511627776), updated_at FROM scored_plays WHERE day IS NOT NULL
)
INSERT INTO totals
SELECT server_id, user_id, ranking, game, span, first_day, SUM(score), SUM(tiebreak), MAX(reached_at), ''
FROM scores JOIN calendar USING (day) JOIN members USING (server_id, user_id)
WHERE span <> 'day' OR ranking = 'daily'
GROUP BY server_id, user_id, ranking, game, span, first_day;

INSERT INTO totals
SELECT server_id, user_id, ranking, '', span, first_day, SUM(score), SUM(tiebreak), MAX(reached_at), ''
FROM totals GROUP BY server_id, user_id, ranking, span, first_day;

-- Along a run, a daily's place and the count of wins rise together.
WITH places (day, game, place) AS (
    SELECT day, '', day FROM dailies
    UNION ALL SELECT day, game, ROW_NUMBER() OVER (PARTITION BY game ORDER BY day) FROM dailies
), wins AS (
    SELECT server_id, user_id, places.game, span, first_day, updated_at,
        place - ROW_NUMBER() OVER (PARTITION BY server_id, user_id, places.game, span, first_day ORDER BY place) AS run
    FROM scored_plays JOIN places USING (day) JOIN calendar USING (day) JOIN members USING (server_id, user_id)
    WHERE span <> 'day'
), runs AS (
    SELECT server_id, user_id, game, span, first_day, COUNT(*) AS length, MAX(updated_at) AS ended_at
    FROM wins GROUP BY server_id, user_id, game, span, first_day, run
)
INSERT INTO totals
SELECT server_id, user_id, 'streaks', game, span, first_day, MAX(length), 0, MAX(ended_at), ''
FROM runs GROUP BY server_id, user_id, game, span, first_day;

WITH listed AS (
    SELECT server_id, user_id, game, span, first_day, hardness, CASE hardness WHEN 0 THEN -size ELSE 0 END AS tiebreak, solved_at, puzzle_hash
    FROM solves JOIN calendar ON day = solved_at / 86400 JOIN members USING (server_id, user_id)
    WHERE request_hash IS NOT NULL AND span <> 'day'
), ordered AS (
    SELECT *, ROW_NUMBER() OVER (
        PARTITION BY server_id, user_id, game, span, first_day ORDER BY hardness DESC, tiebreak, solved_at, puzzle_hash) AS place
    FROM listed
)
INSERT INTO totals
SELECT server_id, user_id, 'hardest', game, span, first_day, hardness, tiebreak, solved_at, puzzle_hash FROM ordered WHERE place = 1;

DROP TABLE calendar;
