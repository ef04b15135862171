package icemaze

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"hintline/solvers/internal/scan"
)

// isLetterRow keeps rows such as "SOOF" from being dropped as a title or a
// note, even with a typing slip in them.
func isLetterRow(line string) bool {
	var cells, typos int
	for _, r := range line {
		if t := letters.read(r); t == unknown {
			typos++
		} else if t != separator {
			cells++
		}
	}
	wordLike := strings.IndexFunc(line, unicode.IsLower) >= 0 && !strings.ContainsAny(line, "#_~")
	return typos == 0 || cells > typos && !wordLike && len(firstWords(scan.Line{Text: line}, 2)) == 1
}

func fits(cleaned string) bool {
	const sample = 4096
	s := scan.Unwrap(cleaned)
	ends := s
	if len(s) > 2*sample {
		ends = s[:sample] + s[len(s)-sample:]
	}
	if name, _, _ := findSetting(ends); name != "" {
		return true
	}
	s = scan.TrimProse(s, isLetterRow)
	var numerals, cells, others int
	var start, finish, terrain bool
	for _, r := range s {
		switch t := letters.read(r); {
		case '0' <= r && r <= '9':
			numerals++
		case r == '\n' || t == separator:
		case t == unknown:
			if strings.ContainsRune("[{:", r) {
				return false
			}
			others++
		default:
			cells++
			start = start || t == startMark
			finish = finish || t == finishMark
			terrain = terrain || r == '#' || r == '~' || r >= utf8.RuneSelf
		}
	}
	if cells == 0 && !strings.ContainsAny(s, "-xX") {
		// One word is no maze, but a slip among many numbers is.
		return numerals > 10*others && len(strings.FieldsFunc(s[:min(len(s), sample)], unicode.IsDigit)) > 1
	}
	return cells > 3*others && (start && finish || terrain && cells > 3 || finish && strings.Count(s, ".") > 2)
}
