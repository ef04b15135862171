package input_test

import (
	"fmt"
	"strings"

	"hintline/games/internal/input"
)

func ExampleDocument_Split() {
	form := &input.Form{
		Alphabet: ".#SF",
		Grid:     true,
		Settings: []input.Setting{{Names: []string{"breaks"}, Value: input.Count}},
	}
	doc := &input.Document{Text: "Poziom 3\nbreaks = 2\nS..# // start\n#..F\nja jestem w rzędzie 0, kolumnie 1"}
	if err := doc.Split(form); err != nil {
		fmt.Println(err)
	}
	fmt.Println(strings.Fields(doc.Body()), doc.Settings[0].Name, doc.Settings[0].Text)
	for _, note := range doc.Notes {
		fmt.Printf("line %d: %q may change it: %t\n", note.Line, note.Text, doc.MayChange(note))
	}
	// Output:
	// [S..# #..F] breaks 2
	// line 1: "Poziom 3" may change it: false
	// line 3: "// start" may change it: false
	// line 5: "ja jestem w rzędzie 0, kolumnie 1" may change it: true
}
