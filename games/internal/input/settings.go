package input

import (
	"slices"
	"strings"

	"hintline/games/text"
)

// A Setting is a named value that may stand on any line: "breaks: 2", "breaks = 2" or "--breaks 2".
// Without such a mark, as in "2 breaks", it is read only where no other words could change its meaning.
type Setting struct {
	Names []string // in lower case; the first is its own

	// Value measures the value that text begins with, or returns -1. The text ends with its line, or before the
	// next marked setting. A setting with no Value is a label, such as "zombies:".
	Value func(text string, mark Mark) int

	Dashed  bool // it is read only after dashes
	Watched bool // a note that mentions its name raises a question
}

// A Mark shows that a word is meant as a setting's name.
type Mark int

// The marks.
const (
	NoMark Mark = iota
	Colon       // or an equals sign
	Dashes
)

// A Value is a setting as it was given.
type Value struct {
	Span
	Name string // the setting's own
	Mark Mark
}

// Matching returns the Value of a setting whose values match a regular expression.
func Matching(expression string) func(string, Mark) int {
	pattern := Pattern(`(?i)^(` + expression + `)(?:[.*]*(?:$|[\s,;"')\]}]))`)
	return func(s string, _ Mark) int {
		if match := pattern().FindStringSubmatch(s[:min(len(s), 200)]); match != nil {
			return len(match[1])
		}
		return -1
	}
}

// Count is the Value of a setting that is one number. It lets a sign or a fraction through, for the game to refuse.
var Count = Matching(`"?-?\d+(?:\.\d+)?`)

// maxNames bounds the work on a text that is all words.
const maxNames = 50_000

// Cut takes the settings out of a text, and leaves blanks so that lines and columns stay true.
// Unless it is lenient, it leaves the unmarked ones of a line that has other words.
func (f *Form) Cut(s string, lenient bool) (rest string, values []Value) {
	var out strings.Builder
	done, offset, number, budget := 0, 0, 0, maxNames
	for line := range strings.SplitSeq(s, "\n") {
		number++
		if len(f.Settings) > 0 && budget > 0 && hasLetters(line) {
			found := f.findSettings(line, &budget)
			if !lenient && len(found) > 0 && slices.ContainsFunc(f.words(blanked(line, found)), func(w word) bool { return w.kind == prose }) {
				found = slices.DeleteFunc(found, func(m match) bool { return m.mark == NoMark })
			}
			for _, m := range found {
				values = append(values, Value{Span{number, 1, line}.Slice(m.valueFrom, m.valueTo).Trim(), m.setting.Names[0], m.mark})
			}
			if len(found) > 0 {
				out.WriteString(s[done:offset])
				out.WriteString(blanked(line, found))
				done = offset + len(line)
			}
		}
		offset += len(line) + 1
	}
	if done == 0 {
		return s, nil
	}
	return out.String() + s[done:], values
}

// A match is where a setting stands in a line, in bytes.
type match struct {
	setting            *Setting
	from, to           int
	valueFrom, valueTo int
	mark               Mark
}

// hasLetters looks for two letters in a row: in a long line, only at its ends.
func hasLetters(line string) bool {
	const end = 32
	if len(line) > 8*end {
		return hasLetters(line[:end]) || hasLetters(line[len(line)-end:])
	}
	for i := 1; i < len(line); i++ {
		if isASCIILetter(line[i]) && isASCIILetter(line[i-1]) {
			return true
		}
	}
	return false
}

func isASCIILetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

var (
	joiner      = Pattern(`^["'*]*[ \t]*(?:(:?=|:)\**)?[ \t,;]*`)
	countBefore = Pattern(`(?:^|[ \t(])(\d+) +$`)
)

// findNames returns the settings' names in a line, each with its marks.
func (f *Form) findNames(line string, budget *int) (names []match) {
	for i := 0; i < len(line) && *budget > 0 && len(names) < maxNotes; i++ {
		if !isASCIILetter(line[i]) || i > 0 && (isASCIILetter(line[i-1]) || strings.IndexByte("/?&", line[i-1]) >= 0) {
			continue
		}
		*budget--
		for s := range f.Settings {
			at := slices.IndexFunc(f.Settings[s].Names, func(name string) bool {
				end := i + len(name)
				return end <= len(line) && strings.EqualFold(line[i:end], name) && (end == len(line) || strings.IndexByte(Separators+":=*", line[end]) >= 0)
			})
			dashes := i - len(strings.TrimRight(line[:i], "-"))
			if at < 0 || f.Settings[s].Dashed && dashes == 0 || dashes > 0 && i > dashes && line[i-dashes-1] > ' ' {
				continue
			}
			end := i + len(f.Settings[s].Names[at])
			join := joiner().FindStringSubmatch(line[end:min(len(line), end+40)])
			from := len(strings.TrimRight(line[:i], `-*`))
			if from > 0 && strings.ContainsAny(join[0], `"'`) && strings.ContainsAny(line[from-1:from], `"'`) {
				from-- // a quoted name
			}
			m := match{setting: &f.Settings[s], from: from, to: end + len(join[0])}
			if join[1] != "" {
				m.mark = Colon
			} else if dashes > 0 {
				m.mark = Dashes
			}
			names = append(names, m)
			i = end
			break
		}
	}
	return names
}

// findSettings returns the names that have their values.
func (f *Form) findSettings(line string, budget *int) (found []match) {
	names, done := f.findNames(line, budget), 0
	for i, m := range names {
		end := len(line)
		if next := slices.IndexFunc(names[i+1:], func(n match) bool { return n.mark != NoMark }); next >= 0 {
			end = max(m.to, names[i+1+next].from)
		}
		if m.from < done {
			continue
		}
		before, length := line[max(done, m.from-40):m.from], 0
		if m.setting.Value != nil {
			length = m.setting.Value(line[m.to:end], m.mark)
		} else if word := strings.TrimRight(before, " "); word != before && word != "" && isASCIILetter(word[len(word)-1]) {
			continue // the label ends a longer one
		}
		m.valueFrom, m.valueTo = m.to, m.to+length
		// In "2 charges 6 8" the value comes first.
		if at := countBefore().FindStringSubmatchIndex(before); at != nil && m.mark == NoMark && m.setting.Watched &&
			m.setting.Value(before[at[2]:at[3]], NoMark) > 0 && (length < 0 || strings.TrimSpace(line[:m.from-len(before)+at[2]]) == "") {
			m.from -= len(before) - at[2]
			m.valueFrom, m.valueTo = m.from, m.from+at[3]-at[2]
		} else if length < 0 {
			continue
		} else {
			m.to += length
		}
		if m.from > done && m.to < len(line) && line[m.from-1] == '"' && line[m.to] == '"' { // an empty string could pass for a row
			m.from, m.to = m.from-1, m.to+1
		}
		found, done = append(found, m), m.to
	}
	return found
}

// blanked empties a line that has nothing left, which could otherwise pass for a row of empty cells.
func blanked(line string, found []match) string {
	var out strings.Builder
	done := 0
	for _, m := range found {
		out.WriteString(line[done:m.from])
		out.WriteString(text.Blank(line[m.from:m.to]))
		done = m.to
	}
	if out.WriteString(line[done:]); strings.Trim(out.String(), " \t,;.*\"'()") == "" && !strings.Contains(out.String(), "..") && !strings.Contains(out.String(), " .") {
		return ""
	}
	return out.String()
}
