package input

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"hintline/games/text"
	"hintline/solvers"
)

// Cells says how the cells of a grid are written.
type Cells struct {
	Spellings map[byte]string // the characters for each cell, by its canonical letter
	Ignored   string          // characters that stand for nothing
	Empty     byte            // the cell that a space or an empty spreadsheet cell may stand for, or 0
	Help      string          // completes "use ..."
	MaxSide   int
}

// Alphabet returns every character that may stand in a row.
func (c *Cells) Alphabet() string {
	alphabet := c.Ignored
	for _, spelling := range c.Spellings {
		alphabet += spelling
	}
	return alphabet
}

// A Row is a grid's row in canonical letters, and where it was written.
type Row struct {
	Cells  []byte
	Source Span
}

// listItem matches a list of single cells, a string, or a bare word.
var listItem = Pattern(`[\[{(](?:` + listCell + `,)+` + listCell + `,? *[\]})]|"[^"]+"|'[^']+'|[^ \t,;"'\\\[\]{}()]+`)

const listCell = ` *(?:"[^"]?"|'[^']?'|[^ ,"'\[\]{}()]) *`

var hasQuotedRow = Matcher(`^[ \t,;]*(?:"[^",;\t]{2,}"|'[^',;\t]{2,}')`)

// SplitRows returns the rows in some lines: the items of a list from
// source code, the words of a lone line, or else the lines themselves.
func SplitRows(lines []Span, limit int) (rows []Span, err error) {
	for _, line := range lines {
		head := line.Text[:min(len(line.Text), 40)]
		if !strings.ContainsAny(head, "[{(") && (!strings.ContainsAny(head, `"'`) || !hasQuotedRow(line.Text)) {
			rows = append(rows, line)
			continue
		}
		for _, at := range listItem().FindAllStringIndex(line.Text, limit+1-min(len(rows), limit)) {
			if isSeparator[line.Text[at[0]]] {
				at[0], at[1] = at[0]+1, at[1]-1
			}
			rows = append(rows, line.Slice(at[0], at[1]))
		}
	}
	if len(rows) == 0 {
		return nil, nil
	}
	switch words := rows[0].FirstWords(limit + 1); {
	case len(words) < 2:
	case len(rows) == 1 && !slices.ContainsFunc(words, func(w Span) bool { return utf8.RuneCountInString(w.Text) > 1 }):
		return nil, words[0].Errorf("these cells are all on one line, so the rows cannot be told; write each row without spaces")
	case len(rows) == 1:
		return words, nil // the line ends became spaces
	}
	return rows, nil
}

// blank is a cell that was left empty, until it is known whether it is a cell at all.
const blank = ' '

// A gridReader turns rows into cells.
type gridReader struct {
	*Cells
	ascii     [256]byte
	others    map[rune]byte
	delimiter rune // between a spreadsheet's cells, or 0
	quoted    bool // the rows are strings, which have no margin
	explicit  bool // the empty cell is written out somewhere, so a blank is not one
}

// Grid reads rows of equal length. Their cells may be run together, or parted by spaces or as in a spreadsheet.
func (d *Document) Grid(sources []Span, cells *Cells) ([]Row, error) {
	if len(sources) == 0 {
		return nil, solvers.Invalid("there is no grid; write its rows with %s", cells.Help)
	}
	if len(sources) > cells.MaxSide {
		return nil, cells.tooLarge(sources[cells.MaxSide])
	}
	g := gridReader{Cells: cells, others: map[rune]byte{}}
	for letter, spelling := range cells.Spellings {
		for _, r := range spelling {
			if g.others[r] = letter; r < utf8.RuneSelf {
				g.ascii[r] = letter
			}
		}
	}
	g.explicit = cells.Empty == 0 || slices.ContainsFunc(sources, func(s Span) bool { return strings.ContainsAny(s.Text, cells.Spellings[cells.Empty]) })
	if first := strings.TrimLeft(sources[0].Text, " "); strings.ContainsAny(first, "\t;,") {
		g.delimiter = rune(first[strings.IndexAny(first, "\t;,")])
	}
	g.quoted = d.isQuoted(sources[0])
	if !g.explicit && !g.quoted {
		sources = d.withBlankRows(sources, g.delimiter)
	}
	rows := make([]Row, len(sources))
	for i, source := range sources {
		row, err := g.read(source)
		if err != nil {
			return nil, err
		}
		rows[i] = Row{row, source}
	}
	rows, err := g.settleBlanks(rows, len(d.Notes)+len(d.Settings) > 0)
	if err != nil {
		return nil, err
	}
	return rows, g.checkSize(rows)
}

