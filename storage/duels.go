package storage

import (
	"context"
	"database/sql"
)

// Ratings are those of a duel's two players. One who has had no rated duel has 0.
type Ratings struct {
	Host, Opponent int
	Change         int // what the duel moved from the opponent to the host
}

// EndDuel is AdvanceContest to Ended, for a duel that may be rated. Rate gets the players' ratings and how
// many of their duels were rated today, and returns the new ratings, or zero. The winner's ID may be empty.
func (s *Store) EndDuel(ctx context.Context, c Contest, winnerID string, rate func(before Ratings, ratedToday int) Ratings) error {
	now := s.config.Now()
	return s.transactForServer(ctx, c.ServerID, func(ctx context.Context, tx *sql.Tx) error {
		if err := advanceContest(ctx, tx, c, Ended, now); err != nil {
			return err
		}
		var before Ratings
		var ratedToday int
		err := scanOne(ctx, tx, bind(`SELECT
			COALESCE((SELECT rating FROM ratings WHERE server_id = $1 AND user_id = $2), 0),
			COALESCE((SELECT rating FROM ratings WHERE server_id = $1 AND user_id = $3), 0),
			(SELECT COUNT(*) FROM contests WHERE server_id = $1 AND deadline >= $4 AND rating <> 0 AND user_id IN ($2, $3) AND opponent_id IN ($2, $3))`,
			c.ServerID, c.Host.UserID, c.Opponent.UserID, DayOf(now).Start().Unix()), &before.Host, &before.Opponent, &ratedToday)
		if err != nil {
			return err
		}
		earlier, err := readMarks(ctx, tx,
			ratedMark(c.Host.UserID, c.Opponent.UserID, c.ServerID, DayOf(now)), ratedMark(c.Opponent.UserID, c.Host.UserID, c.ServerID, DayOf(now)))
		after := rate(before, ratedToday+earlier)
		if err != nil || after == (Ratings{}) {
			return err
		}
		saveRating := func(userID string, rating int) statement {
			return bind(`
				INSERT INTO ratings (server_id, user_id, rating, duels, won) VALUES ($1, $2, $3, 1, $4)
				ON CONFLICT (server_id, user_id) DO UPDATE SET rating = $3, duels = ratings.duels + 1, won = ratings.won + $4`,
				c.ServerID, userID, rating, zeroOrOne(userID == winnerID))
		}
		return execute(ctx, tx, saveRating(c.Host.UserID, after.Host), saveRating(c.Opponent.UserID, after.Opponent),
			bind(`UPDATE contests SET rating = $2, opponent_rating = $3, rating_change = $4 WHERE id = $1`, c.ID, after.Host, after.Opponent, after.Change))
	})
}

// TakesOffers reports whether a person may be offered a duel.
func (s *Store) TakesOffers(ctx context.Context, userID string) (takes bool, err error) {
	err = s.readOne(ctx, bind(`SELECT NOT EXISTS (SELECT 1 FROM no_offers WHERE user_id = $1)`, userID), &takes)
	return takes, err
}

// SetTakesOffers switches a person's offers on or off, in every server.
func (s *Store) SetTakesOffers(ctx context.Context, userID string, takes bool) error {
	if takes {
		return s.write(ctx, bind(`DELETE FROM no_offers WHERE user_id = $1`, userID))
	}
	return s.write(ctx, bind(`INSERT INTO no_offers (user_id) VALUES ($1) ON CONFLICT DO NOTHING`, userID))
}

// forgetContests takes a person out of their contests, which go on for the others' sake. A challenge
// that no one else has played is withdrawn, and loses its puzzle. A duel stays, so that its offer still counts against a limit.
func forgetContests(userID string) []statement {
	const blank = `rating = 0, opponent_rating = 0, rating_change = 0, revision = revision + 1`
	return []statement{
		bind(`UPDATE contests SET state = 'withdrawn', puzzle = '' WHERE user_id = $1 AND kind = 'challenge'
			AND NOT EXISTS (SELECT 1 FROM plays WHERE contest = contests.id AND plays.user_id <> $1)`, userID),
		bind(`UPDATE contests SET user_id = '', `+blank+` WHERE user_id = $1`, userID),
		bind(`UPDATE contests SET opponent_id = '', `+blank+` WHERE opponent_id = $1`, userID),
		bind(`DELETE FROM ratings WHERE user_id = $1`, userID),
		bind(`DELETE FROM no_offers WHERE user_id = $1`, userID),
	}
}
