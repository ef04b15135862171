// Package zombies reads, describes, draws and plays lawns of Plants and Zombies.
package zombies

import (
	"context"
	"fmt"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/zombies"
)

type (
	answer = games.Answered[*zombies.Lawn, zombies.Outcome]
	zombie = zombies.Zombie
)

// Game is Plants and Zombies.
var Game = games.New(games.Spec[*zombies.Lawn, zombies.Outcome]{
	Info: games.Info{
		Name:    "zombies",
		Title:   "Plants and Zombies",
		Summary: "Find out whether a lawn holds, or on which move the zombies break through",
		Format: "Write the lawn's rows (a dot is empty, a digit shoots that many pellets, S shoots three ways), " +
			"then each zombie as: move row health. The two lists in JSON or source code work too.",
		Example: "3.S.... 2...... .S2.... 0 1 12 1 0 20 1 2 9 4 1 8",
		Shrink:  "fewer zombies or a narrower lawn",
		Version: 2,
		Presets: []games.Preset{
			{Name: "front-yard", Title: "Front yard", Text: "2.S...... 1.1...... 3..S..... 11....... 2S....... " +
				"0 1 14  0 3 15  1 0 18  2 2 30  3 4 22  5 1 11  6 3 12"},
			{Name: "crossfire", Title: "Crossfire", Text: "S.S..... .S...... S..S.... .S...... S.S..... " +
				"0 2 18  1 0 12  1 4 12  4 1 11  5 3 11"},
			{Name: "overrun", Title: "Overrun", Text: "2..1..... S.1...... 1S....... 2...S.... 3........ " +
				"0 0 20  0 2 27  1 3 25  2 1 24  4 4 30  6 2 16"},
		},
		Notation: notation,
	},
	Forms:   games.Forms{Input: games.Document, HasShape: hasShape},
	Read:    read,
	About:   func(l *zombies.Lawn) games.About { return games.About{Size: size(l)} },
	Solve:   solve,
	View:    view,
	Print:   printAnswer,
	JSON:    jsonMembers,
	Draw:    draw,
	Spell:   spell,
	Explain: explain,
	Animate: animate,
	Trace:   trace,
	Play:    play,
})

func size(l *zombies.Lawn) games.Size {
	width, height := l.Size()
	count := len(l.Zombies())
	return games.Size{Value: int64(height*width + count), Label: fmt.Sprintf("%d × %d cells, %s", width, height, text.Count(count, "zombie"))}
}

func solve(ctx context.Context, l *zombies.Lawn, job games.Job) (result games.Result[zombies.Outcome], err error) {
	added, err := games.Replay(ctx, rules{l}, job.Moves)
	if err != nil {
		return result, err
	}
	result.Details, err = zombies.Solve(ctx, l, added...)
	result.Solved = result.Details.Holds
	return result, err
}
