package pokemon

import (
	"cmp"
	"slices"
	"strings"

	"hintline/games/internal/input"
	"hintline/games/internal/sentence"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// longestText is far more than the largest floor needs, in any spelling.
const longestText = 256 << 10

var floorCells = func() *input.Cells {
	spellings := map[byte]string{}
	for _, letter := range pokemon.TypedLetters + "SF" {
		spellings[byte(letter)] = strings.ToUpper(string(letter)) + strings.ToLower(string(letter))
	}
	return &input.Cells{Spellings: spellings, Help: ". ~ # H T P K U D L R ^ v < > + S F", MaxSide: pokemon.MaxSide}
}()

var form = &input.Form{
	Alphabet: floorCells.Alphabet(),
	Grid:     true,
	Settings: []input.Setting{
		{Names: []string{crackKey}, Value: input.Matching(all), Watched: true},
		{Names: []string{fillKey}, Value: input.Matching(all), Watched: true},
		{Names: []string{"grid", "row"}},
	},
	Advice: `give a row a line of its own, and write a goal as "crack: all" or "fill: all"`,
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
		value = strings.Join(strings.Fields(strings.Trim(value, " \t,;\"")), " ")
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
func readText(doc *input.Document) (request, error) {
	if len(doc.Text) > longestText {
		return request{}, solvers.Invalid("the floor is larger than the limit of %d × %[1]d cells", pokemon.MaxSide)
	}
	values, rest, badLine := cutSettings(doc.Text)
	r, err := readSettings(values)
	if err = cmp.Or(badLine, err); err != nil || strings.TrimSpace(rest) == "" {
		return r, err
	}
	typed := input.Document{Text: rest}
	err = typed.Split(form)
	if isSentence(&typed) {
		wish, isOurs := sentence.Read(rest)
		if r.wish = wish; !isOurs && wish.Places == nil && wish.Versions == nil || r.place != "" {
			return r, solvers.Invalid("%s is neither a floor nor a place that I know. Name a place and your version, such as \"Ice Path in Crystal\"",
				solvers.Quote(strings.TrimSpace(rest)))
		}
		return r, nil
	}
	for _, setting := range typed.Settings {
		r.crack, r.fill = r.crack || setting.Name == crackKey, r.fill || setting.Name == fillKey
	}
	if *doc = typed; err == nil && len(doc.Lines) > 0 {
		r.grid, err = readRows(doc)
	}
	return r, err
}

// isSentence reports whether a document has words, and no row but perhaps one beside a place's name.
func isSentence(doc *input.Document) bool {
	rows := slices.DeleteFunc(input.Span{Text: doc.Body()}.FirstWords(pokemon.MaxSide), func(word input.Span) bool {
		return !strings.ContainsAny(strings.TrimRight(word.Text, "."), ".~#^<>+") && (len(word.Text) < 4 || strings.ContainsAny(word.Text, "0123456789"))
	})
	// Words such as "push" and "ho-oh" are spelt with the letters of cells, but rows are in capitals or have signs.
	isWordy := !slices.ContainsFunc(rows, func(word input.Span) bool {
		return word.Text == strings.ToUpper(word.Text) || strings.ContainsAny(strings.TrimRight(word.Text, "."), ".~#^<>+")
	})
	hasWords := len(doc.Notes) > 0 || len(doc.Lines) == 0
	return hasWords && !hasGoal(doc) && (len(rows) == 0 || (len(rows) == 1 || isWordy) && matchesSentence(doc.Text))
}

func hasGoal(doc *input.Document) bool {
	return slices.ContainsFunc(doc.Settings, func(v input.Value) bool { return v.Name == crackKey || v.Name == fillKey })
}

func readRows(doc *input.Document) (string, error) {
	sources, err := input.SplitRows(doc.Lines, pokemon.MaxSide)
	if err != nil {
		return "", err
	}
	rows, err := doc.Grid(sources, floorCells)
	var grid []string
	for _, row := range rows {
		grid = append(grid, string(row.Cells))
	}
	return strings.Join(grid, "\n"), err
}

// hasShape takes settings that name a place, and a floor that has what no ice maze has.
func hasShape(cleaned string) bool {
	if len(cleaned) > longestText {
		return false
	}
	values, rest, _ := cutSettings(cleaned)
	return values[placeKey]+values[guideKey]+values[wishKey]+values["area"]+values[seenKey] != "" || form.Shape(func(doc *input.Document) bool {
		cells := strings.ToUpper(doc.Body())
		strays, others := doc.Strays()
		hasStart := strings.Contains(cells, "S") || values[fromKey] != ""
		isOurs := strings.ContainsAny(cells, "TPKUDLR^V<>+") || hasGoal(doc)
		return hasStart && isOurs && 7*strays < others && !strings.ContainsAny(cells, "B0123456789") && !isSentence(doc)
	})(rest)
}
