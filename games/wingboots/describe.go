package wingboots

import (
	"fmt"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/wingboots"
)

func view(a answer) games.View {
	verdict := "Proven best"
	if len(a.Job.Moves) > 0 {
		verdict += " from here, counting your moves"
	}
	return games.View{Description: games.Description{
		Headline: describeRoute(a.Puzzle, a.Job, a.Best()),
		Figures: fmt.Sprintf("%s: %s, using %s. In all, %s.", verdict, text.Count(a.Details.Elites, "elite"),
			text.Count(a.Details.Charges, "charge"), text.CountDigits(a.Total, "option")),
	}}
}

func describeRoute(a *wingboots.Act, job games.Job, route games.Solution) string {
	if len(route) == 0 {
		return "No elites ahead"
	}
	var stops []string
	used := 0
	for move, s := range follow(a, job.Moves, route) {
		if used = s.Used; s.Jumped {
			move = "jump to " + move
		}
		stops = append(stops, string(move))
	}
	return strings.Join(stops, " → ") + " (" + text.Count(used, "charge") + ")"
}

func printAnswer(a answer) string {
	return fmt.Sprintf("%s options found with %d elites.\n", a.Total, a.Details.Elites)
}

// printRoute does without fmt, since a list can have millions of lines.
func printRoute(out []byte, a *wingboots.Act, job games.Job, number int, route games.Solution) []byte {
	out = append(strconv.AppendInt(append(out, "Option "...), int64(number), 10), ":\n"...)
	for _, s := range follow(a, job.Moves, route) {
		if out = append(out, '\t'); s.Jumped {
			out = append(out, "Jump prior to "...)
		}
		out = strconv.AppendInt(append(out, "Floor "...), int64(s.At.Floor), 10)
		out = strconv.AppendInt(append(out, ", Node "...), int64(s.At.Node), 10)
		out = strconv.AppendInt(append(out, " ("...), int64(s.Used), 10)
		out = append(out, " wingboots used)\n"...)
	}
	return out
}

func jsonMembers(a answer) any {
	return struct {
		figures
		Options string `json:"options"`
	}{a.Details, a.Total}
}
