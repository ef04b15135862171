package icemaze

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"hintline/games/internal/grid"
	"hintline/games/internal/scan"
	"hintline/games/internal/syntax"
	"hintline/solvers"
)

const (
	startName  = "start"
	finishName = "finish"
	sizeName   = "size"
)

var settings = []syntax.Setting{
	{
		Names: []string{breaksName, "break", "boulders", "smashes", "max_breaks", "maxbreaks", "max-breaks"},
		Needs: `a number, as in "breaks: 2"`, Takes: syntax.Numbers(1),
	},
	{Names: []string{startName, "begin"}, Needs: `a row and a column, as in "start: 3 4"`, Takes: takesCell},
	{Names: []string{finishName, "end", "goal", "target", "exit"}, Needs: `a row and a column, as in "finish: 3 4"`, Takes: takesCell},
	{Names: []string{fromOption}, Takes: takesCell},
	{Names: []string{toOption}, Takes: takesCell},
	{Names: []string{sizeName, "rows", "cols", "columns", "width", "height"}, Takes: takesSize},
}

var (
	isLabel = scan.Matcher(`^[A-Za-z]{1,3}[1-9]\d{0,3}$`)

	// A size has no leading zero, so a row of walls is never taken for one.
	sizeStart = regexp.MustCompile(`^[ \t"]*([1-9]\d{0,8})(?:[ \t,;"xX×]+([1-9]\d{0,8}))?(?:[ \t,;"]+|$)`)
)

// takesCell accepts "3 4", "row 3 column 4" and "E4".
func takesCell(words []string) int {
	switch {
	case len(words) == 4 && strings.EqualFold(words[0], "row") && strings.HasPrefix(strings.ToLower(words[2]), "col"):
		return 4
	case len(words) > 0 && isLabel(words[0]):
		return 1
	}
	return syntax.Numbers(2)(words)
}

// takesSize accepts "5", "5 4", "5x4" and "5 x 4".
func takesSize(words []string) int {
	return len(strings.Fields(sizeStart.FindString(strings.Join(words, " "))))
}

// set stores a setting.
func (p *parser) set(setting syntax.Value) (err error) {
	name, words := setting.Name, setting.Words
	target := &p.start
	switch name.Text {
	case breaksName:
		return p.setBreaks(words[0])
	case sizeName:
		for _, word := range words {
			p.addSize(word, strings.FieldsFunc(word.Text, func(r rune) bool { return !unicode.IsDigit(r) })...)
		}
		return nil
	case finishName:
		target = &p.finish
	case fromOption:
		target = &p.from
	case toOption:
		target = &p.to
	}
	if *target != nil {
		return invalidAt(name, "%s is given twice; keep one", name.Text)
	}
	switch len(words) {
	case 1:
		cell, _ := grid.ReadLabel(words[0].Text)
		*target = &endpoint{cell.Row, cell.Column, words[0]}
	case 2:
		*target, err = readEndpoint(words[0], words[1])
	default:
		*target, err = readEndpoint(words[1], words[3])
	}
	return err
}

func (p *parser) setBreaks(word scan.Word) error {
	if p.breaks != nil {
		return invalidAt(word, "the number of breaks is given twice; keep one")
	}
	n, err := readNumber(word, "the number of breaks", maxBreaks)
	p.breaks = &n
	return err
}

func (p *parser) addSize(at scan.Word, numbers ...string) {
	for _, at.Text = range numbers {
		if at.Text != "" {
			p.size = append(p.size, at)
		}
	}
}

// checkSize holds the grid to the size that was given, in either order.
func (p *parser) checkSize() error {
	var given []string
	for _, word := range p.size {
		given = append(given, word.Text)
	}
	width, height := strconv.Itoa(p.Width()), strconv.Itoa(p.Height())
	switch strings.Join(given, " ") {
	case "", width, height, width + " " + height, height + " " + width:
		return nil
	}
	return solvers.InvalidAt(p.size[0].Line, 0, "the size is given as %s, but the grid is %s × %s; correct it or leave it out",
		strings.Join(given[:min(len(given), 3)], " × "), width, height)
}

func readEndpoint(row, column scan.Word) (e *endpoint, err error) {
	e = &endpoint{source: row}
	if e.row, err = readNumber(row, "a row", maxSide-1); err != nil {
		return nil, err
	}
	e.column, err = readNumber(column, "a column", maxSide-1)
	return e, err
}

func readNumber(word scan.Word, what string, limit int) (int, error) {
	n, err := strconv.Atoi(word.Text)
	if err != nil || n < 0 || n > limit {
		return 0, invalidAt(word, "%s must be a whole number from 0 to %d, not %s", what, limit, solvers.Quote(word.Text))
	}
	return n, nil
}
