package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"

	"hintline/solvers"
)

// A Note is words that came with a puzzle, and are no part of it.
type Note struct {
	Span

	// Gist is what the note may say about the puzzle: its text without
	// dates, times and links, and without a short title above the puzzle.
	Gist string

	padded string // with the empty cells around it
}

// A date has one kind of separator, unlike the Wing Boots elite 5.1-2000.
var datesAndLinks = Pattern(`https?://\S+|<[@#][!&]?\d+>|\b(?:(?:19|20)\d\d(?:-\d\d-|/\d\d/|\.\d\d\.)\d\d|\d\d?(?:-\d\d?-|/\d\d?/|\.\d\d?\.)(?:19|20)\d\d|\d\d?/\d\d?/\d\d|` +
	`\d\d?\.? \pL{3,}\.? (?:19|20)\d\d|\pL{3,} \d\d?, (?:19|20)\d\d)(?:[ ,T]+\d\d?:\d\d(?::\d\d)?|\b)`)

var (
	timeOfDay = Pattern(`\b\d\d?:\d\d\b|\S+\.(?:txt|csv|json)\b`)

	// A label only names what follows, as "Maze:", "var rows = []string" and a spreadsheet's "sep=" do.
	// Two words before a colon are no label, since they can say something: "no boots:".
	isLabel = Matcher(`^\W*(?:\w+["' ]*:|(?:\w+ )?\w+["' ]*(?::?=|\())[ :=(\[\]{"']*(?:\w+[(\[{]+)*$|^\W*(?:\w+ )?\w+["' ]*$`)

	// A title is one or two words that begin with a capital, and perhaps a number or a floor such as B1F.
	// More words could be a sentence, and a 0 is more likely a setting's value.
	title = Pattern(`^[#*_ ]*(?:\p{Lu}[\p{Lu}\p{Ll}]+(?: [\p{Lu}\p{Ll}]{2,})?|[\p{Lo}\p{Lm}]{1,4})` +
		`(?: ?#?(?:0*[1-9]\d*|B?\d\d?F)(?:[*_: ]*$|[:.] | - )|[*_: ]*$)`)
)

// addNote records a note, unless it is only a label or punctuation. A setting that has lost its value is no label.
func (d *Document) addNote(padded Span) {
	note := padded.Trim()
	onlyLabels := strings.ContainsAny(note.Text, ":=(") && !strings.ContainsAny(note.Text, "0123456789") && isLabel(note.Text) &&
		(d.form == nil || !slices.ContainsFunc(d.form.Settings, func(s Setting) bool { return s.Watched && mentions(note.Text, s.Names[0]) }))
	if strings.TrimSpace(strings.Trim(note.Text, Separators+"?!-/")) != "" && !onlyLabels {
		d.Notes = append(d.Notes, Note{note, timeOfDay().ReplaceAllString(datesAndLinks().ReplaceAllString(note.Text, " "), " "), padded.Text})
	}
}

// SetAside records a note that has no place in the text, such as the words beside a file.
func (d *Document) SetAside(note string) { d.addNote(Span{Text: strings.TrimSpace(note)}) }

// markTitle takes a title out of the first note's gist, unless it may be a setting, even a misspelt one.
func (d *Document) markTitle() {
	if len(d.Notes) == 0 || len(d.Lines) == 0 || d.Notes[0].Line > d.Lines[0].Line {
		return
	}
	note := &d.Notes[0]
	isAbove := note.Line < d.Lines[0].Line || strings.TrimSpace(string([]rune(d.Lines[0].Text + " ")[:min(note.Column, utf8.RuneCountInString(d.Lines[0].Text))])) == ""
	if isAbove && !slices.ContainsFunc(d.form.Settings, func(s Setting) bool { return s.Value != nil && s.resembles(note.Gist) }) {
		note.Gist = title().ReplaceAllString(note.Gist, "")
	}
}

// resembles reports whether a note has one of the setting's names, or a long one with a slip in it.
func (s Setting) resembles(gist string) bool {
	return slices.ContainsFunc(s.Names, func(name string) bool {
		return mentions(gist, name) || len(name) > 5 && slices.ContainsFunc(wordsOf(gist), func(word string) bool {
			return len(word) <= len(name)+1 && edlib.OSADamerauLevenshteinDistance(word, name) <= 1
		})
	})
}

// mentions reports whether a note has a name, even with two letters swapped.
func mentions(gist, name string) bool {
	sorted := func(word string) []byte { return slices.Sorted(slices.Values([]byte(word))) }
	return slices.ContainsFunc(wordsOf(gist), func(word string) bool { return slices.Equal(sorted(word), sorted(name)) })
}

func wordsOf(gist string) []string { return strings.FieldsFunc(strings.ToLower(gist), isNoLetter) }

