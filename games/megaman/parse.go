package megaman

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"hintline/games"
	"hintline/games/internal/scan"
	"hintline/games/internal/syntax"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/megaman"
)

const (
	// rowCharacters includes the digits that no block has, so that a row with
	// one is still seen as a level and gets the right error.
	rowCharacters = "xX.0123456789"
)

var (
	// callMarks are what a function call or a shell puts next to a level.
	callMarks   = strings.NewReplacer("(", " ", ")", " ", "[", " ", "]", " ", "|", " ", "=", " ", "<", " ")
	isTitlePart = scan.Matcher(`^\d{1,4}x\d{1,4}$|^x\d$`) // "5x4", "Mega Man X4"
	emptyCell   = regexp.MustCompile(`[xX.\d]["']? *[,;\t][ "']*[,;\t][ ,;\t"']*[xX.\d]`)
)

func onlyRowCharacters(s string) bool { return strings.TrimLeft(s, rowCharacters) == "" }

func isRow(word string) bool { return onlyRowCharacters(word) && strings.ContainsAny(word, "xX") }

// resemblesRow also accepts a row with a typing slip in it.
func resemblesRow(word string) bool {
	if word = strings.ToLower(word); len(word) < 2 || len(word) < 10 && (word[0] != megaman.Fixed || len(word) == 2) && isTitlePart(word) {
		return false
	}
	return isRow(word) || word[0] == 'x' && (strings.ContainsAny(word[1:len(word)-1], ".12345") || len(word) < 4 && word[len(word)-1] == 'x') ||
		strings.Contains(word, "x.") && strings.Contains(word, ".x")
}

var format = syntax.Rules{
	IsData:    resemblesRow,
	MaybeData: onlyRowCharacters,
	Titles:    []string{"man", "megaman"},
	Advice:    "write the level as one word",
}

// hasShape leaves out the rows of x that other programs' mazes are walled with.
func hasShape(cleaned string) bool {
	if !strings.ContainsAny(cleaned, "xX") {
		return false
	}
	body, _ := format.Split(cleaned)
	lines, rows, typos := 0, 0, 0
	for line := range scan.Lines(callMarks.Replace(body.Text)) {
		lines++
		for word := range line.Words() {
			if resemblesRow(word.Text) || isRow(word.Text) {
				rows++
			}
			if !onlyRowCharacters(word.Text) {
				typos += 1 + strings.Count(word.Text, "#")
			}
			if lines > 2 || typos > 1 {
				return false
			}
		}
	}
	if len(body.Notes) > 0 && (strings.Trim(body.Text, "xX \n") == "" || strings.Count(strings.ToLower(body.Text), "x") < 2 && !strings.Contains(body.Text, ".")) {
		return false // kisses, or "4 x 3"
	}
	return rows >= max(lines, 1) && (rows == 1 || typos == 0)
}

func read(cleaned string, _ games.Options) (megaman.Level, *games.Question, error) {
	pieces, err := findRow(cleaned)
	if err != nil {
		return "", nil, err
	}
	var row strings.Builder
	for _, piece := range pieces {
		row.WriteString(strings.ReplaceAll(piece.Text, "X", "x"))
	}
	level, err := megaman.Parse(row.String())
	if mistake, ok := errors.AsType[*solvers.InputError](err); ok {
		// The row is one word, or else a word for each square.
		if mistake.Line = pieces[0].Line; mistake.Column > 0 && len(pieces) > 1 {
			mistake.Column = pieces[mistake.Column-1].Column
		} else if mistake.Column > 0 {
			mistake.Column += pieces[0].Column - 1
		}
	}
	return level, nil, err
}

func tooLong(line int) error {
	return solvers.InvalidAt(line, 0, "a level may have at most %s", text.Count(megaman.MaxSquares, "square"))
}

// findRow returns the words that make up the level: one, or one for each square.
func findRow(cleaned string) ([]scan.Word, error) {
	if bare := strings.TrimRight(cleaned, "\n"); isRow(bare) {
		return []scan.Word{{Line: 1, Column: 1, Text: bare}}, nil
	}
	body, err := format.Split(cleaned)
	if err != nil {
		return nil, err
	}
	var row scan.Line
	for line := range scan.Lines(callMarks.Replace(body.Text)) {
		if row.Number != 0 {
			return nil, solvers.InvalidAt(line.Number, 1, "a level is one row, but this is a second; give one level, on one line")
		}
		row = line
	}
	var words []scan.Word
	for word := range row.Words() {
		if len(words) == megaman.MaxSquares {
			return nil, tooLong(row.Number)
		}
		words = append(words, word)
	}
	if len(words) == 0 {
		return nil, solvers.Invalid("there is no level here; write one row of x, dots and digits from 1 to 5, such as x.2.x")
	}
	if len(words) > 1 && slices.ContainsFunc(words, func(w scan.Word) bool { return utf8.RuneCountInString(w.Text) > 1 }) {
		stray := words[0]
		if resemblesRow(stray.Text) {
			stray = words[1]
		}
		return nil, solvers.InvalidAt(stray.Line, stray.Column, "%s stands apart from the level; give one level, as one word", solvers.Quote(stray.Text))
	}
	if at := emptyCell.FindStringIndex(row.Text); at != nil {
		_, column := scan.Place(row.Text, at[0]+1)
		return nil, solvers.InvalidAt(row.Number, column, "a cell is empty; write a dot for a gap")
	}
	return words, nil
}