// isQuoted reports whether a row is the inside of a string.
func (d *Document) isQuoted(row Span) bool {
	return slices.ContainsFunc(d.Lines, func(line Span) bool {
		return line.Line == row.Line && (strings.Contains(line.Text, `"`+row.Text+`"`) || strings.Contains(line.Text, "'"+row.Text+"'"))
	})
}

func (c *Cells) tooLarge(at Span) error {
	return solvers.InvalidAt(at.Line, 0, "the grid is larger than the limit of %s × %[1]s cells", text.Number(c.MaxSide))
}

// withBlankRows adds the lines amid and beside the rows that have only empty cells, and as many as the first row.
func (d *Document) withBlankRows(rows []Span, delimiter rune) []Span {
	size := func(s Span) int {
		if delimiter != 0 {
			return strings.Count(s.Text, string(delimiter))
		}
		return utf8.RuneCountInString(s.Text)
	}
	above, below := 0, math.MaxInt // the nearest of the puzzle's other lines
	for _, other := range d.Lines {
		if other.Line < rows[0].Line {
			above = other.Line
		} else if other.Line > rows[len(rows)-1].Line {
			below = min(below, other.Line)
		}
	}
	all, width := slices.Clone(rows), size(rows[0])
	for _, line := range d.blanks {
		if above < line.Line && line.Line < below && size(line) == width && rows[0].Column == 1 && !strings.ContainsAny(line.Text, "[]{}()") {
			all = append(all, line)
		}
	}
	slices.SortStableFunc(all, Span.Compare)
	return all
}

// read returns a row's cells, with a blank for each one that may be empty.
func (g *gridReader) read(row Span) ([]byte, error) {
	if cells := g.readRegular(row.Text); cells != nil {
		return cells, nil
	}
	var cells []byte
	filled := false // the spreadsheet's cell
	for i, r := range row.Text {
		switch letter := g.others[r]; {
		case len(cells) > 2*g.MaxSide+window:
			return nil, g.tooLarge(row)
		case letter != 0:
			g.explicit = g.explicit || filled && g.delimiter != 0 // the cell holds a whole row
			cells, filled = append(cells, letter), true
		case r == g.delimiter && filled:
			filled = false
		case r == g.delimiter, g.delimiter == 0 && strings.ContainsRune(" \t,;", r):
			cells = append(cells, blank)
		case (r >= utf8.RuneSelf || !isSeparator[r]) && !strings.ContainsRune(g.Ignored, r):
			return nil, row.Slice(i, i).Errorf("%s is not a cell; use %s", solvers.Quote(string(r)), g.Help)
		}
	}
	if g.delimiter != 0 && !filled {
		cells = append(cells, blank)
	}
	return cells, nil
}

// readRegular reads the usual row of a large grid in one pass: cells with
// nothing between them, or one same separator. It returns nil for any other.
func (g *gridReader) readRegular(s string) []byte {
	if s = strings.TrimRight(s, " "); !g.explicit || len(s) < 3 || len(s) > 2*g.MaxSide {
		return nil
	}
	step := 1
	if isSeparator[s[1]] {
		step = 2
		if strings.Count(s, s[1:2]) != len(s)/2 {
			return nil
		}
	}
	cells := make([]byte, (len(s)+step-1)/step)
	for i := range cells {
		cells[i] = g.ascii[s[i*step]]
	}
	if bytes.IndexByte(cells, 0) >= 0 {
		return nil
	}
	return cells
}

