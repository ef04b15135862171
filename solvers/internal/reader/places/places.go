// Package places tells which floor of the atlas a picture shows, and where the player stands.
package places

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"

	"hintline/solvers/internal/atlas"
	"hintline/solvers/internal/reader/tiles"
)

// A Place is what a picture may show.
type Place struct {
	Floor    *atlas.Floor
	Versions []string
	At       atlas.Cell
	Placed   bool
}

type match struct {
	Place
	score
	Note string
}

var Debug bool
var Tried int

func Find(ctx context.Context, source *image.RGBA) ([]match, error) {
	picture := tiles.New(source)
	var best []match
	for n, size := range sizes(picture) {
		for gi, grid := range picture.Grids(size) {
			patches := grid.Patches(grid.Tiled.Inset(-6).Intersect(grid.Whole))
			for _, tolerance := range []float32{1, 0.5, 1.8} {
				found := matches(grid, tiles.Sort(patches, tolerance))
				Tried++
				if len(found) == 0 {
					continue
				}
				found[0].Note = fmt.Sprintf("n%d g%d t%.1f %.2fx%.2f %v", n, gi, tolerance, size.Width, size.Height, grid.Tiled.Size())
				if Debug {
					fmt.Println(grid.Left, grid.Top, grid.Tiled, found[0])
				}
				if best == nil || found[0].merit() > best[0].merit() {
					best = found
				}
			}
			if best != nil && best[0].fit() > 0.8 && best[0].evidence > 50 {
				return best, nil
			}
		}
	}
	return best, nil
}

func (m match) merit() float64 { return max(m.evidence, 0) * m.fit() * m.fit() * m.fit() }

func (m match) String() string {
	return fmt.Sprintf("%s %v %v ev%.0f fit%.2f exp%.2f n%d cov%d wr%d %s", m.Floor.ID, m.At, m.Placed, m.evidence, m.fit(), m.evidence/m.expected, m.cells, m.covered, m.wrong, m.Note)
}

func sizes(picture *tiles.Picture) (all []tiles.Size) {
	echoes := picture.Textures()
	for _, size := range echoes.Sizes() {
		all = tiles.AddSize(all, size)
	}
	for _, kind := range []atlas.Screen{atlas.GameBoy, atlas.Advance} {
		cells := screens[kind].size
		all = tiles.AddSize(all, echoes.Near(tiles.Size{Width: float64(picture.Width) / cells.Width, Height: float64(picture.Height) / cells.Height}))
	}
	return all
}

func matches(grid tiles.Grid, looks tiles.Looks) (found []match) {
	part := grid.Tiled
	if part.Dx() < 3 || part.Dy() < 3 {
		return nil
	}
	t := tally{looks: looks}
	for _, o := range shortlist(looks, part) {
		t.count(o, part, image.Rectangle{})
		whole := t.score()
		if whole.fit() < 0.2 {
			continue
		}
		place := Place{Floor: o.Floor, Versions: o.Versions}
		players := t.findPlayers(part)
		if len(players) == 0 {
			found = append(found, match{Place: place, score: whole})
		}
		for _, p := range players {
			screen := screens[o.Screen]
			t.count(o, screen.view.Add(p).Intersect(looks.Bounds), screen.player.Add(p))
			place.At, place.Placed = cellAt(p.Add(o.offset)), true
			found = append(found, match{Place: place, score: t.score()})
		}
	}
	slices.SortStableFunc(found, func(a, b match) int { return cmp.Compare(b.merit(), a.merit()) })
	return found
}
