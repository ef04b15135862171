package zombies

import (
	"errors"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/input"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/zombies"
)

const (
	zombieForm = "a zombie is three whole numbers from 0 up: move, row and health"
	rowAdvice  = "write each row without spaces, with dots for its empty cells"
)

var cells = func() *input.Cells {
	spellings := map[byte]string{zombies.Empty: ".", zombies.ThreeWay: "Ss"}
	for digit := byte('0'); digit <= '9'; digit++ {
		spellings[digit] = string(digit)
	}
	return &input.Cells{Spellings: spellings, Empty: zombies.Empty, Help: "a dot for an empty cell, a digit or S", MaxSide: zombies.MaxSide}
}()

var plainForm = &input.Form{
	Alphabet: cells.Alphabet(),
	Grid:     true,
	Settings: []input.Setting{
		{Names: []string{"lawn", "zombies", "zombie", "enemies", "horde", "waves"}},
		// A table's heading, but only in the order in which its numbers are read.
		{Names: []string{"move", "turn", "time"}, Value: input.Matching(`"?(?:row|lane)[ \t,;"]+(?:health|hp)`)},
	},
	Advice: "put the lawn's rows first, and then each zombie as three numbers: move, row and health",
}

var (
	namesList = input.Matcher(`(?i)\b(?:lawn|zombies)["']?\s*:?=?\s*[\[{(]`)
	isDecimal = input.Matcher(`^\d+(?:\.\d+)?$`)
)

func hasShape(cleaned string) bool {
	if !isCode(cleaned) {
		return strings.ContainsAny(cleaned, ".Ss") && hasPlainShape(cleaned)
	}
	var d draft
	head := cleaned[:min(len(cleaned), codeWindow)]
	err := d.readCode(head)
	return len(d.rows) > 0 && (err == nil || len(d.zombies) > 0) || namesList(head)
}

// hasPlainShape wants rows with at most one typo in them, and numbers below.
var hasPlainShape = plainForm.Shape(func(doc *input.Document) bool {
	body := doc.Body()
	words := input.Span{Text: body}.FirstWords(zombies.MaxSide*zombies.MaxSide + 3)
	rows := words[:countSureRows(words)]
	if strays, _ := doc.Strays(); len(rows) == 0 || len(words)-len(rows) < 2 || strays > 1 || strings.ContainsAny(body, "#~-:_xXfFgGeE") {
		return false
	}
	// A row such as 1.21 is a Wing Boots elite too, so only the layout shows a lawn.
	return len(doc.Lines) > 1 && len(doc.Lines[0].FirstWords(2)) == 1 && len(doc.Lines[len(doc.Lines)-1].FirstWords(4)) == 3 && len(rows[0].Text) == len(rows[len(rows)-1].Text) ||
		slices.ContainsFunc(rows, func(w input.Span) bool { return !isDecimal(w.Text) })
})

// A draft is a lawn as it was written.
type draft struct {
	rows    []input.Span
	zombies []zombies.Zombie
	place   func(zombie int) input.Span
}

func read(doc *input.Document, _ games.Options) (*zombies.Lawn, *games.Question, error) {
	var d draft
	var err error
	if !isCode(doc.Text) {
		err = d.readPlain(doc)
	} else if err = doc.Split(&input.Form{Alphabet: plainForm.Alphabet, Code: true, Advice: plainForm.Advice}); err == nil {
		err = d.readCode(doc.Body())
	}
	if err != nil {
		return nil, nil, err
	}
	if len(d.rows) == 0 {
		return nil, nil, solvers.Invalid("there is no lawn; give its rows, such as 3.S...., and then the zombies")
	}
	rows, err := d.readRows(doc)
	if err != nil {
		return nil, nil, err
	}
	lawn, err := zombies.New(rows, d.zombies)
	if mistake, ok := errors.AsType[*solvers.InputError](err); ok && mistake.Line > len(rows) {
		err = d.place(mistake.Line-len(rows)-1).Errorf("%s", mistake.Message)
	}
	return lawn, nil, err
}

func (d *draft) readRows(doc *input.Document) (rows []string, err error) {
	grid, err := doc.Grid(d.rows, cells)
	for i, row := range grid {
		// A blank last line is no row, unless a zombie enters it: only then can it matter.
		if row.Source.Line > d.rows[len(d.rows)-1].Line && !slices.ContainsFunc(d.zombies, func(z zombies.Zombie) bool { return z.Row >= int64(i) }) {
			break
		}
		rows = append(rows, string(row.Cells))
	}
	// A spreadsheet pads every line to a zombie's three cells.
	if err == nil && len(rows[0]) <= 3 && strings.ContainsAny(d.rows[0].Text, ",;\t") && !strings.Contains(doc.Body(), ".") &&
		!slices.ContainsFunc(rows, func(row string) bool { return row[len(row)-1] != zombies.Empty }) {
		err = d.rows[0].Errorf("the empty cells could be part of the lawn or only pad its rows; fill the lawn's with dots")
	}
	return rows, err
}

// countSureRows counts the spans up to the last that must be a row, since it has a dot or an S.
func countSureRows(spans []input.Span) int {
	for i, span := range slices.Backward(spans) {
		if strings.ContainsAny(span.Text, ".Ss") {
			return i + 1
		}
	}
	return 0
}

