// Package spire reads, describes and draws plans for Slay the Spire's maps, from a
// seed or from the save of either game, and reviews the runs of the first game's history.
package spire

import (
	"context"
	"fmt"
	"slices"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/spire"
)

// The names of the options.
const (
	seedOption      = "seed"
	ascensionOption = "ascension"
	actOption       = "act"
	chargesOption   = "charges"
	floorOption     = "floor"
	roomOption      = "room"
	burningOption   = "burning"
	shopsOption     = "shops"
	restFirstOption = "rest-first"
	maxElitesOption = "max-elites"
	preferOption    = "prefer"
	wholeRunOption  = "whole-run"
	keyOption       = "key"
	movesOption     = "moves"
)

const (
	sequelTitle  = "Slay the Spire 2"
	gameName     = "spire"
	bootsCharges = 3  // of a new pair
	actRows      = 15 // in the first game
	maxFloor     = 57 // the end of the longest run, so that a late floor gets its own advice
)

var gameOptions = []games.Option{
	{Name: seedOption, Description: "The run's seed, as the game shows it, such as AGCK93XT", Kind: games.Word},
	{Name: ascensionOption, Description: "Ascension level; 0 has one map, and all higher levels share another", Kind: games.Number, Max: spire.MaxAscension},
	{Name: actOption, Description: "The act to plan (default 1, or the act of the floor)", Kind: games.Number, Min: 1, Max: spire.Acts},
	{Name: chargesOption, Here: true, Description: "Wing Boots charges left (default 0); a new pair has 3", Kind: games.Number, Max: spire.MaxCharges},
	{Name: floorOption, Here: true, Description: "In mid-run: the floor you are on, as the game shows it", Kind: games.Number, Max: maxFloor},
	{Name: roomOption, Here: true, Description: "In mid-run: your room on that floor, counted from the left, from 1", Kind: games.Number, Min: 1, Max: spire.Columns},
	{Name: burningOption, Description: "Take the burning elite, for the emerald key, or avoid it", Kind: games.Word, Choices: "take avoid", Ask: "I want the emerald key"},
	{Name: shopsOption, Description: "Visit at least this many shops", Kind: games.Number, Max: actRows},
	{Name: restFirstOption, Description: "Meet no elite before the first rest site", Kind: games.Flag, InPuzzle: true},
	{Name: maxElitesOption, Description: "Meet at most this many elites", Kind: games.Number, Max: actRows},
	{Name: preferOption, Description: "The room to have most of, elites by default; safety is the fewest fights", Kind: games.Word, Choices: "elites rests shops unknowns safety"},
	{Name: wholeRunOption, Description: "Share the charges among this act and the later ones", Kind: games.Flag, InPuzzle: true},
	{Name: movesOption, Description: "The rooms entered so far, as floor.room, such as 1.2 2.2", Kind: games.Moves},
	{Name: keyOption, Description: "The emerald key, missing by default; locked if the final act is", Kind: games.Word, Choices: "missing held locked"},
}

// Game is Slay the Spire's real maps.
var Game = games.New(games.Spec[puzzle, details]{
	Info: games.Info{
		Name:    gameName,
		Title:   "Slay the Spire",
		Summary: "Plan the route with the most elites from your Slay the Spire save or seed",
		Format: "Send the save of your run, or give the first game's seed with your ascension, any Wing Boots charges, " +
			"and in mid-run your floor and your room, counted from the left. " +
			"The first game's save is " + firstSavePlace + ". Slay the Spire 2's is " + sequelSavePlace + ". " +
			"A .run file from the first game's history compares your path with the best.",
		Example:  "seed:AGCK93XT ascension:1 act:1 charges:3",
		Version:  2,
		Options:  gameOptions,
		Notation: notation,
		Samples:  []games.Sample{{Label: "A Slay the Spire save", FileName: "IRONCLAD.autosave", File: func() []byte { return []byte(sampleSave) }}},
	},
	Forms: games.Forms{Input: games.OnlyOptions, HasShape: hasShape, MatchesSentence: matchesSentence, Import: importFile},
	Read:  read,
	About: about,
	Base:  base,
	Solve: solve,
	View:  func(a answer) games.View { return reportOf(a).view() },
	Print: func(a answer) string { return reportOf(a).print() },
	JSON:  func(a answer) any { return reportOf(a).export() },
	Draw:  func(a answer) (games.Picture, error) { return reportOf(a).draw(a.Title()) },
})

// A puzzle is a run to plan, or else one that was played, to review.
type puzzle struct {
	run    spire.Run // for a review, only the seed, the ascension and the act to draw
	played *played   // nil for a plan
}

func (p puzzle) String() string {
	if p.played != nil {
		return p.played.text(p.run)
	}
	return p.run.String()
}

// details hold what was found for one of the two kinds of puzzle.
type details struct {
	Analysis analysis `json:",omitzero"`
	Findings findings `json:",omitzero"`
}

type answer = games.Answered[puzzle, details]

// A report shows an answer. It is a plan or a review.
type report interface {
	view() games.View
	print() string
	export() any
	draw(title string) (games.Picture, error)
}

func reportOf(a answer) report {
	if a.Puzzle.played != nil {
		return review{a.Puzzle, a.Details.Findings}
	}
	return plan{a.Puzzle.run.With(eventsOf(a.Job.Moves...)...), a.Details.Analysis, a.Job.Page}
}

func solve(ctx context.Context, p puzzle, job games.Job) (games.Result[details], error) {
	if p.played != nil {
		return solveReview(ctx, p, job)
	}
	return solvePlan(ctx, p.run, job)
}

// base makes an act count once, however it is asked about, and a run that was played as its first act.
func base(p puzzle) string {
	if p.run.Sequel != nil {
		return fmt.Sprintf("sequel:%s act:%d", p.run.Sequel.Seed, p.run.Act)
	} else if p.played != nil {
		p.run.Act = 1
	}
	return spire.Run{Seed: p.run.Seed, Act: p.run.Act, Charges: bootsCharges}.String()
}

func about(p puzzle) games.About {
	rooms := len(slices.Concat(now(p.run).Map.Rows...))
	about := games.About{Size: games.Size{Value: int64(rooms), Label: text.Count(rooms, "room")}}
	if p.run.Sequel != nil {
		about.Title = sequelTitle
	}
	return about
}

// now is for a run that is known to be valid.
func now(run spire.Run) spire.State {
	s, _ := run.Now()
	return s
}
