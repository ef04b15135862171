package storage

import (
	"context"
	"database/sql"
	"time"
)

// A PostClaim is one try at a server's daily post.
type PostClaim struct {
	ServerID, ChannelID, RoleID string
	Day                         Day

	at int64 // in Unix seconds
}

// ClaimPost returns a daily post that is due, or ErrNotFound. No one else gets it until retryAfter has passed.
//
// Until ConfirmPost or ReleasePost, the post may or may not have arrived. Such a post is due again,
// ahead of the others, but only for repeatFor after its first try. Released posts come last.
func (s *Store) ClaimPost(ctx context.Context, retryAfter, repeatFor time.Duration) (claim PostClaim, err error) {
	now := s.config.Now()
	claim.Day, claim.at = DayOf(now), now.Unix()
	err = s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return scanOne(ctx, tx, bind(`
			UPDATE servers SET posted_day = $7, post_retry_at = $4, post_tried_at = CASE WHEN post_tried_at < $5 THEN $3 ELSE post_tried_at END
			WHERE posted_day < $1 AND post_retry_at <= $3 AND server_id = (
				SELECT server_id FROM servers
				WHERE posted_day < $1 AND post_hour <= $2 AND post_retry_at <= $3 AND (post_tried_at < $5 OR post_tried_at > $6)
					AND post_channel <> '' AND post_paused = '' AND left_at IS NULL
				ORDER BY posted_day, post_tried_at DESC, post_retry_at LIMIT 1)
			RETURNING server_id, post_channel, post_role`,
			claim.Day, now.UTC().Hour(), claim.at, now.Add(retryAfter).Unix(), claim.Day.Start().Unix(), now.Add(-repeatFor).Unix(), claim.Day-1),
			&claim.ServerID, &claim.ChannelID, &claim.RoleID)
	})
	return claim, err
}

// ConfirmPost records a post as sent.
func (s *Store) ConfirmPost(ctx context.Context, claim PostClaim) error {
	return s.write(ctx, bind(`UPDATE servers SET posted_day = $2, post_tried_at = 0, post_retry_at = 0 WHERE server_id = $1 AND posted_day < $2`,
		claim.ServerID, claim.Day))
}

// ReleasePost records that this try surely sent nothing. With a reason, it also pauses the posts in that channel.
func (s *Store) ReleasePost(ctx context.Context, claim PostClaim, pauseReason string) error {
	return s.write(ctx,
		bind(`UPDATE servers SET post_tried_at = 0 WHERE server_id = $1 AND post_tried_at = $2`, claim.ServerID, claim.at),
		bind(`UPDATE servers SET post_paused = $3, post_retry_at = 0 WHERE server_id = $1 AND post_channel = $2 AND $3 <> ''`, claim.ServerID, claim.ChannelID, pauseReason))
}
