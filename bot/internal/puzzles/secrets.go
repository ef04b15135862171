package puzzles

import (
	"cmp"
	"context"
	"slices"
	"time"

	"hintline/bot/chat"
	"hintline/games"
	"hintline/storage"
)

// lookupTimeout keeps a stuck database from holding up an answer.
const lookupTimeout = time.Second

const (
	errDuel  = chat.Refusal("That is the puzzle of a duel that is being fought, or very like it, so I won't solve it until the duel ends.")
	errDaily = chat.Refusal("That is today's daily, or so like it that its answer would win the daily, so I won't solve it until tomorrow. /daily has hints.")
)

// A Result is an answer, and who may see it.
type Result struct {
	games.Answer
	Private bool // only the asker: it would give away a challenge that is open in their server
}

// Solve answers a request for a member, unless that would give a secret away.
// A question gets the zero answer.
func (s *Source) Solve(ctx context.Context, member storage.Member, req games.Request) (result Result, err error) {
	if req.Question != nil {
		return result, nil
	}
	if result.Private, err = s.Reveal(ctx, member, req); err == nil {
		result.Answer, err = s.Runner.Solve(ctx, req)
	}
	return result, err
}

// Reveal must allow it before a member is told anything of a request's answer. It fails for
// today's daily and for a duel's puzzle. For a challenge's, it notes that the member has seen the
// answer, and reports whether that must be kept from their server. Near copies count as the same.
func (s *Source) Reveal(ctx context.Context, member storage.Member, req games.Request) (private bool, err error) {
	challenges, private, err := s.givenAway(ctx, member, req)
	if err != nil {
		return false, err
	}
	return private, s.markKnown(ctx, member, challenges)
}

// RevealInPublic is Reveal for an answer that cannot be kept private. If it would give away
// a challenge in the member's server, they must be told nothing, so nothing is noted.
func (s *Source) RevealInPublic(ctx context.Context, member storage.Member, req games.Request) (withheld bool, err error) {
	challenges, here, err := s.givenAway(ctx, member, req)
	if err != nil || here {
		return here, err
	}
	return false, s.markKnown(ctx, member, challenges)
}

func (s *Source) markKnown(ctx context.Context, member storage.Member, puzzles []games.Request) error {
	for _, puzzle := range puzzles {
		if err := s.Store.MarkKnown(ctx, member.UserID, puzzle); err != nil {
			return err
		}
	}
	return nil
}

// givenAway returns the puzzles of the challenges that a request's answer would
// give away, and whether one is in the member's server. It fails for any other secret.
func (s *Source) givenAway(ctx context.Context, member storage.Member, req games.Request) (challenges []games.Request, here bool, err error) {
	for _, secret := range s.secrets(ctx, member, req.Game) {
		puzzle, err := s.ReadStored(secret.Game, secret.Puzzle)
		if err != nil {
			return nil, false, err
		}
		switch gives, err := s.Runner.GivesAway(ctx, req, puzzle); {
		case err != nil:
			return nil, false, err
		case !gives:
		case secret.Kind == storage.Duel:
			return nil, false, errDuel
		case secret.Kind == storage.Challenge:
			challenges, here = append(challenges, puzzle), here || secret.ServerID == member.ServerID
		default:
			return nil, false, errDaily
		}
	}
	return challenges, here, nil
}

// secrets returns what people are competing on that a puzzle of this game could give away. The daily
// is a contest of no kind. Without the database no result can be recorded, so solving may go on.
func (s *Source) secrets(ctx context.Context, member storage.Member, game *games.Game) []storage.Contest {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	like := cmp.Or(game.Extends, game.Name)
	secrets, _ := s.Store.RunningContests(ctx, member, game.Name, like)
	if daily, _ := s.loadDaily(ctx, s.Today()); daily.Game == game.Name || daily.Game == like {
		secrets = slices.Insert(secrets, 0, storage.Contest{Game: daily.Game, Puzzle: daily.Puzzle})
	}
	return secrets
}
