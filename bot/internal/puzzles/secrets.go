package puzzles

import (
	"context"
	"time"

	"hintline/bot/internal/chat"
	"hintline/solvers"
	"hintline/storage"
)

// lookupTimeout keeps a stuck database from holding up an answer.
const lookupTimeout = 250 * time.Millisecond

const errDaily = chat.Refusal("That is today's daily, or so like it that its answer would win the daily, so I won't solve it until tomorrow. /daily has hints.")

// A Result is an answer, and who may see it.
type Result struct {
	solvers.Result
	Private bool // only the asker: it would give away a challenge that is open in their server
}

// Solve answers a request for a member, unless that would give a secret away.
// A question gets the zero answer.
func (s *Source) Solve(ctx context.Context, member storage.Member, req solvers.Request) (result Result, err error) {
	if req.Asks() {
		return result, nil
	}
	if result.Private, err = s.Reveal(ctx, member, req); err == nil {
		result.Result, err = s.Runner.Solve(ctx, req)
	}
	return result, err
}

// Reveal must allow it before a member is told anything of a request's answer.
// It fails for today's daily and its near copies.
func (s *Source) Reveal(ctx context.Context, _ storage.Member, req solvers.Request) (private bool, err error) {
	lookup, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	// Without the database no score can be recorded, so solving may go on.
	if daily, _ := s.loadDaily(lookup, s.Today()); daily.Game == req.Game.Name {
		secret, err := s.ReadStored(daily.Game, daily.Puzzle)
		if err != nil {
			return false, err
		}
		if gives, err := s.Runner.GivesAway(ctx, req, secret); err != nil {
			return false, err
		} else if gives {
			return false, errDaily
		}
	}
	return false, nil
}
