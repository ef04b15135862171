package places

import (
	"image"
	"iter"
	"math"
	"slices"

	"hintline/games/internal/vision/tiles"
)

const smallestDesktop = 400 * 400 // pixels

// A tiledPart is where a picture repeats at one size of cell.
type tiledPart struct {
	size   tiles.Size
	pixels image.Rectangle
	foggy  bool
}

// fitsScreen reports whether the part has about as many cells as a screen, which may be half black.
func (p tiledPart) fitsScreen() bool {
	columns, rows := float64(p.pixels.Dx())/p.size.Width, float64(p.pixels.Dy())/p.size.Height
	return min(columns, rows) > 3.5 && max(columns, rows) > 5.5 && columns < 17.5 && rows < 12.5
}

// orScreen replaces a part that is too small with a screen that fills the
// picture's height, if one has cells of its size. Much of a screen may be plain.
func (p tiledPart) orScreen(picture *tiles.Picture) tiledPart {
	for _, console := range consoles {
		spare := (float64(picture.Width) - console.size.Width*p.size.Width) / 2
		if !p.fitsScreen() && math.Abs(float64(picture.Height)/p.size.Height-console.size.Height) < 0.4 && spare > -p.size.Width/2 {
			p.pixels = p.pixels.Union(image.Rect(max(int(spare), 0), 0, picture.Width-max(int(spare), 0), picture.Height))
		}
	}
	return p
}

// grids returns the likeliest ways in which cells lie on the part.
func (p tiledPart) grids(picture *tiles.Picture) []tiles.Grid {
	apart := 1
	if p.foggy {
		apart = fogPeriod
	}
	grids := picture.GridsApart(p.pixels, p.size, apart)
	if len(grids) > 0 && p.fitsScreen() {
		grids = append(grids, centred(grids[0], p.pixels)...)
		// Where the picture is just a screen, its edges tell best where cells begin.
		slices.SortStableFunc(grids, func(a, b tiles.Grid) int { return count(isBareScreen(b)) - count(isBareScreen(a)) })
	}
	return grids
}

func hasScreenShape(picture *tiles.Picture) bool {
	return slices.ContainsFunc(consoles, func(c *console) bool {
		return math.Abs(float64(picture.Width)/c.size.Width*c.size.Height/float64(picture.Height)-1) < 0.01
	})
}

func isBareScreen(g tiles.Grid) bool {
	return math.Abs(g.Left) < 1 && slices.ContainsFunc(consoles, func(c *console) bool {
		return math.Abs(c.size.Width*g.Width-float64(g.Picture.Width)) < 2 && math.Abs(2*g.Top+g.Height-float64(g.Picture.Height)) < 0.01
	})
}

// tiledParts yields the sizes of cell to try, those that could be a screen's first.
func tiledParts(picture *tiles.Picture) iter.Seq[tiledPart] {
	return func(yield func(tiledPart) bool) {
		echoes := picture.Textures()
		sizes := likelySizes(picture, echoes)
		var others []tiledPart
		for _, size := range sizes {
			if part := (tiledPart{size: size, pixels: picture.TiledPart(size)}).orScreen(picture); !part.fitsScreen() {
				others = append(others, part)
			} else if !yield(part) {
				return
			}
		}
		if part, foggy := foggyPart(picture, echoes, sizes); foggy && !yield(part) {
			return
		}
		for _, part := range others {
			if !yield(part) {
				return
			}
		}
		if picture.Width*picture.Height < smallestDesktop {
			return
		}
		for _, size := range picture.LocalSizes() {
			if part := (tiledPart{size: size, pixels: picture.TiledCore(size)}); part.fitsScreen() && !yield(part) {
				return
			}
		}
	}
}

func likelySizes(picture *tiles.Picture, echoes tiles.Echoes) []tiles.Size {
	likely := echoes.Sizes()
	var sizes []tiles.Size
	for _, console := range consoles {
		cells := console.size // a screen that fills the picture may be stretched to any shape
		filling := tiles.Size{Width: float64(picture.Width) / cells.Width, Height: float64(picture.Height) / cells.Height}
		inProportion := math.Abs(filling.Width/filling.Height-1) < 0.002
		if inProportion {
			sizes = tiles.AddSize(sizes, filling)
		}
		if filling = echoes.Near(filling); len(likely) == 0 || echoes.Strength(filling) > 0.7*echoes.Strength(likely[0]) {
			sizes = tiles.AddSize(sizes, filling)
		}
	}
	for _, size := range likely {
		sizes = tiles.AddSize(sizes, size)
	}
	return sizes
}

// centred returns the grids of a screen in the middle of the picture, or midway
// across it, where emulators put one. On a floor of one pattern nothing else may
// tell where cells begin, and on a floor of many, little may have seemed tiled.
func centred(g tiles.Grid, part image.Rectangle) (grids []tiles.Grid) {
	for _, console := range consoles {
		cells := console.size
		left, top := (float64(g.Picture.Width)-cells.Width*g.Width)/2, (float64(g.Picture.Height)-cells.Height*g.Height)/2
		screen := image.Rect(int(left), int(top), g.Picture.Width-int(left), g.Picture.Height-int(top))
		y := (float64(g.Picture.Height) - g.Height) / 2 // the player's row is the middle one on both
		if !part.In(screen.Inset(-int(g.Height))) {
			screen.Min.Y, screen.Max.Y, y = part.Min.Y, part.Max.Y, g.Top
		}
		if left > -g.Width/2 && part.In(screen.Inset(-int(g.Width))) {
			grids = append(grids, g.Over(screen).Through(left, y))
		}
	}
	return grids
}
