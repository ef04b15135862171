package megaman

import (
	"errors"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/input"
	"hintline/solvers"
	"hintline/solvers/megaman"
)

var form = &input.Form{
	Alphabet:  "xX.0123456789", // with the digits that no block has, so that a row with one gets the right error
	IsTypical: isLevel,
	Advice:    "write the level as one word",
}

var (
	levelEnds = input.Matcher(`(?i)^x.*[.\d].*x[.?!]*$|^x+\.\S|\S\.x+$|^xx+$`)
	emptyCell = input.Pattern(`[xX.\d]["']? *[,;\t][ "']*[,;\t][ ,;\t"']*[xX.\d]`)
)

func isLevel(word string) bool { return len(word) > 200 || levelEnds(word) }

// hasShape rejects a message's closing "xx", a size such as "4 x 3", and the rows of x that other programs' mazes are walled with.
var hasShape = form.Shape(func(doc *input.Document) bool {
	row := strings.ToLower(doc.Body())
	strays, _ := doc.Strays()
	blocks := strings.Count(row, "x")
	if len(doc.Notes) > 0 && (strings.Trim(row, "x \n") == "" || blocks < 2 && !strings.Contains(row, ".")) {
		return false
	}
	return blocks > 0 && len(doc.Lines) <= 2 && strays <= 1 && !strings.Contains(row, "#")
})

// read reads a level that is one word, or a word for each square.
func read(doc *input.Document, _ games.Options) (megaman.Level, *games.Question, error) {
	switch err := doc.Split(form); {
	case err != nil:
		return "", nil, err
	case len(doc.Lines) == 0:
		return "", nil, solvers.Invalid("there is no level here; write one row of x, dots and digits from 1 to 5, such as x.2.x")
	case len(doc.Lines) > 1:
		return "", nil, doc.Lines[1].Errorf("a level is one row, but this is a second; give one level, on one line")
	}
	line := doc.Lines[0]
	words := line.FirstWords(megaman.MaxSquares + 1)
	if len(words) > 1 && slices.ContainsFunc(words, func(w input.Span) bool { return len([]rune(w.Text)) > 1 }) {
		stray := words[0]
		if isLevel(stray.Text) {
			stray = words[1]
		}
		return "", nil, stray.Errorf("%s stands apart from the level; give one level, as one word", stray.Quote())
	}
	if len(words) > 1 {
		if at := emptyCell().FindStringIndex(line.Text); at != nil {
			return "", nil, line.Slice(at[0]+1, at[1]).Errorf("a cell is empty; write a dot for a gap")
		}
	}
	var row strings.Builder
	for _, word := range words {
		row.WriteString(strings.ReplaceAll(word.Text, "X", "x"))
	}
	level, err := megaman.Parse(row.String())
	if mistake, ok := errors.AsType[*solvers.InputError](err); ok {
		if mistake.Line = line.Line; mistake.Column > 0 && len(words) > 1 {
			mistake.Column = words[mistake.Column-1].Column
		} else if mistake.Column > 0 && len(words) == 1 {
			mistake.Column += words[0].Column - 1
		}
	}
	return level, nil, err
}
