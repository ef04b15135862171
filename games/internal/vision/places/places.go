// Package places tells which floor of the atlas a picture shows, and where the
// player stands. It compares no graphics, only which cells look alike.
//
// For each likely grid, an index of small patterns gives a shortlist of floors
// and offsets. Those are scored by how well their tiles foretell the cells'
// looks. A match is a screen if the cells that agree fit in one, with a figure
// in its middle, and otherwise a map. On a screen, boulders and cracked ice are
// then told by their shading, and switches by the cells that they change.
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

const (
	// MaxPlaces is how many places are returned, unless more fit equally well.
	MaxPlaces = 3
	// MaxAlike is how many of those are all returned. One more says that there may be many.
	MaxAlike = 24
)

// A Place is what a picture may show.
type Place struct {
	Floor    *pokemon.Floor
	Versions pokemon.Versions // those of the floor's that look this way
	Placed   bool             // the picture is a screen, and the rest is set

	At       pokemon.Cell   // the player's
	Shown    []pokemon.Cell // the floor's cells that are in view
	Boulders []pokemon.Cell // in view
	Cracked  []pokemon.Cell // thin ice in view
	Cleared  []pokemon.Cell // in view, where a tree or a cracked rock stood
	Facts    pokemon.Facts  // those of the place that the view settles, with any that are 0
}

// Find returns the places that a picture may show, best first, or none. Its only error is ctx's.
func Find(ctx context.Context, picture *tiles.Picture) ([]Place, error) {
	s := search{ballot: newBallot()}
	err := s.run(ctx, picture)
	if err != nil || s.best.convincing() || !hasScreenShape(picture) {
		return s.best.places(), err
	}
	// Tools that save bare screens often draw a grid and labels over them.
	s = search{ballot: s.ballot, work: maxWork / 2}
	err = s.run(ctx, picture.Eroded(picture.Height/600+1))
	s.best.eroded = true
	return s.best.places(), err
}

// A search keeps the best reading of any grid so far.
type search struct {
	ballot ballot
	tally  tally
	best   reading
	work   int // overlays that were scored, weighted by their cells
}

const (
	shortlisted = 40      // overlays of a grid that are scored
	maxWork     = 800_000 // which takes about half a second
)

func (s *search) run(ctx context.Context, picture *tiles.Picture) error {
	for part := range tiledParts(picture) {
		var best reading
		for _, grid := range part.grids(picture) {
			if err := ctx.Err(); err != nil {
				return err
			}
			if best = better(best, s.read(grid, part.foggy, s.shortlist(shortlisted))); best.beyondDoubt() || best.convincing() && isBareScreen(grid) {
				break
			}
		}
		if best.convincing() || best.merit() > s.best.merit() {
			best = s.nudge(best)
			best.matches = s.match(best, s.withRivals)
		}
		if s.best = better(s.best, best); s.best.convincing() && s.best.matches[0].Placed || s.best.beyondDoubt() || s.work > maxWork {
			break
		}
	}
	return nil
}

// A chooser returns the overlays to score for a part of a reading's grid.
type chooser func(r reading, part image.Rectangle) []overlay

func (s *search) shortlist(length int) chooser {
	return func(r reading, part image.Rectangle) []overlay {
		if r.foggy {
			return foggyOverlays(r.looks, part, length)
		}
		return s.ballot.elect(r.looks, part, length)
	}
}

// withRivals chooses a longer shortlist, since a rival must not go unseen. It
// adds the best overlay slid along its floor, where a plain wall may fit as well.
func (s *search) withRivals(r reading, part image.Rectangle) []overlay {
	const slide = 8
	overlays, best := s.shortlist(5*shortlisted)(r, part), r.matches[0].overlay
	for by := -slide; by <= slide; by++ {
		for _, way := range []image.Point{down, right} {
			if slid := (overlay{best.look, best.offset.Add(way.Mul(by))}); !slices.Contains(overlays, slid) {
				overlays = append(overlays, slid)
			}
		}
	}
	return overlays
}

