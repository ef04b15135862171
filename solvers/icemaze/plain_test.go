package icemaze

import "strings"

// A plainState is the whole truth: the player, and every cell as a digit.
type plainState struct {
	row, column, broken int
	cells               string
}

type plainMaze struct{ width, height, targetRow, targetColumn, breaks int }

func (m plainMaze) move(s plainState, arrow string) (plainState, bool) {
	step := map[string][2]int{"→": {0, 1}, "←": {0, -1}, "↓": {1, 0}, "↑": {-1, 0}}[arrow]
	for moved := false; ; moved = true {
		row, column := s.row+step[0], s.column+step[1]
		if row < 0 || column < 0 || row == m.height || column == m.width {
			return s, moved
		}
		i := row*m.width + column
		switch cell := s.cells[i]; {
		case cell == '4' && !moved && s.broken < m.breaks:
			return plainState{row, column, s.broken + 1, s.cells[:i] + "2" + s.cells[i+1:]}, true
		case cell == '1' || cell == '4':
			return s, moved
		case cell == '3':
			return s, false
		}
		if s.row, s.column = row, column; s.cells[i] == '2' {
			return s, true
		}
	}
}

func (m plainMaze) won(s plainState) bool { return s.row == m.targetRow && s.column == m.targetColumn }

// solve returns the arrows of the best route, one a line, or "no", and the boulders broken.
func (m plainMaze) solve(from plainState) (string, int) {
	routes := map[plainState]string{from: ""}
	for layer := []plainState{from}; len(layer) > 0; {
		var best *plainState
		var next []plainState
		for _, s := range layer {
			if m.won(s) && (best == nil || s.broken < best.broken) {
				best = &s
			}
			for arrow := range strings.SplitSeq("→←↓↑", "") {
				to, ok := m.move(s, arrow)
				if _, seen := routes[to]; ok && !seen {
					routes[to] = routes[s] + arrow + "\n"
					next = append(next, to)
				}
			}
		}
		if best != nil {
			return routes[*best], best.broken
		}
		layer = next
	}
	return "no\n", 0
}

// plainOf hands a parsed maze to the plain solver.
func plainOf(m Maze) (plainMaze, plainState) {
	plain, start := plainMaze{width: m.width, height: m.height, breaks: m.Breaks}, plainState{}
	plain.targetRow, plain.targetColumn = m.Finish.Row, m.Finish.Column
	start.row, start.column = m.Start.Row, m.Start.Column
	var cells []byte
	for row := range m.height {
		for _, t := range m.Row(row) {
			cells = append(cells, '0'+byte(t))
		}
	}
	start.cells = string(cells)
	return plain, start
}
