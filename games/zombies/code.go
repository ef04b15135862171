package zombies

import (
	"slices"
	"strings"

	"hintline/games/internal/input"
	"hintline/solvers"
	"hintline/solvers/zombies"
)

// codeWindow is enough text to hold the largest lawn and its first zombies.
const codeWindow = 128 << 10

var (
	hasQuotedRow = input.Matcher(`(?:^|[^\pL\d])["'][ .\dSs]+\\?["']|[\[{(,]\s*\\?["']`)
	isRow        = input.Matcher(`^[ .\dSs]+$|  |\.{4}`)                         // perhaps with a typo
	isConversion = input.Matcher(`(?:::from|tring|to_owned|into)\($`)            // as in String::from("1  ")
	isType       = input.Matcher(`^[\w\]]\[[^,]*\]|^.\[[^,]*\][\w\[]|\[.*;.*\]`) // with a character on each side, as in [3]int or [&str; 5]
	looseZombie  = input.Matcher(`^\d+[ \t,;]+\d+[ \t,;]+\d`)
)

// isCode tells source code from the plain form, which may have quotes in its title and brackets around its zombies.
func isCode(s string) bool {
	s = s[:min(len(s), codeWindow)]
	return strings.ContainsAny(s, `"'`) && (strings.ContainsAny(s, "[{") || strings.Count(s, "(") > 1) && (strings.HasPrefix(s, `{"`) || hasQuotedRow(s))
}

// A group is what stands directly inside a pair of brackets.
type group struct {
	at      int // the opening bracket
	strings []input.Span
	values  [3]int64
	numbers int
	zombies int
	nested  bool
	named   bool // it holds a name or a sign
	stray   int  // where a group stands that is no zombie, or 0
}

// A scanner finds the two lists in source code without knowing its language:
// the lawn is the group of row-like strings, and the zombies are the groups of three numbers.
type scanner struct {
	*draft
	source       string
	open         []group // the outermost is the whole text
	places       []int   // of the zombies
	sawEmptyList bool    // which may be the zombies
}

func (d *draft) readCode(source string) (err error) {
	sc := scanner{draft: d, source: source, open: make([]group, 1, 8)}
	d.place = func(zombie int) input.Span { return input.At(source, sc.places[zombie]) }
	for i := 0; i < len(source) && len(d.zombies) <= zombies.MaxZombies; {
		if i, err = sc.step(i); err != nil {
			return err
		}
	}
	switch {
	case len(sc.open) > 1 && len(d.zombies) <= zombies.MaxZombies:
		return sc.errorAt(sc.top().at, "this bracket is never closed; check that the whole puzzle was pasted")
	case len(d.rows) > 0 && len(d.zombies) == 0 && !sc.sawEmptyList:
		return solvers.Invalid("there is no list of zombies; give one such as [[0, 1, 14]], or [] for none")
	}
	return nil
}

func (sc *scanner) top() *group { return &sc.open[len(sc.open)-1] }

func (sc *scanner) errorAt(offset int, format string, args ...any) error {
	return input.At(sc.source, offset).Errorf(format, args...)
}

// step reads the token at an offset, and returns the offset after it.
func (sc *scanner) step(i int) (int, error) {
	const maxDepth = 64
	s, g := sc.source, sc.top()
	skipTo := func(closer string) int { return len(s) - len(after(s[i+1:], closer)) }
	switch c := s[i]; {
	case c == ' ' || c == ',' || c == '\n' || c == '\t' || c == '\\' || c == ';':
	case c == '[' || c == '{' || c == '(':
		if g.nested = true; len(sc.open) == maxDepth {
			return 0, sc.errorAt(i, "the brackets are nested too deeply; give just the lawn and the zombies")
		}
		sc.open = append(sc.open, group{at: i})
	case c == ']' || c == '}' || c == ')':
		return i + 1, sc.closeGroup(i)
	case c == '"' || c == '\'':
		return sc.quoted(i)
	case c == '#' || strings.HasPrefix(s[i:], "//") || strings.HasPrefix(s[i:], "-- "):
		return skipTo("\n"), nil
	case strings.HasPrefix(s[i:], "/*"):
		return skipTo("*/"), nil
	default:
		end := i + 1
		for isWordByte(c) && end < len(s) && isWordByte(s[end]) {
			end++
		}
		value, length := input.Number(s[i:], zombies.MaxNumber)
		if length > 0 && len(sc.open) == 1 && looseZombie(s[i:min(len(s), i+60)]) {
			return 0, sc.errorAt(i, "these numbers could be a zombie, but stand outside the list of zombies; move them into it")
		}
		if length > 0 {
			g.values[g.numbers%3] = value
			g.numbers++
		}
		g.named = g.named || length == 0 || !slices.Contains(integerSuffixes, s[i+length:end])
		sc.sawEmptyList = sc.sawEmptyList || s[i:end] == "nil"
		return end, nil
	}
	return i + 1, nil
}

