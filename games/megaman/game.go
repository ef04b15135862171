// Package megaman reads, describes, draws and plays levels of Mega Man's disappearing blocks.
package megaman

import (
	"context"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/megaman"
)

const secondsFlag = "seconds"

type answer = games.Answered[megaman.Level, megaman.Run]

// Game is Mega Man's disappearing blocks.
var Game = games.New(games.Spec[megaman.Level, megaman.Run]{
	Info: games.Info{
		Name:    "megaman",
		Title:   "Mega Man",
		Summary: "Find the fastest way across Mega Man's disappearing blocks",
		Format: "Write one row that begins and ends with x: x is a fixed block, a dot is a gap, " +
			"and a digit n from 1 to 5 is a block that appears for one second in every n+1.",
		Example: "x.2.x1x.3.x",
		Shrink:  "a shorter level",
		Version: 2,
		Options: []games.Option{
			{Name: secondsFlag, Description: "Give only the best time, in seconds", Kind: games.Flag},
			{Name: "moves", Description: "The moves that you have made already, such as W R2", Kind: games.Moves, Here: true},
		},
		Presets: []games.Preset{
			{Name: "warm-up", Title: "Warm-up", Text: "x.1.x.2.x"},
			{Name: "backstep", Title: "Backstep", Text: "x.4x21142.x"},
			{Name: "long-chasm", Title: "Long chasm", Text: "xx.3.4.5.x1.2.x.3.x1.2.xx4.x"},
			{Name: "mistimed", Title: "Mistimed", Text: "xx.2.x.1.3.x"},
		},
		Notation: games.WordNotation("W, R1, R2, L1 or L2", map[games.Move][]string{
			"W": {"w", "wait"}, "R1": {"r1"}, "R2": {"r2"}, "L1": {"l1"}, "L2": {"l2"},
		}),
	},
	Forms:   games.Forms{Input: games.OneWord, HasShape: hasShape},
	Read:    read,
	About:   func(l megaman.Level) games.About { return games.About{Size: size(l)} },
	Solve:   solve,
	View:    view,
	Print:   printAnswer,
	JSON:    jsonMembers,
	Draw:    draw,
	Explain: explain,
	Animate: animate,
	Play:    play,
})

func size(l megaman.Level) games.Size {
	return games.Size{Value: int64(len(l)), Label: text.Count(len(l), "square")}
}

func solve(ctx context.Context, l megaman.Level, job games.Job) (result games.Result[megaman.Run], err error) {
	from, err := games.Resume(ctx, rules{l}, job.Moves)
	if err != nil {
		return result, err
	}
	if result.Details, err = megaman.SolveFrom(ctx, l, from); result.Details.Across {
		result.Outcome = games.SolvedBy(games.SolutionOf(result.Details.Moves))
	}
	return result, err
}
