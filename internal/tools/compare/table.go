package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A figure is one line of the table.
type figure struct{ title, unit, target string }

type cellKey struct {
	figure
	column string
}

// A cell holds what each run measured, and anything that a reader must know of it.
type cell struct {
	values []float64
	notes  []string
}

// A table lists figures in the order in which they were first recorded.
type table struct {
	columns []string
	figures []figure
	cells   map[cellKey]cell
}

func (t *table) add(f figure, column string, value float64, notes ...string) {
	if t.cells == nil {
		t.cells = map[cellKey]cell{}
	}
	if !slices.Contains(t.figures, f) {
		t.figures = append(t.figures, f)
	}
	c := t.cells[cellKey{f, column}]
	t.cells[cellKey{f, column}] = cell{append(c.values, value), append(c.notes, notes...)}
}

// String is the table in Markdown.
func (t *table) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "| Work | Target | %s |\n%s|\n", strings.Join(t.columns, " | "), strings.Repeat("|---", 2+len(t.columns)))
	for _, f := range t.figures {
		line := []string{f.title, f.target}
		for _, column := range t.columns {
			line = append(line, t.cells[cellKey{f, column}].format(f.unit))
		}
		fmt.Fprintf(&out, "| %s |\n", strings.Join(line, " | "))
	}
	return out.String()
}

func (c cell) format(unit string) string {
	if len(c.values) == 0 {
		return ""
	}
	ends := slices.Compact([]string{rounded(slices.Min(c.values)), rounded(slices.Max(c.values))})
	notes := slices.Compact(slices.Sorted(slices.Values(c.notes)))
	return strings.Join(append([]string{strings.Join(ends, "–") + unit}, notes...), ", ")
}

func rounded(value float64) string {
	if value < 10 {
		return strconv.FormatFloat(math.Round(value*10)/10, 'f', -1, 64)
	}
	return strconv.FormatFloat(value, 'f', 0, 64)
}
