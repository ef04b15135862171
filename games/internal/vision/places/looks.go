package places

import (
	_ "embed"
	"image"
	"slices"
	"strings"
	"sync"

	"hintline/games/internal/vision/tiles"
)

//go:embed looks.txt
var looksFile string

// A look says which cells of a floor look alike on screen. Colours differ
// between consoles and emulators, but this pattern does not.
type look struct {
	id       string   // the floor's
	versions []string // those of the floor's versions that look this way
	console  *console
	foggy    bool
	dark     bool                // it may be lit only in a circle around the player
	tiles    tiles.Table[uint16] // equal numbers are the same tile
	beyond   [][]rune            // the pattern that repeats outside the floor

	ground func() *ground // loaded only for the few floors that a picture resembles
}

// maxTiles is above the number of every tile.
const maxTiles = 0x140

// tile returns the number of the tile at a cell, on the floor or outside it.
func (l *look) tile(cell image.Point) int {
	if cell.In(l.tiles.Bounds) {
		return int(*l.tiles.At(cell))
	}
	cell = cell.Mod(image.Rect(0, 0, len(l.beyond[0]), len(l.beyond)))
	return int(l.beyond[cell.Y][cell.X])
}

var allLooks = sync.OnceValue(func() (all []*look) {
	for _, text := range strings.Split(strings.TrimSpace(looksFile), "\n\n")[1:] { // the first is a comment
		lines := strings.Split(text, "\n")
		head, rows := strings.Split(lines[0], "\t"), lines[1:]
		l := &look{id: head[0], console: gameBoy, versions: strings.Split(head[2], "/"), foggy: slices.Contains(head, "fog"), dark: slices.Contains(head, "spotlight")}
		if head[1] == "gba" {
			l.console = advance
		}
		for row := range strings.FieldsSeq(head[3]) {
			l.beyond = append(l.beyond, []rune(row))
		}
		for _, tile := range strings.Join(rows, "") {
			l.tiles.Values = append(l.tiles.Values, uint16(tile))
		}
		l.tiles.Bounds = image.Rect(0, 0, len(l.tiles.Values)/len(rows), len(rows))
		l.ground = sync.OnceValue(func() *ground { return newGround(l) })
		all = append(all, l)
	}
	return all
})
