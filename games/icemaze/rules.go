package icemaze

import (
	"hintline/games"
	"hintline/games/internal/grid"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/icemaze"
)

// rules puts a maze's rules into a player's words.
type rules struct {
	maze     icemaze.Maze
	boulders int
}

func (m maze) rules() rules { return rules{m.Maze, m.Count(boulder)} }

func (r rules) Start() icemaze.State { return icemaze.State{At: r.maze.Start} }

func (r rules) Choices(s icemaze.State) []games.Choice {
	return grid.Choices(func(d solvers.Direction) bool {
		_, blocked := r.maze.Apply(s, d)
		return blocked != nil
	})
}

func (r rules) Apply(s icemaze.State, arrow games.Move) (icemaze.State, error) {
	d, err := grid.DirectionOf(arrow)
	if err != nil {
		return s, err
	}
	return r.maze.Apply(s, d)
}

func (r rules) Status(s icemaze.State) (status solvers.Status, why string) {
	switch status = r.maze.Status(s); {
	case status == solvers.Lost:
		why = "You fell into the hole at " + s.At.String() + "."
	case status == solvers.Playing && r.maze.Breaks > 0 && len(s.Broken) < r.boulders:
		why = "Stop beside a boulder, then move into it to break it: " + text.Count(r.maze.Breaks-len(s.Broken), "break") + " left."
	}
	return status, why
}

// after returns the maze that is left after legal moves.
func (m maze) after(moves []games.Move) maze {
	return maze{Maze: m.From(games.After(m.rules(), moves))}
}

// stops returns each cell where a legal route rests, beginning with the start.
func (m maze) stops(route []games.Move) []grid.Cell {
	r, cells := m.rules(), append(make([]grid.Cell, 0, len(route)+1), m.Start)
	for _, s := range games.Steps(r, r.Start(), route) {
		cells = append(cells, s.At)
	}
	return cells
}
