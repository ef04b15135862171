package heatmap

import (
	"strings"

	"hintline/games/internal/scan"
	"hintline/games/internal/syntax"
)

// Every form of a paper is a series of entries: a key, a colon and numbers.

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

var format = syntax.Rules{
	IsData: func(word string) bool {
		key, values, found := strings.Cut(word, ":")
		return isCountKey(word) || strings.EqualFold(word, centreKey+":") || found && scan.IsDigits(key) && len(values) != 2
	},
	// Of a key that is joined to its value, "10:30" may be a time.
	MaybeData: func(word string) bool {
		return word != "" && strings.Trim(word, ":0123456789") == ""
	},
	Describes: mentionsRegion,
	Numeric:   true,
	Titles:    []string{"acceptable", "perfect"},
	Labels:    []string{"region"},
	Advice:    "write a region as 2: 1 3",
}

var (
	mentionsRegion = scan.Matcher(`^\d+:|(?:region|vert|node|warm|heat|neighbo)\w* \d|mutual|symmetric|undirected|both ways|^(?:(?:and|also|plus) )?(?:two|three|four|five|six|seven|eight|nine|ten)(?: \d|$)`)

	// A paper begins with a key, which a list, a number or its line's end follows.
	startsPaper = scan.Matcher(`(?i)(?:^|[\n{(])[ \t,;"'\\]*(?:numberOfVert[ei]ces|(?:\d+|at)[ \t"'\\]*:[ \t,;"'\\]*(?:[\[\d\n]|$))`)
)

func hasShape(cleaned string) bool {
	if !strings.Contains(cleaned, ":") {
		return false
	}
	body, _ := format.Split(cleaned)
	head := strings.TrimLeft(body.Text, " \n")
	head = head[:min(len(head), 400)]
	if len(body.Notes) > 0 && strings.Count(head, ":") < 2 && !strings.Contains(head, "{") && strings.Contains(head, "-") {
		return false // "Run 1: 3 5-7" is a title and some other puzzle
	}
	return startsPaper(head)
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
