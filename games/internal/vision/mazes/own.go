package mazes

import (
	"image"
	"math"

	"hintline/games/internal/canvas"
	"hintline/games/internal/grid"
	"hintline/games/internal/vision/tiles"
)

// Hintline's own pictures are mostly route and badges, which no guess would see through.

// other stands for a colour that is none of the canvas's.
const other = canvas.White + 1

// paints returns the canvas's colour of each pixel.
func paints(picture *tiles.Picture) tiles.Table[canvas.Color] {
	const near, levels = 9, 32
	var palette [other]tiles.Color
	for paint := range other {
		r, g, b, _ := paint.RGBA()
		palette[paint] = tiles.Color{float32(r >> 8), float32(g >> 8), float32(b >> 8)}
	}
	var known [levels * levels * levels]canvas.Color // one more than the colour; 0 is not yet
	table := tiles.NewTable[canvas.Color](image.Rect(0, 0, picture.Width, picture.Height))
	for p := range tiles.Cells(table.Bounds) {
		c := picture.At(float64(p.X), float64(p.Y))
		paint := &known[int(c[0])/8*levels*levels+int(c[1])/8*levels+int(c[2])/8]
		if *paint == 0 {
			*paint = other + 1
			for i := range palette {
				if palette[i].Distance(c) < near {
					*paint = canvas.Color(i) + 1
				}
			}
		}
		*table.At(p) = *paint - 1
	}
	return table
}

func isGround(paint canvas.Color) bool {
	return paint == canvas.Ice || paint == canvas.Slate || paint == canvas.Sand
}

// ownFloor returns the pixels of a floor that is drawn in the canvas's colours on its background.
func ownFloor(table tiles.Table[canvas.Color]) (floor image.Rectangle, found bool) {
	const step = 4
	coarse := make([][]float64, table.Bounds.Dy()/step)
	if len(coarse) == 0 {
		return floor, false
	}
	for p := range tiles.Cells(image.Rectangle{Max: table.Bounds.Max.Div(step)}) {
		value := -0.1
		if paint := *table.At(p.Mul(step)); isGround(paint) {
			value = 1
		} else if paint == canvas.Background {
			value = -1
		}
		coarse[p.Y] = append(coarse[p.Y], value)
	}
	rough := tiles.BestRectangle(coarse)
	floor = image.Rectangle{rough.Min.Mul(step), rough.Max.Mul(step)}.Inset(step)
	if floor.Empty() {
		return floor, false
	}
	share := func(part image.Rectangle, is func(canvas.Color) bool) float64 {
		count := 0
		for p := range tiles.Cells(part.Intersect(table.Bounds)) {
			if is(*table.At(p)) {
				count++
			}
		}
		return float64(count) / float64(part.Dx()*part.Dy())
	}
	isBackground := func(paint canvas.Color) bool { return paint == canvas.Background }
	for i := range 4 {
		// Holes are the background's colour too, but leave their corners.
		for side := tiles.Sides(floor)[i]; side.In(table.Bounds) && share(side, isGround) > 0.04; side = tiles.Sides(floor)[i] {
			floor = floor.Union(side)
		}
	}
	around := 1.0
	for _, side := range tiles.Sides(floor.Inset(-2)) {
		around = min(around, share(side, isBackground))
	}
	return floor, around > 0.5 && share(floor, isGround) > 0.4
}

// ownColumns returns into how many columns a floor is cut. Every side of a
// cell has a seam or a change of ground, but for those between two walls.
func ownColumns(picture *tiles.Picture, table tiles.Table[canvas.Color], floor image.Rectangle) (best int) {
	const smallestCell = 6
	var sides [2][]float64 // for each line of pixels, across and down, how much of it is the side of a cell
	for axis, step := range []image.Point{right, down} {
		sides[axis] = make([]float64, floor.Dx()*step.X+floor.Dy()*step.Y+1)
		for p := range tiles.Cells(floor.Inset(2)) {
			before, after := *table.At(p.Sub(step.Mul(2))), *table.At(p.Add(step.Mul(2)))
			if !isGround(before) || !isGround(after) {
				continue
			}
			if before != after || picture.At(float64(p.X), float64(p.Y)).Distance(picture.At(float64(p.X-2*step.X), float64(p.Y-2*step.Y))) > 7 {
				sides[axis][(p.X-floor.Min.X)*step.X+(p.Y-floor.Min.Y)*step.Y] += 1 / float64(floor.Dy()*step.X+floor.Dx()*step.Y)
			}
		}
	}
	most := 0.0
	for columns := 1; columns <= floor.Dx()/smallestCell; columns++ {
		side := float64(floor.Dx()) / float64(columns)
		rows := math.Round(float64(floor.Dy()) / side)
		if rows == 0 || math.Abs(rows*side-float64(floor.Dy())) > 2.5+2*rows/float64(columns) {
			continue
		}
		sum := 0.0
		for axis, cells := range []float64{float64(columns), rows} {
			for k := 1.0; k < cells; k++ {
				at := int(k * float64(len(sides[axis])-1) / cells)
				sum += max(sides[axis][at-1], sides[axis][at], sides[axis][at+1]) - 0.12 // a side where there is none counts against
			}
		}
		if sum > most {
			best, most = columns, sum
		}
	}
	return best
}

