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
		verdict += " from here"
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
	s, _ := a.replay(job.Moves) // the job has been solved, so its moves are legal
	stops := make([]string, len(solution))
	for i, move := range solution {
		to, _ := a.find(move)
		stops[i] = string(move)
		if a.cost(s, to) > 0 {
			stops[i] = "jump to " + stops[i]
		}
		s = a.step(s, to)
	}
	return strings.Join(stops, " → ") + " (" + text.Count(s.used, "charge") + ")"
}

func (a *act) Print(_ solvers.Job, answer solvers.Answer) string {
	return fmt.Sprintf("%s options found with %d elites.\n", answer.Total, answer.Figures[elitesName])
}

func (a *act) PrintSolution(out []byte, job solvers.Job, number int, solution solvers.Solution) []byte {
	out = append(strconv.AppendInt(append(out, "Option "...), int64(number), 10), ":\n"...)
	s, _ := a.replay(job.Moves) // the job has been solved, so its moves are legal
	for _, move := range solution {
		to, _ := a.find(move)
		next := a.step(s, to)
		out = append(out, '\t')
		if next.used > s.used {
			out = append(out, "Jump prior to "...)
		}
		out = strconv.AppendInt(append(out, "Floor "...), a.elites[to].floor(), 10)
		out = strconv.AppendInt(append(out, ", Node "...), a.elites[to].node(), 10)
		out = strconv.AppendInt(append(out, " ("...), int64(next.used), 10)
		out, s = append(out, " wingboots used)\n"...), next
	}
	return out
}
