package pokemon

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"hintline/games/internal/atlas"
	"hintline/games/internal/scan"
	"hintline/games/internal/syntax"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

const (
	signs       = ".~#^<>+"
	lettersHelp = ". ~ # H T P K U D L R ^ v < > + S F"

	// longestText is far more than the largest floor needs, in any spelling.
	longestText = 256 << 10
)

var format = syntax.Rules{
	IsData:    isRow,
	MaybeData: func(word string) bool { return strays(word) == 0 },
	Describes: func(note string) bool { return strings.Contains(note, crackKey) || strings.Contains(note, fillKey) },
	Grid:      true,
	Labels:    []string{"floor", "grid", "map", "row"},
	Settings:  []syntax.Setting{allSetting(crackKey), allSetting(fillKey)},
	Advice:    `give a row a line of its own, and write a goal as "crack: all" or "fill: all"`,
}

func allSetting(name string) syntax.Setting {
	return syntax.Setting{Names: []string{name}, Needs: `the word "all"`, Takes: func(words []string) int {
		if len(words) > 0 && strings.EqualFold(words[0], all) {
			return 1
		}
		return 0
	}}
}

// letterOf reads a character in either case. It returns 0 for one that is no cell.
func letterOf(r rune) byte {
	if r = unicode.ToUpper(r); r == 'V' {
		r = 'v'
	}
	if r > unicode.MaxASCII || !strings.ContainsRune(pokemon.TypedLetters+"SF", r) {
		return 0
	}
	return byte(r)
}

func strays(word string) (count int) {
	for _, r := range word {
		if letterOf(r) == 0 {
			count++
		}
	}
	return count
}

// isRow accepts a row that no note would hold, even with a typing slip in it.
func isRow(word string) bool {
	stem := strings.TrimRight(word, ".")
	lower := strings.ContainsFunc(stem, func(r rune) bool { return unicode.IsLower(r) && r != 'v' })
	switch {
	case strings.Trim(word, ".") == "" || strings.Trim(word, "#") == "" || word == ">":
		return false
	case !strings.ContainsAny(stem, signs): // "TTTT" and "ST.." are, "PLS" and "stuck..." are not
		return !lower && strays(word) == 0 && len(word) > 3
	case lower && !strings.ContainsAny(strings.Trim(stem, "#~<>"), signs): // "#help"
		return strays(word) == 0
	}
	return 3*strays(word) < len(word)
}

// cutSettings takes the lines that are one setting each, and blanks them. Those of a typed floor's goal may stand anywhere, and are left.
func cutSettings(cleaned string) (values map[string]string, rest string, err error) {
	values = map[string]string{}
	lines := strings.Split(cleaned, "\n")
	for i, line := range lines {
		key, value, _ := strings.Cut(line, ":")
		if key = strings.ToLower(strings.Trim(key, ` "`)); !isSettingKey(key) || key == crackKey || key == fillKey {
			continue
		}
		value = strings.Join(strings.Fields(strings.Trim(value, scan.Separators+`"`)), " ")
		switch {
		case value == "":
			err = solvers.InvalidAt(i+1, 0, "%s has no value", key)
		case values[key] != "" && values[key] != value:
			err = solvers.InvalidAt(i+1, 0, "%s is given twice", key)
		}
		values[key], lines[i] = value, ""
	}
	return values, strings.Join(lines, "\n"), err
}

// readText reads settings, and a typed floor or a sentence.
func readText(cleaned string) (request, error) {
	if len(cleaned) > longestText {
		return request{}, tooLarge(0)
	}
	values, rest, badLine := cutSettings(cleaned)
	r, err := readSettings(values)
	if err = cmp.Or(badLine, err); err != nil || strings.TrimSpace(rest) == "" {
		return r, err
	}
	if isSentence(rest) {
		wish := atlas.Understand(rest)
		if len(wish.Areas)+len(wish.Versions) == 0 && !wish.Pokemon || r.place != "" {
			return request{}, solvers.Invalid("%s is neither a floor nor a place that I know. Name a place and your version, such as \"Ice Path in Crystal\"",
				solvers.Quote(strings.TrimSpace(rest)))
		}
		return r.or(requestOf(wish)), nil
	}
	body, err := format.Split(rest)
	if err != nil {
		return request{}, err
	}
	for _, setting := range body.Settings {
		r.crack, r.fill = r.crack || setting.Name.Text == crackKey, r.fill || setting.Name.Text == fillKey
	}
	if strings.TrimSpace(body.Text) != "" {
		r.grid, err = readRows(body.Text)
	}
	return r, err
}

