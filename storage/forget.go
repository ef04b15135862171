package storage

import "context"

// Forget deletes all that is stored about a person, and the puzzles that no one else has asked about.
func (s *Store) Forget(ctx context.Context, userID string) error {
	const askedByNoOneElse = `(
		SELECT request_hash FROM known AS theirs WHERE user_id = $1 AND NOT EXISTS (
			SELECT 1 FROM known WHERE request_hash = theirs.request_hash AND user_id <> $1))`
	statements := []statement{
		bind(`DELETE FROM results WHERE request_hash IN `+askedByNoOneElse, userID),
		bind(`DELETE FROM requests WHERE hash IN `+askedByNoOneElse, userID),
	}
	for _, table := range []string{"known", "plays", "solves", "removed", "members"} {
		statements = append(statements, bind(`DELETE FROM `+table+` WHERE user_id = $1`, userID))
	}
	if err := s.writeForUser(ctx, userID, statements...); err != nil {
		return err
	}
	_ = s.truncateWAL(ctx) // or else the next Expire does
	return nil
}
