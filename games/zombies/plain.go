package zombies

import (
	"slices"
	"strings"

	"hintline/games/internal/scan"
	"hintline/games/internal/syntax"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/zombies"
)

// isSeparator counts brackets too, which people put around a zombie.
func isSeparator(r rune) bool {
	return scan.IsSeparator(r) || r == '[' || r == ']' || r == '(' || r == ')'
}

// plainLines splits the plain form into lines of words. It stops once there are more than any puzzle has.
func plainLines(s string) [][]token {
	var lines [][]token
	offset, capacity := 0, zombies.MaxSide*zombies.MaxSide+3*zombies.MaxZombies+1000
	for line := range strings.Lines(s) {
		var words []token
		at := 0
		for word := range strings.FieldsFuncSeq(line, isSeparator) {
			if capacity--; capacity < 0 {
				return append(lines, words)
			}
			at += strings.Index(line[at:], word)
			words = append(words, token{word, offset + at})
			at += len(word)
		}
		if offset += len(line); len(words) > 0 {
			lines = append(lines, words)
		}
	}
	return lines
}

// countCertainRows counts the words up to the last that must be a row, having a dot or an S.
func countCertainRows(words []token) int {
	for i, word := range slices.Backward(words) {
		if strings.ContainsAny(word.text, ".Ss") {
			return i + 1
		}
	}
	return 0
}

func (d *parser) readPlain(body syntax.Body) error {
	if open := strings.LastIndexByte(d.source, '['); strings.Count(d.source, "[") > strings.Count(d.source, "]") {
		return d.errorAt(open, "a bracket is never closed; check that the whole puzzle was pasted")
	}
	lines := plainLines(d.source)
	if len(lines) == 1 {
		return d.readOneLine(lines[0])
	}
	lines, err := d.readLawn(lines, body.Notes)
	if err != nil {
		return err
	}
	for _, words := range lines {
		if err := d.readTriples(words); err != nil {
			return err
		}
	}
	// "No zombies" is an answer only if there was nothing else that could be them.
	if i := slices.IndexFunc(body.Notes, func(n syntax.Note) bool { return strings.ContainsAny(n.Gist, "0123456789") }); i >= 0 && len(d.zombies) == 0 && len(d.rows) > 0 {
		return format.Refusal(body.Notes[i].Word)
	}
	return nil
}

// readLawn reads the rows, and returns the lines after them.
func (d *parser) readLawn(lines [][]token, notes []syntax.Note) ([][]token, error) {
	if n, err := d.readSheet(lines, notes); n > 0 || err != nil {
		return lines[n:], err
	}
	if n, err := d.readSpaces(lines); n > 0 || err != nil {
		return lines[n:], err
	}
	spaced := false // each cell is a value of its own
	for i, words := range lines {
		cells := !slices.ContainsFunc(words, func(w token) bool { return len(w.text) > 1 })
		switch {
		case cells && d.hasEmptyCell(words):
			return nil, d.errorAt(words[0].at, "this row has an empty cell; fill it with a dot")
		case len(words) == 1:
			d.rows = append(d.rows, words[0])
		case cells && (countCertainRows(words) > 0 || len(words)%3 != 0 && (i == 0 && len(lines) > 1 || spaced && len(words) == len(d.rows[0].text))):
			var row strings.Builder
			for _, word := range words {
				row.WriteString(word.text)
			}
			d.rows, spaced = append(d.rows, token{row.String(), words[0].at}), true
		case cells && spaced && len(words) > 3 && len(words) == len(d.rows[0].text):
			return nil, d.errorAt(words[0].at, "this could be a row or several zombies; write a row without spaces, and one zombie a line")
		default:
			return lines[i:], nil
		}
	}
	return nil, nil
}

// readOneLine reads a puzzle whose line ends became spaces. A word of digits
// alone is a row only where that is the one way to leave whole zombies.
func (d *parser) readOneLine(words []token) error {
	rows := max(countCertainRows(words), 1)
	last := rows
	for last < len(words) && len(words[last].text) == len(words[0].text) {
		last++
	}
	if whole := rows + (len(words)-rows)%3; whole+3 <= last {
		return d.errorAt(words[whole].at, "the lawn could end here or later; put each row and each zombie on its own line")
	} else if whole <= last {
		rows = whole
	}
	d.rows = words[:rows]
	return d.readTriples(words[rows:])
}

func (d *parser) readTriples(words []token) error {
	for triple := range slices.Chunk(words, 3) {
		var values [3]int64
		for i, word := range triple {
			if !scan.IsDigits(word.text) {
				return d.errorAt(word.at, "%s is not a whole number; %s, below a lawn with dots for its empty cells", solvers.Quote(word.text), zombieForm)
			}
			values[i], _ = scan.Number(word.text, zombies.MaxNumber)
		}
		if len(triple) < 3 {
			return d.errorAt(triple[0].at, "this zombie has only %s; %s", text.Count(len(triple), "number"), zombieForm)
		}
		if err := d.addZombie(zombie{Move: values[0], Row: values[1], Health: values[2]}, triple[0].at); err != nil {
			return err
		}
	}
	return nil
}

const zombieForm = "a zombie is three whole numbers from 0 up: move, row and health"