// settleBlanks drops the blanks where they only indent, pad or part the cells, and otherwise
// makes them empty cells. Where they could be either, it refuses the grid.
func (g *gridReader) settleBlanks(rows []Row, hasNotes bool) ([]Row, error) {
	if !slices.ContainsFunc(rows, func(row Row) bool { return bytes.IndexByte(row.Cells, blank) >= 0 }) {
		return rows, nil
	}
	width := len(rows[0].Cells)
	even := !slices.ContainsFunc(rows, func(row Row) bool { return len(row.Cells) != width })
	hasEdgeCells := g.quoted && !g.explicit && slices.ContainsFunc(rows, func(row Row) bool { return len(bytes.TrimSpace(row.Cells)) < len(row.Cells) })
	if !hasEdgeCells && g.areSpacing(rows, even) {
		for i := range rows {
			rows[i].Cells = bytes.ReplaceAll(rows[i].Cells, []byte{blank}, nil)
		}
		return slices.DeleteFunc(rows, func(row Row) bool { return len(row.Cells) == 0 }), nil
	}
	if g.explicit || !even || !hasEdgeCells && g.mayBeMargin(rows, hasNotes) {
		at := max(0, slices.IndexFunc(rows, func(row Row) bool { return bytes.IndexByte(bytes.TrimSpace(row.Cells), blank) >= 0 }))
		return nil, rows[at].Source.Errorf("the blanks here could be empty cells, or only spacing; give each row a line of its own, and write out every cell")
	}
	for i := range rows {
		rows[i].Cells = bytes.ReplaceAll(rows[i].Cells, []byte{blank}, []byte{g.Empty})
	}
	return rows, nil
}

// areSpacing reports whether every row has its cells together, or else each
// apart, and whether the blanks before and after them can only be a margin.
func (g *gridReader) areSpacing(rows []Row, even bool) bool {
	indent := -1
	for i, row := range rows {
		cells := bytes.TrimSpace(row.Cells)
		gaps, own := bytes.Count(cells, []byte{blank}), bytes.IndexFunc(row.Cells, func(r rune) bool { return r != blank })
		isSpaced := g.delimiter == 0 && len(bytes.Fields(cells)) == len(cells)-gaps && (g.explicit || 2*gaps+1 == len(cells))
		switch {
		case gaps > 0 && !isSpaced, len(cells) == 0 && even:
			return false
		case g.explicit && g.delimiter == 0, len(cells) == 0, i == 0 && own > 3 && !even: // a label or a command stood there
		case indent >= 0 && own != indent, !g.explicit && even && (g.delimiter != 0 && len(cells) < len(row.Cells) || len(cells) != len(bytes.TrimSpace(rows[0].Cells))):
			return false
		default:
			indent = own
		}
	}
	return true
}

// mayBeMargin reports whether some blanks of an even grid may be a margin or spacing, though others are cells.
func (g *gridReader) mayBeMargin(rows []Row, hasNotes bool) bool {
	isEmpty := func(row Row) bool { return len(bytes.TrimSpace(row.Cells)) == 0 }
	var used []int
	for column := range rows[0].Cells {
		if slices.ContainsFunc(rows, func(row Row) bool { return row.Cells[column] != blank }) {
			used = append(used, column)
		}
	}
	if len(used) == 0 || hasNotes && (isEmpty(rows[0]) || isEmpty(rows[len(rows)-1])) {
		return len(used) > 0
	}
	if g.delimiter != 0 {
		return hasNotes && (used[0] > 0 || used[len(used)-1] < len(rows[0].Cells)-1)
	}
	return used[0] > 0 && rows[0].Source.Column == 1 || len(used) > 2 && !slices.ContainsFunc(used, func(column int) bool { return column%2 == 1 })
}

// checkSize blames the row whose length differs from most.
func (c *Cells) checkSize(rows []Row) error {
	counts := map[int]int{}
	for i, row := range rows {
		if counts[len(row.Cells)]++; len(row.Cells) > c.MaxSide || i == c.MaxSide {
			return c.tooLarge(row.Source)
		}
	}
	if len(rows) == 0 || counts[0] == len(rows) {
		return solvers.Invalid("the grid has no cells; write its rows with %s", c.Help)
	}
	usual := len(slices.MaxFunc(rows, func(a, b Row) int { return cmp.Compare(counts[len(a.Cells)], counts[len(b.Cells)]) }).Cells)
	if i := slices.IndexFunc(rows, func(row Row) bool { return len(row.Cells) != usual }); i >= 0 {
		return rows[i].Source.Errorf("this row has %s, but the grid is %d wide; all rows must be equally long", text.Count(len(rows[i].Cells), "cell"), usual)
	}
	return nil
}