var integerSuffixes = []string{"", "L", "l", "u", "U", "LL", "n", "usize", "i32", "u32", "i64", "u64"}

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_'
}

func after(s, separator string) string {
	_, rest, _ := strings.Cut(s, separator)
	return rest
}

func (sc *scanner) quoted(i int) (int, error) {
	s, g := sc.source, sc.top()
	content, rest, closed := strings.Cut(s[i+1:min(len(s), i+2*zombies.MaxSide)], s[i:i+1])
	end := i + len(content) + 2
	switch {
	case s[i] == '\'' && i > 0 && (isWordByte(s[i-1]) || s[i-1] == '&'), strings.ContainsAny(content, "[{"), i > 0 && (s[i-1] == '}' || s[i-1] == ']'):
		return i + 1, nil // an apostrophe, a Rust lifetime, or a quote around the whole puzzle
	case len(sc.open) == 1 && closed && len(sc.rows) > 0 && len(content) == len(sc.rows[0].Text) && isRow(content) && !input.IsDigits(content):
		return 0, sc.errorAt(i, "this could be a row, but stands outside the lawn's list; move it in")
	case len(sc.open) == 1:
		return i + 1, nil
	case !closed || strings.Contains(content, "\n"):
		return 0, sc.errorAt(i, "this quote is not closed on its line, or within the limit of %d cells", zombies.MaxSide)
	}
	if rest = strings.TrimLeft(rest, " "); !strings.HasPrefix(rest, ":") && !strings.HasPrefix(rest, "=>") && len(g.strings) <= zombies.MaxSide {
		g.strings = append(g.strings, input.Span{Column: i + 1, Text: strings.TrimSuffix(content, `\`)}) // addLawn finds its line
	}
	return end, nil
}

func (sc *scanner) closeGroup(i int) error {
	if len(sc.open) == 1 {
		return nil // a smiley, or the end of a call whose start was not pasted
	}
	g := *sc.top()
	sc.open = sc.open[:len(sc.open)-1]
	s, outer := sc.source, sc.top()
	round := s[g.at] == '('
	switch {
	case g.numbers == 3 && !g.named && !g.nested && g.strings == nil:
		if outer.zombies != len(sc.zombies) {
			return sc.errorAt(g.at, "this is a second list of zombies; give one puzzle at a time")
		}
		outer.zombies++
		sc.zombies, sc.places = append(sc.zombies, zombies.Zombie{Move: g.values[0], Row: g.values[1], Health: g.values[2]}), append(sc.places, g.at)
	case round && len(g.strings) <= 1 && !g.nested && isConversion(s[max(0, g.at-10):g.at+1]):
		outer.strings = append(outer.strings, g.strings...)
	case g.zombies > 0 && (g.numbers > 0 || g.stray > 0 || g.strings != nil):
		return sc.errorAt(max(g.at, g.stray), "something in this list is not a zombie; %s", zombieForm)
	case slices.ContainsFunc(g.strings, func(row input.Span) bool { return isRow(row.Text) }):
		return sc.addLawn(g)
	case g.nested || g.strings != nil || g.numbers == 1 && round: // a test's name, or an expected value such as Some(10)
		outer.stray = g.at
	case s[g.at] == '[' && isType((" " + s[max(0, g.at-1):min(len(s), i+2)])[min(g.at, 1):]), round && len(sc.open) == 1 && g.named && g.numbers < 3:
	case g.numbers > 0:
		return sc.errorAt(g.at, "%s is not a zombie; %s", solvers.Quote(s[g.at:i+1]), zombieForm)
	default:
		if sc.sawEmptyList = sc.sawEmptyList || !g.named; !round {
			outer.stray = g.at
		}
	}
	return nil
}

func (sc *scanner) addLawn(g group) error {
	switch {
	case g.numbers > 0:
		return sc.errorAt(g.at, "this list mixes strings and numbers; quote each row of the lawn, and no zombie's numbers")
	case sc.rows != nil && len(g.strings) == 3 && !slices.ContainsFunc(g.strings, func(s input.Span) bool { return !input.IsDigits(s.Text) }):
		return sc.errorAt(g.at, "this zombie's numbers are in quotes; write them bare, as in [0, 1, 14]")
	case sc.rows != nil:
		return sc.errorAt(g.at, "this is a second lawn; give one puzzle at a time")
	}
	for _, s := range g.strings {
		row := input.At(sc.source, s.Column)
		row.Text = strings.ReplaceAll(s.Text, " ", ".")
		sc.rows = append(sc.rows, row)
	}
	return nil
}
