// Package input tells a puzzle from the words around it, in any language.
//
// A game describes its puzzles in a [Form]: their alphabet, and the names of
// their settings. [Document.Split] then sorts a text into three parts:
//
//   - settings, such as "breaks: 2", which have known names;
//   - the puzzle, one block of lines that the game parses strictly;
//   - notes, which are the words above, below and beside that block.
//
// The package never guesses what a note means. It only tells from a note's
// shape whether it could change the puzzle, so that the caller can ask.
package input

import (
	"cmp"
	"slices"
	"strings"

	"hintline/games/text"
	"hintline/solvers"
)

// A Form describes how a game's puzzles are written.
type Form struct {
	Alphabet string // every character of a puzzle, besides the separators
	Settings []Setting

	// IsTypical reports whether a word is one that no note would hold, such as
	// "x.2.x", even with a typo in it. A Grid needs none.
	IsTypical func(word string) bool

	Grid    bool // the puzzle has rows of equal length
	Numeric bool // any number could be a part of the puzzle, or a move
	Code    bool // the text is source code, so every line with a bracket or a quote is the game's to read

	Advice string // completes "if it is part of the puzzle, ..."
}

// A Document is one cleaned text. A game splits it, and parses the parts.
type Document struct {
	Text string

	Caption     string // the words beside a file
	CaptionRead bool   // the game has read them, so they are no note

	Lines    []Span // the puzzle's, with all else in them blank
	Settings []Value
	Notes    []Note

	// Assumed names the options that the game left to their defaults, though they could
	// change the answer. [Unnamed] stands for an assumption that no option can change.
	Assumed []string

	form   *Form
	blanks []Span // lines of nothing but separators, which may be rows of empty cells
}

// Unnamed is an entry of [Document.Assumed].
const Unnamed = "note"

// These limits bound the work on a text that is no puzzle.
const (
	maxNotes = 500 // on each side
	maxLines = 250_000

	// A spreadsheet may save a million empty rows. Only so many in a run are kept, which is more than any grid may have.
	maxBlankRun = 5_000
)

// Split fills in the lines, the settings and the notes. They come with an error too,
// so that a game can tell its own puzzles by their shape, valid or not.
func (d *Document) Split(form *Form) error {
	d.form = form
	source := d.Text
	if !form.Code {
		source = unwrap(source)
	}
	if form.Grid {
		source = joinTallRows(source)
	}
	source, d.Settings = form.Cut(form.unquote(source), false)
	s := splitter{Document: d}
	number := 0
	for line := range strings.SplitSeq(source, "\n") {
		if number++; len(s.pending) > maxNotes {
			return tooManyNotes(number - 1)
		} else if len(d.Lines)+len(d.blanks)+len(d.Notes) > maxLines {
			return solvers.InvalidAt(number, 0, "a puzzle may have at most %s", text.Count(maxLines, "line"))
		}
		if line != "" {
			s.read(Span{number, 1, line})
		}
	}
	return s.finish()
}

// tooManyNotes names the line that passed the limit, or none if that is 0.
func tooManyNotes(line int) error {
	return solvers.InvalidAt(line, 0, "a puzzle may have at most %d lines of notes above it, and as many below; leave them out", maxNotes)
}

var (
	isCode        = Matcher(`["\[\]{}()]|^\s*'`)
	isQuotedBlank = Matcher(`^[\s\[{(]*(?:(?:" +"|' +')[, ]*)+[\s\]}),;]*$`) // a list's row of empty cells
)

// A splitter reads a document line by line.
type splitter struct {
	*Document
	pending []parts // the notes since the puzzle's latest line
	err     error   // the first

	blankRun, lastBlank int // the length of the latest run of blanks, and its last line
}

func (s *splitter) addBlank(line Span) {
	if line.Line > s.lastBlank+1 {
		s.blankRun = 0
	}
	if s.blankRun, s.lastBlank = s.blankRun+1, line.Line; s.blankRun <= maxBlankRun {
		s.blanks = append(s.blanks, line)
	}
}

