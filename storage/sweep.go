package storage

import "context"

const day = 24 * 60 * 60 // seconds

// Sweep deletes what has outlived its time or its cap. Call it now and then.
func (s *Store) Sweep(ctx context.Context) error {
	return s.write(ctx, s.trimCache(), s.expireRequests())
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
				FROM solves WHERE request_hash IS NOT NULL
			) AS places WHERE place = 1)`,
		s.now()-30*day, s.config.RequestBytes)
}
