package input

import (
	"cmp"
	"iter"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"hintline/solvers"
)

// Separators may stand between any two values. A spreadsheet, a shell or source code adds the quotes and brackets.
const Separators = " \t,;\"'\\|()[]{}"

var isSeparator = func() (is [256]bool) {
	for _, c := range []byte(Separators + "\n") {
		is[c] = true
	}
	return is
}()

// A Span is a piece of one line, with its place for an error to name.
type Span struct {
	Line, Column int // from 1, counting characters; 0 for a piece from elsewhere
	Text         string
}

// At returns the empty span at a byte offset of a text.
func At(s string, offset int) Span {
	before := s[:offset]
	return Span{Line: strings.Count(before, "\n") + 1, Column: utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1}
}

// Slice returns the part between two byte offsets.
func (s Span) Slice(from, to int) Span {
	return Span{s.Line, s.Column + utf8.RuneCountInString(s.Text[:from]), s.Text[from:to]}
}

// Trim drops the spaces, commas and quotes at both ends.
func (s Span) Trim() Span {
	const padding = " \t,;\""
	from := len(s.Text) - len(strings.TrimLeft(s.Text, padding))
	return s.Slice(from, max(from, len(strings.TrimRight(s.Text, padding))))
}

// Compare orders spans by their places.
func (s Span) Compare(other Span) int { return cmp.Or(s.Line-other.Line, s.Column-other.Column) }

// Errorf returns an *InputError at the span's start.
func (s Span) Errorf(format string, args ...any) error {
	return solvers.InvalidAt(s.Line, s.Column, format, args...)
}

// Quote returns the text, short and printable, for a message.
func (s Span) Quote() string { return solvers.Quote(s.Text) }

// Words yields the values between the separators.
func (s Span) Words() iter.Seq[Span] {
	return func(yield func(Span) bool) {
		column := s.Column
		for from, to := 0, 0; from < len(s.Text); from = to + 1 {
			for to = from; to < len(s.Text) && !isSeparator[s.Text[to]]; {
				to++
			}
			if to > from && !yield(Span{s.Line, column, s.Text[from:to]}) {
				return
			}
			column += utf8.RuneCountInString(s.Text[from:to]) + 1
		}
	}
}

// FirstWords returns at most that many of the words.
func (s Span) FirstWords(limit int) (words []Span) {
	for word := range s.Words() {
		if words = append(words, word); len(words) == limit {
			break
		}
	}
	return words
}

// Int reads a whole number within a range. Its error calls the number what.
func (s Span) Int(what string, least, most int) (int, error) {
	n, length := Number(s.Text, int64(most))
	if length == 0 || length < len(s.Text) || n < int64(least) || n > int64(most) {
		return 0, s.Errorf("%s must be a whole number from %d to %d, not %s", what, least, most, s.Quote())
	}
	return int(n), nil
}

// Number reads the digits that s begins with. Any number past the limit reads as limit+1.
func Number(s string, limit int64) (n int64, length int) {
	for ; length < len(s) && '0' <= s[length] && s[length] <= '9'; length++ {
		n = min(n*10+int64(s[length]-'0'), limit+1)
	}
	return n, length
}

// IsDigits reports whether a word is a whole number without a sign.
func IsDigits(word string) bool {
	_, length := Number(word, 0)
	return length == len(word) && length > 0
}

// Pattern compiles a regular expression on first use, since most runs need few of them.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// Matcher is a Pattern that only tests text.
func Matcher(expression string) func(string) bool {
	pattern := Pattern(expression)
	return func(s string) bool { return pattern().MatchString(s) }
}
