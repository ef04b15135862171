package storage

import "context"

// Forget deletes all that is stored about a person, and the puzzles that no one else has
// asked about. It works in batches; if it fails, another call goes on from there.
func (s *Store) Forget(ctx context.Context, userID string) error {
	const theirs = `user_id = $1`
	inTurn := func(ctx context.Context, do txFunc) error { return s.transactForUser(ctx, userID, do) }
	last := forgetPuzzles(theirs, userID)
	for _, rows := range []struct{ table, where string }{
		{"totals", theirs + ` AND server_id IN (SELECT server_id FROM members WHERE user_id = $1)`},
		{"plays", theirs}, {"solves", theirs}, {"daily_servers", theirs}, {"shares", theirs},
	} {
		if err := repeat(ctx, inTurn, s.deleteBatch(rows.table, bind(rows.where, userID))); err != nil {
			return err
		}
		last = append(last, bind(`DELETE FROM `+rows.table+` WHERE `+rows.where, userID))
	}
	if err := s.forgetKnown(ctx, userID); err != nil {
		return err
	}
	// The last transaction also takes whatever the person did in the meantime.
	last = append(last, forgetContests(userID)...)
	last = append(last, bind(`DELETE FROM removed WHERE `+theirs, userID), bind(`DELETE FROM members WHERE `+theirs, userID))
	if err := s.writeForUser(ctx, userID, last...); err != nil {
		return err
	}
	_ = s.truncateWAL(ctx) // or else the next Expire does
	return nil
}

// forgetKnown deletes a person's marks, each with its puzzle, in batches that are small in bytes too.
func (s *Store) forgetKnown(ctx context.Context, userID string) error {
	for {
		marks, err := readAll(ctx, s, bind(`
			SELECT known.request_hash, COALESCE(requests.bytes, 0) + COALESCE(results.bytes, 0) FROM (
				SELECT request_hash FROM known WHERE user_id = $1 ORDER BY request_hash LIMIT $2) AS known
			LEFT JOIN requests ON hash = known.request_hash LEFT JOIN results USING (request_hash)
			ORDER BY 1`, userID, batchRows/2), func(e *entry) []any { return []any{&e.key, &e.bytes} })
		if err != nil || len(marks) == 0 {
			return err
		}
		last, bytes := "", int64(0)
		for _, mark := range marks {
			if last, bytes = mark.key, bytes+mark.bytes; bytes >= batchBytes {
				break
			}
		}
		if err := s.writeForUser(ctx, userID, forgetPuzzles(`user_id = $1 AND request_hash <= $2`, userID, last)...); err != nil {
			return err
		}
	}
}

// forgetPuzzles deletes the marks of the user $1 that meet a condition, and the puzzles that have no other.
func forgetPuzzles(where string, args ...any) []statement {
	askedByNoOneElse := `(
		SELECT request_hash FROM known AS theirs WHERE ` + where + ` AND NOT EXISTS (
			SELECT 1 FROM known WHERE request_hash = theirs.request_hash AND user_id <> $1))`
	return []statement{
		bind(`DELETE FROM results WHERE request_hash IN `+askedByNoOneElse, args...),
		bind(`DELETE FROM requests WHERE hash IN `+askedByNoOneElse, args...),
		bind(`DELETE FROM known WHERE `+where, args...),
	}
}
