package wingboots

import (
	"fmt"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/text"
)

func (a *act) Describe(job games.Job, answer games.OldAnswer) games.Description {
	verdict := "Proven best"
	if len(job.Moves) > 0 {
		verdict += " from here, counting your moves"
	}
	description := games.Description{
		Headline: text.Count(answer.Figures[elitesName], "elite"),
		Figures: fmt.Sprintf("%s: %s, using %s. In all, %s.", verdict, text.Count(answer.Figures[elitesName], "elite"),
			text.Count(answer.Figures[usedName], "charge"), text.CountDigits(answer.Total, "option")),
	}
	if len(answer.Solutions) > 0 {
		description.Headline = a.DescribeSolution(job, answer.Solutions[0])
	}
	return description
}

func (a *act) DescribeSolution(job games.Job, solution games.Solution) string {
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

func (a *act) Print(_ games.Job, answer games.OldAnswer) string {
	return fmt.Sprintf("%s options found with %d elites.\n", answer.Total, answer.Figures[elitesName])
}

func (a *act) PrintSolution(out []byte, job games.Job, number int, solution games.Solution) []byte {
	out = append(strconv.AppendInt(append(out, "Option "...), int64(number), 10), ":\n"...)
	rules := a.anyRoute() // not a.follow, through which out would escape: a list can have millions of lines
	for _, s := range games.Steps(&rules, games.After(&rules, job.Moves), solution) {
		out = append(out, '\t')
		if s.flew {
			out = append(out, "Jump prior to "...)
		}
		out = appendNumber(append(out, "Floor "...), a.elites[s.at].floor())
		out = appendNumber(append(out, ", Node "...), a.elites[s.at].node())
		out = appendNumber(append(out, " ("...), int64(s.used))
		out = append(out, " wingboots used)\n"...)
	}
	return out
}

// appendNumber saves a call for the usual numbers, which have one digit or two.
func appendNumber(out []byte, n int64) []byte {
	switch {
	case n < 10:
		return append(out, byte('0'+n))
	case n < 100:
		return append(out, byte('0'+n/10), byte('0'+n%10))
	}
	return strconv.AppendInt(out, n, 10)
}