// readOwn reads a picture that Hintline drew, or returns nil.
func readOwn(picture *tiles.Picture) *Maze {
	table := paints(picture)
	floor, found := ownFloor(table)
	if !found {
		return nil
	}
	columns := ownColumns(picture, table, floor)
	size := image.Pt(columns, int(math.Round(float64(floor.Dy()*columns)/float64(floor.Dx()))))
	if columns == 0 || max(size.X, size.Y) > tiles.MaxCells {
		return nil
	}
	corner := func(cell image.Point) image.Point {
		return floor.Min.Add(image.Pt(cell.X*floor.Dx()/size.X, cell.Y*floor.Dy()/size.Y))
	}
	isLegible := grid.Whole(size.X, size.Y).FitsPhone() // on a larger maze, a mark hides the cells around it
	m, looks := &Maze{Own: true, Exact: isLegible}, map[int]int{}
	mostOrange, mostYellow, goals, drawnWalls := 0.02, 0.02, 0, 0
	for cell := range tiles.Cells(image.Rectangle{Max: size}) {
		c := measureCell(table, image.Rectangle{corner(cell), corner(cell.Add(image.Pt(1, 1)))})
		if c.whole[canvas.Orange] > mostOrange {
			m.Start, mostOrange = &cell, c.whole[canvas.Orange]
		}
		if c.whole[canvas.Yellow] > mostYellow {
			m.Finish, mostYellow = &cell, c.whole[canvas.Yellow]
		}
		meaning, seen := c.meaning()
		m.Exact = m.Exact && seen && !c.isBareTurn()
		if c.allRound(canvas.Yellow) > 0.01 {
			goals++
		}
		if isLegible && (c.isScenery() || goals > 1) {
			return nil
		}
		if meaning == Wall && c.whole[canvas.Sky] > 0 {
			drawnWalls++ // a Pokémon floor's have a pattern
		} else if meaning == Wall {
			drawnWalls--
		}
		m.add(looks, int(meaning), cell.Y, meaning)
	}
	if m.Start == nil && m.Finish == nil || drawnWalls > 0 {
		return nil
	}
	return m
}

// An ownCell is the share of a cell that each of the canvas's colours has.
type ownCell struct {
	whole, corners [other + 1]float64 // a badge leaves only the corners
	quarters       [4][other + 1]float64
	route          [3][3]bool // by row and column: whether a route's ink is at each edge, and between them
}

func measureCell(table tiles.Table[canvas.Color], pixels image.Rectangle) (c ownCell) {
	size := pixels.Size()
	share := 1 / float64(size.X*size.Y)
	for p := range tiles.Cells(pixels) {
		paint, at := *table.At(p), p.Sub(pixels.Min).Mul(2)
		c.whole[paint] += share
		c.quarters[at.Y/size.Y*2+at.X/size.X][paint] += share
		if paint == canvas.DeepBlue {
			c.route[band(at.Y/2, size.Y)][band(at.X/2, size.X)] = true
		}
		if math.Hypot(float64(at.X+1-size.X), float64(at.Y+1-size.Y)) > float64(size.X) {
			c.corners[paint] += share
		}
	}
	return c
}

// band is 0 at one edge of a cell, 2 at the other, and 1 between them.
func band(pixel, side int) int {
	switch edge := side/10 + 1; {
	case pixel < edge:
		return 0
	case pixel >= side-edge:
		return 2
	}
	return 1
}

// isBareTurn reports whether a route turns on the cell with no mark there. Every turn in a maze has
// its number, so the picture is of one stage on a Pokémon floor, and leaves out the rest of that floor.
func (c *ownCell) isBareTurn() bool {
	const bare = 0.55 // of the ground shows; a number hides more, or on a large cell shows by its white digits
	r := &c.route
	return r[1][1] && r[0][1] != r[2][1] && r[1][0] != r[1][2] && c.whole[canvas.Ice]+c.whole[canvas.Sand] > bare && c.whole[canvas.White] == 0 && !c.isEnd()
}

// allRound is a colour's share in the quarter that has least of it. A mark that spills in from the next cell has none.
func (c *ownCell) allRound(paint canvas.Color) float64 {
	return 4 * min(c.quarters[0][paint], c.quarters[1][paint], c.quarters[2][paint], c.quarters[3][paint])
}

// isEnd reports whether the cell has the start or the finish, which have a dark rim.
func (c *ownCell) isEnd() bool { return c.whole[canvas.Orange] > 0.02 || c.whole[canvas.Yellow] > 0.02 }

// isScenery reports whether the cell has what only a Pokémon floor has, such as a person, a door or thin ice.
func (c *ownCell) isScenery() bool {
	isFigure := c.allRound(canvas.Background) > 0.05 && c.corners[canvas.Sand] > c.corners[canvas.Ice]+0.03 && !c.isEnd()
	return isFigure || c.whole[canvas.Sky]+c.whole[canvas.Vermilion]+c.whole[canvas.Violet] > 0.15
}

// meaning also reports whether enough of the cell shows to be sure of it.
func (c *ownCell) meaning() (meaning byte, seen bool) {
	ice, sand := c.corners[canvas.Ice], c.corners[canvas.Sand]
	switch {
	case c.whole[canvas.Slate] > max(0.25, c.whole[canvas.Ice], c.whole[canvas.Sand]):
		return Wall, true
	case c.allRound(canvas.Brown) > 0.02:
		return Boulder, true
	case c.allRound(canvas.Background) > 0.2 && !c.isEnd():
		return Hole, true
	case sand > ice, c.isEnd() && ice < 0.01:
		return Land, sand > 2*ice
	}
	return Ice, ice > 2*sand
}
