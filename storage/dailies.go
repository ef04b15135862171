package storage

import (
	"context"
	"time"

	"hintline/solvers"
)

// A Day is a UTC day, counted from 1970-01-01.
type Day int64

const secondsPerDay = 24 * 60 * 60

// DayOf returns the day that a time falls in.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsPerDay) }

// Start returns the day's first instant.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

func (d Day) String() string { return d.Start().Format(time.DateOnly) }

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
func (s *Store) OfferDaily(ctx context.Context, day Day, req solvers.Request) (Daily, error) {
	err := s.write(ctx, bind(`INSERT INTO dailies (day, game, base_hash, puzzle) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		day, req.Game.Name, req.BaseHash(), req.Puzzle.Text()))
	if err != nil {
		return Daily{}, err
	}
	return s.LoadDaily(ctx, day)
}
