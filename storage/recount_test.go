package storage

// The queries here rank a board from the whole history, without the totals, so that the totals can be checked.

// recountQueries give the rows (user_id, score, tiebreak, reached_at) of the server $1, for the game $2, from the day $3 on.
var recountQueries = map[Ranking]string{
	BySolves: `
		SELECT user_id, COUNT(*) AS score, 0 AS tiebreak, MAX(counted_at) AS reached_at FROM solves
		WHERE server_id = $1 AND $2 IN ('', game) AND counted_at / 86400 >= $3 GROUP BY user_id`,
	ByPoints: `
		SELECT user_id, SUM(points) AS score, 0 AS tiebreak, MAX(updated_at) AS reached_at FROM scored_plays
		WHERE server_id = $1 AND $2 IN ('', game) AND updated_at / 86400 >= $3 GROUP BY user_id`,
	ByDailies: `
		SELECT user_id, SUM(points) AS score, SUM(elapsed_ms) AS tiebreak, MAX(updated_at) AS reached_at FROM scored_plays
		WHERE server_id = $1 AND $2 IN ('', game) AND day >= $3 GROUP BY user_id`,
	// Along a run, a daily's place and the count of wins rise together.
	ByStreak: `
		SELECT user_id, MAX(length) AS score, 0 AS tiebreak, MAX(ended_at) AS reached_at FROM (
			SELECT user_id, COUNT(*) AS length, MAX(updated_at) AS ended_at FROM (
				SELECT user_id, updated_at, place - ROW_NUMBER() OVER (PARTITION BY user_id ORDER BY place) AS run
				FROM scored_plays JOIN (
					SELECT day, CASE WHEN $2 = '' THEN day ELSE ROW_NUMBER() OVER (ORDER BY day) END AS place
					FROM dailies WHERE $2 IN ('', game) AND day >= $3
				) AS days ON days.day = scored_plays.day
				WHERE server_id = $1
			) AS wins GROUP BY user_id, run
		) AS runs GROUP BY user_id`,
}

func (f *fixture) recount(board Leaderboard) []Row {
	rows := must(readAll(f.t.Context(), f.Store, bind(`
		SELECT RANK() OVER (ORDER BY score DESC, tiebreak), members.user_id, name, score, tiebreak
		FROM (`+recountQueries[board.Ranking]+`) AS scores
		JOIN listed_members AS members ON members.server_id = $1 AND members.user_id = scores.user_id
		ORDER BY score DESC, tiebreak, reached_at, members.user_id`, board.ServerID, board.Game, board.Period.first),
		func(row *Row) []any { return append([]any{&row.Rank}, row.columns()...) }))
	for i := range rows {
		rows[i].setTime()
	}
	return rows
}

func (f *fixture) recountHardest(server, game string, period Period) (hardest Hardest, err error) {
	err = f.readOne(f.t.Context(), bind(`
		SELECT size_label, name, request_hash FROM solves JOIN listed_members USING (server_id, user_id)
		WHERE server_id = $1 AND game = $2 AND solved_at >= $3 AND request_hash IS NOT NULL
		ORDER BY hardness DESC, CASE hardness WHEN 0 THEN -size ELSE 0 END, solved_at, user_id, puzzle_hash LIMIT 1`,
		server, game, period.Start().Unix()), &hardest.Size, &hardest.Name, &hardest.RequestHash)
	return hardest, err
}
