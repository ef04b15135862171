// Package syntax is how every game accounts for its input. Each word is one of:
//
//   - part of the puzzle, which the game's parser must read or refuse;
//   - a setting, such as "breaks: 2", or a label, such as "zombies:";
//   - a title or note that could not be part of a puzzle, which is set aside and reported.
//
// A note that could be part of the puzzle is refused. Dropping it, or reading
// it, might prove the answer to a puzzle that nobody asked about.
package syntax

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"hintline/games/internal/scan"
	"hintline/games/text"
	"hintline/solvers"
)

// Rules say what a game's puzzles are made of. Only IsData is required.
type Rules struct {
	// IsData reports whether a word belongs to a puzzle, even with a typing slip in it.
	// It is also asked about a word together with the colon that follows it.
	IsData func(word string) bool

	// MaybeData reports whether a word suits both a puzzle and a note, as "3"
	// and "..." do. Two in a row are data.
	MaybeData func(word string) bool

	// Describes reports whether a note, in lower case and without its dates and
	// its titles' numbers, may tell part of the puzzle in words.
	Describes func(note string) bool

	// IsCode reports whether the text is source code, which its parser searches
	// for the puzzle. Only the lines of prose around it are set aside.
	IsCode func(cleaned string) bool

	Grid     bool     // the puzzle has rows of equal length
	Numeric  bool     // any number could be data, unless it is a title's or counts something else
	Labels   []string // words that may head any part of the puzzle, in lower case
	Titles   []string // further words whose number is a title's, as "level"'s is
	Settings []Setting
	Advice   string // completes "if it is part of the puzzle, ..."
}

// A Body is a text's puzzle, and what stood around it.
type Body struct {
	Text     string // all else is blank, so that lines and columns are the input's
	Settings []Value
	Labels   []scan.Word // in lower case
	Notes    []Note
}

// A Note is a title or a note that was set aside.
type Note struct {
	scan.Word
	Gist     string // as Describes gets it
	Numbered bool   // it is a short name and a number, as "Mega Man 2" is, and "also 2" or "input: 2" is not
}

// hasLooseNumber reports whether a note has a number that counts nothing else, as "3 times" does.
func hasLooseNumber(gist string) bool {
	words := append(strings.Fields(gist), "")
	for i, word := range words {
		if len(word) <= 3 && scan.IsDigits(word) && !slices.Contains(countedWords, words[i+1]) {
			return true
		}
	}
	return false
}

var (
	countedWords    = strings.Fields("attempts clicks days elites hours minutes moves options routes seconds solutions times tries")
	isNameAndNumber = scan.Matcher(`^(?:\pL+ ){1,3}\d{1,3}$`)
	hasAddingWord   = scan.Matcher(`\b(?:and|also|plus|then|add|another|more|at|on|to|with|have|forgot|last|next) `)
)

// SetAside is a game's SetAside.
func (r *Rules) SetAside(cleaned string) (notes []string) {
	body, _ := r.Split(cleaned)
	for _, note := range body.Notes {
		notes = append(notes, note.Text)
	}
	return notes
}

// Split takes cleaned text apart. The body comes with an error too, so that a
// game can tell its own puzzles by their shape, valid or not.
func (r *Rules) Split(cleaned string) (Body, error) {
	s := splitter{Rules: r, source: r.unquote(cleaned)}
	if s.code = r.IsCode != nil && r.IsCode(s.source); !s.code {
		s.source = scan.Unwrap(s.source)
	}
	above, first := s.notesFrom(s.lineAt(0, 1), s.next, len(s.source))
	if first == nil { // nothing but words
		for _, l := range above {
			s.setAside(l, l.words, l.start, l.end)
		}
		return s.body()
	}
	below, last := s.notesFrom(s.lastLine(), s.previous, first.start)
	last = cmp.Or(last, first)
	if !s.code {
		for _, edge := range []*line{first, last} {
			if edge.words == nil && len(above)+len(below) > 0 {
				s.read(edge) // for its width
			}
		}
		above, first = s.claimRow(above, first, -1)
		below, last = s.claimRow(below, last, +1)
		s.trimLines(first, last)
	}
	s.setAsideLines(above, first)
	s.setAsideLines(below, last)
	return s.body()
}

// A splitter holds one text while it is taken apart.
type splitter struct {
	*Rules
	Body
	source string
	code   bool
	blanks []span
	err    *solvers.InputError // the earliest
}

// A span is a range of the source's bytes.
type span struct{ start, end int }

// unquote blanks the marks of a chat's quotation.
func (r *Rules) unquote(s string) string {
	if !strings.Contains(s, ">") || r.IsData(">") || r.MaybeData != nil && r.MaybeData(">") {
		return s
	}
	var out strings.Builder
	for line := range strings.Lines(s) {
		rest := strings.TrimLeft(line, "> ")
		out.WriteString(text.Blank(line[:len(line)-len(rest)]))
		out.WriteString(rest)
	}
	return out.String()
}

// maxNotes bounds the work on a text that is all words.
const maxNotes = 500

// notesFrom walks in from one end of the text, up to the line that begins at
// stop. It returns the notes that it passes, and the first line of the puzzle.
func (s *splitter) notesFrom(l *line, step func(*line) *line, stop int) (notes []*line, puzzle *line) {
	for ; l != nil && l.start != stop; l = step(l) {
		if strings.Trim(s.source[l.start:l.end], scan.Separators) == "" {
			continue
		}
		if s.code && strings.ContainsAny(s.source[l.start:l.end], `"[]{}()*`) || isBare(s.source[l.start:l.end]) {
			return notes, l
		}
		if s.read(l); len(l.words) == 0 {
			continue
		}
		if !l.isNote() {
			return notes, l
		}
		if len(notes) == maxNotes {
			s.refuse(s.place(l, l.start, l.end), "a puzzle may have at most "+text.Count(maxNotes, "line")+" of notes above it, and as many below; leave them out")
			return notes, l
		}
		notes = append(notes, l)
	}
	return notes, nil
}

