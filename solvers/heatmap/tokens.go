package heatmap

import (
	"iter"
	"strings"

	"hintline/solvers/internal/scan"
)

// Every form of a paper is a series of entries: a key, a colon and numbers.
// This file finds them amid a title, a note, a call or a command line.

const (
	centreKey = "at"
	padding   = scan.Separators + `"'\`
)

func isCountKey(word string) bool {
	return strings.EqualFold(word, "numberOfVerteces") || strings.EqualFold(word, "numberOfVertices")
}

// isPadding and inWord sort bytes. Every byte of a character beyond ASCII is in a word.
var isPadding, inWord = func() (isPadding, inWord [256]bool) {
	for c := range 256 {
		isPadding[c] = strings.IndexByte(padding, byte(c)) >= 0
		inWord[c] = c > ' ' && !isPadding[c] && strings.IndexByte(":[]{}()|", byte(c)) < 0
	}
	return isPadding, inWord
}()

func isWordRune(r rune) bool { return inWord[min(r, 255)] }

// A keyMatch is something that looks like the key of an entry.
type keyMatch struct {
	offset     int
	key        string
	startsLine bool // it opens its line, or a brace or call
	hasValues  bool // a list or a number follows it
	endsLine   bool // nothing follows it
}

func findKeys(s string) iter.Seq[keyMatch] {
	return func(yield func(keyMatch) bool) {
		for next := 0; ; {
			colon := strings.IndexByte(s[next:], ':')
			if colon < 0 {
				return
			}
			head := strings.TrimRight(s[:next+colon], padding)
			next += colon + 1
			before := strings.TrimRightFunc(head, isWordRune)
			key := head[len(before):]
			if !scan.IsDigits(key) && !isCountKey(key) && !strings.EqualFold(key, centreKey) {
				continue
			}
			lead, after := strings.TrimRight(before, padding), strings.TrimLeft(s[next:], padding)
			if !yield(keyMatch{
				offset:     len(before),
				key:        key,
				startsLine: lead == "" || strings.IndexByte("\n{(", lead[len(lead)-1]) >= 0,
				hasValues:  after != "" && strings.IndexByte("[0123456789", after[0]) >= 0,
				endsLine:   after == "" || after[0] == '\n',
			}) {
				return
			}
		}
	}
}

// firstEntry returns the offset of the paper's first key, or -1. After other
// words only region 1 can begin a paper, and only if another region follows,
// since "Act 1: 3 5-7" is a title and some other puzzle.
func firstEntry(s string) int {
	regionOne := -1
	for match := range findKeys(s) {
		switch {
		case regionOne >= 0 && match.key != "1":
			return regionOne
		case isCountKey(match.key), match.startsLine && (match.hasValues || match.endsLine):
			return match.offset
		case match.key == "1" && regionOne < 0 && match.hasValues:
			regionOne = match.offset
		}
	}
	return -1
}

func fits(cleaned string) bool { return firstEntry(cleaned) >= 0 }

// hasEntry reports whether a line might hold part of a paper.
func hasEntry(line string) bool {
	for match := range findKeys(line) {
		if match.startsLine || match.hasValues || isCountKey(match.key) {
			return true
		}
	}
	return false
}

// firstNumber returns the offset of the first word that is a number, or -1.
// Text beside a paper is safe to ignore if it has none.
func firstNumber(s string) int {
	for start, end := 0, 0; start < len(s); start = end + 1 {
		if end = wordEnd(s, start); scan.IsDigits(s[start:end]) {
			return start
		}
	}
	return -1
}

func wordEnd(s string, offset int) int {
	for offset < len(s) && inWord[s[offset]] {
		offset++
	}
	return offset
}

// A token is a word, or one mark such as a colon, a bracket or a line end.
type token struct {
	offset int
	text   string // empty at the end of the input
}

// tokenAt returns the first token at or after an offset.
func tokenAt(s string, offset int) token {
	for ; offset < len(s) && isPadding[s[offset]]; offset++ {
		if strings.HasPrefix(s[offset:], `\n`) { // a line end inside a string literal
			return token{offset + 1, "\n"}
		}
	}
	return token{offset, s[offset:min(max(wordEnd(s, offset), offset+1), len(s))]}
}

func (t token) end() int { return t.offset + len(t.text) }
