package zombies

import (
	"slices"
	"strings"

	"hintline/games/internal/scan"
	"hintline/solvers"
	"hintline/solvers/zombies"
)

const maxDepth = 64

// A group is what stands directly inside a pair of brackets.
type group struct {
	at           int // the opening bracket
	strings      []token
	values       [3]int64
	numbers      int
	stray        int  // where something stands that would be a mistake among zombies, or 0
	nested       bool // it holds other groups
	hasNames     bool // it holds names or signs
	hasSemicolon bool // it holds a semicolon, as Rust's [i32; 3] does
}

// A scanner finds the two lists in source code without knowing its language:
// the lawn is the group of row-like strings, and the zombies are the groups of
// three numbers.
type scanner struct {
	*parser
	open         []group // the outermost is the whole text
	zombieList   int     // where the group of zombies opens, or -1
	sawEmptyList bool    // an empty list, which may be the zombies
	outerQuote   int     // where the quote around a whole puzzle closes, or -1

	loose, looseEnd int // the latest run of numbers outside all brackets
}

func (d *parser) readLiterals() error {
	s := d.source
	capacity := min(strings.Count(s, ",")/3+1, zombies.MaxZombies)
	d.zombies, d.places = make([]zombie, 0, capacity), make([]int, 0, capacity)
	sc := scanner{parser: d, open: make([]group, 1, 8), zombieList: -1, outerQuote: -1}
	for i := 0; i < len(s); {
		var err error
		if i, err = sc.step(i); err != nil {
			return err
		}
	}
	switch {
	case len(sc.open) > 1:
		return d.errorAt(sc.top().at, "this bracket is never closed; check that the whole puzzle was pasted")
	case len(d.rows) > 0 && len(d.zombies) == 0 && !sc.sawEmptyList:
		return solvers.Invalid("there is no list of zombies; give one such as [[0, 1, 14]], or [] for none")
	}
	return nil
}

func (sc *scanner) top() *group { return &sc.open[len(sc.open)-1] }

// step reads the token at an offset and returns the offset after it.
func (sc *scanner) step(i int) (int, error) {
	s, g := sc.source, sc.top()
	switch c := s[i]; c {
	case ' ', ',', '\n', '\t', '\\':
	case ';':
		g.hasSemicolon = true
	case '[', '{', '(':
		g.nested = true
		if z, end, ok := readJSONZombie(s, i); ok {
			return end, sc.addListedZombie(z, i)
		}
		if len(sc.open) == maxDepth {
			return 0, sc.errorAt(i, "the brackets are nested too deeply; give just the lawn and the zombies")
		}
		sc.open = append(sc.open, group{at: i})
	case ']', '}', ')':
		return i + 1, sc.closeGroup(i)
	case '"', '\'':
		return sc.quoted(i)
	default:
		if end := commentEnd(s, i); end > i {
			return end, nil
		}
		end := i + 1
		if isDigit(c) {
			value, length := scan.Number(s[i:], zombies.MaxNumber)
			if end = i + length; g.numbers < len(g.values) {
				g.values[g.numbers] = value
			}
			g.numbers++
			if len(sc.open) == 1 && sc.looseNumber(i, end) {
				return 0, sc.errorAt(i, "these numbers could be a zombie, but stand outside the list of zombies; move them into it")
			}
			if suffix := s[end:wordEnd(s, end)]; slices.Contains(integerSuffixes, suffix) {
				end += len(suffix)
			}
			return end, nil
		}
		if isLetter(c) {
			end = wordEnd(s, i)
			sc.sawEmptyList = sc.sawEmptyList || s[i:end] == "nil"
		}
		g.hasNames = true
		return end, nil
	}
	return i + 1, nil
}

// looseNumber reports whether a number outside all brackets is the third in a row.
func (sc *scanner) looseNumber(start, end int) bool {
	if strings.Trim(sc.source[sc.looseEnd:start], scan.Separators) != "" {
		sc.loose = 0
	}
	sc.loose, sc.looseEnd = sc.loose+1, end
	return sc.loose == 3
}

var integerSuffixes = []string{"L", "l", "u", "U", "LL", "n", "usize", "i32", "u32", "i64", "u64"}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }

func wordEnd(s string, i int) int {
	for i < len(s) && (isLetter(s[i]) || isDigit(s[i])) {
		i++
	}
	return i
}

// commentEnd returns the end of the comment at an offset, or the offset itself.
func commentEnd(s string, i int) int {
	closer := "\n"
	if rest := s[i:]; strings.HasPrefix(rest, "/*") {
		closer = "*/"
	} else if rest[0] != '#' && !strings.HasPrefix(rest, "//") && !strings.HasPrefix(rest, "-- ") {
		return i
	}
	if length := strings.Index(s[i:], closer); length >= 0 {
		return i + length + len(closer)
	}
	return len(s)
}

// readJSONZombie reads a zombie written as [0, 1, 14], which is most of a large input.
func readJSONZombie(s string, i int) (z zombie, end int, ok bool) {
	var values [3]int64
	for n, after := range [3]byte{',', ',', ']'} {
		if i++; i < len(s) && s[i] == ' ' {
			i++
		}
		values[n], end = scan.Number(s[i:], zombies.MaxNumber)
		if end += i; end == i || end == len(s) || s[end] != after {
			return zombie{}, 0, false
		}
		i = end
	}
	return zombie{Move: values[0], Row: values[1], Health: values[2]}, i + 1, true
}

