package syntax

import (
	"slices"
	"strings"
	"unicode/utf8"

	"hintline/games/internal/scan"
	"hintline/solvers"
)

// A line has its words once it has been read, less those of its settings.
type line struct {
	span
	number int
	words  []word
}

func (s *splitter) lineAt(start, number int) *line {
	length := strings.IndexByte(s.source[start:], '\n')
	if length < 0 {
		length = len(s.source) - start
	}
	return &line{span: span{start, start + length}, number: number}
}

func (s *splitter) lineBefore(end, number int) *line {
	return &line{span: span{strings.LastIndexByte(s.source[:end], '\n') + 1, end}, number: number}
}

func (s *splitter) lastLine() *line {
	return s.lineBefore(len(s.source), strings.Count(s.source, "\n")+1)
}

// next and previous reuse a line that was never read, since a text can have millions.
func (s *splitter) next(l *line) *line {
	if l.end == len(s.source) {
		return nil
	}
	return reuse(l, *s.lineAt(l.end+1, l.number+1))
}

func (s *splitter) previous(l *line) *line {
	if l.start == 0 {
		return nil
	}
	return reuse(l, *s.lineBefore(l.start-1, l.number-1))
}

func reuse(old *line, value line) *line {
	if old.words != nil {
		old = new(line)
	}
	*old = value
	return old
}

// read finds a line's words and takes its settings.
func (s *splitter) read(l *line) {
	l.words = s.splitWords(l.span)
	s.classify(l.words, s.source[l.start:l.end], l.start)
	if !s.code {
		s.cutSettings(l)
	}
	s.inferData(l.words)
}

// isNote reports whether a line has a word that no puzzle has, and none that only a puzzle has.
func (l *line) isNote() bool {
	if slices.ContainsFunc(l.words, isData) {
		return false
	}
	return slices.ContainsFunc(l.words, word.isSurelyProse) || !slices.ContainsFunc(l.words, func(w word) bool { return !w.filler })
}

// width counts the cells of a line's row, whether or not spaces part them.
func (l *line) width() int {
	longest, cells := 0, 0
	for _, w := range l.words {
		if !w.isSurelyProse() {
			longest, cells = max(longest, w.length()), cells+1
		}
	}
	if longest == 1 {
		return cells
	}
	return longest
}

// mayHoldRow reports whether a note begins or ends with a word that could be a row of that width.
func (l *line) mayHoldRow(width int) bool {
	return slices.ContainsFunc([]word{l.words[0], l.words[len(l.words)-1]}, func(w word) bool {
		if w.prose {
			return w.maybe && (len(l.words) <= 2 || w.text != w.key) && w.length() == width
		}
		oneOff := w.length() > 3 && (w.length() == width-1 || w.length() == width+1) && !scan.IsDigits(w.text)
		return w.maybe && (w.length() == width || oneOff)
	})
}

// hasCells reports whether a note is a spreadsheet's row with a cell in it.
func (s *splitter) hasCells(l *line) bool {
	return countAny(s.source[l.start:l.end], ",;\t") > 1 && slices.ContainsFunc(l.words, func(w word) bool {
		return w.maybe && !w.prose && !w.colon && w.length() == 1 && countAny(s.source[max(w.start-1, 0):min(w.end+1, l.end)], ",;\t") > 0
	})
}

// trimLines takes the settings, labels and remarks out of the puzzle's own lines.
func (s *splitter) trimLines(first, last *line) {
	s.trim(first, true, first == last)
	if first == last {
		return
	}
	start, number, read := first.end+1, first.number+1, 0
	for text := range strings.Lines(s.source[start:last.start]) {
		if read < maxNotes && hasWord(text) {
			l := &line{span: span{start, start + len(text) - 1}, number: number}
			s.read(l)
			s.trim(l, false, false)
			read++
		}
		start, number = start+len(text), number+1
	}
	s.trim(last, false, true)
}

// isBare reports whether neither end of a line has a word, a date or a remark's
// punctuation. Most puzzles have only such lines, which then cost next to nothing.
func isBare(line string) bool {
	const near = 24
	if len(line) > 2*near {
		return isBare(line[:near+1]) && isBare(line[len(line)-near-1:])
	}
	for i := range len(line) {
		if c := line[i]; c >= utf8.RuneSelf || c == '?' || c == '!' || c == '=' || c == '*' || c == '/' || c == ')' ||
			i > 0 && (isASCIILetter(c) && isASCIILetter(line[i-1]) && c != line[i-1] || c == '-' && line[i-1] == '-') {
			return false
		}
	}
	return len(line) > near || !strings.ContainsAny(line, "-.") || !strings.Contains(line, "20") && !strings.Contains(line, "19")
}

func isASCIILetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// hasWord looks for three letters in a row: in a long line, only where it begins.
func hasWord(line string) bool {
	const long, near = 200, 8
	if len(line) > long {
		line = line[:near]
	}
	for i := 2; i < len(line); i++ {
		if isASCIILetter(line[i]) && isASCIILetter(line[i-1]) && isASCIILetter(line[i-2]) && (line[i] != line[i-1] || line[i] != line[i-2]) {
			return true
		}
	}
	return false
}

