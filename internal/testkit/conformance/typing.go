package conformance

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"hintline/games"
	"hintline/games/text"
)

// checkPrintedMoves types back the best solution in every form that a player can be shown it.
func checkPrintedMoves(t *testing.T, req games.Request) {
	start := assess(t, req)
	best, spelled := start.Best, req.Spell(nil, start.Best)
	inJSON, _ := json.Marshal(best)
	var buttons []string
	for made, move := range best {
		choices := assess(t, req, best[:made]).Choices
		buttons = append(buttons, choices[slices.IndexFunc(choices, func(c games.Choice) bool { return c.Move == move })].Label)
	}
	printed := []string{spelled, "Your moves: " + spelled, "**" + spelled + "**", string(inJSON), strings.Join(buttons, " ")}
	answer := Solve(t, req)
	if req.Game.Lists() {
		printed = append(printed, "1) "+req.DescribeSolution(best), string(req.PrintSolution(nil, 1, best)))
	} else if answer.Solved {
		printed = append(printed, req.Print(answer))
	}
	if answer.Solved {
		printed = append(printed, req.View(answer).Headline)
	} else {
		// Such an answer has no moves, so it is its explanation that ends with the way to win.
		why := Runner.Explain(t.Context(), req, answer, time.Minute).Why.Lines
		printed = append(printed, why[len(why)-1])
	}
	for _, typed := range printed {
		if got, err := req.Game.ReadMoves(typed); err != nil || !slices.Equal(got, best) {
			t.Errorf("%q was read as %v, %v; want %v", typed, got, err, best)
		}
	}
}

// checkTypedMoves checks that a mistake after a guess is refused whether or not the guess wins.
func checkTypedMoves(t *testing.T, req games.Request) {
	best := assess(t, req).Best
	req.Job.Moves = best[:1]
	for _, guess := range [][]games.Move{best[1:], nil} {
		_, err := Runner.Play(t.Context(), req, append(slices.Clone(guess), "999"))
		if want := "move " + text.Number(len(guess)+1) + `, "999"`; !isInputError(err) || errors.Is(err, games.ErrAfterWin) || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q after %v: got %v, want %s refused", req.Text(), guess, err, want)
		}
	}
	req.Job.Moves = nil
	for _, choice := range assess(t, req, best).Choices {
		if _, err := Runner.Play(t.Context(), req, append(slices.Clone(best), choice.Move)); !isInputError(err) || !choice.Blocked && !errors.Is(err, games.ErrAfterWin) {
			t.Errorf("%q: %s after the win: got %v", req.Text(), choice.Move, err)
		}
	}
}
