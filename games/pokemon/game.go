// Package pokemon guides a player through the caves, towers and gyms of the Pokémon games.
//
// It has two kinds of puzzle. A journey crosses a whole place, and is worked out from a guide, which
// holds what a conversation has established. A trip stays on one floor, of the atlas or typed. The
// route of either is cut into a plan of stages, which are worded and drawn in the same way.
package pokemon

import (
	"context"

	"hintline/games"
	"hintline/games/internal/grid"
	"hintline/solvers/pokemon"
)

const gameName = "pokemon"

// A puzzle is a *journey or a *trip.
type puzzle interface {
	games.Puzzle
	games.Rules[pokemon.Position]

	about() games.About
	base() string
	identity() string
	reveals() []string
	cacheKey() string
	pinned(route []pokemon.Move) puzzle
	has(letters string) bool

	solve(context.Context, games.Job) (result, error)
	explain(context.Context, answer) (games.Explanation, error)
	question() string
	plan(answer) plan
	asks(answer, plan) bool
	view(answer) games.View
	print(answer) string
	members(answer) any
}

// details are what a search finds besides the route.
type details struct {
	Detour  *detour        `json:",omitempty"`
	OnRoute *pokemon.State `json:",omitempty"` // where our own route looks like the player's screenshot
	Reset   *reset         `json:",omitempty"`
}

type (
	result = games.Result[details]
	answer = games.Answered[puzzle, details]
)

// Game is the places of the Pokémon games, and floors typed in their letters.
var Game = games.New(games.Spec[puzzle, details]{
	Info: games.Info{
		Name:    gameName,
		Title:   "Pokémon floor",
		Summary: "Find the way through a Pokémon cave or gym, in your own version",
		Format: "Name a place and your version, such as \"Ice Path in Crystal\". Or type a floor: S start, F finish, . ice, ~ land, # wall, " +
			"H hole, T thin ice, P boulder, K ice block, U D L R ledges, ^ v < > arrows, + stop. Add \"crack: all\" or \"fill: all\" to ask for that.",
		Example: "fill: all S~P~H #T#~# #..K. ##F##",
		Shrink:  "fewer boulders, less thin ice or a smaller floor",
		Version: 4,
		Samples: []games.Sample{{Label: "“Stuck in Sabrina's gym”", Text: "stuck in Sabrina's gym in FireRed"}, sampleScreenshot},
		Options: []games.Option{
			{Name: placeKey, Description: "The cave, gym or floor, such as Ice Path or crystal-ice-path", Kind: games.Word, Suggests: true, Whole: true},
			{Name: versionKey, Description: "The game that you are playing, such as SoulSilver", Kind: games.Word, Suggests: true},
			{Name: tripKey, Description: "One of the place's journeys or the floor's trips, by name", Kind: games.Word, Suggests: true},
			{Name: fromKey, Description: "Where you stand: a landmark, or a cell such as C7 or 2F:C7", Kind: games.Word, Cell: true, Suggests: true},
			{Name: toKey, Description: "Where to go: a landmark, or a cell such as AB12 or 2F:AB12", Kind: games.Word, Cell: true, Suggests: true},
			{Name: givenKey, Description: "All the skills and facts that hold, such as surf,cut,switch=1, or none", Kind: games.Word, Suggests: true},
		},
		Notation: grid.Notation,
	},
	Forms: games.Forms{
		Input: games.Document, HasShape: hasShape, MatchesSentence: matchesSentence,
		Extends: "icemaze", Related: related, Suggest: suggest, Sight: sight,
	},
	Read:     parse,
	About:    puzzle.about,
	Base:     puzzle.base,
	Identity: puzzle.identity,
	Reveals:  puzzle.reveals,
	CacheKey: puzzle.cacheKey,
	Pin:      func(p puzzle, r result) puzzle { return p.pinned(arrows(r.Best())) },
	Solve:    func(ctx context.Context, p puzzle, job games.Job) (result, error) { return p.solve(ctx, job) },
	Explain:  func(ctx context.Context, a answer) (games.Explanation, error) { return a.Puzzle.explain(ctx, a) },
	View:     func(a answer) games.View { return a.Puzzle.view(a) },
	JSON:     func(a answer) any { return a.Puzzle.members(a) },
	Print: func(a answer) string {
		if !a.Solved {
			return "no\n"
		}
		return a.Puzzle.print(a)
	},
	Notes:   notes,
	Draw:    draw,
	Animate: animate,
	Play:    play,
})

// solveFrom searches, unless a route that was pinned still wins.
func solveFrom(ctx context.Context, from pokemon.Position, pinned string) (pokemon.Route, error) {
	if moves, _ := pokemon.ParseMoves(pinned); len(moves) > 0 && from.WinsBy(moves) {
		return pokemon.Route{Found: true, Moves: moves, Unproven: true}, nil
	}
	return pokemon.SolveFrom(ctx, from)
}

func outcomeOf(route pokemon.Route) (outcome games.Outcome) {
	if route.Found {
		outcome = games.SolvedBy(games.SolutionOf(route.Moves))
		outcome.Unproven = route.Unproven
	}
	return outcome
}
