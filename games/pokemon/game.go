// Package pokemon reads, describes, draws and plays the floors of the Pokémon games,
// and guides a player from floor to floor.
package pokemon

import (
	"context"

	"hintline/games"
	"hintline/games/internal/grid"
	"hintline/solvers/pokemon"
)

const gameName = "pokemon"

type answer = games.Answered[*trip, *detour]

// Game is the floors of the Pokémon games, and floors typed in their letters.
var Game = games.New(games.Spec[*trip, *detour]{
	Info: games.Info{
		Name:    gameName,
		Title:   "Pokémon floor",
		Summary: "Find the way through a Pokémon cave or gym, in your own version",
		Format: "Name a place and your version, such as \"Ice Path in Crystal\". Or type a floor: S start, F finish, . ice, ~ land, # wall, " +
			"H hole, T thin ice, P boulder, K ice block, U D L R ledges, ^ v < > arrows, + stop. Add \"crack: all\" or \"fill: all\" to ask for that.",
		Example: "fill: all S~P~H #T#~# #..K. ##F##",
		Shrink:  "fewer boulders, less thin ice or a smaller floor",
		Version: 2,
		Options: []games.Option{
			{Name: placeKey, Description: "The cave, gym or floor, such as Ice Path or crystal-ice-path-b1f", Kind: games.Word, Suggests: true, Whole: true},
			{Name: versionKey, Description: "The game that you are playing, such as SoulSilver", Kind: games.Word, Suggests: true},
			{Name: tripKey, Description: "One of the floor's trips, by name", Kind: games.Word, Suggests: true},
			{Name: fromKey, Description: "Where you stand: a landmark, or a cell such as C7", Kind: games.Word, Cell: true, Suggests: true},
			{Name: toKey, Description: "Where to go: a landmark, or a cell such as AB12", Kind: games.Word, Cell: true, Suggests: true},
		},
		Notation: grid.Notation,
	},
	Forms: games.Forms{
		Input: games.Document, HasShape: hasShape, MatchesSentence: matchesSentence,
		Extends: "icemaze", Related: related, Suggest: suggest, Sight: sight,
	},
	Read:     parse,
	About:    (*trip).about,
	Base:     (*trip).base,
	Identity: (*trip).identity,
	Solve:    solve,
	View:     view,
	Print:    printAnswer,
	JSON:     jsonMembers,
	Notes:    notes,
	Draw:     draw,
	Explain:  explain,
	Animate:  animate,
	Play:     play,
})

func solve(ctx context.Context, t *trip, job games.Job) (result games.Result[*detour], err error) {
	from, err := games.Resume(ctx, t, job.Moves)
	if err != nil {
		return result, err
	}
	route := pokemon.Route{Found: true, Moves: t.request.route, Unproven: true}
	if len(route.Moves) == 0 || len(job.Moves) > 0 {
		if route, err = pokemon.SolveFrom(ctx, from); !route.Found {
			return result, err
		}
	}
	result.Outcome = games.SolvedBy(games.SolutionOf(route.Moves))
	result.Unproven = route.Unproven
	result.Details, err = t.wayRoundTrainer(ctx, job.Moves, replay(from, route.Moves))
	return result, err
}
