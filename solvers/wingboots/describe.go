package wingboots

import (
	"fmt"
	"strconv"
	"strings"

	"hintline/internal/text"
	"hintline/solvers"
)

func (a *act) Describe(job solvers.Job, answer solvers.Answer) solvers.Description {
	verdict := "Proven best"
	if len(job.Moves) > 0 {
		verdict += " from here, counting your moves"
	}
	description := solvers.Description{
		Headline: text.Count(answer.Figures[elitesName], "elite"),
		Figures: fmt.Sprintf("%s: %s, using %s. In all, %s.", verdict, text.Count(answer.Figures[elitesName], "elite"),
			text.Count(answer.Figures[usedName], "charge"), text.CountDigits(answer.Total, "option")),
	}
	if len(answer.Solutions) > 0 {
		description.Headline = a.DescribeSolution(job, answer.Solutions[0])
	}
	return description
}

func (a *act) DescribeSolution(job solvers.Job, solution solvers.Solution) string {
	if len(solution) == 0 {
		return "No elites ahead"
	}
	var stops []string
	used := 0
	for move, s := range a.follow(job.Moves, solution) {
		if used = s.used; s.flew {
			move = "jump to " + move
		}
		stops = append(stops, string(move))
	}
	return strings.Join(stops, " → ") + " (" + text.Count(used, "charge") + ")"
}

func (a *act) Print(_ solvers.Job, answer solvers.Answer) string {
	return fmt.Sprintf("%s options found with %d elites.\n", answer.Total, answer.Figures[elitesName])
}

func (a *act) PrintSolution(out []byte, job solvers.Job, number int, solution solvers.Solution) []byte {
	out = append(strconv.AppendInt(append(out, "Option "...), int64(number), 10), ":\n"...)
	for _, s := range a.follow(job.Moves, solution) {
		if out = append(out, '\t'); s.flew {
			out = append(out, "Jump prior to "...)
		}
		out = strconv.AppendInt(append(out, "Floor "...), a.elites[s.at].floor(), 10)
		out = strconv.AppendInt(append(out, ", Node "...), a.elites[s.at].node(), 10)
		out = strconv.AppendInt(append(out, " ("...), int64(s.used), 10)
		out = append(out, " wingboots used)\n"...)
	}
	return out
}
