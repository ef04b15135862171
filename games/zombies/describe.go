package zombies

import (
	"fmt"

	"hintline/games"
	"hintline/games/text"
)

func view(a answer) games.View {
	help := ""
	if len(a.Job.Moves) > 0 {
		help = " with " + text.Count(len(a.Job.Moves), "added pellet")
	}
	if a.Solved {
		return games.View{Description: games.Description{
			Headline: "The lawn holds",
			Figures:  fmt.Sprintf("Proven%s: %s, and none gets through.", help, text.Count(len(a.Puzzle.Zombies()), "zombie")),
		}}
	}
	return games.View{Description: games.Description{
		Headline: "The zombies break through on move " + text.Number(a.Details.Breach),
		Figures:  fmt.Sprintf("Impossible to hold%s: a zombie gets past the last cell. Moves count from 0.", help),
	}}
}

func printAnswer(a answer) string {
	if a.Solved {
		return "null\n"
	}
	return fmt.Sprintln(a.Details.Breach)
}

func jsonMembers(a answer) any {
	var members struct {
		Breach *int64 `json:"breach"`
	}
	if !a.Solved {
		members.Breach = &a.Details.Breach
	}
	return members
}