// isSentence reports whether text has words, and fewer than two that must be rows.
func isSentence(cleaned string) bool {
	rows, words := 0, 0
	for _, word := range strings.FieldsFunc(cleaned, scan.IsSeparator) {
		switch {
		case isRow(word):
			rows++
		case strings.HasSuffix(word, ":") && slices.Contains([]string{crackKey, fillKey}, strings.ToLower(strings.TrimSuffix(word, ":"))):
			return false
		case strays(word) > 0 || len(word) > 1 && !strings.ContainsAny(word, signs):
			words++
		}
	}
	return words > 0 && (rows == 0 || rows == 1 && matchesSentence(cleaned))
}

func tooLarge(line int) error {
	return solvers.InvalidAt(line, 0, "the floor is larger than the limit of %d × %d cells", pokemon.MaxSide, pokemon.MaxSide)
}

// readRows reads a row from each line, or if there is only one line, from each word.
func readRows(body string) (string, error) {
	var rows [][]scan.Word
	for line := range scan.Lines(body) {
		if words := slices.Collect(line.Words()); len(words) > 0 {
			rows = append(rows, words)
		}
	}
	if len(rows) == 1 && slices.ContainsFunc(rows[0], func(w scan.Word) bool { return len(w.Text) > 1 }) {
		rows = slices.Collect(slices.Chunk(rows[0], 1))
	} else if len(rows) == 1 && len(rows[0]) > 1 {
		return "", solvers.InvalidAt(rows[0][0].Line, 0, "these cells are all on one line, so the rows cannot be told; write each row without spaces")
	}
	var grid []string
	for i, words := range rows {
		var row []byte
		for _, word := range words {
			if len(words) > 1 && text.Length(word.Text) > 1 {
				return "", solvers.InvalidAt(word.Line, word.Column, "this line has several rows, or a row with a gap; give each row a line, with no spaces")
			}
			for column, r := range []rune(word.Text) {
				if row = append(row, letterOf(r)); letterOf(r) == 0 {
					return "", solvers.InvalidAt(word.Line, word.Column+column, "%s is no cell; use %s", solvers.Quote(string(r)), lettersHelp)
				}
			}
		}
		switch line := words[0].Line; {
		case len(row) > pokemon.MaxSide || i == pokemon.MaxSide:
			return "", tooLarge(line)
		case i > 0 && len(row) != len(grid[0]):
			return "", solvers.InvalidAt(line, words[0].Column, "row %d has %s, but row 1 has %d", i+1, text.Count(len(row), "cell"), len(grid[0]))
		}
		grid = append(grid, string(row))
	}
	return strings.Join(grid, "\n"), nil
}

// fits takes settings that name a place, and a floor that has what no ice maze has.
func fits(cleaned string) bool {
	if len(cleaned) > longestText {
		return false
	}
	values, rest, _ := cutSettings(cleaned)
	if values[placeKey]+values["area"]+values["seen"] != "" {
		return true
	}
	if isSentence(rest) {
		return false
	}
	body, _ := format.Split(rest)
	cells := strings.ToUpper(strings.Join(strings.FieldsFunc(body.Text, scan.IsSeparator), ""))
	hasStart := strings.Contains(cells, "S") || values[fromKey] != ""
	isOurs := strings.ContainsAny(cells, "TPKUDLR^V<>+") || len(body.Settings) > 0
	return hasStart && isOurs && 8*strays(cells) < len(cells) && !strings.ContainsAny(cells, "B0123456789")
}

func setAside(cleaned string) []string {
	if _, rest, _ := cutSettings(cleaned); !isSentence(rest) {
		return format.SetAside(rest)
	}
	return nil
}
