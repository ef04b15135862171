package places

import (
	"cmp"
	"image"
	"iter"
	"math"
	"slices"

	"hintline/games/internal/vision/tiles"
)

// A console says what a screen shows, in cells from the player's.
type console struct {
	whole   image.Rectangle // the whole cells
	seen    image.Rectangle // and the cut ones
	figure  image.Rectangle // what the player's figure and its reflection cover
	size    tiles.Size
	boulder ball

	textBox, menu image.Rectangle
	lights        []float64 // the radii of its circles of light, in cells
}

var (
	gameBoy = &console{
		whole: image.Rect(-4, -4, 6, 5), seen: image.Rect(-4, -4, 6, 5), figure: image.Rect(0, -1, 1, 1), size: tiles.Size{Width: 10, Height: 9},
		boulder: ball{raised: 0.5, radius: 0.9, shineX: -0.1, shineY: -0.27, sure: 0.76},
		textBox: image.Rect(-4, 2, 6, 5), menu: image.Rect(1, -4, 6, 4),
	}
	advance = &console{
		whole: image.Rect(-7, -4, 8, 5), seen: image.Rect(-7, -5, 8, 6), figure: image.Rect(0, -1, 1, 2), size: tiles.Size{Width: 15, Height: 10},
		boulder: ball{radius: 0.9, shineX: -0.1, shineY: -0.1, sure: 0.725, yellow: 1.2},
		textBox: image.Rect(-7, 2, 8, 5), menu: image.Rect(3, -4, 8, 5), lights: []float64{3.5, 4, 4.5},
	}
	consoles = []*console{gameBoy, advance}
)

// isCut reports whether the screen around a player reaches well past an edge of the picture.
func (c *console) isCut(grid tiles.Grid, player image.Point) bool {
	const slack = 0.3 // cells
	x, y := grid.Point(player.Add(c.whole.Min), float64(c.whole.Dx())/2, float64(c.whole.Dy())/2)
	return min(x, float64(grid.Picture.Width)-x) < (c.size.Width/2-slack)*grid.Width || min(y, float64(grid.Picture.Height)-y) < (c.size.Height/2-slack)*grid.Height
}

// A view is the screen around a cell of the grid on which the player may stand.
type view struct {
	*console
	player image.Point
	cover
}

// A cover is what hides some of a screen.
type cover struct {
	hasTextBox, hasMenu bool
	light               float64 // the radius of the circle of light, or 0
}

// shows reports whether a cell of the grid is on the screen, and not covered.
func (v view) shows(cell image.Point) bool {
	p := cell.Sub(v.player)
	isCovered := v.hasTextBox && p.In(v.textBox) || v.hasMenu && p.In(v.menu) || v.light > 0 && reach(p, patchRadius) > v.light
	return p.In(v.whole) && !isCovered
}

// patchRadius is how far a cell's patch reaches from its middle.
const patchRadius = 0.35

// reach is the distance from the player's middle to a corner of a square around a cell's middle.
func reach(p image.Point, radius float64) float64 {
	return math.Hypot(max(math.Abs(float64(p.X))+radius, 0), max(math.Abs(float64(p.Y))+radius, 0))
}

// cells yields those within some bounds that the screen shows.
func (v view) cells(bounds image.Rectangle) iter.Seq[image.Point] {
	return v.cellsBut(bounds, image.Rectangle{})
}

// ground leaves out the player's figure too.
func (v view) ground(bounds image.Rectangle) iter.Seq[image.Point] {
	return v.cellsBut(bounds, v.figure.Add(v.player))
}

func (v view) cellsBut(bounds, hidden image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for p := range tiles.Cells(v.whole.Add(v.player).Intersect(bounds)) {
			if v.shows(p) && !p.In(hidden) && !yield(p) {
				return
			}
		}
	}
}

// views finds the covers of a grid's possible screens, each once.
type views struct {
	grid  tiles.Grid
	looks tiles.Looks
	known map[view]cover
}

func (vs views) at(c *console, player image.Point) view {
	v := view{console: c, player: player}
	found, known := vs.known[v]
	if !known {
		found = cover{vs.isPanel(v, c.textBox), vs.isPanel(v, c.menu), vs.light(v)}
		vs.known[v] = found
	}
	v.cover = found
	return v
}

// isPanel reports whether a part of a screen looks like a text box or a menu: on the palest paper, and unlike the rest.
func (vs views) isPanel(v view, panel image.Rectangle) bool {
	panel = panel.Add(v.player)
	elsewhere, palest := map[int]bool{}, float32(0)
	for p := range v.ground(vs.looks.Bounds) {
		if from := p.Sub(v.player); !from.In(v.textBox) && !from.In(v.menu) {
			elsewhere[*vs.looks.At(p)], palest = true, max(palest, vs.looks.Of(p).Mean.Light())
		}
	}
	var papers []float32 // the lightest colour of each cell
	familiar := 0
	for p := range tiles.Cells(panel.Intersect(vs.looks.Bounds)) {
		familiar += count(elsewhere[*vs.looks.At(p)])
		papers = append(papers, slices.MaxFunc(vs.looks.Of(p).Colors[:], func(a, b tiles.Color) int { return cmp.Compare(a.Light(), b.Light()) }).Light())
	}
	slices.Sort(papers)
	return len(papers) > 0 && familiar <= len(papers)/5 && papers[len(papers)/2] > 0.93*max(palest, papers[len(papers)-1])
}

