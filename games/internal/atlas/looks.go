package atlas

import "sync"

// A Look says which cells of a floor look alike on screen. Colours differ
// between consoles and emulators, but this pattern does not.
type Look struct {
	Floor    *Floor   `json:"-"`
	Versions []string // those of the floor's versions that look this way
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
func (l *Look) Tile(c Cell) int {
	if l.Floor.Contains(c) {
		return l.Tiles[c.Row][c.Column]
	}
	return l.Beyond[c.Row&1][c.Column&1]
}

// Looks returns the looks of every floor that has any, in the order of the floors.
func Looks() []*Look { return looks() }

var looks = sync.OnceValue(func() (all []*Look) {
	for _, variants := range readAll[[]*Look]("looks") {
		for _, look := range variants.value {
			look.Floor = Find(variants.id)
			all = append(all, look)
		}
	}
	return all
})