// readPlain reads the lawn's rows, and then the zombies' numbers.
func (d *draft) readPlain(doc *input.Document) (err error) {
	if err := doc.Split(plainForm); err != nil || len(doc.Lines) == 0 {
		return err
	}
	lines := doc.Lines
	if words := lines[0].FirstWords(4); len(words) == 3 && len(words[0].Text) == 1 && countSureRows(lines) == 0 && !hasEmptyCell(lines[0].Text) {
		return lines[0].Errorf("this could be a row or a zombie; %s", rowAdvice)
	}
	if len(lines) == 1 { // the line ends became spaces
		words := lines[0].FirstWords(zombies.MaxSide + 3*zombies.MaxZombies + 3)
		count, err := countRowsAmong(words)
		if err != nil {
			return err
		}
		d.rows = words[:count]
		return d.readNumbers(doc, [][]input.Span{words[count:]})
	}
	count, err := countRows(lines)
	if d.rows = lines[:count]; count > 1 && err == nil {
		d.rows, err = input.SplitRows(d.rows, zombies.MaxSide)
	}
	if err != nil {
		return err
	}
	var numbers [][]input.Span
	for left := 3*zombies.MaxZombies + 3; count < len(lines) && left > 0; count++ {
		numbers = append(numbers, lines[count].FirstWords(left))
		left -= len(numbers[len(numbers)-1])
	}
	return d.readNumbers(doc, numbers)
}

// countRowsAmong counts the rows that words begin with. A word of digits
// alone is a row only where that is the one way to leave whole zombies.
func countRowsAmong(words []input.Span) (int, error) {
	least := max(countSureRows(words), 1)
	most := least
	for most < len(words) && len(words[most].Text) == len(words[0].Text) {
		most++
	}
	switch whole := least + (len(words)-least)%3; {
	case whole+3 <= most:
		return 0, words[whole].Errorf("the lawn could end here or later; put each row and each zombie on its own line")
	case whole <= most:
		return whole, nil
	}
	return least, nil
}

var (
	hasEmptyCell = input.Matcher(`^ *[,;\t]|^ +\d|\d(?:  |[,;\t] *[,;\t]+)[ ,;\t]*\d|  $`)
	hasLongWord  = input.Matcher(`[^ \t,;"'][^ \t,;"']`)
)

// countRows counts the rows that lines begin with. A line of digits is a row where it is
// one word, or where it is as wide as the first row and cannot be whole zombies.
func countRows(lines []input.Span) (int, error) {
	first := lines[0].Text
	isSheet, hasDots := strings.ContainsAny(first, ",;\t"), strings.Contains(first, ".")
	width := func(line input.Span) int {
		if isSheet {
			return strings.Count(line.Text, ",") + strings.Count(line.Text, ";") + strings.Count(line.Text, "\t")
		} else if hasDots {
			return len(line.FirstWords(zombies.MaxSide + 1))
		}
		return len(line.Text)
	}
	for i := max(countSureRows(lines), 1); i < min(len(lines), zombies.MaxSide+1); i++ {
		line := lines[i]
		switch words := line.FirstWords(zombies.MaxSide + 1); {
		case len(words) == 1:
		case width(line) != width(lines[0]) || (isSheet || hasDots) && (hasLongWord(line.Text) || hasLongWord(first)):
			return i, nil
		case len(words)%3 != 0 || !hasDots && hasEmptyCell(line.Text):
		case words[0].Text == "0" || line.Line > lines[i-1].Line+1 && width(line) == width(lines[len(lines)-1]) || !strings.ContainsAny(first, " ,;\t") || isSheet && hasDots && len(words) <= width(line):
			return i, nil
		default:
			return i, line.Errorf("this could be a row or a zombie; %s", rowAdvice)
		}
	}
	return min(len(lines), max(countSureRows(lines), zombies.MaxSide+1)), nil
}

func (d *draft) readNumbers(doc *input.Document, lines [][]input.Span) error {
	var places []input.Span
	d.place = func(zombie int) input.Span { return places[zombie] }
	for _, words := range lines {
		for triple := range slices.Chunk(words, 3) {
			var values [3]int64
			for i, word := range triple {
				if values[i], _ = input.Number(word.Text, zombies.MaxNumber); !input.IsDigits(word.Text) {
					return word.Errorf("%s is not a whole number; %s, below a lawn with dots for its empty cells", word.Quote(), zombieForm)
				}
			}
			if len(triple) < 3 {
				return triple[0].Errorf("this zombie has only %s; %s", text.Count(len(triple), "number"), zombieForm)
			}
			d.zombies, places = append(d.zombies, zombies.Zombie{Move: values[0], Row: values[1], Health: values[2]}), append(places, triple[0])
		}
	}
	// "No zombies" is an answer only if there was nothing else that could be them.
	if i := slices.IndexFunc(doc.Notes, func(n input.Note) bool { return strings.ContainsAny(n.Gist, "0123456789") }); i >= 0 && places == nil {
		return doc.Refusal(doc.Notes[i])
	}
	return nil
}
