package storage

import "context"

// Forget deletes all that is stored about a person, and the puzzles that no one else has asked about.
func (s *Store) Forget(ctx context.Context, userID string) error {
	const theirsAlone = `(
		SELECT request_hash FROM known AS theirs WHERE user_id = $1 AND NOT EXISTS (
			SELECT 1 FROM known WHERE request_hash = theirs.request_hash AND user_id <> $1))`
	statements := []statement{
		with(`DELETE FROM results WHERE request_hash IN `+theirsAlone, userID),
		with(`DELETE FROM requests WHERE hash IN `+theirsAlone, userID),
	}
	for _, table := range []string{"known", "plays", "solves", "removed", "members"} {
		statements = append(statements, with(`DELETE FROM `+table+` WHERE user_id = $1`, userID))
	}
	if err := s.writeFor(ctx, userID, statements...); err != nil {
		return err
	}
	_ = s.emptyLog(ctx) // or else the next Sweep does
	return nil
}
