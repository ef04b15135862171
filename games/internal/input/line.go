package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A kind says whether a word belongs to a puzzle or to a note.
type kind int

const (
	filler  kind = iota // it says nothing: punctuation, an emoji or a lone letter
	prose               // only a note has it
	either              // a puzzle or a note may have it, such as "3" or "..."
	typical             // only a puzzle has it
)

// A word is a range of a line's bytes.
type word struct {
	from, to int
	kind     kind
}

// parts is a line, and the range of its bytes that is puzzle. The range is empty in a note.
type parts struct {
	line      Span
	from, to  int
	hasLead   bool // words stand before the range, which only the puzzle's first line may have
	onlyAlone bool // it may as well be a note, as "World 1-2" is, so it is the puzzle only if nothing else is
}

// divide finds the puzzle's part of a line, given the puzzle's line above, if there is one.
func (f *Form) divide(line, above Span) parts {
	s, words := line.Text, f.words(line.Text)
	hasProse := slices.ContainsFunc(words, func(w word) bool { return w.kind == prose })
	first := -1
	for i, w := range words {
		if w.kind >= either && (!hasProse || f.startsPuzzle(s, words, i, above)) {
			first = i
			break
		}
	}
	if first < 0 {
		return parts{line: line}
	}
	last := len(words) - 1
	for last > first && words[last].kind != typical && (words[last].kind != either || hasProse && words[last-1].kind != either) {
		last--
	}
	// The range takes in its doubtful neighbours, but for a title's number, as in "Level 3 x.2.x".
	for first > 0 && words[first-1].kind == either {
		first--
	}
	for last+1 < len(words) && (words[last+1].kind == either || isKey(s, words[last])) {
		last++
	}
	if w := words[first]; first > 0 && first < last && words[first-1].kind == prose && !isLabelled(s, words, first) && IsDigits(s[w.from:w.to]) && !isKey(s, w) {
		first++
	}

	p := parts{line: line, to: len(s)}
	if p.hasLead = slices.ContainsFunc(words[:first], func(w word) bool { return w.kind == prose }); p.hasLead || first > 0 && above.Line == 0 && !f.Grid {
		p.from = words[first-1].to
		p.from += strings.LastIndexAny(s[p.from:words[first].from], ":=") + 1
	}
	if last+1 < len(words) && (hasProse || !f.Grid || len(s[words[last].from:words[last].to]) > 1) {
		p.to = words[last+1].from
	}
	if colon := strings.Index(s[words[last].to:p.to], " :"); colon >= 0 && f.strays(":") > 0 { // a smiley
		p.to = words[last].to + colon
	}
	if hasProse || !f.Grid {
		p.to = max(p.from+1, len(strings.TrimRight(s[:p.to], "?"))) // the end of a question about the puzzle
	}
	hasKey := strings.Contains(s[p.from:p.to], ":") && last > first
	p.onlyAlone = hasProse && !f.Grid && !hasKey && (first == last || p.to < len(s) || !isLabelled(s, words, first))
	return p
}

// startsPuzzle reports whether a word of a line that has prose too is surely part of a puzzle.
func (f *Form) startsPuzzle(s string, words []word, i int, above Span) bool {
	text, labelled := s[words[i].from:words[i].to], isLabelled(s, words, i)
	if isSure(words[i:]) || (i == 0 || labelled) && i+1 < len(words) && words[i+1].kind >= either {
		return true
	}
	// A row such as "....." is known by its label, or by the row above it.
	return f.Grid && len(text) > 3 && (labelled && !IsDigits(text) || i == 0 && len(text) == len(above.Trim().Text) && !isAbbreviation(text))
}

// isSure reports whether the words surely begin a puzzle: the first is typical, or the first three could all be a puzzle's.
func isSure(words []word) bool {
	return words[0].kind == typical || len(words) >= 3 && min(words[0].kind, words[1].kind, words[2].kind) >= either
}

// isLabelled reports whether a word follows a label, as in "Maze: S.F" or "solve(S.F)".
func isLabelled(s string, words []word, i int) bool {
	return i > 0 && strings.ContainsAny(s[words[i-1].to:words[i].from], `:=([{"`)
}

