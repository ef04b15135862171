package games

import (
	"regexp"
	"slices"
	"strings"

	"hintline/games/internal/scan"
	"hintline/games/text"
	"hintline/solvers"
)

// Options can be typed as Discord shows them, "breaks: 2", or as a shell takes them, "--breaks 2".

// The options that every game's command has. They only say how the puzzle is brought.
const (
	mapOption    = "map"
	fileOption   = "file"
	presetOption = "preset"
)

// An optionPlace is the kind of text that options are typed in.
type optionPlace int

const (
	inPuzzle  optionPlace = iota // Numbers and Words are the parser's, unless they have dashes
	inCommand                    // after the game's name
	inCaption                    // with no puzzle to confuse them with, "breaks 2" needs no colon
)

type typedOptions struct {
	options     Options
	preset      string
	wantsPreset bool   // the word is there, though perhaps no name
	rest        string // the text, with the options blank
	err         error
}

// An optionName is a word that may name an option.
type optionName struct {
	start, end int // with its dashes, colon or equals sign
	name       string
	dashes     int
	colon      bool
}

// findNames looks only at the ends of a text too long to have been typed.
func findNames(s string) (names []optionName) {
	const typedLength, end = 6000, 300
	for i := 0; i < len(s); i++ {
		if i >= end && len(s) > typedLength {
			i = max(i, len(s)-end)
		}
		if c := s[i] | 0x20; s[i] != '-' && (c < 'a' || c > 'z') || i > 0 && s[i-1] > ' ' && s[i-1] != ':' {
			continue
		}
		word := s[i:min(len(s), i+40)]
		dashless := strings.TrimPrefix(strings.TrimPrefix(word, "-"), "-")
		after := strings.TrimLeftFunc(dashless, func(r rune) bool { return r == '-' || 'a' <= r|0x20 && r|0x20 <= 'z' })
		n := optionName{start: i, end: i + len(word) - len(after), name: strings.ToLower(dashless[:len(dashless)-len(after)]), dashes: len(word) - len(dashless)}
		if n.colon = strings.HasPrefix(after, ":") || strings.HasPrefix(after, "="); n.colon {
			n.end++
		}
		if len(n.name) > 1 && n.name[0] != '-' && (n.colon || after == "" || after[0] <= ' ') {
			names = append(names, n)
		}
	}
	return names
}

// cutOptions takes a game's options out of text, and leaves blanks so that lines and columns stay true.
func (r reader) cutOptions(g *Game, s string, place optionPlace) typedOptions {
	typed := typedOptions{rest: s}
	names := findNames(s)
	if len(names) == 0 {
		return typed
	}
	known := slices.Concat(g.Options, r.extras, []Option{{Name: presetOption, Kind: Word}, {Name: mapOption}, {Name: fileOption}})
	find := func(n optionName) int {
		return slices.IndexFunc(known, func(o Option) bool { return o.Name == n.name })
	}
	isMarked := func(n optionName) bool { return n.dashes > 0 || n.colon && find(n) >= 0 }
	labelled := slices.ContainsFunc(names, func(n optionName) bool { return n.name == mapOption && n.colon })

	var out strings.Builder
	done := 0
	for i, n := range names {
		index := find(n)
		if n.start < done || index < 0 {
			if n.start >= done && r.chat && (n.dashes == 2 || n.dashes == 1 && place != inPuzzle && len(n.name) > 2) && typed.err == nil {
				typed.err = g.unknownOption(s, n, r.extras)
			}
			continue
		}
		option := known[index]
		segment, _, _ := strings.Cut(s[n.end:], "\n")
		if next := slices.IndexFunc(names[i+1:], isMarked); next >= 0 {
			segment = segment[:min(len(segment), max(0, names[i+1+next].start-n.end))]
		}
		isParsers := index < len(g.Options) && (option.Kind == Number || option.Kind == Word) &&
			(place == inPuzzle && n.dashes == 0 || g.Input == OnlyOptions && place != inCaption)
		isFirst := strings.TrimSpace(out.String()+s[done:n.start]) == ""
		var value string
		var length int
		switch {
		case isParsers:
			continue
		case n.name == mapOption || n.name == fileOption:
			if !isMarked(n) || !isFirst && place == inPuzzle {
				continue
			}
		case n.name == presetOption && (isMarked(n) || isFirst && (place != inPuzzle || r.chat && strings.TrimSpace(s) == presetOption)):
			typed.preset, typed.wantsPreset, length = strings.Trim(segment, ` "`), true, len(segment)
		case option.Kind == Flag:
			if value, length = flagValue(segment, n, place); value == "" {
				continue
			}
		case isMarked(n):
			if value, length = g.optionValue(option, segment, !isFirst || labelled || place == inCaption && r.caption != ""); value == "" && n.dashes == 0 && place == inPuzzle {
				continue
			}
		case place == inCaption && (option.Kind == Number || option.Kind == Word) && index < len(g.Options):
			if value, length = firstWord(segment); !isBareValue(value) || (option.Kind == Number) != scan.IsDigits(value) {
				continue
			}
		default:
			continue
		}
		typed.options = merge(typed.options, Options{n.name: value})
		out.WriteString(s[done:n.start])
		done = n.end + length
		out.WriteString(text.Blank(s[n.start:done]))
	}
	if done > 0 {
		typed.rest = out.String() + s[done:]
	}
	return typed
}

