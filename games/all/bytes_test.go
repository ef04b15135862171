package all

import (
	"strings"
	"testing"

	"hintline/internal/testkit/conformance"
)

func TestAStrayByteInANoteDoesNoHarm(t *testing.T) {
	for _, game := range Games {
		for _, puzzle := range []string{game.Example, "🧍🧊\n⬛🏁"} {
			want, err := game.Read(puzzle, nil)
			if err != nil {
				continue // the emoji are one game's
			}
			got, err := conformance.PastNote(game.Read("My caf\xe9\n"+puzzle+"\n\x93Tr\xe8s bien\x94", nil))
			if err != nil || got.Hash() != want.Hash() {
				t.Errorf("%s: got %v, %v", game.Name, got.Puzzle, err)
			}
		}
	}
}

func TestBytesThatAreNoText(t *testing.T) {
	for input, want := range map[string]string{
		"S.\xe9\n..F":                         "line 1, column 3",
		"x.\x85.x":                            "line 1, column 3",
		"x\x00.\x00x\x00":                     "in UTF-8",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": "a picture",
		"\xff\xd8\xff\xe0\x00\x10JFIF":        "a picture",
		"\x00\x00\x00\x18ftypheic\x00":        "a picture",
		"PK\x03\x04\x14\x00\x00\x00":          "not plain text",
		"%PDF-1.7\n":                          "not plain text",
		`{\rtf1\ansi x.1.x}`:                  "not plain text",
		"BMX track\nx.7.x":                    "line 2, column 3",
		"MZ level\nx.7.x":                     "line 2, column 3",
	} {
		if _, err := Games.Read(input, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", input, err, want)
		}
	}
}
