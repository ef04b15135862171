package icemaze

import (
	"slices"
	"strings"

	"hintline/games/internal/input"
	"hintline/solvers/icemaze"
)

const (
	startName  = "start"
	finishName = "finish"
	sizeName   = "size"

	startMark, finishMark = 'S', 'F'
)

var letters = &input.Cells{
	Spellings: map[byte]string{
		'.': "._🧊⬜🟦", '#': "#0Oo⬛🧱", '~': "~🟩🟫", 'H': "Hh🕳", 'B': "Bb🪨", startMark: "Ss🧍", finishMark: "FfGgEe🏁",
	},
	Ignored: "🏻🏼🏽🏾🏿♀♂", // a keyboard adds these to 🧍
	Empty:   '.',
	Help:    ". for ice, # for a wall, ~ for land, H for a hole, B for a boulder, S for the start or F for the finish",
	MaxSide: icemaze.MaxSide,
}

var digits = &input.Cells{
	Spellings: map[byte]string{'.': "0", '#': "1", '~': "2", 'H': "3", 'B': "4"},
	Empty:     '.',
	Help:      "0 for ice, 1 for a wall, 2 for land, 3 for a hole or 4 for a boulder",
	MaxSide:   icemaze.MaxSide,
}

// place matches "3 4", "(3, 4)", "row 3, column 4", "E4", and "at E4" in any language.
var place = input.Matching(`["(\[]?-?\d+[ \t,;"]+-?\d+[)\]]?|row \d+,? col[a-z]* \d+|(?:\pL\pL )?[a-z]{1,3}[1-9]\d{0,3}`)

var form = &input.Form{
	Alphabet: letters.Alphabet() + "123456789",
	Grid:     true,
	Settings: []input.Setting{
		{Names: []string{breaksName, "break", "boulders", "smashes", "max breaks", "max_breaks", "max-breaks", "maxbreaks"}, Value: input.Count, Watched: true},
		{Names: []string{startName, "begin"}, Value: place},
		{Names: []string{finishName, "end", "goal", "target", "exit"}, Value: place},
		{Names: []string{fromOption}, Value: place},
		{Names: []string{toOption}, Value: place},
		{Names: []string{sizeName, "rows", "cols", "columns", "width", "height"}, Value: input.Matching(`[1-9]\d{0,3}(?:[ \t,;x×]+[1-9]\d{0,3})?`)},
		{Names: []string{"maze", "grid", "row"}},
	},
	Advice: `give a row a line of its own, and write a setting as "breaks: 2" or "start: 3 4"`,
}

// isCode matches words of only letters and digits, such as a seed, which may happen to hold an S and an F.
var isCode = input.Matcher(`^[\w\s,*!?'"()]*$`)

var endsWithZombie = input.Matcher(`(?:\d+[ \t,;]+){2}[1-9]\d*[\]), ;\t\n]*$`)

var hasShape = form.Shape(func(doc *input.Document) bool {
	if slices.ContainsFunc(doc.Settings, func(v input.Value) bool { return v.Name == startName || v.Name == breaksName }) {
		return true
	}
	body := doc.Body()
	has := func(cells ...byte) bool {
		return slices.ContainsFunc(cells, func(cell byte) bool {
			return strings.ContainsAny(body, strings.Replace(letters.Spellings[cell], "0", "", 1))
		})
	}
	strays, others := doc.Strays()
	switch numerals, cells := countCells(doc.Lines); {
	case strings.Contains(body, ":"):
		return false
	case !strings.ContainsAny(body, "-xX.[{'") && numerals+strings.Count(body, "0") > 10*(cells+strays):
		return len(doc.Lines) > 1 || len(doc.Lines[0].FirstWords(2)) > 1 // one word is no maze, but a slip among many numbers is
	case endsWithZombie(body[max(0, len(body)-100):]), len(doc.Lines) == 1 && isCode(body):
		return false
	case has(startMark) && has(finishMark):
		return strays < 8*others // perhaps in some other program's letters, which the error then names
	default:
		return cells > 3 && cells > 3*strays && (has('#', '~') || has(finishMark) && strings.Count(body, ".") > 2)
	}
})

// countCells counts the digits from 1 and the letter form's cells, at the start of some lines. Both forms have 0.
func countCells(lines []input.Span) (numerals, cells int) {
	for _, line := range lines[:min(len(lines), 8)] {
		for _, r := range line.Text[:min(len(line.Text), 200)] {
			if '1' <= r && r <= '9' {
				numerals++
			} else if r != '0' && r != ' ' && strings.ContainsRune(form.Alphabet, r) {
				cells++
			}
		}
	}
	return numerals, cells
}

var (
	keyEntry  = input.Pattern(`(?:^|[ ,;(])"?([^ ",;])"? ?(?:=|: ) ?(\pL+)`)
	cellNames = map[byte]string{'.': "ice", '#': "wall", '~': "land", 'H': "hole", 'B': "boulder", startMark: startName, finishMark: finishName}
)

// checkKey refuses a note such as "O = hole", which gives one of the maze's characters another name than ours.
func checkKey(doc *input.Document, cells *input.Cells) error {
	searched := map[string]bool{} // A large maze is searched only once for each character.
	for _, note := range doc.Notes {
		for _, entry := range keyEntry().FindAllStringSubmatch(note.Text, 20) {
			character, name := entry[1], entry[2]
			if searched[character] || !misnames(cells, character, name) {
				continue
			}
			if slices.ContainsFunc(doc.Lines, func(line input.Span) bool { return strings.Contains(line.Text, character) }) {
				return note.Errorf("this key gives %q another meaning than Hintline does; leave it out, and use %s", character, cells.Help)
			}
			searched[character] = true
		}
	}
	return nil
}

// misnames reports whether a character spells a cell that has another name.
func misnames(cells *input.Cells, character, name string) bool {
	for cell, spelling := range cells.Spellings {
		if strings.Contains(spelling, character) && !strings.HasPrefix(strings.ToLower(name), cellNames[cell]) {
			return true
		}
	}
	return false
}
