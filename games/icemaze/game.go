// Package icemaze reads, describes, draws and plays Pokémon's ice floors.
package icemaze

import (
	"context"
	"fmt"
	"strings"

	"hintline/games"
	"hintline/games/internal/grid"
	"hintline/games/internal/input"
	"hintline/games/text"
	"hintline/solvers/icemaze"
)

const gameName = "icemaze"

// The options.
const (
	fromOption = "from"
	toOption   = "to"
	breaksName = "breaks"

	fromDescription = "The cell where you stand, as the picture labels it, such as C7"
	toDescription   = "Another cell to get to, such as F2"
)

// A maze remembers the guess that it was confirmed from, so that a player can still correct that.
type maze struct {
	icemaze.Maze
	guess *guess // nil unless the maze was read from a picture
}

func (m maze) String() string {
	if m.guess != nil {
		return m.guess.query(true).Text
	}
	return m.Maze.String()
}

func (m maze) box() grid.Box { return grid.Whole(m.Width(), m.Height()) }

// details is what a result holds besides its route.
type details struct{ Breaks int }

type answer = games.Answered[maze, details]

// Game is Pokémon's ice floors.
var Game = games.New(games.Spec[maze, details]{
	Info: games.Info{
		Name:    gameName,
		Title:   "Ice maze",
		Summary: "Find the shortest route across a Pokémon ice floor",
		Format: "Write rows of equal length: S is the start, F the finish, a dot ice, # a wall, ~ land, " +
			"H a hole and B a boulder. Add \"breaks: 2\" to allow breaking two boulders.",
		Example: "breaks: 1 S..#. ..B.. .H..# #...F",
		Shrink:  "fewer breaks, fewer boulders or a smaller maze",
		Version: 2,
		Options: []games.Option{
			{Name: fromOption, Description: fromDescription, Kind: games.Word, Here: true, Cell: true},
			{Name: toOption, Description: toDescription, Kind: games.Word, Here: true, Cell: true},
			{
				Name: breaksName, Description: "How many boulders may be broken, in place of the puzzle's own number",
				Kind: games.Number, Max: icemaze.MaxBreaks, Ask: "How many boulders may you break?",
			},
		},
		Presets:  rooms(),
		Notation: grid.Notation,
	},
	Forms:    games.Forms{Input: games.Document, HasShape: hasShape, Sight: sight},
	Read:     read,
	About:    about,
	Base:     func(m maze) string { return m.Grid.String() },
	Identity: identity,
	Solve:    solve,
	View:     view,
	Print:    printAnswer,
	JSON:     jsonMembers,
	Draw:     draw,
	Explain:  explain,
	Animate:  animate,
	Play:     play,
})

func read(doc *input.Document, options games.Options) (maze, *games.Question, error) {
	if strings.HasPrefix(doc.Text, guessPrefix) {
		return readGuess(doc.Text, options)
	}
	m, err := parseMaze(doc, options)
	return m, nil, err
}

func solve(ctx context.Context, m maze, job games.Job) (result games.Result[details], err error) {
	from, err := games.Resume(ctx, m.rules(), job.Moves)
	if err != nil {
		return result, err
	}
	route, err := icemaze.SolveFrom(ctx, m.Maze, from)
	if route.Found {
		result.Outcome, result.Details = games.SolvedBy(games.SolutionOf(route.Moves)), details{route.Breaks}
	}
	return result, err
}

// identity is the grid without its border of walls, and as if every boulder were broken.
func identity(m maze) string {
	rows := strings.Fields(strings.ReplaceAll(m.Grid.String(), "B", "~"))
	top, bottom, left, right := len(rows), 0, m.Width(), 0
	for i, row := range rows {
		if end := len(strings.TrimRight(row, "#")); end > 0 {
			top, bottom = min(top, i), i+1
			left, right = min(left, len(row)-len(strings.TrimLeft(row, "#"))), max(right, end)
		}
	}
	var out strings.Builder
	for _, row := range rows[top:bottom] {
		out.WriteString(row[left:right] + "\n")
	}
	return out.String()
}

func (m maze) size() string { return fmt.Sprintf("%d × %d cells", m.Width(), m.Height()) }

func about(m maze) games.About {
	summary := fmt.Sprintf("%s, from %s to %s", m.size(), m.Start, m.Finish)
	if m.Breaks > 0 || m.Count(boulder) > 0 {
		summary += ", " + text.Count(m.Breaks, "break")
	}
	return games.About{Size: games.Size{Value: int64(m.Width() * m.Height()), Label: m.size()}, Summary: summary}
}
