-- +goose Up

-- 1 where a moderator has told the bot not to answer messages that mention it.
ALTER TABLE servers ADD COLUMN no_mentions BIGINT NOT NULL DEFAULT 0;
