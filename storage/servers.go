package storage

import (
	"context"
	"database/sql"
	"errors"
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
	NoMentions     bool

	UnconfirmedPost Day // of the latest daily post, if Discord has not confirmed it; SaveServer ignores it
}

const defaultPostHour = 9

// LoadServer returns a server's settings, or the defaults.
func (s *Store) LoadServer(ctx context.Context, id string) (Server, error) {
	server := Server{ID: id, PostHour: defaultPostHour}
	err := s.readOne(ctx, bind(`
		SELECT private_replies, post_channel, post_hour, post_paused, post_role, no_challenges, no_duels, no_mentions, post_tried_at / 86400 FROM servers WHERE server_id = $1`, id),
		&server.PrivateReplies, &server.PostChannel, &server.PostHour, &server.PostPaused, &server.PostRole, &server.NoChallenges, &server.NoDuels, &server.NoMentions,
		&server.UnconfirmedPost)
	if errors.Is(err, ErrNotFound) {
		return server, nil
	}
	return server, err
}

// SaveServer stores a server's settings.
func (s *Store) SaveServer(ctx context.Context, server Server) error {
	return s.write(ctx, bind(`
		INSERT INTO servers (server_id, private_replies, post_channel, post_hour, post_paused, post_role, no_challenges, no_duels, no_mentions)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (server_id) DO UPDATE SET private_replies = $2, post_channel = $3, post_hour = $4, post_paused = $5,
			post_role = $6, no_challenges = $7, no_duels = $8, no_mentions = $9, left_at = NULL`,
		server.ID, zeroOrOne(server.PrivateReplies), server.PostChannel, server.PostHour, server.PostPaused,
		server.PostRole, zeroOrOne(server.NoChallenges), zeroOrOne(server.NoDuels), zeroOrOne(server.NoMentions)))
}

// SetRemoved takes a person off a server's boards, or puts them back. The posts of their live contests are then out of date.
func (s *Store) SetRemoved(ctx context.Context, serverID, userID string, removed bool) error {
	return s.transactForUser(ctx, userID, func(ctx context.Context, tx *sql.Tx) error {
		key, err := readMarkKey(ctx, tx)
		if err != nil {
			return err
		}
		statements := []statement{
			bind(`DELETE FROM removed WHERE server_id = $1 AND user_id IN ($2, $3)`, serverID, userID, key.hash(removedMark(userID, serverID))),
			bind(`UPDATE contests SET revision = revision + 1 WHERE server_id = $1 AND `+liveContest+` AND $2 IN (user_id, opponent_id)`, serverID, userID),
		}
		if removed {
			statements = append(statements, bind(`INSERT INTO removed (server_id, user_id) VALUES ($1, $2)`, serverID, userID))
		}
		return execute(ctx, tx, statements...)
	})
}

// IsRemoved reports whether a person is off a server's boards, even if they were forgotten since.
func (s *Store) IsRemoved(ctx context.Context, serverID, userID string) (removed bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	key, err := readMarkKey(ctx, s.reader)
	if err == nil {
		err = scanOne(ctx, s.reader, bind(`SELECT EXISTS (SELECT 1 FROM removed WHERE server_id = $1 AND user_id IN ($2, $3))`,
			serverID, userID, key.hash(removedMark(userID, serverID))), &removed)
	}
	return removed, storeError(err)
}

// Removed lists those who are off a server's boards, but for the forgotten. One who has never been on them has no Name.
func (s *Store) Removed(ctx context.Context, serverID string) ([]Member, error) {
	return readAll(ctx, s, bind(`
		SELECT server_id, user_id, COALESCE(name, '') FROM removed LEFT JOIN members USING (server_id, user_id)
		WHERE server_id = $1 AND user_id NOT LIKE '`+hashPrefix+`%' ORDER BY user_id`, serverID),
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