// isKey reports whether a colon follows a number, as in "2: 1 3".
func isKey(s string, w word) bool {
	return IsDigits(s[w.from:w.to]) && strings.HasPrefix(strings.TrimLeft(s[w.to:], `"' \`), ":")
}

// words classifies a line's words. The middle of a very long line counts as one that is typical.
func (f *Form) words(s string) []word {
	const end = 2000
	if len(s) <= 2*end {
		return f.appendWords(make([]word, 0, 8), s, 0, len(s))
	}
	words := append(f.appendWords(nil, s, 0, end), word{end, len(s) - end, typical})
	return f.appendWords(words, s, len(s)-end, len(s))
}

func (f *Form) appendWords(words []word, s string, from, to int) []word {
	var inert [][]int
	if part := s[from:to]; strings.ContainsAny(part, "/@") || len(part) < 200 && (strings.Contains(part, "20") || strings.Contains(part, "19")) && strings.Trim(part, "0123456789 ,") != "" {
		inert = datesAndLinks().FindAllStringIndex(part, -1)
	}
	for i := from; i < to; i++ {
		w := word{from: i, kind: prose}
		if len(inert) > 0 && from+inert[0][0] <= i {
			i, inert = max(i, from+inert[0][1]), inert[1:]
		} else {
			for i < to && !isSeparator[s[i]] && s[i] != ':' && s[i] != '=' {
				i++
			}
			w.kind = f.kindOf(s[w.from:i])
		}
		if w.to = i; w.to > w.from {
			words = append(words, w)
		}
	}
	return words
}

func (f *Form) kindOf(word string) kind {
	if word == "" || IsDigits(word) && strings.Contains(f.Alphabet, "1") {
		return either
	}
	strays, others := f.count(word)
	switch {
	case f.isProse(word, strays):
		return prose
	case f.IsTypical != nil && f.IsTypical(word), f.Grid && others >= strays && isRow(word):
		return typical
	case others == 0 || len(word) > 2 && strings.Trim(word, "-") == "":
		return filler
	}
	return either
}

// isProse reports whether a word with that many characters from outside the alphabet is a word of some language.
func (f *Form) isProse(word string, strays int) bool {
	bare := strings.TrimFunc(word, func(r rune) bool { return !isLetter(r) })
	first, size := utf8.DecodeRuneInString(bare)
	switch {
	case bare == "" || size == len(bare):
		return bare != "" && first > unicode.MaxLatin1 && !unicode.Is(unicode.Latin, first) // in some scripts one letter is a word
	case strays == 0: // "Bob" and "so...", but not "BOO" or "ooo"
		return bare == strings.TrimRight(word, ".") && bare != strings.ToUpper(bare) && !isUniform(bare) && !strings.ContainsFunc(bare, isNoLetter)
	case !strings.ContainsFunc(bare, isNoLetter):
		return f.strays(bare) > 0 || strings.Trim(word, "?!") == bare
	}
	letters := strings.Join(strings.FieldsFunc(bare, isNoLetter), "") // "level1.txt" and "mahogany-gym", but not "XS..X"
	foreign := strings.Join(strings.FieldsFunc(letters, func(r rune) bool { return strings.ContainsRune(f.Alphabet, r) }), "")
	return 2*f.strays(letters) > utf8.RuneCountInString(bare) && distinct(letters) > 2 || distinct(foreign) > 2 && !strings.ContainsAny(bare, ".#")
}

// isRow reports whether a word of a grid's alphabet is no number, abbreviation, name of a floor or ellipsis.
func isRow(word string) bool {
	if word[0] >= utf8.RuneSelf { // emoji
		return utf8.RuneCountInString(word) > 1
	}
	return len(word) > 2 && !isUniform(word) && strings.ContainsFunc(word, isNoLetter) && (len(word) > 12 || !isNumber(word) && !isAbbreviation(word))
}

var (
	isNumber       = Matcher(`^[#-]?\d+(?:[.x-]\d+)?[.?!]?$`)
	isAbbreviation = Matcher(`^(?:(?:\pL\.)+|B?[1-9]\d?F)$`)
)

// A byte that was not UTF-8 is most likely an accented letter.
func isLetter(r rune) bool   { return unicode.IsLetter(r) || unicode.IsMark(r) || r == utf8.RuneError }
func isNoLetter(r rune) bool { return !isLetter(r) }

func isUniform(word string) bool {
	_, size := utf8.DecodeRuneInString(word)
	return strings.TrimLeft(word, word[:size]) == ""
}

func distinct(word string) int {
	return len(slices.Compact(slices.Sorted(slices.Values([]rune(word)))))
}

// count counts the characters that are neither separators nor in the alphabet, and those in it.
func (f *Form) count(s string) (strays, others int) {
	for _, r := range s {
		switch {
		case r < utf8.RuneSelf && isSeparator[r]:
		case strings.ContainsRune(f.Alphabet, r):
			others++
		default:
			strays++
		}
	}
	return strays, others
}

func (f *Form) strays(s string) int {
	strays, _ := f.count(s)
	return strays
}

// isPadding reports whether a character is a separator that means nothing to the game.
func (f *Form) isPadding(r rune) bool {
	return r < utf8.RuneSelf && isSeparator[r] && !strings.ContainsRune(f.Alphabet, r)
}

// isLongAndPlain judges a long row by its ends alone, to save time. The game's strict parser finds any mistake between them.
func (f *Form) isLongAndPlain(line string) bool {
	const end = 24
	if len(line) < 8*end {
		return false
	}
	strays, others := f.count(strings.ToValidUTF8(line[:end]+line[len(line)-end:], ""))
	return strays == 0 && others > 0
}

// IsProse reports whether a line has a word of some language.
func IsProse(line string) bool {
	return slices.ContainsFunc(new(Form).words(line), func(w word) bool {
		return w.kind == prose && !strings.Contains(strings.Trim(line[w.from:w.to], "."), "..")
	})
}