// claimRow takes the nearest note into the puzzle if it holds a row that only
// its width gives away, as "..... (top)" does.
func (s *splitter) claimRow(notes []*line, edge *line, direction int) ([]*line, *line) {
	if !s.Grid || len(notes) == 0 {
		return notes, edge
	}
	l := notes[len(notes)-1]
	if l.number != edge.number+direction || len(l.words) > 3 {
		return notes, edge
	}
	for i := range l.words {
		w := &l.words[i]
		isHeading := direction < 0 && i == 0 && w.text[0] == '#'
		if w.maybe && !w.prose && !isHeading && w.length() > 3 && w.length() == edge.width() &&
			(!scan.IsDigits(w.text) || len(edge.words) == 1 && (i == 0 || l.words[i-1].colon)) {
			w.data = true
			return notes[:len(notes)-1], l
		}
	}
	return notes, edge
}

// setAsideLines sets aside the notes on one side of the puzzle.
func (s *splitter) setAsideLines(notes []*line, edge *line) {
	for _, l := range notes {
		if s.Grid && !s.code && (l.mayHoldRow(edge.width()) || s.hasCells(l)) {
			s.refuseNote(s.place(l, l.words[0].start, l.words[len(l.words)-1].end))
		}
		// A bracket may open or close the puzzle, as in "rows = [".
		rest := strings.TrimRight(s.source[l.start:l.end], "[{( ")
		s.setAside(l, l.words, l.start+len(rest)-len(strings.TrimLeft(rest, "]}) ")), l.start+len(rest))
	}
}

// setAside blanks a span that holds the words, and reports them unless they only name the puzzle.
func (s *splitter) setAside(l *line, words []word, start, end int) {
	s.blanks = append(s.blanks, span{start, end})
	if s.labelLength(words) == len(words) {
		s.Body.Labels = append(s.Body.Labels, s.label(l, words))
		return
	}
	if len(words) == 1 && (words[0].key == "sep" || words[0].key == "" && len(words[0].text) < 3) {
		return // a spreadsheet's "sep=;", or a question mark
	}
	note := Note{Word: s.place(l, start, end), Gist: gist(words)}
	note.Numbered = isNameAndNumber(note.Gist) && !hasAddingWord(note.Gist) && !slices.ContainsFunc(words, func(w word) bool { return w.colon || w.inert })
	if s.Numeric && !note.Numbered && hasLooseNumber(note.Gist) || s.Describes != nil && s.Describes(note.Gist) {
		s.refuseNote(note.Word)
	}
	s.Notes = append(s.Notes, note)
}

func (s *splitter) refuseNote(note scan.Word) {
	if s.err == nil || note.Line < s.err.Line {
		s.err = s.Refusal(note)
	}
}

// Refusal is the error for a note that could be part of the puzzle.
func (r *Rules) Refusal(note scan.Word) *solvers.InputError {
	return &solvers.InputError{Line: note.Line, Column: note.Column, Message: solvers.Quote(note.Text) +
		" could be a note or part of the puzzle. If it is a note, leave it out; if not, " + cmp.Or(r.Advice, "give it a line of its own")}
}

func (s *splitter) refuse(at scan.Word, message string) {
	if s.err == nil || at.Line < s.err.Line {
		s.err = &solvers.InputError{Line: at.Line, Column: at.Column, Message: message}
	}
}

// place returns a span of a line, less the separators at its ends.
func (s *splitter) place(l *line, start, end int) scan.Word {
	const padding = scan.Separators + `"`
	rest := strings.TrimLeft(s.source[start:end], padding)
	_, column := scan.Place(s.source[l.start:], end-len(rest)-l.start)
	return scan.Word{Line: l.number, Column: column, Text: strings.TrimRight(rest, padding)}
}

func (s *splitter) body() (Body, error) {
	slices.SortFunc(s.Notes, func(a, b Note) int { return a.Compare(b.Word) })
	slices.SortFunc(s.Body.Settings, func(a, b Value) int { return a.Name.Compare(b.Name) })
	s.Text = s.blanked()
	if s.err != nil {
		return s.Body, s.err
	}
	return s.Body, nil
}

// blanked empties a line that has nothing left, which could otherwise pass for a row of empty cells.
func (s *splitter) blanked() string {
	if len(s.blanks) == 0 {
		return s.source
	}
	slices.SortFunc(s.blanks, func(a, b span) int { return a.start - b.start })
	out := make([]byte, 0, len(s.source))
	done := 0
	for _, blank := range s.blanks {
		if blank.end <= done {
			continue
		}
		start := max(blank.start, done)
		out = append(append(out, s.source[done:start]...), text.Blank(s.source[start:blank.end])...)
		done = blank.end
		const padding = scan.Separators + `"'`
		after, before := strings.TrimLeft(s.source[done:], padding), bytes.TrimRight(out, padding)
		if (after == "" || after[0] == '\n') && (len(before) == 0 || before[len(before)-1] == '\n') {
			out, done = before, len(s.source)-len(after)
		}
	}
	return string(out) + s.source[done:]
}
