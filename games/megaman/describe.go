package megaman

import (
	"fmt"
	"strings"

	"hintline/games"
	"hintline/games/text"
)

func view(a answer) games.View { return games.View{Description: describe(a), Links: a.FromHere()} }

func describe(a answer) games.Description {
	if !a.Solved {
		return games.Description{
			Headline: "No way across",
			Figures: fmt.Sprintf("Impossible: the farthest you can get is square %s of %s.",
				text.Number(a.Details.Farthest+1), text.Number(len(a.Puzzle))),
		}
	}
	seconds := text.Count(len(a.Best()), "second")
	jumps := text.Count(a.Details.Jumps-games.After(rules{a.Puzzle}, a.Job.Moves).Jumps, "jump")
	headline := text.Runs(a.Best())
	if a.Job.Has(secondsFlag) {
		headline = seconds
	} else if headline == "" {
		headline = "Already across"
	}
	figures := fmt.Sprintf("Proven best: %s, %s.", seconds, jumps)
	if len(a.Job.Moves) > 0 {
		figures = fmt.Sprintf("Proven best from here: %s and %s to go, after your %s.", seconds, jumps, text.Count(len(a.Job.Moves), "move"))
	}
	return games.Description{Headline: headline, Figures: figures}
}

func printAnswer(a answer) string {
	switch {
	case a.Job.Has(secondsFlag) && a.Solved:
		return fmt.Sprintln(a.Details.Seconds)
	case a.Job.Has(secondsFlag):
		return "-1\n"
	case !a.Solved:
		return fmt.Sprintln(a.Details.Farthest + 1)
	}
	var out strings.Builder
	for _, move := range a.Best() {
		out.WriteString(string(move))
	}
	return out.String() + "\n"
}

func jsonMembers(a answer) any {
	var members struct {
		Seconds  *int `json:"seconds"`
		Effort   *int `json:"effort"`
		Farthest *int `json:"farthest"`
	}
	if a.Solved {
		members.Seconds, members.Effort = &a.Details.Seconds, &a.Details.Jumps
	} else {
		members.Farthest = new(a.Details.Farthest + 1)
	}
	return members
}
