package mazes

import (
	"image"
	"math"
	"slices"

	"hintline/games/internal/vision/tiles"
)

// A census counts what stands on a board.
type census struct {
	rocks  []image.Point // that stand free, within the rim
	massed int           // walls that do not
	strays int           // things of other kinds, such as furniture or pieces of a cut rock
	open   int           // cells of ice that are no corridor
}

func (b *board) census() (c census) {
	isWall := b.means(Wall)
	for cell := range tiles.Cells(b.bounds) {
		look := *b.looks.At(cell)
		switch {
		case b.isStray(cell):
			c.strays++
		case !cell.In(b.bounds.Inset(1)):
		case !isWall(cell):
			if beside(cell, isWall) < 2 {
				c.open++
			}
		case b.isLikeRock(look) && beside(cell, isWall) < 2:
			c.rocks = append(c.rocks, cell)
		default:
			c.massed++
		}
	}
	return c
}

// isStray reports whether a cell has a rare thing that is no end, and no mark, which is small or vivid.
func (b *board) isStray(cell image.Point) bool {
	look := *b.looks.At(cell)
	if b.counts[look] > 2 || b.isCorner(cell) || slices.Contains(b.ends, cell) || slices.Contains(b.ends, cell.Add(down)) {
		return false
	}
	c := b.covers[look]
	return b.means(Wall)(cell) || c.share > 0.2 && !c.isSolid() && chroma(c.paint) < 60
}

// kinds counts the board's looks. The many shapes of a route, or of digits, count for little.
func (b *board) kinds() (kinds float64) {
	for look, count := range b.counts {
		if c := b.covers[look]; count > 0 && b.meaning(look) == Ice && (c.share < markShare/2 || c.paint.Distance(b.covers[b.rock].paint) > samePaint) {
			kinds += 0.15
		} else if count > 0 {
			kinds++
		}
	}
	return kinds
}

// simplicity ranks boards: a wrong grid cuts rocks into pieces of many shapes, which do not stand free. Of two with as many
// looks, the one with larger cells wins, since a quarter of a plain cell is plain too, and the one that was sorted more strictly.
func (b *board) simplicity() float64 {
	c := b.census()
	rocks := float64(len(c.rocks))
	scatter := rocks / (rocks + float64(c.massed)/6 + float64(c.strays) + 0.5)
	area := float64(len(b.cells.Values)) * math.Pow(b.grid.Width*b.grid.Height, 1.1)
	if b.plain || isPaleBlue(b.looks.All[b.ice].Mean) {
		area *= 1.6 // bare ice, and not that under a route or half of a gap
	}
	return area * scatter * scatter / (b.kinds() + 2) / math.Sqrt(float64(b.tolerance))
}

// isWholeMaze turns down other things that have a grid. A room has furniture of many kinds, where a maze has open ice and one kind of rock.
func (b *board) isWholeMaze() bool {
	c, inner := b.census(), b.bounds.Inset(1).Size()
	cells, share := inner.X*inner.Y, b.covers[b.rock].share
	switch {
	case b.counts[b.rock] < 4, len(c.rocks) < 3+cells/120 && (len(b.ends) < 2 || !b.isWalled()):
		return false
	case share < 0.3, share < 0.5 && (c.open*2 < cells || b.plain && !b.isSolvable()): // the "rocks" may be letters, or a pattern in the floor
		return false
	case c.strays > 1+len(c.rocks)/6, b.kinds() > 7+float64(cells)/80:
		return false
	case c.open*5 < cells, max(inner.X, inner.Y) > 3*min(inner.X, inner.Y): // corridors
		return false
	}
	return b.signs(c) >= 4 && !b.isScreen()
}

// signs counts what speaks for a puzzle. The less a floor is like ice, the more of the other signs it needs.
func (b *board) signs(c census) int {
	ice, signs := b.looks.All[b.ice].Mean, len(b.ends)
	switch {
	case isPaleBlue(ice):
		signs += 2
	case ice[2] < max(ice[0], ice[1])-20, ice.Light() < 10: // earth, grass, or the void around a room
		signs -= 4
	case !b.plain:
		signs--
	}
	scattered := len(c.rocks) >= 4 && !b.isPattern(c.rocks)
	spotless := scattered && len(b.ends) == 2 && c.strays == 0 && b.kinds() < 4.5
	for _, sign := range []bool{b.plain && len(b.ends) > 0, b.isWalled(), scattered, spotless, b.isSolvable()} {
		if sign {
			signs++
		}
	}
	return signs
}

func (b *board) isSolvable() bool {
	return len(b.ends) == 2 && (b.slides(b.ends[0], b.ends[1]) || b.slides(b.ends[1], b.ends[0]))
}

// isWalled reports whether the board's rim is a wall, but for a gap or two.
func (b *board) isWalled() bool {
	gaps := 0
	for cell := range tiles.Cells(b.bounds) {
		if !cell.In(b.bounds.Inset(1)) && *b.cells.At(cell) != Wall {
			gaps++
		}
	}
	return gaps <= 2
}

// isPattern reports whether rocks are laid out as icons, pillars or statues are: in ranks, or as their own mirror image.
func (b *board) isPattern(rocks []image.Point) bool {
	rows, columns, mirrored := map[int]bool{}, map[int]bool{}, 0
	for _, rock := range rocks {
		rows[rock.Y], columns[rock.X] = true, true
		if slices.Contains(rocks, image.Pt(b.bounds.Min.X+b.bounds.Max.X-1-rock.X, rock.Y)) {
			mirrored++
		}
	}
	return len(rocks)*4 >= len(rows)*len(columns)*3 || mirrored*4 >= len(rocks)*3
}

// isScreen reports whether the board, or the whole picture, is a handheld's
// screen: it has that many cells, and a figure in its middle. Such a screen
// follows the player over part of a floor.
func (b *board) isScreen() bool {
	picture := b.grid.Picture
	left, top := b.grid.Point(b.bounds.Min, 0, 0)
	for _, part := range [][4]float64{
		{0, 0, float64(picture.Width) / b.grid.Width, float64(picture.Height) / b.grid.Height},
		{left, top, float64(b.bounds.Dx()), float64(b.bounds.Dy())},
	} {
		for _, screen := range []struct{ columns, rows, player, slack float64 }{{10, 9, 4.5, 0.4}, {15, 10, 7.5, 1.1}, {20, 18, 9.5, 1.1}, {30, 20, 15.5, 1.1}} {
			if math.Abs(part[2]-screen.columns) > 0.4 || math.Abs(part[3]-screen.rows) > screen.slack {
				continue
			}
			player := image.Pt(int(math.Floor((part[0]-b.grid.Left)/b.grid.Width+screen.player)), int(math.Floor((part[1]-b.grid.Top)/b.grid.Height+part[3]/2)))
			for cell := range tiles.Cells(image.Rect(0, -1, 1, 1).Add(player).Intersect(b.looks.Bounds)) {
				if b.looks.Of(cell).Count <= 2 {
					return true
				}
			}
		}
	}
	return false
}
