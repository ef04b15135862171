package games_test

import (
	"strings"
	"testing"

	"hintline/games"
	"hintline/games/icemaze"
	"hintline/games/megaman"
)

func mustRead(t testing.TB, game *games.Game, input string) games.Request {
	t.Helper()
	req, err := game.Read(input, nil)
	if err != nil {
		t.Fatal(err)
	}
	return req
}

func hashesOf(req games.Request) [3]string {
	return [3]string{req.Hash(), req.PuzzleHash(), req.BaseHash()}
}

func TestHashesFollowAChangedRequest(t *testing.T) {
	req := mustRead(t, icemaze.Game, "S..F")
	for _, change := range []func(){
		func() { req.Job.Moves = []games.Move{"→"} },
		func() { req.Puzzle = mustRead(t, icemaze.Game, "S.~F").Puzzle },
		func() { req.Game = megaman.Game },
	} {
		before := hashesOf(req)
		change()
		want := hashesOf(games.Request{Game: req.Game, Puzzle: req.Puzzle, Job: req.Job})
		if got := hashesOf(req); got != want || got == before {
			t.Errorf("got %v after %v, want %v", got, before, want)
		}
	}
}

func TestAPuzzleIsHashedOnce(t *testing.T) {
	req := mustRead(t, megaman.Game, strings.Repeat("x", 1000))
	// Hashing allocates at least its result.
	if allocations := testing.AllocsPerRun(10, func() { req.PuzzleHash(); req.BaseHash() }); allocations > 0 {
		t.Errorf("asking again took %v allocations", allocations)
	}
}
