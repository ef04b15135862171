// Package scan splits cleaned text into lines, words and numbers for the games'
// parsers, keeping the line and column of each.
package scan

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Separators may stand between any two values.
const Separators = " \t,;"

// A Line is one line of cleaned text.
type Line struct {
	Number int // from 1
	Text   string
}

// Lines yields the lines that hold more than separators.
func Lines(s string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		number := 0
		for line := range strings.SplitSeq(s, "\n") {
			number++
			if strings.TrimLeft(line, Separators) != "" && !yield(Line{number, line}) {
				return
			}
		}
	}
}

// A Word is a value between separators.
type Word struct {
	Line, Column int // from 1, counting characters
	Text         string
}

// Compare orders words by their places.
func (w Word) Compare(other Word) int { return cmp.Or(w.Line-other.Line, w.Column-other.Column) }

// IsSeparator counts quotes too, since a spreadsheet or a shell may put them around any value.
func IsSeparator(r rune) bool {
	return r == ' ' || r == '\n' || r == '\t' || r == ',' || r == ';' || r == '"' || r == '\''
}

// Words yields a line's values.
func (l Line) Words() iter.Seq[Word] {
	return func(yield func(Word) bool) {
		column, start, startColumn := 0, -1, 0
		for i, r := range l.Text {
			column++
			switch separator := IsSeparator(r); {
			case !separator && start < 0:
				start, startColumn = i, column
			case separator && start >= 0:
				if !yield(Word{l.Number, startColumn, l.Text[start:i]}) {
					return
				}
				start = -1
			}
		}
		if start >= 0 {
			yield(Word{l.Number, startColumn, l.Text[start:]})
		}
	}
}

// IsDigits reports whether a word is a whole number without a sign.
func IsDigits(word string) bool {
	_, length := Number(word, 0)
	return length == len(word) && length > 0
}

// Number reads the digits that s begins with. Any number past the limit reads as limit+1.
func Number(s string, limit int64) (n int64, length int) {
	for ; length < len(s) && '0' <= s[length] && s[length] <= '9'; length++ {
		n = min(n*10+int64(s[length]-'0'), limit+1)
	}
	return n, length
}

// Matcher compiles its expression on first use, since most runs need few of them.
func Matcher(expression string) func(string) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
	return func(s string) bool { return compiled().MatchString(s) }
}

// OddOneOut returns the first of some rows that lacks their usual length, and that length.
func OddOneOut(lengths []int) (index, usual int) {
	counts := map[int]int{}
	for _, length := range lengths {
		counts[length]++
	}
	usual = slices.MaxFunc(lengths, func(a, b int) int { return counts[a] - counts[b] })
	return slices.IndexFunc(lengths, func(length int) bool { return length != usual }), usual
}

// Place returns the line and column of a byte offset.
func Place(s string, offset int) (line, column int) {
	before := s[:offset]
	lineStart := strings.LastIndexByte(before, '\n') + 1
	return strings.Count(before, "\n") + 1, utf8.RuneCountInString(before[lineStart:]) + 1
}

// IsProse reports whether a line reads as a title or a note: it has a word of
// two or more letters and nothing else. A row with a typing slip has none, so
// it is reported rather than dropped.
func IsProse(line string) bool {
	for word := range (Line{Text: line[:min(len(line), 400)]}).Words() {
		letters := strings.TrimRight(strings.TrimLeft(word.Text, "(*_#/-"), ")*_:!?")
		letters = strings.TrimSuffix(letters, ".")
		if utf8.RuneCountInString(letters) >= 2 && strings.IndexFunc(letters, isNotInWord) < 0 && strings.IndexFunc(letters, unicode.IsLetter) >= 0 {
			return true
		}
	}
	return false
}

// A byte that was not UTF-8 is most likely an accented letter.
func isNotInWord(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsMark(r) && r != '-' && r != utf8.RuneError
}

// TrimProse blanks a title above the puzzle and drops a note below it: the
// outer lines that are prose and that the game does not claim as its own.
// Lines and columns stay as they were.
func TrimProse(s string, claims func(line string) bool) string {
	skip := func(line string) bool {
		return strings.TrimLeft(line, Separators) == "" || IsProse(line) && !claims(line)
	}
	start := 0
	for line := range strings.Lines(s) {
		if !skip(strings.TrimSuffix(line, "\n")) {
			break
		}
		start += len(line)
	}
	end := len(s)
	for end > start {
		lineStart := max(strings.LastIndexByte(s[:end], '\n'), start-1) + 1
		if !skip(s[lineStart:end]) {
			break
		}
		end = max(lineStart-1, start)
	}
	return strings.Repeat("\n", strings.Count(s[:start], "\n")) + s[start:end]
}
