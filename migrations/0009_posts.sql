-- +goose Up

-- When a daily post was first sent without Discord's confirmation; 0 once it is confirmed, or surely was not sent.
ALTER TABLE servers ADD COLUMN post_tried_at BIGINT NOT NULL DEFAULT 0;

DROP INDEX servers_posting;
CREATE INDEX servers_posting ON servers (posted_day, post_tried_at DESC, post_retry_at) WHERE post_channel <> '' AND post_paused = '' AND left_at IS NULL;
