// Package grid is what games on a labelled grid share: reading cells' labels and
// arrows as players type them, and drawing a floor with its routes and marks.
package grid

import (
	"iter"
	"regexp"
	"strings"

	"hintline/solvers"
)

// A Cell is a place on a grid. It prints as its label.
type Cell = solvers.Cell

// A Box is the cells from one corner to the other.
type Box struct{ First, Last Cell }

// Whole returns the box of a whole grid.
func Whole(width, height int) Box { return Box{Last: Cell{Row: height - 1, Column: width - 1}} }

// Around returns the box of one cell.
func Around(c Cell) Box { return Box{c, c} }

// Width is the number of columns.
func (b Box) Width() int { return b.Last.Column - b.First.Column + 1 }

// Height is the number of rows.
func (b Box) Height() int { return b.Last.Row - b.First.Row + 1 }

// Has reports whether a cell is in the box.
func (b Box) Has(c Cell) bool { return b.With(c) == b }

// With returns the box, widened to take in a cell.
func (b Box) With(c Cell) Box {
	return Box{
		Cell{Row: min(b.First.Row, c.Row), Column: min(b.First.Column, c.Column)},
		Cell{Row: max(b.Last.Row, c.Row), Column: max(b.Last.Column, c.Column)},
	}
}

// Cells yields the cells, row by row.
func (b Box) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := range b.Height() {
			for column := range b.Width() {
				if !yield(b.First.Add(row, column)) {
					return
				}
			}
		}
	}
}

var typedLabel = regexp.MustCompile(`^(?:([A-Z]+)[ ,-]*(\d+)|(\d+)[ ,-]*([A-Z]+))\.?$`)

// ReadLabel reads a cell's label as a player may type it: C7, "c 7" or 7C.
func ReadLabel(typed string) (cell Cell, ok bool) {
	return solvers.ParseCell(typedLabel.ReplaceAllString(strings.ToUpper(typed), "$1$4$2$3"))
}

// Read is [ReadLabel] for a cell that must be in the box. Its *solvers.InputError calls the cell what.
func (b Box) Read(what, typed string) (Cell, error) {
	switch cell, ok := ReadLabel(typed); {
	case !ok:
		return Cell{}, solvers.Invalid("%s is %s, but must be a column's letter and a row's number, from %s to %s", what, solvers.Quote(typed), b.First, b.Last)
	case !b.Has(cell):
		return Cell{}, solvers.Invalid("%s is %s, which is outside the maze; its cells go from %s to %s", what, solvers.Quote(typed), b.First, b.Last)
	default:
		return cell, nil
	}
}

// Grown adds rows and columns on each side, as far as another box allows.
func (b Box) Grown(rows, columns int, within Box) Box {
	first, last := b.First.Add(-rows, -columns), b.Last.Add(rows, columns)
	return Box{
		Cell{Row: max(first.Row, within.First.Row), Column: max(first.Column, within.First.Column)},
		Cell{Row: min(last.Row, within.Last.Row), Column: min(last.Column, within.Last.Column)},
	}
}
