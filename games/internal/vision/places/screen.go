package places

import (
	"image"

	"hintline/games/internal/atlas"
	"hintline/games/internal/vision/tiles"
)

// A screen is what a console shows, in cells from the player's.
type screen struct {
	view   image.Rectangle // the whole cells
	seen   image.Rectangle // and the cut ones
	player image.Rectangle // what the player's figure and its reflection cover
	size   tiles.Size
}

var consoles = map[atlas.Screen]screen{
	atlas.GameBoy: {image.Rect(-4, -4, 6, 5), image.Rect(-4, -4, 6, 5), image.Rect(0, -1, 1, 1), tiles.Size{Width: 10, Height: 9}},
	atlas.Advance: {image.Rect(-7, -4, 8, 5), image.Rect(-7, -5, 8, 6), image.Rect(0, -1, 1, 2), tiles.Size{Width: 15, Height: 10}},
}

// isCut reports whether the screen around a player reaches well past an edge of the picture.
func (s screen) isCut(grid tiles.Grid, player image.Point) bool {
	const slack = 0.3 // cells
	x, y := grid.Point(player.Add(s.view.Min), float64(s.view.Dx())/2, float64(s.view.Dy())/2)
	return min(x, float64(grid.Picture.Width)-x) < (s.size.Width/2-slack)*grid.Width || min(y, float64(grid.Picture.Height)-y) < (s.size.Height/2-slack)*grid.Height
}

// findPlayers returns the cells of the grid on which the player may stand, if
// the overlay that was counted is of a screen. The view follows the player, so
// it must hold the cells that agree with the floor, and have someone in its
// middle. That tells where a screen ends even where its black meets a black border.
func (t *tally) findPlayers(part image.Rectangle) (players []image.Point) {
	const strays, doubt = 4, 1 // cells
	screen := consoles[t.Screen]
	agrees := tiles.NewTable[int](t.looks.Bounds)
	var patterned []image.Point // the agreeing cells that no window's frame could be
	for p := range tiles.Cells(t.looks.Bounds) {
		switch usual := t.usual[t.tile(p)]; {
		case usual == *t.looks.At(p):
			if !t.looks.Of(p).Flat() {
				*agrees.At(p) = 1
			}
			if t.looks.Of(p).Patterned {
				patterned = append(patterned, p)
			}
		case usual >= 0 && !t.mayChange(p):
			*agrees.At(p) = -1
		}
	}
	sums, most := map[image.Point]int{}, 0
	for p := range tiles.Cells(part.Inset(-1)) {
		view := screen.view.Add(p)
		if !view.Inset(1).In(t.looks.Bounds) || !t.Floor.CanStand(cellAt(p.Add(t.offset))) || t.looks.Of(p).Count > 2 || t.claimed[*t.looks.At(p)] {
			continue
		}
		sum, outside := 0, 0
		for _, q := range patterned {
			if !q.In(screen.seen.Add(p)) {
				outside++
			}
		}
		for q := range tiles.Cells(view.Intersect(t.looks.Bounds)) {
			if !q.In(screen.player.Add(p)) {
				sum += *agrees.At(q)
			}
		}
		if !view.In(t.looks.Bounds) {
			sum -= view.Dx()*view.Dy() - view.Intersect(t.looks.Bounds).Dx()*view.Intersect(t.looks.Bounds).Dy()
		}
		if outside <= strays {
			players, sums[p], most = append(players, p), sum, max(most, sum)
		}
	}
	kept := players[:0]
	for _, p := range players {
		if sums[p] >= most-doubt {
			kept = append(kept, p)
		}
	}
	return kept
}

// scoreScreen scores the view around a player. Where the game's text box hides
// the lower rows, it scores those above.
func (t *tally) scoreScreen(o overlay, player image.Point) score {
	const boxRows = 3
	screen := consoles[o.Screen]
	view, hidden := screen.view.Add(player), screen.player.Add(player)
	t.count(o, view.Intersect(t.looks.Bounds), hidden)
	whole := t.score()
	if whole.fit() > 0.8 || whole.fit() < 0.2 {
		return whole
	}
	box := view
	box.Min.Y, view.Max.Y = view.Max.Y-boxRows, view.Max.Y-boxRows
	t.count(o, view.Intersect(t.looks.Bounds), hidden)
	box, tiled := box.Intersect(t.looks.Bounds), 0
	for p := range tiles.Cells(box) {
		if t.perLook[*t.looks.At(p)] > 0 {
			tiled++
		}
	}
	if upper := t.score(); tiled <= box.Dx()*box.Dy()/5 && upper.fit() > 0.9 {
		return upper
	}
	return whole
}
