package icemaze

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"hintline/games/internal/scan"
)

// A spreadsheet's empty cells, or spaces, may stand for ice. They do where the
// rows are equally long with them, and they do not merely pad or part the cells.

const iceMarks = "._🧊⬜🟦"

func hasIce(row string) bool { return strings.ContainsAny(row, iceMarks) }

// A sheet is rows split into cells, empty ones included.
type sheet struct {
	rows      []scan.Word
	cells     [][]string
	delimiter string // "" where each character is a cell
}

// fillEmptyCells returns the rows with ice written into their empty cells, if they have any.
func (p *parser) fillEmptyCells(rows []scan.Word, a *alphabet) ([]scan.Word, error) {
	if len(rows) < 2 {
		return rows, nil
	}
	s := sheet{delimiter: scan.Delimiter(strings.TrimLeft(rows[0].Text, " "))}
	if !s.mayHaveEmptyCells(rows, a) {
		return rows, nil
	}
	s.split(p.withBlankRows(rows, s.delimiter))
	marked := slices.ContainsFunc(rows, func(row scan.Word) bool { return a == digits && strings.Contains(row.Text, "0") || hasIce(row.Text) })
	even := !slices.ContainsFunc(s.cells, func(cells []string) bool { return len(cells) != len(s.cells[0]) })
	if s.isPlain(marked, even) {
		return rows, nil
	}
	if slices.ContainsFunc(rows, func(row scan.Word) bool {
		return strings.ContainsFunc(row.Text, func(r rune) bool { return a.read(r) == unknown })
	}) {
		return rows, nil // that is the mistake to name
	}
	if !even || s.isAmbiguous(marked, p.hasNotes) {
		return nil, invalidAt(s.firstGap(), "the blanks here could be ice, or only spacing; write each cell of ice as %s", a.ice)
	}
	for i, cells := range s.cells {
		for j, cell := range cells {
			cells[j] = cmp.Or(cell, a.ice)
		}
		s.rows[i].Text = strings.Join(cells, s.delimiter)
	}
	return s.rows, nil
}

// mayHaveEmptyCells is a quick look, which spares a large maze the rest.
func (s *sheet) mayHaveEmptyCells(rows []scan.Word, a *alphabet) bool {
	if s.delimiter == "" && a == digits {
		return false
	}
	d := s.delimiter
	return slices.ContainsFunc(rows, func(row scan.Word) bool {
		if d == "" {
			return strings.Contains(row.Text, " ") && (len(row.Text) < 200 || !hasIce(row.Text[:200]))
		}
		return len(rows) < 100 || strings.HasPrefix(row.Text, d) || strings.HasSuffix(row.Text, d) || strings.Contains(row.Text, d+d)
	})
}

// withBlankRows adds the lines amid and beside the rows that have only empty cells.
func (p *parser) withBlankRows(rows []scan.Word, delimiter string) []scan.Word {
	if rows[0].Column > 1 { // they are no lines
		return rows
	}
	var all []scan.Word
	number, next := 0, 0
	for line := range strings.SplitSeq(p.source, "\n") {
		number++
		isBlank := line != "" && strings.Trim(line, separators) == "" &&
			(delimiter != "" && strings.Contains(line, delimiter) || delimiter == "" && len(line) == utf8.RuneCountInString(rows[0].Text))
		if next < len(rows) && rows[next].Line == number {
			all, next = append(all, rows[next]), next+1
		} else if isBlank && number > p.headerEnd && len(all) <= maxSide {
			all = append(all, scan.Word{Line: number, Column: 1, Text: line})
		}
	}
	return all
}

func (s *sheet) split(rows []scan.Word) {
	s.rows = slices.Clone(rows)
	for _, row := range rows {
		s.cells = append(s.cells, scan.Cells(row.Text, s.delimiter, 2*maxSide+2))
	}
}

// filled returns the columns of a row's cells that are not empty.
func filled(cells []string) (columns []int) {
	for i, cell := range cells {
		if cell != "" {
			columns = append(columns, i)
		}
	}
	return columns
}

func hasGap(columns []int) bool {
	return len(columns) > 0 && columns[len(columns)-1]-columns[0] >= len(columns)
}

// isPlain reports whether the blanks only indent, pad or part the cells.
func (s *sheet) isPlain(marked, even bool) bool {
	var first []int
	aligned, gaps, blankRows, singles := true, false, false, true
	for i, cells := range s.cells {
		columns := filled(cells)
		if len(columns) == 0 {
			blankRows = true
			continue
		}
		if i == 0 && s.delimiter == "" && columns[0] > 3 && !even {
			continue // a label or a command stood here
		}
		if first == nil {
			first = columns
		}
		aligned, gaps = aligned && slices.Equal(columns, first), gaps || hasGap(columns)
		singles = singles && !slices.ContainsFunc(cells, func(cell string) bool { return spell(cell).letters+spell(cell).signs+spell(cell).others > 1 })
	}
	switch {
	case first == nil || !singles && !gaps:
		return true // a cell holds a whole row
	case s.delimiter == "" && !gaps:
		return marked || aligned && !blankRows
	case s.delimiter == "":
		return marked && (aligned || !even || s.countsAgree() && !s.hasJoinedCells()) || aligned && !blankRows && first[len(first)-1]-first[0] == 2*len(first)-2 && !s.hasJoinedCells()
	case !aligned && !gaps && (marked && s.countsAgree() || !even):
		return true
	}
	return aligned && !gaps && (marked || !blankRows && len(first) == len(s.cells[0]))
}

// countsAgree reports whether the rows are equally long without their blanks.
func (s *sheet) countsAgree() bool {
	counts := map[int]bool{0: true}
	for _, cells := range s.cells {
		counts[len(filled(cells))] = true
	}
	return len(counts) <= 2
}

func (s *sheet) hasJoinedCells() bool {
	return slices.ContainsFunc(s.cells, func(cells []string) bool {
		columns := filled(cells)
		for i := 1; i < len(columns); i++ {
			if columns[i] == columns[i-1]+1 {
				return true
			}
		}
		return false
	})
}

// isAmbiguous reports whether some blanks may be a margin or spacing, though others are ice.
func (s *sheet) isAmbiguous(marked, hasNotes bool) bool {
	used := make([]bool, len(s.cells[0]))
	for _, cells := range s.cells {
		for _, column := range filled(cells) {
			used[column] = true
		}
	}
	emptyEdge := len(filled(s.cells[0])) == 0 || len(filled(s.cells[len(s.cells)-1])) == 0
	if s.delimiter != "" {
		return (emptyEdge || !used[0] || !used[len(used)-1]) && (marked || hasNotes)
	}
	// Cells in every other column may have a space between them as well as for ice.
	var evenAndOdd [2]int
	for column, isUsed := range used {
		if isUsed {
			evenAndOdd[column%2]++
		}
	}
	spaced := evenAndOdd[0] > 2 && evenAndOdd[1] == 0
	return marked || !used[0] || emptyEdge && hasNotes || spaced
}

func (s *sheet) firstGap() scan.Word {
	return s.rows[max(0, slices.IndexFunc(s.cells, func(cells []string) bool { return hasGap(filled(cells)) }))]
}
