package games

import (
	"context"
	"errors"
	"slices"
	"testing"

	"hintline/solvers"
)

// A ladder is won by going up so many rungs. From below the ground, there is no way on.
type ladder struct {
	rungs    int
	trivial  bool
	searches *int
}

func (ladder) String() string       { return "ladder" }
func (ladder) Start() int           { return 0 }
func (ladder) Choices(int) []Choice { return nil }

func (ladder) Apply(rung int, move Move) (int, error) {
	step, known := map[Move]int{"U": 1, "W": 0, "D": -1}[move]
	if !known || rung < 0 && step > 0 {
		return rung, errors.New("is forbidden")
	}
	return rung + step, nil
}

func (l ladder) Status(rung int) (solvers.Status, string) {
	if rung == l.rungs {
		return solvers.Won, ""
	}
	return solvers.Playing, ""
}

var ladderGame = New(Spec[ladder, int]{
	Info: Info{Notation: WordNotation("U, W or D", map[Move][]string{"U": {"u"}, "W": {"w"}, "D": {"d"}})},
	Solve: func(ctx context.Context, l ladder, job Job) (result Result[int], err error) {
		*l.searches++
		rung, err := Resume(ctx, l, job.Moves)
		if rung >= 0 {
			result.Outcome = SolvedBy(slices.Repeat(Solution{"U"}, l.rungs-rung))
		}
		return result, err
	},
	Play: &Play[ladder]{
		Rules:           func(_ context.Context, l ladder) (Referee, error) { return NewReferee(l), nil },
		Stuck:           func(ladder, []Move) string { return "You are in the cellar." },
		SearchIsTrivial: func(l ladder) bool { return l.trivial },
	},
})

func TestAMoveRunsOnlyATrivialSearch(t *testing.T) {
	runner := NewRunner(RunnerConfig{})
	for _, c := range []struct {
		trivial, assess bool
		searches        int
		status          solvers.Status
	}{{false, false, 0, solvers.Playing}, {true, false, 1, solvers.Lost}, {false, true, 1, solvers.Lost}} {
		var searches int
		req, find := ladderGame.newRequest(ladder{3, c.trivial, &searches}, nil, Job{Moves: []Move{"D"}}), runner.Position
		if c.assess {
			find = runner.Assess
		}
		if at, err := find(t.Context(), req); err != nil || searches != c.searches || at.Status != c.status {
			t.Errorf("%+v: got %+v, %v after %d searches", c, at, err, searches)
		}
	}
}

func TestASlipIsFoundByBisecting(t *testing.T) {
	var searches int
	req := ladderGame.newRequest(ladder{rungs: 1000, searches: &searches}, nil, Job{})
	check, err := NewRunner(RunnerConfig{}).Check(t.Context(), req, "U×617 W U×383")
	if err != nil || check.Slip == nil || check.Slip.Number != 618 || searches > 12 {
		t.Errorf("got %+v, %v after %d searches", check.Slip, err, searches)
	}
}
