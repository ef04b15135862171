package storage

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// A Server is what a server's moderators have set.
type Server struct {
	ID             string
	PrivateReplies bool
	PostChannel    string // empty for no daily post
	PostHour       int    // UTC
	PostPaused     string // why, if it is
	PostRole       string // whom the post pings, if anyone
	NoChallenges   bool
	NoDuels        bool
}

const defaultPostHour = 9

// LoadServer returns a server's settings, or the defaults.
func (s *Store) LoadServer(ctx context.Context, id string) (Server, error) {
	server := Server{ID: id, PostHour: defaultPostHour}
	err := s.readOne(ctx, bind(`
		SELECT private_replies, post_channel, post_hour, post_paused, post_role, no_challenges, no_duels FROM servers WHERE server_id = $1`, id),
		&server.PrivateReplies, &server.PostChannel, &server.PostHour, &server.PostPaused, &server.PostRole, &server.NoChallenges, &server.NoDuels)
	if errors.Is(err, ErrNotFound) {
		return server, nil
	}
	return server, err
}

// SaveServer stores a server's settings.
func (s *Store) SaveServer(ctx context.Context, server Server) error {
	return s.write(ctx, bind(`
		INSERT INTO servers (server_id, private_replies, post_channel, post_hour, post_paused, post_role, no_challenges, no_duels)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (server_id) DO UPDATE SET private_replies = $2, post_channel = $3, post_hour = $4, post_paused = $5,
			post_role = $6, no_challenges = $7, no_duels = $8, left_at = NULL`,
		server.ID, zeroOrOne(server.PrivateReplies), server.PostChannel, server.PostHour, server.PostPaused,
		server.PostRole, zeroOrOne(server.NoChallenges), zeroOrOne(server.NoDuels)))
}

// ClaimPost returns a server whose daily post is due, and records it as sent,
// so that no one sends it again. If none is due, the error is ErrNotFound.
// Posts that were deferred come after those that have not been tried.
func (s *Store) ClaimPost(ctx context.Context) (server Server, day Day, err error) {
	now := s.config.Now()
	day = DayOf(now)
	err = s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return scanOne(ctx, tx, bind(`
			UPDATE servers SET posted_day = $1, post_retry_at = 0 WHERE posted_day < $1 AND server_id = (
				SELECT server_id FROM servers
				WHERE posted_day < $1 AND post_hour <= $2 AND post_retry_at <= $3 AND post_channel <> '' AND post_paused = '' AND left_at IS NULL
				ORDER BY posted_day, post_retry_at LIMIT 1)
			RETURNING server_id, post_channel, post_role`, day, now.UTC().Hour(), now.Unix()), &server.ID, &server.PostChannel, &server.PostRole)
	})
	return server, day, err
}

// DeferPost gives back a day's claim whose post surely was not sent. It is due again after a wait.
func (s *Store) DeferPost(ctx context.Context, serverID string, day Day, wait time.Duration) error {
	return s.write(ctx, bind(`UPDATE servers SET posted_day = posted_day - 1, post_retry_at = $3 WHERE server_id = $1 AND posted_day = $2`,
		serverID, day, s.config.Now().Add(wait).Unix()))
}

// PausePost stops a server's daily posts, after Discord refused the day's.
// That one is due again once they are resumed.
func (s *Store) PausePost(ctx context.Context, server Server, why string) error {
	return s.write(ctx, bind(`UPDATE servers SET post_paused = $3, posted_day = posted_day - 1 WHERE server_id = $1 AND post_channel = $2`,
		server.ID, server.PostChannel, why))
}

// SetRemoved takes a person off a server's boards, or puts them back.
func (s *Store) SetRemoved(ctx context.Context, serverID, userID string, removed bool) error {
	if removed {
		return s.write(ctx, bind(`INSERT INTO removed (server_id, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, serverID, userID))
	}
	return s.write(ctx, bind(`DELETE FROM removed WHERE server_id = $1 AND user_id = $2`, serverID, userID))
}

// Removed lists those who are off a server's boards. One who has never been on them has no Name.
func (s *Store) Removed(ctx context.Context, serverID string) ([]Member, error) {
	return readAll(ctx, s, bind(`
		SELECT server_id, user_id, COALESCE(name, '') FROM removed LEFT JOIN members USING (server_id, user_id)
		WHERE server_id = $1 ORDER BY user_id`, serverID),
		func(m *Member) []any { return []any{&m.ServerID, &m.UserID, &m.Name} })
}

// ServerIDs lists the servers that anything is stored about, and that have the bot's user as far as is known.
func (s *Store) ServerIDs(ctx context.Context) ([]string, error) {
	return readAll(ctx, s, bind(`
		SELECT server_id FROM members WHERE server_id <> '' UNION SELECT server_id FROM removed UNION SELECT server_id FROM servers
		EXCEPT SELECT server_id FROM servers WHERE left_at IS NOT NULL OR no_bot_user = 1`),
		func(id *string) []any { return []any{id} })
}

// MarkLeft notes that the bot was removed from a server.
func (s *Store) MarkLeft(ctx context.Context, serverID string) error {
	return s.write(ctx, bind(`
		INSERT INTO servers (server_id, left_at) VALUES ($1, $2)
		ON CONFLICT (server_id) DO UPDATE SET left_at = $2`, serverID, s.now()))
}

// MarkPresent undoes MarkLeft and MarkNoBotUser. Every start calls it for every server, so it writes only if it must.
func (s *Store) MarkPresent(ctx context.Context, serverID string) error {
	var marked bool
	err := s.readOne(ctx, bind(`SELECT COUNT(*) FROM servers WHERE server_id = $1 AND (left_at IS NOT NULL OR no_bot_user = 1)`, serverID), &marked)
	if err != nil || !marked {
		return err
	}
	return s.write(ctx, bind(`UPDATE servers SET left_at = NULL, no_bot_user = 0 WHERE server_id = $1`, serverID))
}

// MarkNoBotUser notes that a server uses the bot's commands without its user.
// It has not left, and ServerIDs leaves it out.
func (s *Store) MarkNoBotUser(ctx context.Context, serverID string) error {
	return s.write(ctx, bind(`
		INSERT INTO servers (server_id, no_bot_user) VALUES ($1, 1)
		ON CONFLICT (server_id) DO UPDATE SET no_bot_user = 1, left_at = NULL`, serverID))
}
