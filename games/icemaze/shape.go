package icemaze

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hintline/games/internal/scan"
	"hintline/games/internal/syntax"
	"hintline/solvers"
)

var format = syntax.Rules{
	IsData:    isRow,
	MaybeData: mayBeRow,
	Describes: mentionsSetting,
	Grid:      true,
	Labels:    []string{"maze", "grid", "map", "row"},
	Titles:    []string{"moves", "par", "floor", "difficulty"},
	Settings:  settings,
	Advice:    `give a row a line of its own, and write a setting as "breaks: 2" or "start: 3 4"`,
}

// A spelling counts the kinds of character in a word.
type spelling struct {
	letters, signs, others int  // a letter or a sign is a cell
	uniform                bool // it is one character over and over
}

// spell looks at no more of a word than it takes to tell.
func spell(word string) (s spelling) {
	first, _ := utf8.DecodeRuneInString(word)
	s.uniform = true
	for i, r := range word {
		switch t := letters.read(r); {
		case i > 200:
			return s
		case t == separator:
			continue
		case t == unknown:
			s.others++
		case unicode.IsLetter(r):
			s.letters++
		default:
			s.signs++
		}
		s.uniform = s.uniform && r == first
	}
	return s
}

// isRow accepts a row that no note would hold, even with a typing slip in it.
func isRow(word string) bool {
	s, stem := spell(word), strings.TrimRight(word, ".")
	switch {
	case scan.IsDigits(strings.TrimLeft(stem, "#")):
		return false
	case s.uniform:
		return s.signs > 0 && word[0] >= utf8.RuneSelf && s.signs > 1 || s.letters > 3
	case stem != strings.ToUpper(stem) && strings.IndexFunc(strings.Trim(stem, "_~#"), isNoLetter) < 0: // "so...", "#ice", "__bold__"
		return s.others == 0 && strings.ContainsAny(word, "#~")
	case s.signs == 0:
		return s.others == 0 && s.letters > 3
	}
	return s.letters+s.signs > 2*s.others || s.letters+s.signs >= s.others && strings.Contains(word, "..") && !scan.IsProse(stem)
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

// mayBeRow accepts numbers, whatever is all cells, and what reads as a row in other programs' letters.
func mayBeRow(word string) bool {
	if scan.IsDigits(word) || spell(word).others == 0 {
		return true
	}
	isUpper := word == strings.ToUpper(word)
	if len(word) < 2 || len(word) > 200 || strings.IndexFunc(word, isNoLetter) >= 0 || !isUpper && word != strings.ToLower(word) || isInterjection(word) {
		return false
	}
	kinds := slices.Compact(slices.Sorted(strings.SplitSeq(word, "")))
	return 2*len(kinds) <= utf8.RuneCountInString(word)+1 || strings.Trim(word, "xbho") == "" || isUpper && strings.Trim(word, "BDHIKLOPRTUWX") == ""
}

var (
	isInterjection  = scan.Matcher(`(?i)^(?:hm+|ok|todo|lol|wow|yay|aha|(?:ha|he)(?:ha|he)+)$`)
	mentionsSetting = scan.Matcher(`\b(?:break|smash|boulder)\w* (?:\w+ ){0,3}(?:\d{1,4}|one|two|three|four|five|once|twice)\b|` +
		`\b(?:\d{1,4}|one|two|three|four|five|unlimited) (?:\w+ )?(?:break|smash|boulder)|` +
		`\b(?:start|finish|end|goal|target|exit)\w* .*(?:\b(?:row|col|column|x|y) \d|\d (?:\w+ )?\d)|` +
		`\b(?:start|finish|goal|wall|hole|boulder|rock)s? (?:\w+ ){0,3}[a-z]\d\d?\b|(?:\b(?:ice|wall|land|hole|rock) ){2}(?:ice|wall|land|hole|rock)\b`)
	legend = regexp.MustCompile(`(?:^|[ ,;(])"?([^ ",;])"? ?(?:=|:| is | for | means | are ) ?(?:an? |the )?(?i:(ice)|(wall)|(land|floor|ground)|(hole)|(boulder)|(start)|(finish|goal))`)
)

// checkNotes refuses a note that gives a character another meaning than ours,
// and one whose number may be the breaks that the maze needs and lacks.
func (p *parser) checkNotes() error {
	a := p.alphabet
	for _, note := range p.notes {
		for _, match := range legend.FindAllStringSubmatch(note.Text, -1) {
			r, _ := utf8.DecodeRuneInString(match[1])
			if t := a.read(r); t <= finishMark && match[2+t] == "" && (t > boulder || p.Count(t) > 0) {
				return invalidAt(note.Word, "this key gives %s another meaning than Hintline does; use %s", solvers.Quote(match[1]), a.help)
			}
		}
		if p.breaks == nil && !p.breaksGiven && hasSmallNumber(note.Gist) && p.Count(boulder) > 0 {
			return format.Refusal(note.Word)
		}
	}
	return nil
}

var hasSmallNumber = scan.Matcher(`(?:^| )(?:x|\pL{4,})?\d{1,3}x?(?: |$)|\b(?:twice|two|three|four|five)\b`)

func hasShape(cleaned string) bool {
	const sample = 8192
	body, _ := format.Split(cleaned)
	s := strings.TrimSpace(body.Text)
	if slices.ContainsFunc(body.Settings, func(v syntax.Value) bool { return v.Name.Text == startName || v.Name.Text == breaksName }) && s != "" {
		return true
	}
	var numerals, cells, others int
	var start, finish, terrain bool
	for _, r := range s {
		switch t := letters.read(r); {
		case '0' <= r && r <= '9':
			numerals++
		case r == '\n' || t == separator || r == '[' || r == ']' || r == '{' || r == '}' || r == '(' || r == ')':
		case r == ':':
			return false
		case t == unknown:
			others++
		default:
			cells++
			start = start || t == startMark
			finish = finish || t == finishMark
			terrain = terrain || r == '#' || r == '~' || r >= utf8.RuneSelf
		}
	}
	head := s[:min(len(s), sample)]
	if !strings.ContainsAny(s, "-xX.[{") && numerals > 10*(cells+others) {
		// One word is no maze, but a slip among many numbers is.
		return len(strings.FieldsFunc(head, unicode.IsDigit)) > 1
	}
	if endsWithZombie(s[max(0, len(s)-100):]) {
		return false // zombies, below a lawn
	}
	if start && finish && isRectangle(head) {
		return true // perhaps in some other program's letters, which the error then names
	}
	return cells > 3*others && (start && finish || terrain && cells > 3 || finish && strings.Count(s, ".") > 2)
}

var endsWithZombie = scan.Matcher(`(?:\d+[ \t,;]+){2}[1-9]\d*[\]), ;\t]*(?:#.*)?$`)

// isRectangle reports whether text has rows of one length, most of which are no prose.
func isRectangle(s string) bool {
	rows := slices.DeleteFunc(strings.Fields(s), scan.IsDigits)
	return len(rows) > 1 && !slices.ContainsFunc(rows, func(row string) bool { return len(row) != len(rows[0]) }) &&
		slices.ContainsFunc(rows, func(row string) bool { return !scan.IsProse(row) || isRow(row) })
}