// trim sets aside the words before and after the data on a line of the puzzle.
// Whatever it leaves, the parser refuses.
func (s *splitter) trim(l *line, first, last bool) {
	labelled := s.cutLabels(l)
	if len(l.words) == 0 {
		return
	}
	if l.isNote() && !first && !last {
		at := s.place(l, l.words[0].start, l.words[len(l.words)-1].end)
		s.refuse(at, solvers.Quote(at.Text)+" is in the middle of the puzzle; give one puzzle, with titles above it and notes below")
		return
	}
	from, to := dataRange(l.words)
	if from == to || s.Grid && !labelled && !slices.ContainsFunc(l.words, word.isSurelyProse) {
		return
	}
	before, data, after := l.words[:from], l.words[from:to], l.words[to:]
	isRow := s.Grid && slices.ContainsFunc(data, func(w word) bool { return len(data) == 1 || !scan.IsDigits(w.text) })
	if len(before) > 0 && first && (last || isRow || before[from-1].colon || labelled) {
		end := before[from-1].end
		s.setAside(l, before, l.start, end+prefixLength(s.source[end:], ")]"))
	}
	opensEntry := data[len(data)-1].colon && scan.IsDigits(data[len(data)-1].text)
	if len(after) > 0 && !opensEntry &&
		(first && last || isComment(s.source[data[len(data)-1].end:l.end]) || s.Grid && (first || last) && len(after) <= 3) {
		end := data[len(data)-1].start + len(data[len(data)-1].text)
		s.setAside(l, after, end+prefixLength(s.source[end:after[0].end], `)]}"'\`+scan.Separators), l.end)
	}
}

// dataRange returns the words from the first that is data to the last, with
// the neighbours that are no prose: they may be data with a typing slip.
func dataRange(words []word) (from, to int) {
	if from = slices.IndexFunc(words, isData); from < 0 {
		from = slices.IndexFunc(words, func(w word) bool { return w.maybe && !w.prose })
		if from < 0 {
			return 0, 0
		}
	}
	for to = len(words); to > from+1 && !words[to-1].data; {
		to--
	}
	joins := func(w, neighbour word) bool {
		return !w.prose && !w.filler || w.maybe && w.length() == neighbour.length()
	}
	for from > 0 && joins(words[from-1], words[from]) {
		from--
	}
	for to < len(words) && joins(words[to], words[to-1]) {
		to++
	}
	return from, to
}

// isComment reports whether the rest of a line is plainly no part of its data.
func isComment(rest string) bool {
	rest = strings.ToLower(strings.TrimLeft(rest, scan.Separators+`)]}"'`))
	first, _ := utf8.DecodeRuneInString(rest)
	return isFace(first) || slices.ContainsFunc([]string{"//", "# ", "<-", "←", "(", "thank", "thx", "please", "pls", "help"},
		func(start string) bool { return strings.HasPrefix(rest, start) })
}

func prefixLength(s, characters string) int { return len(s) - len(strings.TrimLeft(s, characters)) }

// cutLabels takes the game's labels out of a line, and reports whether there were any.
func (s *splitter) cutLabels(l *line) (found bool) {
	for i := 0; i < len(l.words); i++ {
		if n := s.labelLength(l.words[i:]); n > 0 {
			s.Body.Labels = append(s.Body.Labels, s.label(l, l.words[i:i+n]))
			s.take(l, i, i+n)
			i, found = i-1, true
		}
	}
	return found
}

// labelLength counts the words of the label that they begin with, if any.
func (s *splitter) labelLength(words []word) int {
	for _, label := range s.Rules.Labels {
		n := strings.Count(label, " ") + 1
		if n <= len(words) && strings.HasPrefix(label, words[0].key) && gist(words[:n]) == label {
			return n
		}
	}
	return 0
}

func (s *splitter) label(l *line, words []word) scan.Word {
	label := s.place(l, words[0].start, words[0].end)
	label.Text = gist(words)
	return label
}

// take blanks some of a line's words, with the brackets and quotes that only they use, and forgets them.
func (s *splitter) take(l *line, from, to int) {
	start, end := l.words[from].start, l.words[to-1].end
	for unclosed := countAny(s.source[start:end], "([{") - countAny(s.source[start:end], ")]}"); unclosed > 0; unclosed-- {
		end += prefixLength(s.source[end:l.end], ` "'`)
		end += min(prefixLength(s.source[end:l.end], ")]}"), 1)
	}
	if start > l.start && countAny(s.source[start:end], `"'`)%2 == 1 && countAny(s.source[start-1:start], `"'`) == 1 {
		start-- // a quoted name
	}
	if start > l.start && end < l.end && s.source[start-1] == '(' && s.source[end] == ')' {
		start, end = start-1, end+1
	}
	s.blanks = append(s.blanks, span{start, end})
	l.words = slices.Delete(l.words, from, to)
}

func countAny(s, characters string) (count int) {
	for i := range len(characters) {
		count += strings.Count(s, characters[i:i+1])
	}
	return count
}
