package conformance

import (
	"testing"

	"hintline/games"
	"hintline/games/text"
)

// checkCheck holds a check to the slip that was found by solving after every move; 0 is none.
func checkCheck(t *testing.T, req games.Request, end games.Position, slip int) {
	check, err := Runner.Check(t.Context(), req, text.Runs(end.Moves))
	if err != nil || check.End.Status != end.Status || check.Score != end.Score || (check.Slip == nil) != (slip == 0) {
		t.Fatalf("%q after %v: got %+v, %v; want a slip at %d", req.Text(), end.Moves, check, err, slip)
	}
	if slip > 0 && (check.Slip.Number != slip || !assess(t, req, end.Moves[:slip-1], []games.Move{check.Slip.Better.Move}).OnPar(check.Par)) {
		t.Errorf("%q after %v: got %+v, want a slip at %d and a move that keeps par", req.Text(), end.Moves, check.Slip, slip)
	}
	picture, err := Runner.DrawCheck(t.Context(), req, check)
	if err != nil {
		t.Fatal(err)
	}
	checkPNG(t, picture)
}
