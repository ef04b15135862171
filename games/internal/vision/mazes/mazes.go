// Package mazes reads a picture of a whole ice maze, from any game or program.
//
// On each likely grid it takes a common look for ice, and the look that most
// often stands free on it for rock. It keeps the grid that covers the most with
// the fewest looks, and then only if that has the signs of a puzzle. What the
// other looks mean is a guess, which a person must confirm. Only Hintline's own
// pictures are read by their known colours.
package mazes

import (
	"context"
	"image"
	"math"

	"hintline/games/internal/vision/tiles"
)

// What a look can mean, in icemaze's letters.
const (
	Ice     = '.'
	Wall    = '#'
	Land    = '~'
	Hole    = 'H'
	Boulder = 'B'
)

// MaxLooks is how many looks a maze may have.
const MaxLooks = 20

// A Maze is a reading of a picture.
type Maze struct {
	Looks         [][]int // by row and column: an index into Meanings
	Meanings      []byte
	Start, Finish *image.Point // column and row; nil where none was seen
	Own           bool         // Hintline drew the picture
	Exact         bool         // of a whole maze, and nothing hides a cell of it
}

// Find returns the maze in a picture, or nil. Its only error is ctx's.
func Find(ctx context.Context, picture *tiles.Picture) (*Maze, error) {
	if maze := readOwn(picture); maze != nil {
		return maze, nil
	}
	var best *board
	most := 0.0
	for _, grid := range grids(picture) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		patches := grid.Patches(grid.Tiled.Inset(-3).Intersect(grid.Whole))
		for _, tolerance := range []float32{1.5, 3} {
			looks := tiles.Sort(patches, tolerance)
			for _, ice := range likelyIce(looks) {
				b := &board{grid: grid, looks: looks, tolerance: tolerance, ice: ice}
				if !b.find() {
					continue
				}
				if simplicity := b.simplicity(); simplicity > most {
					best, most = b, simplicity
				}
			}
		}
	}
	if best == nil || !best.isWholeMaze() {
		return nil, nil
	}
	if maze := best.guess(); len(maze.Meanings) <= MaxLooks {
		return maze, nil
	}
	return nil, nil
}

// grids returns the grids to try: by the tiles' patterns, the lines of plain cells, and the rocks.
func grids(picture *tiles.Picture) (all []tiles.Grid) {
	const byTexture, byOutline = 6, 4
	add := func(sizes []tiles.Size, most int, part func(tiles.Size) image.Rectangle) {
		for _, size := range sizes {
			if most == 0 || !isSquarish(size) {
				continue
			}
			if found := picture.Grids(part(size), size); len(found) > 0 {
				all, most = append(all, found[0].OnLines(), found[0]), most-1
			}
		}
	}
	add(picture.Textures().Sizes(), byTexture, picture.TiledPart)
	add(picture.Outlines().Sizes(), byOutline, func(tiles.Size) image.Rectangle { return image.Rect(0, 0, picture.Width, picture.Height) })
	if grid, found := gridOfThings(picture); found {
		all = append(all, grid)
	}
	return all
}

func isSquarish(size tiles.Size) bool { return math.Abs(math.Log(size.Width/size.Height)) < 0.3 }

// add gives a cell the look of a key, which gets a meaning when first seen.
func (m *Maze) add(looks map[int]int, key int, row int, meaning byte) {
	look, seen := looks[key]
	if !seen {
		look, m.Meanings = len(m.Meanings), append(m.Meanings, meaning)
		looks[key] = look
	}
	if row == len(m.Looks) {
		m.Looks = append(m.Looks, nil)
	}
	m.Looks[row] = append(m.Looks[row], look)
}

// Rows returns the maze in icemaze's letters.
func (m *Maze) Rows() []string {
	rows := make([]string, len(m.Looks))
	for y, looks := range m.Looks {
		row := make([]byte, len(looks))
		for x, look := range looks {
			row[x] = m.Meanings[look]
		}
		for i, end := range []*image.Point{m.Start, m.Finish} {
			if end != nil && end.Y == y {
				row[end.X] = "SF"[i]
			}
		}
		rows[y] = string(row)
	}
	return rows
}
