package syntax

import (
	"slices"
	"strings"

	"hintline/games/internal/scan"
)

// A Setting is a named value that may stand on any line, such as "breaks: 2".
// Without its colon, it is read only where no other words could change its meaning.
type Setting struct {
	Names []string // in lower case; the first is its own, and the rest are ordinary words too
	Needs string   // completes "breaks needs ..."; if empty, the name without a value is only a word

	// Takes counts the words that make its value: 0 if they do not begin with one.
	Takes func(words []string) int
}

// A Value is a setting as it was given.
type Value struct {
	Name  scan.Word // the setting's own name, at the place of the one that was used
	Words []scan.Word
	Colon bool
}

// Numbers is the Takes of a setting whose value is that many numbers. It lets
// a sign or a fraction through, for the game to refuse.
func Numbers(count int) func([]string) int {
	return func(words []string) int {
		if len(words) < count || slices.ContainsFunc(words[:count], func(w string) bool {
			return strings.Trim(w, "-.0123456789") != "" || strings.Trim(w, "-.") == "" || strings.Contains(w[1:], "-")
		}) {
			return 0
		}
		return count
	}
}

// linkWords may stand around a setting without changing its meaning.
var linkWords = strings.Fields("a allow allowed and are at available have i is left max maximum number of only position use using wing with")

func isLink(w word) bool { return slices.Contains(linkWords, w.key) }

func (s *splitter) setting(w word) *Setting {
	for i := range s.Rules.Settings {
		if slices.Contains(s.Rules.Settings[i].Names, w.key) {
			return &s.Rules.Settings[i]
		}
	}
	return nil
}

// cutSettings takes the settings out of a line.
func (s *splitter) cutSettings(l *line) {
	inSentence := slices.ContainsFunc(l.words, func(w word) bool {
		return w.isSurelyProse() && !w.inert && !isLink(w) && !s.isTitle(w) && s.setting(w) == nil && !w.colon && !isComment(w.text)
	})
	for i := 0; i < len(l.words); i++ {
		name := l.words[i]
		setting := s.setting(name)
		if setting == nil {
			continue
		}
		from, to, values := findValue(l.words, i, setting)
		colon := slices.ContainsFunc(l.words[from:to], func(w word) bool { return w.colon })
		at := s.place(l, name.start, name.end)
		switch {
		case values == nil && name.colon && name.key == setting.Names[0] && setting.Needs != "":
			s.refuse(at, name.key+" needs "+setting.Needs)
		case values == nil:
		case inSentence && !colon:
			s.refuseNote(s.place(l, l.words[from].start, l.words[to-1].end))
		default:
			at.Text = setting.Names[0]
			value := Value{Name: at, Colon: colon}
			for _, w := range values {
				value.Words = append(value.Words, s.place(l, w.start, w.start+len(w.bare())))
			}
			s.Body.Settings = append(s.Body.Settings, value)
			s.take(l, from, to)
			i = from - 1
		}
	}
}

// findValue returns the value of the setting that words[name] names, and the range of all its words.
func findValue(words []word, name int, setting *Setting) (from, to int, value []word) {
	takes := func(words []word) []word {
		var texts []string
		for _, w := range words[:min(len(words), 4)] {
			texts = append(texts, w.bare())
		}
		if n := setting.Takes(texts); n > 0 {
			return words[:n]
		}
		return nil
	}
	from, to = name, name+1
	for to < len(words) && (isLink(words[to]) || words[to].text == "-") {
		to++
	}
	// In "2 charges 6 8" the value comes first.
	if name > 0 && !words[name].colon && (name == 1 || isLink(words[name-2]) || to == len(words)) && !words[name-1].inert {
		if value = takes(words[name-1 : name]); value != nil {
			from--
		}
	}
	if value == nil {
		value = takes(words[to:])
		to += len(value)
	}
	for from > 0 && isLink(words[from-1]) {
		from--
	}
	for to < len(words) && isLink(words[to]) {
		to++
	}
	return from, to, value
}
