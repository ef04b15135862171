package text

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Keywords splits a name into the words that it is searched by: in lower case,
// without accents or apostrophes, so that "pokemon" finds "Pokémon's".
func Keywords(name string) []string {
	folded := strings.Map(func(r rune) rune {
		if unicode.IsMark(r) || r == '\'' || r == '’' {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
	return strings.FieldsFunc(folded, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
