package text

import (
	"encoding/binary"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Clean undoes what phones, editors and chat do to a puzzle: line ends become
// "\n", typographic characters become their plain forms, and code markers go.
// It never changes the number of spaces inside quotes, and adds a line only
// where code shares one with other words.
func Clean(s string) string {
	if strings.IndexByte(s, '\r') >= 0 {
		s = lineEnds.Replace(s)
	}
	if !IsASCII(s) {
		s = strings.Map(plainRune, strings.ReplaceAll(s, "…", "..."))
	}
	if hasEmojiName(s) {
		s = emojiNames.Replace(s)
	}
	if strings.IndexByte(s, '`') >= 0 {
		s = stripCode(s)
	}
	return s
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// emojiNames are what Discord leaves of the documented emoji, in a form or a copied message.
var emojiNames = strings.NewReplacer(
	":ice_cube:", "🧊", ":white_large_square:", "⬜", ":blue_square:", "🟦", ":black_large_square:", "⬛", ":bricks:", "🧱",
	":green_square:", "🟩", ":brown_square:", "🟫", ":hole:", "🕳", ":rock:", "🪨", ":checkered_flag:", "🏁",
	":person_standing:", "🧍", ":standing_person:", "🧍", ":man_standing:", "🧍", ":woman_standing:", "🧍",
	":arrow_right:", "➡", ":arrow_left:", "⬅", ":arrow_down:", "⬇", ":arrow_up:", "⬆",
)

// hasEmojiName looks for a colon before a letter, which is far quicker than the replacer.
func hasEmojiName(s string) bool {
	for found := true; found; {
		if _, s, found = strings.Cut(s, ":"); s != "" && 'a' <= s[0] && s[0] <= 'w' {
			return true
		}
	}
	return false
}

// IsASCII reports whether text has nothing to decode or to make plain.
func IsASCII(s string) bool {
	// A word at a time, since a maze can have megabytes.
	for ; len(s) >= 16; s = s[16:] {
		if (binary.LittleEndian.Uint64([]byte(s[:8]))|binary.LittleEndian.Uint64([]byte(s[8:16])))&0x8080808080808080 != 0 {
			return false
		}
	}
	return strings.IndexFunc(s, func(r rune) bool { return r >= utf8.RuneSelf }) < 0
}

func plainRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case strings.ContainsRune("\u0085\u2028\u2029", r):
		return '\n'
	case strings.ContainsRune("“”„‟«»″", r):
		return '"'
	case strings.ContainsRune("‘’‚‛′", r):
		return '\''
	case r == '−' || unicode.Is(unicode.Pd, r):
		return '-'
	case unicode.Is(unicode.Zs, r):
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1 // invisible
	case width.LookupRune(r).Kind() == width.EastAsianFullwidth:
		return width.LookupRune(r).Narrow()
	}
	return r
}

var (
	// A language name counts only from a list: "```xx" may open a level.
	codeMarker = regexp.MustCompile("(?im)```+(?:(?:te?xt|plain(?:text)?|json[5c]?|js|javascript|ts|typescript|py|python3?|" +
		"go(?:lang)?|rust|rs|java|kotlin|kt|c|cpp|c\\+\\+|cs|csharp|ruby|rb|php|swift|lua|sh|bash|shell|console|[ct]sv|ya?ml)[ \t]*$)?|`+")
	backquotedItem = regexp.MustCompile("[\\[{(]\\s*`[^`]")
)

// stripCode removes fences and inline code marks. Code that shares its line
// with other words is put on a line of its own, so they become a title or note.
func stripCode(s string) string {
	if backquotedItem.MatchString(s) {
		// Here single backticks are the quotes of a list of raw strings.
		return codeMarker.ReplaceAllStringFunc(s, func(marker string) string {
			if marker == "`" {
				return `"`
			}
			return ""
		})
	}
	var out strings.Builder
	for line := range strings.Lines(s) {
		if strings.IndexByte(line, '`') < 0 {
			out.WriteString(line)
			continue
		}
		separator := ""
		for _, piece := range codeMarker.Split(strings.TrimSuffix(line, "\n"), maxCodePieces) {
			if strings.Trim(piece, " \t.,!?") != "" || strings.Count(piece, ".") > 1 {
				out.WriteString(separator)
				out.WriteString(piece)
				separator = "\n"
			}
		}
		out.WriteByte('\n')
	}
	return out.String()
}

// maxCodePieces bounds the work on a line that is nothing but backticks.
const maxCodePieces = 8192

// Blank turns text into spaces, so that what follows keeps its line and column.
func Blank(s string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' {
			return r
		}
		return ' '
	}, s)
}

// PlainLine turns line ends and other controls into spaces, and drops the marks that change
// the direction of text, with which a name could reverse the words after it.
func PlainLine(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Bidi_Control, r):
			return -1
		case unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp):
			return ' '
		}
		return r
	}, s)
}