var (
	isBareValue = scan.Matcher(`^[A-Za-z]{0,2}\d+$`) // a number or a cell
	valueWord   = regexp.MustCompile(`^[ \t]*(?:"([^"]*)"|'([^']*)'|([^\s,;]+)[,;]?)`)
)

func firstWord(segment string) (value string, length int) {
	match := valueWord.FindStringSubmatch(segment[:min(len(segment), 6000)])
	if match == nil {
		return "", 0
	}
	return match[1] + match[2] + match[3], len(match[0])
}

// flagValue returns "" for a word that is not meant as the flag, as in "seconds: 3".
func flagValue(segment string, n optionName, place optionPlace) (value string, length int) {
	word, length := firstWord(segment)
	marked := n.colon || n.dashes > 0
	switch word = strings.ToLower(word); {
	case marked && (word == "true" || word == "yes" || word == "on"):
		return "true", length
	case marked && (word == "false" || word == "no" || word == "off"):
		return "false", length
	case n.dashes > 0, n.colon && place != inPuzzle && !scan.IsDigits(word), place == inCaption && word == "" && n.start == 0:
		return "true", 0
	}
	return "", 0
}

// optionValue returns the value that a segment begins with. It may be several
// words, but stops short of a puzzle or a name that follows it.
func (g *Game) optionValue(option Option, segment string, puzzleElsewhere bool) (value string, length int) {
	value, length = firstWord(segment)
	rest := segment[length:]
	switch {
	case option.Kind == Number || strings.ContainsAny(segment[:length], `"'`) || strings.TrimSpace(rest) == "":
		return value, length
	case puzzleElsewhere && option.Kind == Moves:
	case option.Kind == Moves && g.Notation.Read != nil:
		for word, more := firstWord(rest); more > 0; word, more = firstWord(segment[length:]) {
			if _, err := g.ReadMoves(word); err != nil || length > 6000 {
				break
			}
			length += more
		}
		return strings.TrimSpace(segment[:length]), length
	case isBareValue(value) || g.hasShape(rest) || !puzzleElsewhere && len(g.FindPresets(rest)) > 0:
		return value, length
	}
	return strings.TrimSpace(segment), len(segment)
}

func (g *Game) unknownOption(s string, n optionName, extras []Option) error {
	line, column := scan.Place(s, n.start)
	flag := solvers.Quote(strings.TrimRight(s[n.start:n.end], ":="))
	var names []string
	for _, option := range slices.Concat(g.Options, extras) {
		names = append(names, option.Name)
	}
	return solvers.InvalidAt(line, column, "%s is no option of %s, which takes %s", flag, g.Name, text.Join(append(names, presetOption), "and"))
}
