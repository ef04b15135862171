-- Ranked games: finding a person's open ones, and the contests of one puzzle.

-- +goose Up

ALTER TABLE contests ADD COLUMN identity  TEXT NOT NULL DEFAULT ''; -- its puzzle's hashes; '' in an older row
ALTER TABLE contests ADD COLUMN base_hash TEXT NOT NULL DEFAULT '';
CREATE INDEX contests_by_identity ON contests (identity) WHERE state = 'running';

-- A running challenge's post shows its puzzle, and must be edited to hide it.
UPDATE contests SET revision = revision + 1 WHERE kind = 'challenge' AND state = 'running';

-- From here on a play has its puzzle_hash from the start, and one that is unranked has its withheld before it ends.
CREATE INDEX plays_unfinished_by_user ON plays (user_id) WHERE outcome = '';

ALTER TABLE plays ADD COLUMN typed_route TEXT NOT NULL DEFAULT ''; -- all the moves of a typed route that lost before its end
