// Package places tells which floor of the atlas a picture shows, and where the
// player stands. It compares no graphics, only which cells look alike.
//
// For each likely grid, every floor is tried at every offset by its seams: the
// neighbours that are alike. The best few are scored by how well their tiles
// foretell the cells' looks. A match is a screen if the cells that agree fit
// in one, with a figure in its middle, and otherwise a map.
//
// A wrong place is worse than none. So the best match must explain nearly all
// of the picture, or else have only covered cells against it and be far ahead
// of all others. Matches that are about as good are all returned.
package places

import (
	"cmp"
	"context"
	"image"
	"slices"

	"hintline/games/internal/vision/tiles"
	"hintline/solvers/pokemon"
)

// MaxPlaces is how many places are returned.
const MaxPlaces = 3

// A Place is what a picture may show.
type Place struct {
	Floor  *pokemon.Floor
	At     pokemon.Cell
	Placed bool // the picture is a screen, and the player is on At
}

// Find returns the places that a picture may show, best first, or none. Its only error is ctx's.
func Find(ctx context.Context, picture *tiles.Picture) ([]Place, error) {
	s := search{floors: floors()}
	err := s.run(ctx, picture)
	return s.best.places(), err
}

// A search keeps the best reading of any grid so far.
type search struct {
	floors []*floor
	best   reading
}

func (s *search) run(ctx context.Context, picture *tiles.Picture) error {
	for part := range tiledParts(picture) {
		grids := picture.Grids(part.pixels, part.size)
		if len(grids) > 0 && part.fitsScreen() {
			grids = append(grids, centred(grids[0], part.pixels)...)
		}
		var best reading
		for _, grid := range grids {
			if err := ctx.Err(); err != nil {
				return err
			}
			if best = better(best, s.read(grid)); best.beyondDoubt() {
				break
			}
		}
		if s.best = better(s.best, s.nudge(best)); s.best.convincing() && s.best.matches[0].Placed || s.best.beyondDoubt() {
			break
		}
	}
	return nil
}

// nudge slides a promising grid down and then across a whole cell, for tiles whose outlines misled it.
func (s *search) nudge(r reading) reading {
	const promising, steps = 0.5, 8
	if len(r.matches) == 0 || r.beyondDoubt() || r.matches[0].fit() < promising || r.matches[0].cells < fewestCells || r.matches[0].cells > maxScreenCells {
		return r
	}
	likely := search{floors: slices.DeleteFunc(slices.Clone(s.floors), func(f *floor) bool {
		return !slices.ContainsFunc(r.matches[:min(len(r.matches), MaxPlaces)], func(m match) bool { return m.Floor == f.Floor })
	})}
	best := r
	for _, way := range []image.Point{down, right} {
		from := best.grid
		for step := 1; step < steps; step++ {
			shift := float64(step) / steps
			if moved := likely.read(from.Through(from.Point(image.Point{}, shift*float64(way.X), shift*float64(way.Y)))); moved.merit() > best.merit() {
				best = moved
			}
		}
	}
	return better(r, s.read(best.grid))
}

// read matches a grid. How much noise the picture has is not known, so a grid
// with any promise is tried with stricter and looser likeness too.
func (s *search) read(grid tiles.Grid) (best reading) {
	const reach, hopeless = 7, 0.35 // a screen's black may reach so many cells past its tiles
	if grid.Tiled.Dx() < 3 || grid.Tiled.Dy() < 3 {
		return best
	}
	patches := grid.Patches(grid.Tiled.Inset(-reach).Intersect(grid.Whole))
	for _, tolerance := range []float32{1, 0.5, 1.8} {
		best = better(best, reading{grid, s.match(grid, tiles.Sort(patches, tolerance))})
		if len(best.matches) == 0 || best.matches[0].fit() < hopeless || best.beyondDoubt() {
			break
		}
	}
	return best
}

// match returns the places that could give these looks, best first.
func (s *search) match(grid tiles.Grid, looks tiles.Looks) (found []match) {
	part := widen(grid.Tiled, looks)
	t := tally{looks: looks}
	bestFit := 0.0
	for _, o := range shortlist(s.floors, looks, part) {
		t.count(o, part, image.Rectangle{})
		whole := t.score()
		if bestFit = max(bestFit, whole.fit()); whole.fit() < max(0.1, bestFit/4) {
			continue
		}
		place, players := Place{Floor: o.Floor}, t.findPlayers(part)
		if len(players) == 0 {
			found = append(found, match{place, whole, o.offset})
		}
		for _, p := range players {
			if view := consoles[o.Screen].view.Add(p); !view.Intersect(grid.Whole).In(looks.Bounds) {
				continue // too little of this screen was taken for tiles to judge it
			}
			place.At, place.Placed = cellAt(p.Add(o.offset)), true
			score := t.scoreScreen(o, p)
			score.cut = consoles[o.Screen].isCut(grid, p)
			found = append(found, match{place, score, o.offset})
		}
	}
	slices.SortStableFunc(found, func(a, b match) int { return cmp.Compare(b.merit(), a.merit()) })
	return found
}

// widen adds to a part the rows and columns beside it that are mostly tiles,
// so that a floor cannot pass by matching a corner of the picture.
func widen(part image.Rectangle, looks tiles.Looks) image.Rectangle {
	for grown := true; grown; {
		grown = false
		for _, side := range tiles.Sides(part) {
			tiled := 0
			for p := range tiles.Cells(side.Intersect(looks.Bounds)) {
				if look := looks.Of(p); look.Count > 1 && look.Patterned {
					tiled++
				}
			}
			if wider := part.Union(side); 2*tiled > side.Dx()*side.Dy() && wider.Dx() <= tiles.MaxCells {
				part, grown = wider, true
			}
		}
	}
	return part
}
