package storage

import (
	"context"
	"database/sql"

	"hintline/solvers"
)

// A Member is a person in a server. Outside the servers that have added the
// bot, ServerID is empty.
type Member struct {
	ServerID string
	UserID   string
	Name     string
}

// save also notes that the member's server has the bot, whatever was heard before.
func (m Member) save() []statement {
	if m.ServerID == "" {
		return nil // no board would show the name
	}
	return []statement{markPresent(m.ServerID), bind(`
		INSERT INTO members (server_id, user_id, name) VALUES ($1, $2, $3)
		ON CONFLICT (server_id, user_id) DO UPDATE SET name = $3 WHERE members.name <> $3`,
		m.ServerID, m.UserID, m.Name)}
}

// RecordSolve saves a request that was answered, and counts its puzzle for the
// member unless it has counted already. No board lists a private puzzle.
func (s *Store) RecordSolve(ctx context.Context, member Member, req solvers.Request, private bool) error {
	size := req.Puzzle.Size()
	listed := sql.NullString{String: req.Hash(), Valid: !private && member.ServerID != ""}
	return s.writeForUser(ctx, member.UserID, append(member.save(), s.saveRequest(req), markKnown(member.UserID, req), bind(`
		INSERT INTO solves (server_id, user_id, puzzle_hash, game, size, size_label, request_hash, solved_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (server_id, user_id, puzzle_hash) DO UPDATE SET request_hash = $7
		WHERE solves.request_hash IS NULL`,
		member.ServerID, member.UserID, req.PuzzleHash(), req.Game.Name, size.Value, size.Label, listed, s.now()))...)
}

// MarkKnown notes that a person was shown a request's answer.
func (s *Store) MarkKnown(ctx context.Context, userID string, req solvers.Request) error {
	return s.writeForUser(ctx, userID, markKnown(userID, req))
}

func markKnown(userID string, req solvers.Request) statement {
	return bind(`INSERT INTO known (user_id, request_hash, base_hash) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
		userID, req.Hash(), req.BaseHash())
}