func (s *splitter) read(line Span) {
	if s.form.Code && isCode(line.Text) || s.form.Grid && isQuotedBlank(line.Text) || s.form.isLongAndPlain(line.Text) {
		s.settle()
		s.Lines = append(s.Lines, line)
		return
	}
	if !s.form.Code {
		var comment Span
		line, comment = s.form.cutComment(line)
		s.addNote(comment)
	}
	if strings.TrimLeftFunc(line.Text, s.form.isPadding) == "" {
		s.addBlank(line)
		return
	}
	if strings.TrimLeft(line.Text, Separators) == "" { // brackets that mean something to the game
		s.add(parts{line: line, to: len(line.Text)})
		return
	}
	var above Span
	if len(s.Lines) > 0 {
		above = s.Lines[len(s.Lines)-1]
	}
	if p := s.form.divide(line, above); p.from == p.to || p.onlyAlone || p.hasLead && len(s.Lines) > 0 {
		s.pending = append(s.pending, p)
	} else {
		s.add(p)
	}
}

// settle is called when a line of the puzzle follows the pending lines: they are notes above it, rows after all, or an error.
func (s *splitter) settle() {
	for _, note := range s.pending {
		switch {
		case len(s.Lines) == 0:
			s.addNote(note.line)
		case s.form.Code, s.form.strays(note.line.Text) == 0 && len(note.line.FirstWords(2)) == len(s.Lines[0].FirstWords(2)): // a row that spells a word
			s.Lines = append(s.Lines, note.line)
		case s.err == nil:
			at := note.line.Trim()
			s.err = at.Errorf("%s is in the middle of the puzzle; give one puzzle, with titles above it and notes below", at.Quote())
		}
	}
	s.pending = s.pending[:0]
}

// add takes a line's part into the puzzle, and the rest of the line as notes.
func (s *splitter) add(p parts) {
	s.settle()
	if p.from > 0 || p.to < len(p.line.Text) {
		s.addNote(p.line.Slice(0, p.from))
		s.addNote(p.line.Slice(p.to, len(p.line.Text)))
		p.line.Text = text.Blank(p.line.Text[:p.from]) + p.line.Text[p.from:p.to]
	}
	if strings.TrimLeftFunc(p.line.Text, s.form.isPadding) != "" {
		s.Lines = append(s.Lines, p.line)
	}
}

func (s *splitter) finish() error {
	if len(s.pending) > maxNotes {
		return tooManyNotes(0)
	}
	if i := slices.IndexFunc(s.pending, func(p parts) bool { return p.onlyAlone }); i >= 0 && len(s.Lines) == 0 {
		all := s.pending
		s.pending = all[:i]
		s.add(all[i])
		s.pending = all[i+1:]
	}
	for _, note := range s.pending {
		s.addNote(note.line)
	}
	slices.SortStableFunc(s.Notes, func(a, b Note) int { return a.Compare(b.Span) })
	s.markTitle()
	return cmp.Or(s.err, s.checkNotes(), s.checkBrackets())
}

// checkBrackets refuses a list that was cut short, since its first part may be a puzzle too.
func (d *Document) checkBrackets() error {
	for _, pair := range []string{"[]", "{}"} {
		if len(d.Lines) > 0 && !d.form.Code && strings.Count(d.Text, pair[:1]) > strings.Count(d.Text, pair[1:]) {
			return At(d.Text, strings.LastIndex(d.Text, pair[:1])).Errorf("a bracket is never closed; check that the whole puzzle was pasted")
		}
	}
	return nil
}

// Setting returns the value of the setting of that name. It is an error to give one twice.
func (d *Document) Setting(name string) (value Value, err error) {
	for _, v := range d.Settings {
		if v.Name == name && value.Name != "" {
			return value, v.Errorf("%s is given twice; keep one", name)
		} else if v.Name == name {
			value = v
		}
	}
	return value, nil
}

// Body returns the puzzle as one text, in which lines and columns are the document's.
func (d *Document) Body() string {
	var body strings.Builder
	number := 1
	for _, line := range d.Lines {
		body.WriteString(strings.Repeat("\n", line.Line-number))
		body.WriteString(line.Text)
		number = line.Line
	}
	return body.String()
}

// Strays counts the puzzle's characters that are not in its alphabet, and those that are.
func (d *Document) Strays() (strays, others int) {
	for _, line := range d.Lines {
		out, in := d.form.count(line.Text)
		strays, others = strays+out, others+in
	}
	return strays, others
}

// Shape returns a game's HasShape, which splits the start of a text and judges its parts.
func (f *Form) Shape(judge func(*Document) bool) func(cleaned string) bool {
	const sample = 128 << 10
	return func(cleaned string) bool {
		d := Document{Text: cleaned[:min(len(cleaned), sample)]}
		_ = d.Split(f) // a puzzle with a mistake in it still has its shape
		return len(d.Lines) > 0 && judge(&d)
	}
}