func (sc *scanner) addListedZombie(z zombie, at int) error {
	list := sc.top().at
	if sc.zombieList >= 0 && sc.zombieList != list {
		return sc.errorAt(at, "this is a second list of zombies; give one puzzle at a time")
	}
	sc.zombieList = list
	return sc.addZombie(z, at)
}

func (sc *scanner) quoted(i int) (int, error) {
	s := sc.source
	if i == sc.outerQuote || s[i] == '\'' && i > 0 && (isLetter(s[i-1]) || s[i-1] == '&') {
		return i + 1, nil // an apostrophe or a Rust lifetime
	}
	length := strings.IndexByte(s[i+1:], s[i])
	if length < 0 && len(sc.open) == 1 {
		return i + 1, nil
	}
	content, end := s[i+1:i+1+max(length, 0)], i+length+2
	switch {
	case length >= 0 && i > sc.outerQuote && strings.ContainsAny(content, "[{"):
		sc.outerQuote = end - 1
		if strings.HasSuffix(content, `\`) {
			sc.outerQuote = strings.LastIndexByte(s, s[i])
		}
		return i + 1, nil
	case len(sc.open) == 1 && len(sc.rows) > 0 && len(content) == len(sc.rows[0].text) && isRow(content) && !scan.IsDigits(content):
		return 0, sc.errorAt(i, "this could be a row, but stands outside the lawn's list; move it in")
	case len(sc.open) == 1:
		return end, nil
	case length < 0 || strings.Contains(content, "\n"):
		return 0, sc.errorAt(i, "this quote is never closed; close it on the same line")
	}
	if rest := strings.TrimLeft(s[end:], " "); !strings.HasPrefix(rest, ":") && !strings.HasPrefix(rest, "=>") {
		sc.top().addString(token{strings.TrimSuffix(content, `\`), i + 1})
	}
	return end, nil
}

// addString keeps just enough strings to tell that a lawn has too many.
func (g *group) addString(t token) {
	if len(g.strings) <= zombies.MaxSide {
		g.strings = append(g.strings, t)
	}
}

func (sc *scanner) closeGroup(i int) error {
	if len(sc.open) == 1 {
		return nil // a smiley, or the end of a call whose start was not pasted
	}
	g := *sc.top()
	sc.open = sc.open[:len(sc.open)-1]
	s := sc.source
	before, round := s[:g.at], s[g.at] == '('
	switch {
	case len(g.strings) == 1 && round && (strings.HasSuffix(before, "::from") || strings.HasSuffix(before, "tring")):
		sc.top().addString(g.strings[0])
		return nil
	case g.at == sc.zombieList && len(sc.zombies) > 0 && (g.numbers > 0 || g.stray > 0 || len(g.strings) > 0):
		return sc.errorAt(max(g.at, g.stray), "something in this list is not a zombie; %s", zombieForm)
	case len(g.strings) > 0:
		return sc.addLawn(g)
	case g.nested:
		sc.top().stray = g.at
		return nil
	case g.numbers == 3 && !g.hasNames:
		return sc.addListedZombie(zombie{Move: g.values[0], Row: g.values[1], Health: g.values[2]}, g.at)
	case isType(s, g, i), round && len(sc.open) == 1 && g.hasNames && g.numbers < 3:
		return nil
	case g.numbers == 0:
		method := round && (strings.HasSuffix(before, "to_string") || strings.HasSuffix(before, "to_owned") || strings.HasSuffix(before, "into"))
		sc.sawEmptyList = sc.sawEmptyList || !g.hasNames && !method
		if !round {
			sc.top().stray = g.at
		}
		return nil
	case g.numbers == 1 && round:
		sc.top().stray = g.at // an expected value such as Some(10)
		return nil
	}
	return sc.errorAt(g.at, "%s is not a zombie; %s", solvers.Quote(s[g.at:i+1]), zombieForm)
}

// isType reports whether a group that closes at an offset is part of a type,
// as in [3]int, int[4][3] or [&str; 5].
func isType(s string, g group, end int) bool {
	return s[g.at] == '[' && (g.hasSemicolon ||
		g.at > 0 && (isLetter(s[g.at-1]) || s[g.at-1] == ']') ||
		end+1 < len(s) && (isLetter(s[end+1]) || s[end+1] == '['))
}

// addLawn takes a group of strings for the lawn, unless they are only words
// such as a test's name.
func (sc *scanner) addLawn(g group) error {
	if !slices.ContainsFunc(g.strings, func(t token) bool {
		return isRow(t.text) || strings.Contains(t.text, "  ") || strings.Contains(t.text, "....")
	}) {
		sc.top().stray = g.at
		return nil
	}
	switch {
	case g.numbers > 0:
		return sc.errorAt(g.at, "this list mixes strings and numbers; quote each row of the lawn, and no zombie's numbers")
	case sc.rows != nil && len(g.strings) == 3 && !slices.ContainsFunc(g.strings, func(t token) bool { return !scan.IsDigits(t.text) }):
		return sc.errorAt(g.at, "this zombie's numbers are in quotes; write them bare, as in [0, 1, 14]")
	case sc.rows != nil:
		return sc.errorAt(g.at, "this is a second lawn; give one puzzle at a time")
	}
	sc.rows = g.strings
	return nil
}
