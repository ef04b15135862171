package atlas

import (
	"embed"
	"encoding/json"
	"sync"

	"hintline/solvers/pokemon"
)

// A Look says which cells of a floor look alike on screen. Colours differ
// between consoles and emulators, but this pattern does not.
type Look struct {
	Floor    *pokemon.Floor `json:"-"`
	Versions []string       // those of the floor's versions that look this way
	Screen   Screen
	Tiles    [][]int   // by row and column: equal numbers are the same tile
	Beyond   [2][2]int // the pattern that repeats outside the floor
}

// Screen is the kind of console that shows a floor.
type Screen string

// The screens that have looks. The DS games have none.
const (
	GameBoy Screen = "gb"
	Advance Screen = "gba"
)

// Tile returns the number of the tile at a cell, on the floor or outside it.
func (l *Look) Tile(c pokemon.Cell) int {
	if l.Floor.Contains(c) {
		return l.Tiles[c.Row][c.Column]
	}
	return l.Beyond[c.Row&1][c.Column&1]
}

// Looks returns the looks of every floor that has any, in the order of the floors.
func Looks() []*Look { return looks() }

//go:embed looks/*.json
var lookFiles embed.FS

var looks = sync.OnceValue(func() (all []*Look) {
	for _, floor := range Floors() {
		data, err := lookFiles.ReadFile("looks/" + floor.ID + ".json")
		if err != nil {
			continue // the DS games have none
		}
		var variants []*Look
		if err := json.Unmarshal(data, &variants); err != nil {
			panic(err) // the files are part of the program
		}
		for _, look := range variants {
			look.Floor, all = floor, append(all, look)
		}
	}
	return all
})
