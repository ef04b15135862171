package sentence

import "strings"

// brailleLetters gives the Unicode pattern of each letter from A to Z, then those of the full stop and the comma.
const (
	brailleLetters = "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵⠲⠂"
	printedLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.,"
	brailleBlank   = '⠀'
)

func isBraille(r rune) bool { return r >= brailleBlank && r <= '⣿' }

// readBraille returns what the Braille in some text says, with ? for a pattern
// that is no letter, and the text with the Braille turned into letters.
func readBraille(typed string) (reading, printed string) {
	var letters strings.Builder
	printed = strings.Map(func(r rune) rune {
		switch at := strings.IndexRune(brailleLetters, r); {
		case !isBraille(r):
			letters.WriteByte(' ')
			return r
		case r == brailleBlank:
			r = ' '
		case at < 0:
			r = '?'
		default:
			r = rune(printedLetters[at/len("⠁")])
		}
		letters.WriteRune(r)
		return r
	}, typed)
	return strings.Join(strings.Fields(letters.String()), " "), printed
}