// nudge slides a grid down and then across a whole cell, for tiles whose outlines misled it.
func (s *search) nudge(r reading) reading {
	const promising, steps = 0.45, 8
	if m := r.matches[0]; m.fit() < promising || isBareScreen(r.grid) && r.convincing() || m.cells < fewestCells || m.cells > maxScreenCells {
		return r
	}
	for _, way := range []image.Point{down, right} {
		from, likely := r.grid, []overlay{}
		for _, m := range r.matches[:min(len(r.matches), 2*MaxPlaces)] {
			likely = append(likely, m.overlay, overlay{m.look, m.offset.Add(way)})
		}
		for step := 1; step < steps && !r.beyondDoubt(); step++ {
			shift := float64(step) / steps
			grid := from.Through(from.Point(image.Point{}, shift*float64(way.X), shift*float64(way.Y)))
			if moved := s.read(grid, r.foggy, func(reading, image.Rectangle) []overlay { return likely }); moved.merit() > r.merit() {
				r = moved
			}
		}
	}
	return r
}

// read matches a grid. How much noise the picture has is not known, so a grid
// with any promise is tried with stricter and looser likeness too.
func (s *search) read(grid tiles.Grid, foggy bool, choose chooser) (best reading) {
	const reach, hopeless = 9, 0.25 // a screen's black may reach so many cells past its tiles
	if grid.Tiled.Dx() < 3 || grid.Tiled.Dy() < 3 {
		return best
	}
	patches := grid.Patches(grid.Tiled.Inset(-reach).Intersect(grid.Whole))
	for _, tolerance := range []float32{1, 0.5, 1.8} {
		r := reading{grid: grid, looks: tiles.Sort(patches, tolerance), foggy: foggy}
		r.matches = s.match(r, choose)
		if best = better(best, r); best.beyondDoubt() || !isBareScreen(grid) && (len(best.matches) == 0 || best.matches[0].fit() < hopeless) {
			break
		}
	}
	return best
}

// match returns the places that could give a reading's looks, best first.
func (s *search) match(r reading, choose chooser) (found []match) {
	part, t, views := widen(r.grid.Tiled, r.looks), &s.tally, views{r.grid, r.looks, map[view]cover{}}
	overlays, bestFit := choose(r, part), 0.0
	s.work += len(overlays) * max(part.Dx()*part.Dy(), 100)
	t.reset(r.looks, r.foggy)
	for _, o := range overlays {
		t.count(o, tiles.Cells(part))
		whole := t.score()
		if bestFit = max(bestFit, whole.fit()); whole.fit() < max(0.05, bestFit/4) {
			continue
		}
		place, players := Place{Floor: o.ground().floor, Versions: o.versions}, t.findPlayers(part, views)
		if len(players) == 0 && !r.foggy {
			found = append(found, match{Place: place, score: t.scoreMap(o, part, whole), overlay: o})
		}
		for _, p := range players {
			place.At, place.Placed = o.cell(p.player), true
			score, seen := t.scoreScreen(o, p.view, r.grid.Intact())
			score.cut = o.console.isCut(r.grid, p.player)
			found = append(found, match{place, score, o, seen, p.agreeing})
		}
	}
	slices.SortStableFunc(found, func(a, b match) int { return cmp.Compare(b.merit(), a.merit()) })
	return found
}

// scoreMap scores only the floor's own cells, if that is much better: a map may have any border, or other floors beside it.
func (t *tally) scoreMap(o overlay, part image.Rectangle, whole score) score {
	const fewest = 200 // cells, since a small floor fits some corner of many pictures
	if inside := part.Intersect(o.tiles.Bounds.Sub(o.offset)); inside != part && inside.Dx()*inside.Dy() >= fewest {
		t.count(o, tiles.Cells(inside))
		if own := t.score(); own.merit() > whole.merit() {
			return own
		}
	}
	return whole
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