// light returns the radius of the circle outside which a screen is black, or 0.
func (vs views) light(v view) float64 {
	const black = 20
	for _, radius := range v.lights {
		var outside, dark, rim, lit int
		for p := range v.ground(vs.looks.Bounds) {
			isDark := vs.looks.Of(p).Mean.Light() < black
			switch from := p.Sub(v.player); {
			case reach(from, -patchRadius) > radius && reach(from, 0) < radius+1.2:
				if outside++; isDark {
					dark++
				}
			case reach(from, 0) < radius && reach(from, 0) > radius-1:
				if rim++; !isDark {
					lit++
				}
			}
		}
		if dark > outside*9/10 && lit > rim/2 {
			return radius
		}
	}
	return 0
}

// A screen is a view, and how many more of its cells agree with a floor than disagree.
type screen struct {
	view
	agreeing int
}

// findPlayers returns the screens that the overlay that was counted may be of.
// The view follows the player, so it must hold the cells that agree with the
// floor, and have someone in its middle. That tells where a screen ends even
// where its black meets a black border.
func (t *tally) findPlayers(part image.Rectangle, views views) (players []screen) {
	const strays, kept = 4, 8
	agrees := tiles.NewTable[int8](t.looks.Bounds)
	var patterned []image.Point // the agreeing cells that no window's frame could be
	for p := range tiles.Cells(t.looks.Bounds) {
		switch c := t.sample(p); {
		case t.usual[c.tile] == c.look:
			if !t.looks.Of(p).Flat() {
				*agrees.At(p) = 1
			}
			if look := t.looks.Of(p); look.Patterned || !look.Flat() && look.Count > 2*t.console.whole.Dx() {
				patterned = append(patterned, p)
			}
		case t.usual[c.tile] != noLook && !c.mayChange:
			*agrees.At(p) = -1
		}
	}
	if len(patterned) > maxScreenCells {
		return nil
	}
	for p := range tiles.Cells(part.Inset(-1)) {
		whole := t.console.whole.Add(p)
		// Too little of a screen that reaches past the looks was taken for tiles to judge it.
		if !whole.Inset(1).In(t.looks.Bounds) || !whole.Intersect(views.grid.Whole).In(t.looks.Bounds) ||
			!t.hasFigure(p) || !t.ground().canStand(p.Add(t.offset)) {
			continue
		}
		outside := 0
		for _, q := range patterned {
			if !q.In(t.console.seen.Add(p)) {
				outside++
			}
		}
		if outside > strays {
			continue
		}
		v, held := views.at(t.console, p), whole.Intersect(t.looks.Bounds)
		sum := held.Dx()*held.Dy() - whole.Dx()*whole.Dy()
		for q := range v.ground(held) {
			sum += int(*agrees.At(q))
		}
		players = append(players, screen{v, sum})
	}
	slices.SortStableFunc(players, func(a, b screen) int { return b.agreeing - a.agreeing })
	return slices.DeleteFunc(players[:min(len(players), kept)], func(s screen) bool { return s.agreeing < players[0].agreeing-t.console.whole.Dx() })
}

// hasFigure reports whether a cell may show a figure, and not only the top of the head of one below.
func (t *tally) hasFigure(p image.Point) bool {
	c, seen := t.sample(p), t.looks.Of(p)
	if seen.Count > 2 || t.claimed[c.look] {
		return false
	} else if t.usual[c.tile] == noLook {
		return true
	}
	bare := t.looks.All[int(t.usual[c.tile])%len(t.looks.All)].Patch
	upper := bare
	copy(upper.Colors[:], seen.Colors[:len(seen.Colors)/2])
	return upper.Unlike(&bare, 1) >= 1
}

// scoreScreen scores a screen with each cover that it seems to have, and with none. It returns the best.
func (t *tally) scoreScreen(o overlay, v view, intact image.Rectangle) (best score, bestView view) {
	const gain = 0.1 // in fit; hiding a few people or boulders gains less
	covers := []cover{{}, {hasTextBox: v.hasTextBox}, {hasMenu: v.hasMenu}, v.cover}
	if !o.dark {
		covers[3].light = 0
	}
	for i, c := range covers {
		if v.cover = c; slices.Index(covers, c) == i {
			t.count(o, v.ground(t.looks.Bounds.Intersect(intact)))
			if s := t.score(); i == 0 || s.merit() > best.merit() && s.fit() > best.fit()+gain {
				best, bestView = s, v
			}
		}
	}
	return best, bestView
}
