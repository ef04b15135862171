package megaman

import (
	"fmt"
	"strings"

	"hintline/internal/text"
	"hintline/solvers"
)

func (l level) Describe(job solvers.Job, answer solvers.Answer) solvers.Description {
	if !answer.Solved {
		return solvers.Description{
			Headline: "No way across",
			Figures: fmt.Sprintf("Impossible: the farthest you can get is square %s of %s.",
				text.Number(answer.Figures[farthestName]), text.Number(len(l))),
		}
	}
	seconds := text.Count(answer.Figures[secondsName], "second")
	headline := text.Runs(answer.Solutions[0])
	if job.Has(secondsName) {
		headline = seconds
	} else if headline == "" {
		headline = "Already across"
	}
	verdict := "Proven best"
	if len(job.Moves) > 0 {
		verdict += " from here"
	}
	return solvers.Description{
		Headline: headline,
		Figures:  fmt.Sprintf("%s: %s, %s.", verdict, seconds, text.Count(answer.Figures[effortName], "jump")),
	}
}

func (l level) Print(job solvers.Job, answer solvers.Answer) string {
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
