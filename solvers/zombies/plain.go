package zombies

import (
	"slices"
	"strings"

	"hintline/internal/text"
	"hintline/solvers"
	"hintline/solvers/internal/scan"
)

// plainLines splits the plain form into lines of words, without the
// title or note around it. It stops once there are more than any puzzle has.
func plainLines(s string) [][]token {
	var lines [][]token
	offset, capacity := 0, maxSide*maxSide+3*maxZombies+1000
	for line := range strings.Lines(s) {
		var words []token
		at := 0
		for word := range strings.FieldsFuncSeq(line, scan.IsSeparator) {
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
	return trimProse(lines)
}

func isProse(word token) bool { return !isRow(word.text) && scan.IsProse(word.text) }

// trimProse drops outer lines of prose and headings such as "zombies:", or the
// outer words where everything is on one line.
func trimProse(lines [][]token) [][]token {
	prose := func(line []token) bool {
		return slices.ContainsFunc(line, isProse) && !isRow(line[0].text) &&
			!slices.ContainsFunc(line, func(w token) bool { return len(w.text) > 1 && isRow(w.text) && !scan.IsDigits(w.text) })
	}
	for len(lines) > 1 && prose(lines[0]) {
		lines = lines[1:]
	}
	for len(lines) > 1 && prose(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	for i, line := range lines {
		lines[i] = slices.DeleteFunc(line, func(w token) bool {
			name := strings.TrimSuffix(w.text, ":")
			return strings.EqualFold(name, "zombies") || strings.EqualFold(name, "lawn")
		})
	}
	if len(lines) == 1 {
		words := lines[0]
		for len(words) > 0 && isProse(words[0]) {
			words = words[1:]
		}
		for len(words) > 0 && isProse(words[len(words)-1]) {
			words = words[:len(words)-1]
		}
		lines[0] = words
	}
	return slices.DeleteFunc(lines, func(line []token) bool { return len(line) == 0 })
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

func (d *parser) readPlain() error {
	d.source = scan.Unwrap(d.source)
	lines := plainLines(d.source)
	if len(lines) == 1 {
		return d.readOneLine(lines[0])
	}
	for _, words := range lines {
		switch inLawn := len(d.zombies) == 0; {
		case inLawn && len(words) == 1:
			d.rows = append(d.rows, words[0])
		case inLawn && countCertainRows(words) > 0 && !slices.ContainsFunc(words, func(w token) bool { return len(w.text) > 1 }):
			var cells strings.Builder // a spreadsheet's row, one cell to a value
			for _, word := range words {
				cells.WriteString(word.text)
			}
			d.rows = append(d.rows, token{cells.String(), words[0].at})
		default:
			if err := d.readTriples(words); err != nil {
				return err
			}
		}
	}
	return nil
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
			values[i], _ = scan.Number(word.text, maxNumber)
		}
		if len(triple) < 3 {
			return d.errorAt(triple[0].at, "this zombie has only %s; %s", text.Count(len(triple), "number"), zombieForm)
		}
		if err := d.addZombie(zombie{values[0], values[1], values[2]}, triple[0].at); err != nil {
			return err
		}
	}
	return nil
}

const zombieForm = "a zombie is three whole numbers from 0 up: move, row and health"
