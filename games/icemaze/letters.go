package icemaze

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"hintline/games/internal/scan"
	"hintline/games/text"
	"hintline/solvers/icemaze"
)

func (p parser) readLetters(lines []scan.Line) (*icemaze.Maze, error) {
	named := len(p.size)
	for len(lines) > 0 && len(p.size)-named < 2 {
		size := sizeStart.FindStringSubmatch(lines[0].Text)
		if size == nil || size[2] == "" && len(size[0]) < len(lines[0].Text) {
			break // a lone number beside a row is no size
		}
		p.addSize(scan.Word{Line: lines[0].Number}, size[1:]...)
		if lines[0].Text = text.Blank(size[0]) + lines[0].Text[len(size[0]):]; len(firstWords(lines[0], 1)) == 0 {
			lines = lines[1:]
		}
	}
	rows, err := letterRows(lines)
	if err != nil {
		return nil, err
	}
	if err := p.readGrid(rows, letters); err != nil {
		return nil, err
	}
	if len(p.size)-named == 1 && p.Width() != p.Height() && p.breaks == nil && !p.breaksGiven && p.Count(boulder) > 0 {
		return nil, invalidAt(p.size[named], "this number could be the size or the breaks; write \"breaks: N\" as well, or instead")
	}
	return p.maze()
}

func letterRows(lines []scan.Line) ([]scan.Word, error) {
	if len(lines) == 0 {
		return nil, nil
	}
	if first := strings.TrimLeft(lines[0].Text, separators)[0]; first == '[' || first == '{' || first == '(' {
		rows, err := listedRows(lines)
		if len(rows) != 1 {
			return rows, err
		}
		lines = []scan.Line{{Number: rows[0].Line, Text: strings.Repeat(" ", rows[0].Column-1) + rows[0].Text}}
	}
	words := firstWords(lines[0], maxSide+1)
	isLong := func(w scan.Word) bool { return spell(w.Text).letters+spell(w.Text).signs > 1 }
	switch {
	case len(words) < 2:
	case len(lines) == 1 && !slices.ContainsFunc(words, isLong):
		return nil, invalidAt(words[0], "these cells are all on one line, so the rows cannot be told; write each row without spaces")
	case len(lines) == 1:
		return words, nil // the line ends became spaces
	case isLong(words[0]) && len(words[0].Text) == len(words[1].Text) && hasIce(lines[0].Text) && spell(words[1].Text).others == 0:
		return nil, invalidAt(words[1], "this could be a second row or more of the first; give each row a line of its own, without spaces")
	}
	return linesAsRows(lines), nil
}

// listedRows reads a list from source code: of a string for each row, or of a list of cells for each.
func listedRows(lines []scan.Line) (rows []scan.Word, err error) {
	depth := 0
	var opened scan.Word
	for _, line := range lines {
		column, done := 1, 0
		for _, at := range listItem.FindAllStringIndex(line.Text, 4*maxSide) {
			column += utf8.RuneCountInString(line.Text[done:at[0]])
			item := scan.Word{Line: line.Number, Column: column, Text: line.Text[at[0]:at[1]]}
			done = at[0]
			switch first := item.Text[0]; {
			case item.Text == "[" || item.Text == "{" || item.Text == "(":
				depth, opened = depth+1, item
			case item.Text == "]" || item.Text == "}" || item.Text == ")":
				depth--
			case strings.IndexByte(`[{("'`, first) >= 0:
				item.Column, item.Text = item.Column+1, item.Text[1:max(1, len(item.Text)-1)]
				rows = append(rows, item)
			default:
				rows = append(rows, item)
			}
		}
	}
	if depth > 0 {
		return nil, invalidAt(opened, "this bracket is never closed; check that the whole maze was pasted")
	}
	return rows, nil
}

// listItem matches a list of single cells, a string, a bracket, or a bare word.
var listItem = regexp.MustCompile(`[\[{(](?:` + listCell + `,)+` + listCell + `,? *[\]})]|"[^"]+"|'[^']+'|[\[\]{}()]|[^ \t,;\[\]{}()]+`)

const listCell = ` *(?:"[^"]?"|'[^']?'|[^ ,"'\[\]{}()]) *`
