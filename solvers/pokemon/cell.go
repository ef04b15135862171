package pokemon

import (
	"fmt"
	"strconv"
	"strings"
)

// A Cell is a place on a floor, counted from 0 at the top left.
type Cell struct{ Row, Column int }

// String returns the cell's label, such as C7 or AB12: column letters, then the row from 1.
func (c Cell) String() string { return ColumnLabel(c.Column) + strconv.Itoa(c.Row+1) }

// Add returns the cell so many rows down and columns to the right.
func (c Cell) Add(rows, columns int) Cell { return Cell{c.Row + rows, c.Column + columns} }

// Neighbours returns the four cells beside this one, in the order of the moves.
func (c Cell) Neighbours() [4]Cell {
	return [4]Cell{Right.from(c), Left.from(c), Down.from(c), Up.from(c)}
}

// ColumnLabel counts columns as a spreadsheet does: A to Z, then AA.
func ColumnLabel(column int) string {
	label := string(rune('A' + column%26))
	if column >= 26 {
		return ColumnLabel(column/26-1) + label
	}
	return label
}

// ParseCell is the inverse of [Cell.String], in either letter case.
func ParseCell(label string) (cell Cell, ok bool) {
	label = strings.ToUpper(label)
	digits := strings.TrimLeft(label, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	letters := label[:len(label)-len(digits)]
	digits = strings.TrimPrefix(digits, " ")
	row, err := strconv.Atoi(digits)
	if err != nil || digits[0] < '1' || row > 999 || letters == "" || len(letters) > 2 {
		return Cell{}, false
	}
	column := 0
	for _, letter := range letters {
		column = 26*column + int(letter-'A') + 1
	}
	return Cell{row - 1, column - 1}, true
}

// MarshalText writes the label.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a label.
func (c *Cell) UnmarshalText(label []byte) error {
	cell, ok := ParseCell(string(label))
	if !ok {
		return fmt.Errorf("%q is not a cell", label)
	}
	*c = cell
	return nil
}
