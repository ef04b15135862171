package conformance

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hintline/games"
	"hintline/solvers"
)

const seeds = 40

// Generated returns the puzzle that a seed gives.
func Generated(t testing.TB, game *games.Game, difficulty games.Difficulty, seed uint64) games.Request {
	t.Helper()
	req, err := game.Generate(rand.New(rand.NewPCG(seed, 0)), difficulty)
	if err != nil {
		t.Fatal(err)
	}
	return req
}

// CheckGreed checks that a greedy player, who reachesPar or not from a puzzle's
// start, does so on some easy puzzles and on no others.
func CheckGreed[P any](t *testing.T, game *games.Game, reachesPar func(P, games.Position) bool) {
	for difficulty := range games.Hard + 1 {
		wins := 0
		for seed := range uint64(200) {
			req := Generated(t, game, difficulty, seed)
			if reachesPar(req.Puzzle.(P), assess(t, req)) {
				wins++
			}
		}
		if (wins > 0) != (difficulty == games.Easy) {
			t.Errorf("on %s, greed reached par %d times", difficulty, wins)
		}
	}
}

func checkPlay(t *testing.T, game *games.Game) {
	if !game.Generates() {
		t.Skip("the game makes no puzzles to play")
	}
	var easier int64 // the largest puzzle of the difficulty below
	for difficulty := range games.Hard + 1 {
		var sizes []int64
		texts := map[string]bool{}
		for seed := range uint64(seeds) {
			req := Generated(t, game, difficulty, seed)
			sizes, texts[req.Text()] = append(sizes, req.Size().Value), true
			checkLine(t, "goal", req.Goal(), 300)
			checkCanonical(t, req)
			if !req.FitsPlay(Solve(t, req)) {
				t.Fatalf("%q cannot be played on a phone", req.Text())
			}
			checkBestPlay(t, req)
			checkRandomPlay(t, req, seed)
			if seed < 5 {
				if again := Generated(t, game, difficulty, seed); again.Text() != req.Text() {
					t.Errorf("seed %d gave %q, and then %q", seed, req.Text(), again.Text())
				}
				checkPrintedMoves(t, req)
				checkTypedMoves(t, req)
			}
		}
		if slices.Min(sizes) <= easier || len(texts) < seeds/2 {
			t.Errorf("%s has %d different puzzles, of sizes %v; the level below reached %d", difficulty, len(texts), sizes, easier)
		}
		easier = slices.Max(sizes)
	}
}

func assess(t *testing.T, req games.Request, moves ...[]games.Move) games.Position {
	t.Helper()
	req.Job.Moves = slices.Concat(moves...)
	position, err := Runner.Assess(t.Context(), req)
	if err != nil {
		t.Fatalf("%q after %v: %v", req.Text(), moves, err)
	}
	return position
}

// checkBestPlay follows the solver one move at a time, as a player who takes every hint does.
func checkBestPlay(t *testing.T, req games.Request) {
	start := assess(t, req)
	position := start
	for position.Status == solvers.Playing && position.CanWin() {
		next := position.Best[0]
		if !slices.ContainsFunc(position.Choices, func(c games.Choice) bool { return c.Move == next && !c.Blocked }) {
			t.Fatalf("%q: the best move %s is not on offer", req.Text(), next)
		}
		position = assess(t, req, position.Moves, []games.Move{next})
	}
	if start.Status != solvers.Playing || len(start.Choices) > 20 || position.Status != solvers.Won || position.Score != start.BestScore || position.BestScore != position.Score {
		t.Fatalf("%q went from %+v to %+v", req.Text(), start, position)
	}
	if after := assess(t, req, position.Moves, position.Moves); after.Status != solvers.Won || len(after.Moves) != len(position.Moves) {
		t.Errorf("%q went on after it was won: %+v", req.Text(), after)
	}
	if _, err := Runner.Play(t.Context(), req, []games.Move{"no such move"}); !isInputError(err) {
		t.Errorf("after an illegal move: got %v, want an *InputError", err)
	}
}

// checkRandomPlay relies on this: no move improves the outlook, and what the outlook promises can be had.
func checkRandomPlay(t *testing.T, req games.Request, seed uint64) {
	random, position := rand.New(rand.NewPCG(seed, 1)), assess(t, req)
	par, slip := position.BestScore, 0
	for position.Status == solvers.Playing && len(position.Moves) < 12 {
		open := slices.DeleteFunc(slices.Clone(position.Choices), func(c games.Choice) bool { return c.Blocked })
		next := assess(t, req, position.Moves, []games.Move{open[random.IntN(len(open))].Move})
		if next.CanWin() {
			end := assess(t, req, next.Moves, next.Best)
			if !position.CanWin() || next.BestScore < position.BestScore || end.Status != solvers.Won || end.Score != next.BestScore {
				t.Fatalf("%q went from %+v to %+v, and ended at %+v", req.Text(), position, next, end)
			}
		}
		if position = next; slip == 0 && !next.OnPar(par) {
			slip = len(next.Moves)
		}
	}
	if position.Status == solvers.Lost && (position.Remark == "" || position.CanWin()) {
		t.Errorf("%q was lost as %+v", req.Text(), position)
	}
	if seed < 3 {
		picture, err := Runner.DrawPosition(t.Context(), req, "Title", position)
		if err != nil {
			t.Fatal(err)
		}
		checkPNG(t, picture)
		if words := strings.Fields(req.Text()); len(words[0]) > 8 && strings.Contains(picture.Alt, words[0]) ||
			len(words) > 4 && strings.Contains(picture.Alt, strings.Join(words[len(words)-4:], " ")) {
			t.Errorf("the alt text %q holds the puzzle, ready to paste", picture.Alt)
		}
	}
	if seed < 8 {
		checkCheck(t, req, position, slip)
	}
}
