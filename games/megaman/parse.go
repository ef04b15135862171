package megaman

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"hintline/games"
	"hintline/games/internal/scan"
	"hintline/games/internal/syntax"
	"hintline/games/text"
	"hintline/solvers"
)

const (
	maxSquares = 100_000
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
	if word = strings.ToLower(word); len(word) < 2 || len(word) < 10 && (word[0] != fixed || len(word) == 2) && isTitlePart(word) {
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

// fits leaves out the rows of x that other programs' mazes are walled with.
func fits(cleaned string) bool {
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

func parse(cleaned string, _ games.Options) (games.Puzzle, error) {
	pieces, err := findRow(cleaned)
	if err != nil {
		return nil, err
	}
	var row strings.Builder
	for _, piece := range pieces {
		if rest := strings.TrimLeft(piece.Text, squareKinds+"X"); rest != "" {
			wrong, _ := utf8.DecodeRuneInString(rest)
			return nil, solvers.InvalidAt(piece.Line, piece.Column+len(piece.Text)-len(rest),
				"%s is not a square; use x for a fixed block, a dot for a gap, or a digit from 1 to 5", solvers.Quote(string(wrong)))
		}
		if row.Len()+len(piece.Text) > maxSquares {
			return nil, tooLong(piece.Line)
		}
		row.WriteString(strings.ToLower(piece.Text))
	}
	l, first, last := level(row.String()), pieces[0], pieces[len(pieces)-1]
	switch {
	case l[0] != fixed:
		return nil, solvers.InvalidAt(first.Line, first.Column, "a level must begin with x, a fixed block")
	case l[l.goal()] != fixed:
		return nil, solvers.InvalidAt(last.Line, last.Column+len(last.Text)-1, "a level must end with x, a fixed block")
	case len(l) < 2:
		return nil, solvers.InvalidAt(first.Line, first.Column, "a level needs at least 2 squares, such as x.x")
	}
	return l, nil
}

func tooLong(line int) error {
	return solvers.InvalidAt(line, 0, "a level may have at most %s", text.Count(maxSquares, "square"))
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
		if len(words) == maxSquares {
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
