package conformance

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hintline/games"
	"hintline/solvers"
)

// Cases are a game's own examples of what it must read, refuse and say.
type Cases struct {
	Canonical    string
	Forms        []string          // other spellings of Canonical
	Mistakes     [][2]string       // an input, and part of its error
	IllegalMoves map[string]string // moves in Canonical, and part of their error
	Descriptions map[string]games.Description
	Large        string // needs more than 1,000 bytes of tables
}

// Check holds a game to the cases.
func (c Cases) Check(t *testing.T, game *games.Game) {
	t.Run("forms", func(t *testing.T) {
		for _, form := range c.Forms {
			if got := read(t, game, form).Text(); got != c.Canonical {
				t.Errorf("%q reads as %q", form, got)
			}
			if _, err := (games.Catalog{game}).Read(form, nil); err != nil {
				t.Errorf("%q is not recognised: %v", form, err)
			}
		}
	})
	t.Run("mistakes", func(t *testing.T) {
		for _, mistake := range c.Mistakes {
			input, want := mistake[0], mistake[1]
			if err := Refusal(game.Read(input, nil)); !isInputError(err) || !strings.Contains(err.Error(), want) {
				t.Errorf("%.40q: got %v, want %q", input, err, want)
			}
		}
	})
	t.Run("stops", func(t *testing.T) {
		req := read(t, game, c.Large)
		if _, err := req.Solve(solvers.WithBudget(t.Context(), solvers.NewBudget(1000))); !errors.Is(err, solvers.ErrOutOfMemory) {
			t.Errorf("with a small budget: %v", err)
		}
		checkCancelled(t, req)
	})
	t.Run("illegal moves", func(t *testing.T) {
		for moves, want := range c.IllegalMoves {
			req := read(t, game, c.Canonical)
			for move := range strings.FieldsSeq(moves) {
				req.Job.Moves = append(req.Job.Moves, games.Move(move))
			}
			if _, err := req.Solve(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", moves, err, want)
			}
		}
	})
	t.Run("descriptions", func(t *testing.T) {
		for input, want := range c.Descriptions {
			req := read(t, game, input)
			if got := req.View(Solve(t, req)).Description; !cmp.Equal(got, want) {
				t.Errorf("%s: got %+v", input, got)
			}
		}
	})
}

// Refusal returns what the command line says to a reading: its error, or its question as one.
func Refusal(req games.Request, err error) error {
	if err == nil && req.Question != nil {
		return solvers.Invalid("%s", req.Question.Refusal)
	}
	return err
}
