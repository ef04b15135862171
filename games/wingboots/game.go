// Package wingboots reads, describes, draws and plays routes through the elites of Slay the Spire.
package wingboots

import (
	"context"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/wingboots"
)

const chargesName = "charges"

// figures are what is known of the best routes, with any moves already made.
type figures struct {
	Elites  int `json:"elites"`
	Charges int `json:"charges_used"`
}

type answer = games.Answered[*wingboots.Act, figures]

// Game is Slay the Spire's elites.
var Game = games.New(games.Spec[*wingboots.Act, figures]{
	Info: games.Info{
		Name:    "wingboots",
		Title:   "Wing Boots",
		Summary: "Find the Slay the Spire routes that meet the most elites",
		Format: "Write the number of charges, then a word for each elite: floor or floor.node, " +
			"followed by -floor.node for each later elite that it reaches without a charge.",
		Example: "1 6-8-12 6.1-10 8-12 10-13 12",
		Shrink:  "fewer charges or fewer links",
		Version: 2,
		Options: []games.Option{{
			Name: chargesName, Description: "Wing Boots charges left, in place of the first word (default 3)",
			Ask:  "How many Wing Boots charges do you have?",
			Kind: games.Number, Max: wingboots.MaxCharges,
		}},
		Presets: []games.Preset{
			{Name: "two-paths", Title: "Two paths", Text: "1 6-8-11 6.1-9.1-13.1 8-11 9.1-13.1 11 13.1"},
			{Name: "scattered", Title: "Scattered elites", Text: "3 6-10 7.1-12.1 8.2-14.1 10-14 11.2-14.1 12.1 14 14.1"},
			{Name: "crowded-act", Title: "Crowded act", Text: "2 6-8-10 6.2-7.1-9.2 7.1-10.1-12 8-10-13 9.2-11.2-14.1 10-13 10.1-12 11.2-14.1 12-14 13-14"},
		},
		Notation: notation,
	},
	Forms: games.Forms{Input: games.Words, HasShape: hasShape},
	Read:  read,
	About: about,
	View:  view,
	Print: printAnswer,
	JSON:  jsonMembers,
	Draw:  draw,
	Base:  withoutCharges,
	Spell: spell,
	List:  &games.List[*wingboots.Act, figures]{All: solve, Print: printRoute, Describe: describeRoute},
	Play:  play,
})

func withoutCharges(a *wingboots.Act) string {
	_, elites, _ := strings.Cut(a.String(), " ")
	return elites
}

func about(a *wingboots.Act) games.About {
	elites := len(a.Elites())
	size := games.Size{Value: int64(elites), Label: text.Count(elites, "elite")}
	return games.About{Size: size, Summary: size.Label + ", " + text.Count(a.NumLinks(), "link") + ", " + text.Count(a.Charges(), "charge")}
}

func solve(ctx context.Context, a *wingboots.Act, job games.Job) (result games.Result[figures], _ games.Solutions, _ error) {
	from, err := games.Replay(ctx, anyRoute(a), job.Moves)
	if err != nil {
		return result, nil, err
	}
	plan, err := wingboots.SolveFrom(ctx, a, from)
	if err != nil {
		return result, nil, err
	}
	count, err := plan.Count(ctx)
	result.Solved, result.Total, result.Details = true, count.String(), figures{plan.Elites, plan.Charges}
	return result, func(yield func(games.Solution, error) bool) {
		for route := range plan.Routes() {
			if !yield(games.SolutionOf(route), nil) {
				return
			}
		}
	}, err
}
