package storage

import (
	"context"
	"database/sql"
	"errors"

	"hintline/games"
)

// A Daily is a day's puzzle.
type Daily struct {
	Day      Day
	Game     string
	BaseHash string
	Puzzle   string
}

// LoadDaily returns a day's puzzle, or ErrNotFound.
func (s *Store) LoadDaily(ctx context.Context, day Day) (Daily, error) {
	daily := Daily{Day: day}
	err := s.readOne(ctx, bind(`SELECT game, base_hash, puzzle FROM dailies WHERE day = $1`, day), &daily.Game, &daily.BaseHash, &daily.Puzzle)
	return daily, err
}

// OfferDaily makes a puzzle the day's, unless the day has one, and returns the day's.
func (s *Store) OfferDaily(ctx context.Context, day Day, req games.Request) (Daily, error) {
	err := s.write(ctx, bind(`INSERT INTO dailies (day, game, base_hash, puzzle) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		day, req.Game.Name, req.BaseHash(), req.Text()))
	if err != nil {
		return Daily{}, err
	}
	return s.LoadDaily(ctx, day)
}

// CountDaily makes a person's play of a daily count in their server too, whether they
// have won it already or win it later. It counts once in each, however often it is called.
func (s *Store) CountDaily(ctx context.Context, member Member, p Play) error {
	if member.ServerID == "" || p.Day == 0 {
		return nil
	}
	err := s.readOne(ctx, bind(`SELECT 1 FROM daily_servers WHERE server_id = $1 AND user_id = $2 AND day = $3`,
		member.ServerID, member.UserID, p.Day), new(int))
	if !errors.Is(err, ErrNotFound) {
		return err
	}
	return s.transactForUser(ctx, member.UserID, func(ctx context.Context, tx *sql.Tx) error {
		return countDaily(ctx, tx, member, p.Day)
	})
}

// ShareDaily is CountDaily, and notes that the result was shared in a channel.
// It reports whether that is the first time there.
func (s *Store) ShareDaily(ctx context.Context, member Member, p Play, channelID string) (first bool, err error) {
	err = s.transactForUser(ctx, member.UserID, func(ctx context.Context, tx *sql.Tx) error {
		if err := countDaily(ctx, tx, member, p.Day); err != nil {
			return err
		}
		rows, err := executeAndCount(ctx, tx, bind(`INSERT INTO shares (server_id, user_id, day, channel_id) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			member.ServerID, member.UserID, p.Day, channelID))
		first = rows > 0
		return err
	})
	return first && err == nil, err
}

// countDaily reads the play afresh, since it may have been won or forgotten since it was loaded.
func countDaily(ctx context.Context, tx *sql.Tx, member Member, day Day) error {
	p, err := scanPlay(ctx, tx, bind(`user_id = $1 AND day = $2`, member.UserID, day))
	if err != nil || member.ServerID == "" {
		return err
	}
	added, err := executeAndCount(ctx, tx, addDailyServer(member, day))
	if err != nil || added == 0 {
		return err
	}
	if err := member.save(ctx, tx); err != nil {
		return err
	}
	won := solveRow{serverID: member.ServerID, userID: p.UserID, game: p.Game, at: p.Changed, identity: p.Identity}
	if p.Outcome == Won && won.identity != "" {
		if err := won.save(ctx, tx); err != nil {
			return err
		}
	}
	return creditPoints(ctx, tx, member.ServerID, p)
}

func addDailyServer(member Member, day Day) statement {
	return bind(`INSERT INTO daily_servers (server_id, user_id, day) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, member.ServerID, member.UserID, day)
}
