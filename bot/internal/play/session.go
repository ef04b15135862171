package play

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"

	"hintline/bot/chat"
	"hintline/bot/internal/puzzles"
	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/storage"
)

const maxMoves = 1000

// A session is a stored play with its puzzle read. Its methods are the rules of
// play: they change it in memory, and leave the position that follows.
type session struct {
	storage.Play
	request  games.Request
	position games.Position
	today    storage.Day
	lastSlot int // of the button that was just pressed; see tap
	runner   *games.Runner
}

// newSession stores a new play. If the member has begun that daily or contest already, it returns that.
func (h *Handlers) newSession(ctx context.Context, member storage.Member, req games.Request, play storage.Play) (session, error) {
	s := session{Play: play, request: req, today: h.Puzzles.Today(), runner: h.Runner}
	if err := s.assess(ctx); err != nil {
		return s, err
	}
	s.ID, s.ServerID, s.UserID = rand.Text()[:16], member.ServerID, member.UserID
	s.Game, s.Puzzle, s.Par = req.Game.Name, req.Text(), s.position.BestScore
	s.Identity = req.Identity()
	err := h.Store.StartPlay(ctx, member, s.Play)
	switch {
	case errors.Is(err, storage.ErrTried):
		return s, chat.Refusal("You had your one try at this " + s.Level + " before you used /forget-me, which gives no second one.")
	case !errors.Is(err, storage.ErrStale):
		return s, err
	case s.Contest != "":
		play, err = h.Store.LoadContestPlay(ctx, member.UserID, s.Contest)
		if errors.Is(err, storage.ErrNotFound) {
			err = chat.Refusal("That " + s.Level + " has just ended.")
		}
	default:
		play, err = h.Store.LoadDailyPlay(ctx, member.UserID, s.Day)
	}
	if err != nil {
		return s, err
	}
	return h.replaySession(ctx, play)
}

// loadSession leaves the position unknown.
func (h *Handlers) loadSession(play storage.Play) (session, error) {
	if play.Contest != "" && play.Outcome == storage.Unfinished && !h.Puzzles.Now().Before(play.Deadline) {
		play.Outcome = storage.TimedOut // as it will be stored when the contest is next settled
	}
	req, err := h.Puzzles.ReadStored(play.Game, play.Puzzle)
	return session{Play: play, request: req, today: h.Puzzles.Today(), runner: h.Runner}, err
}

// replaySession is loadSession with the position found.
func (h *Handlers) replaySession(ctx context.Context, play storage.Play) (session, error) {
	s, err := h.loadSession(play)
	if err == nil {
		err = s.replay(ctx)
	}
	return s, err
}

// saveSession stores the next revision, and with a win its points. The error may be storage.ErrStale.
func (h *Handlers) saveSession(ctx context.Context, member storage.Member, s *session) (err error) {
	if s.Day != 0 {
		if err := h.Store.CountDaily(ctx, member, s.Play); err != nil {
			return err
		}
	}
	if s.position.Status == solvers.Won {
		s.Outcome, s.Score = storage.Won, s.position.Score
	}
	if s.Outcome == storage.Unfinished {
		s.Play, err = h.Store.SavePlay(ctx, s.Play)
	} else {
		s.Play, err = h.Store.EndPlay(ctx, s.Play, s.request, puzzles.CountedADay, award, h.Puzzles.Twins[s.request.Identity()]...)
		if err == nil && s.Contest != "" {
			h.Puzzles.ContestPlayed(ctx, s.Play)
		}
	}
	return err
}

// isOnlyTry reports whether the player cannot begin this puzzle again.
func (s *session) isOnlyTry() bool { return s.Day != 0 || s.Contest != "" }

// isRanked reports whether a win would count in the daily or a contest.
func (s *session) isRanked() bool {
	return s.isOnlyTry() && s.Outcome == storage.Unfinished && s.Withheld == ""
}

// after returns the request for the position after some moves.
func (s *session) after(moves []games.Move) games.Request {
	req := s.request
	req.Job.Moves, req.Job.Par = moves, s.Par
	return req
}

// assess finds the position and the best way on from it, which takes a search.
func (s *session) assess(ctx context.Context) (err error) {
	s.position, err = s.runner.Assess(ctx, s.after(s.Moves))
	return err
}

// replay finds the position. It searches only where the player has asked for a hint.
func (s *session) replay(ctx context.Context) (err error) {
	if s.HintsHere > 0 && s.Outcome == storage.Unfinished {
		return s.assess(ctx)
	}
	s.position, err = s.runner.Position(ctx, s.after(s.Moves))
	return err
}

// playTyped is move for a typed route. If the route loses, it is kept, so that one slip costs no retyping.
func (s *session) playTyped(ctx context.Context, typed string) error {
	moves, err := s.request.Game.ReadMoves(typed)
	if err != nil {
		return err
	}
	s.TypedRoute = slices.Concat(s.Moves, moves)
	if err = s.move(ctx, typed); s.position.Status != solvers.Lost {
		s.TypedRoute = nil
	}
	return err
}

// unplayed returns what is left of a typed route that lost, from where the player now stands.
func (s *session) unplayed() []games.Move { return s.TypedRoute[min(len(s.Moves), len(s.TypedRoute)):] }

func (s *session) move(ctx context.Context, typed string) error {
	moves, err := s.request.Game.ReadMoves(typed)
	switch {
	case err != nil:
		return err
	case len(moves) == 0:
		return chat.Refusal("Type at least one move. A move is " + s.request.Game.Notation.Hint + ".")
	case len(s.Moves)+len(moves) > maxMoves:
		return chat.Refusal("A game can have at most " + text.Count(maxMoves, "move") + ". Undo some, or restart.")
	}
	s.position, err = s.runner.Play(ctx, s.after(s.Moves), moves)
	s.Moves, s.HintsHere = s.position.Moves, 0
	return err
}

func (s *session) undo(ctx context.Context) error { return s.takeBack(ctx, min(len(s.Moves), 1)) }

func (s *session) restart(ctx context.Context) error { return s.takeBack(ctx, len(s.Moves)) }

func (s *session) takeBack(ctx context.Context, moves int) error {
	s.Moves, s.Undos, s.HintsHere = s.Moves[:len(s.Moves)-moves], s.Undos+moves, 0
	return s.replay(ctx)
}

func (s *session) giveUp(ctx context.Context) error {
	s.Outcome = storage.GaveUp
	return s.replay(ctx)
}
