package megaman

import (
	"fmt"
	"strings"

	"hintline/games"
	"hintline/games/text"
)

func (l level) Describe(job games.Job, answer games.Answer) games.Description {
	if !answer.Solved {
		return games.Description{
			Headline: "No way across",
			Figures: fmt.Sprintf("Impossible: the farthest you can get is square %s of %s.",
				text.Number(answer.Figures[farthestName]), text.Number(len(l))),
		}
	}
	seconds := text.Count(len(answer.Best()), "second")
	jumps := text.Count(int(answer.Figures[effortName])-games.After(l, job.Moves).effort, "jump")
	headline := text.Runs(answer.Solutions[0])
	if job.Has(secondsName) {
		headline = seconds
	} else if headline == "" {
		headline = "Already across"
	}
	figures := fmt.Sprintf("Proven best: %s, %s.", seconds, jumps)
	if len(job.Moves) > 0 {
		figures = fmt.Sprintf("Proven best from here: %s and %s to go, after your %s.", seconds, jumps, text.Count(len(job.Moves), "move"))
	}
	return games.Description{Headline: headline, Figures: figures}
}

func (l level) Print(job games.Job, answer games.Answer) string {
	switch {
	case job.Has(secondsName) && answer.Solved:
		return fmt.Sprintln(answer.Figures[secondsName])
	case job.Has(secondsName):
		return "-1\n"
	case !answer.Solved:
		return fmt.Sprintln(answer.Figures[farthestName])
	}
	var out strings.Builder
	for _, move := range answer.Solutions[0] {
		out.WriteString(string(move))
	}
	return out.String() + "\n"
}
