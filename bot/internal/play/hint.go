package play

import (
	"context"

	"hintline/bot/chat"
	"hintline/games"
)

// A hint is what the player has asked to be told about their position.
type hint struct {
	undos int        // that lead back to par; 0 if it is still within reach
	next  games.Move // empty until they ask for it
}

// hintsOnOffer is how many hints the position has: whether par is in reach,
// and then the next move. At the start the first goes without saying.
func (s *session) hintsOnOffer() int {
	if len(s.Moves) == 0 || !s.position.CanWin() {
		return 1
	}
	return 2
}

func (s *session) askForHint(ctx context.Context) error {
	if s.Level == duelLevel {
		return chat.Refusal("A duel has no hints.")
	}
	err := s.assess(ctx)
	if s.HintsHere < s.hintsOnOffer() {
		s.Hints, s.HintsHere = s.Hints+1, s.HintsHere+1
	}
	return err
}

// hint is the zero hint if the player has asked for none here.
func (s *session) hint(ctx context.Context) (h hint, err error) {
	if s.HintsHere == s.hintsOnOffer() && len(s.position.Best) > 0 {
		h.next = s.position.Best[0]
	}
	if s.HintsHere > 0 && !s.position.OnPar(s.Par) {
		var onPar games.Position
		onPar, err = s.runner.LastOnPar(ctx, s.after(s.Moves), s.Par)
		h.undos = len(s.Moves) - len(onPar.Moves)
	}
	return h, err
}