// checkNotes refuses a note that looks like a row or another piece of the puzzle.
func (d *Document) checkNotes() error {
	var top, bottom int // the widths, since numbers may stand above or below the grid
	if d.form.Grid && len(d.Lines) > 0 {
		top, bottom = d.Lines[0].width(), d.Lines[len(d.Lines)-1].width()
	}
	for _, note := range d.Notes {
		words := d.form.words(note.Gist)
		rows := []string{note.Text}
		for i, w := range words {
			if isSure(words[i:]) && !d.form.Numeric || d.form.Grid && w.kind == either && note.hasCell(note.Gist[w.from:w.to]) {
				return d.Refusal(note)
			}
			if word := note.Gist[w.from:w.to]; (i == 0 || i == len(words)-1) && (len(words) <= 2 || w.kind != prose || word != strings.ToLower(word)) {
				rows = append(rows, word)
			}
		}
		if first := strings.Fields(note.Text)[0]; first == strings.ToUpper(first) && !IsDigits(first) && !isAbbreviation(first) {
			rows = append(rows, first) // a title may have taken it
		}
		if i := slices.IndexFunc(rows, func(row string) bool { return d.form.mayBeRow(row, top) || d.form.mayBeRow(row, bottom) }); i >= 0 {
			stray := []rune(strings.TrimLeft(rows[i], d.form.Alphabet+Separators))
			if len(stray) == 0 && rows[i] != strings.ToUpper(rows[i]) {
				return note.Errorf("%s could be a word or a row. If it is a row, write it in capitals; if not, leave it out", solvers.Quote(rows[i]))
			} else if len(stray) == 0 {
				return d.Refusal(note)
			}
			at := max(0, strings.IndexRune(note.Text, stray[0]))
			return note.Slice(at, at).Errorf("%q is not a cell. If %s is a row, correct it; if it is a note, leave it out", string(stray[0]), note.Quote())
		}
	}
	return nil
}

// hasCell reports whether a word of one character stands in the note as a spreadsheet's cell does.
func (n Note) hasCell(word string) bool {
	return utf8.RuneCountInString(word) == 1 && slices.ContainsFunc([]string{",", ";", "\t"}, func(d string) bool {
		return strings.Count(n.padded, d) > 1 && (strings.Contains(n.padded, d+word) || strings.Contains(n.padded, word+d+d))
	})
}

// width counts the cells of a line's row, whether or not separators part them.
func (s Span) width() int {
	words := s.FirstWords(maxNotes)
	if len(words) > 0 && utf8.RuneCountInString(words[0].Text) > 1 {
		return utf8.RuneCountInString(words[0].Text)
	}
	return len(words)
}

// mayBeRow reports whether a word is as wide as the grid and looks like a row:
// it is nearly all in the alphabet, or it repeats one or two characters of some other program's.
func (f *Form) mayBeRow(word string, width int) bool {
	strays, others := f.count(word)
	if width < 2 || strays+others != width || strings.Trim(word, "-=*") == "" {
		return false
	}
	return 3*strays < width && (strays == 0 || word == strings.ToUpper(word)) || width > 2 && distinct(word) <= 2 && (isUniform(word) || word == strings.ToUpper(word))
}

// Refusal is the error for a note that could be part of the puzzle.
func (d *Document) Refusal(note Note) error {
	return note.Errorf("%s could be a note or part of the puzzle. If it is a note, leave it out; if not, %s", note.Quote(), d.form.Advice)
}

// Says reports whether a note has any word, number or emoji, which could give a setting.
func (n Note) Says() bool {
	return strings.ContainsFunc(n.Gist, func(r rune) bool { return isLetter(r) || unicode.In(r, unicode.Nd, unicode.So) })
}

var (
	smallNumber  = Pattern(`(?:^|\D)\d{1,3}\b|[^\d\P{Nd}]+`) // in any script
	endsInNumber = Matcher(`(?:^|\D)\d{1,3}[^\pL\d]*$`)
)

// MayChange reports whether a note's shape says that it may change the puzzle:
// it names a setting that counts, or it has numbers that could be a place or a part.
// One number amid words that introduce the puzzle, as in "here are 3 puzzles", is neither.
func (d *Document) MayChange(note Note) bool {
	if d.form == nil {
		return false
	}
	numbers := len(smallNumber().FindAllString(note.Gist, 2))
	isBelow := len(d.Lines) > 0 && note.Line > d.Lines[0].Line
	return numbers > 1 || numbers == 1 && (d.form.Numeric || len(d.Assumed) == 0 && (isBelow || endsInNumber(note.Gist))) ||
		slices.ContainsFunc(d.form.Settings, func(s Setting) bool {
			return s.Watched && !slices.Contains(d.Assumed, s.Names[0]) && mentions(note.Gist, s.Names[0])
		})
}

var comment = Pattern(`(?:^|[ \t])(?://|<-|← |# )|[ \t]\([^()]*\pL{2}[^()]*\)[ \t]*$`)

// cutComment takes a comment off the end of a line: what follows "//" or an arrow, or words in brackets.
func (f *Form) cutComment(line Span) (rest, remark Span) {
	if !strings.ContainsAny(line.Text, "/<←#(") || len(line.Text) > 4000 {
		return line, Span{}
	}
	for _, at := range comment().FindAllStringIndex(line.Text, -1) {
		remark = line.Slice(at[0], len(line.Text))
		if mark := strings.TrimSpace(line.Text[at[0]:at[1]]); f.strays(mark) > 0 && (mark[0] != '(' || IsProse(mark)) {
			return line.Slice(0, len(strings.TrimRight(line.Text[:at[0]], " \t"))), remark
		}
	}
	return line, Span{}
}
