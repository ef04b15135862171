package storage

import "context"

// keptFor is how long unused requests, abandoned plays and a lost server's data stay, in seconds.
const keptFor = 30 * secondsPerDay

// Sweep deletes what has outlived its time or its cap. Call it now and then.
func (s *Store) Sweep(ctx context.Context) error {
	cutoff := s.now() - keptFor
	statements := []statement{with(`DELETE FROM plays WHERE outcome = '' AND updated_at < $1`, cutoff)}
	for _, table := range []string{"plays", "solves", "removed", "members", "servers"} {
		statements = append(statements, with(`DELETE FROM `+table+` WHERE server_id IN (SELECT server_id FROM servers WHERE left_at <= $1)`, cutoff))
	}
	// Each is a transaction of its own, so that no answer waits behind them all.
	for _, st := range append(statements, s.trimCache(), s.expireRequests()) {
		if _, err := s.writer.ExecContext(ctx, st.sql, st.args...); err != nil {
			return classify(err)
		}
	}
	return nil
}

// expireRequests drops the requests unused for 30 days, and the oldest past
// the cap, but for those that a board shows as its hardest puzzle.
func (s *Store) expireRequests() statement {
	return with(`
		DELETE FROM requests WHERE hash IN (
			SELECT hash FROM (
				SELECT hash, used_at, SUM(bytes) OVER (ORDER BY used_at DESC, hash DESC) AS newer FROM requests
			) AS sums WHERE used_at < $1 OR newer > $2
			EXCEPT
			SELECT request_hash FROM (
				SELECT request_hash,
					ROW_NUMBER() OVER (PARTITION BY server_id, game ORDER BY size DESC, solved_at, user_id) AS place
				FROM solves JOIN listed_members USING (server_id, user_id) WHERE request_hash IS NOT NULL
			) AS places WHERE place = 1)`,
		s.now()-keptFor, s.config.RequestBytes)
}
