package mazes

import (
	"cmp"
	"image"
	"slices"

	"hintline/games/internal/vision/tiles"
)

// findRock picks the look that stands free on the ice most often. A vivid or a faint one is more likely a mark.
func (b *board) findRock() (found bool) {
	weights := make([]float32, len(b.covers))
	for cell := range tiles.Cells(b.bounds) {
		if look := *b.looks.At(cell); !b.isBare(cell) && b.counts[look] > 1 {
			c := b.covers[look]
			weight := c.share * min(c.paint.Distance(b.looks.All[b.ice].Mean), 100) / (1 + max(chroma(c.paint)-70, 0)/8)
			if beside(cell, b.isBare) < 3 {
				weight /= 4
			}
			weights[look] += weight
		}
	}
	b.rock = slices.Index(weights, slices.Max(weights))
	return weights[b.rock] > 0
}

// isBare reports whether a cell shows mostly ice.
func (b *board) isBare(cell image.Point) bool {
	return cell.In(b.looks.Bounds) && (b.covers[*b.looks.At(cell)].share < markShare || isTint(&b.looks.Of(cell).Patch, &b.looks.All[b.ice].Patch))
}

// isLikeRock reports whether a look is the rock's, or a variant of it.
func (b *board) isLikeRock(look int) bool {
	c, rock := b.covers[look], b.covers[b.rock]
	return c.share > max(0.6*rock.share, markShare) && c.paint.Distance(rock.paint) < samePaint
}

// meaning guesses what a look is. A maze has one kind of rock, so another thing is a wall only if nothing else fits.
func (b *board) meaning(index int) byte {
	look, ice, c := &b.looks.All[index], &b.looks.All[b.ice], b.covers[index]
	even := look.Contrast < max(1.3*ice.Contrast, 12) // ground, and no thing that stands on it
	switch {
	case index == b.ice, isTint(&look.Patch, &ice.Patch), even && look.Mean.Distance(ice.Mean) < 10:
		return Ice
	case b.isLikeRock(index), b.onRim[index] > b.bounds.Dx() && b.onRim[index]*3 > b.counts[index]*2 && c.share > markShare:
		return Wall
	case even && look.Mean.Light() > max(165, ice.Mean.Light()-55) && chroma(look.Mean) < 95 && !isGreen(look.Mean):
		return Land
	case c.share < 0.6*b.covers[b.rock].share && c.paint.Light() > 25, c.share < 1.5*markShare:
		return Ice
	case c.paint.Light() < 25, c.isSolid() && isRed(c.paint):
		return Hole
	case chroma(c.paint) > 60 && c.isSolid() && c.paint.Light() > 100, chroma(c.paint) > 130:
		return Ice // a checkpoint, or a route in whole cells
	}
	return Wall
}

// means returns a test of whether a cell is on the board and has a meaning.
func (b *board) means(meaning byte) func(image.Point) bool {
	return func(cell image.Point) bool { return cell.In(b.bounds) && *b.cells.At(cell) == meaning }
}

// interpret gives each cell a meaning, and finds the start and the finish.
func (b *board) interpret() {
	b.cells, b.ends = tiles.NewTable[byte](b.bounds), nil
	for cell := range tiles.Cells(b.bounds) {
		*b.cells.At(cell) = b.meaning(*b.looks.At(cell))
	}
	b.findEnds()
	for _, end := range b.ends {
		*b.cells.At(end) = Land
		if above := end.Sub(down); b.isOverhang(above) {
			*b.cells.At(above) = b.meaning(b.underOverhang(above))
		}
	}
}

// guess returns the maze. Cells that are alike, and all marks on the ice, share a look.
func (b *board) guess() *Maze {
	m, looks := &Maze{}, map[int]int{}
	for cell := range tiles.Cells(b.bounds) {
		look, meaning := *b.looks.At(cell), *b.cells.At(cell)
		if look != b.ice && meaning == Ice && (b.counts[look] < 3 || b.isBare(cell)) || meaning == Wall && b.isLikeRock(look) && b.counts[look] < 3 {
			look = -1
		}
		m.add(looks, look<<8|int(meaning), cell.Y-b.bounds.Min.Y, meaning)
	}
	if len(b.ends) == 2 {
		// A maze is made to be solved, and seldom can be backwards.
		forth, back := b.slides(b.ends[0], b.ends[1]), b.slides(b.ends[1], b.ends[0])
		if back && !forth || back == forth && b.startLike(b.ends[1]) > b.startLike(b.ends[0]) {
			slices.Reverse(b.ends)
		}
	}
	for i, end := range []**image.Point{&m.Start, &m.Finish}[:len(b.ends)] {
		*end = new(b.ends[i].Sub(b.bounds.Min))
	}
	return m
}

// findEnds picks up to two cells that look like no other, from left to right. Arrows and checkpoints differ too, but share a paint.
func (b *board) findEnds() {
	const leastApart = 14
	oddness := map[image.Point]float32{}
	for cell := range tiles.Cells(b.bounds) {
		look := *b.looks.At(cell)
		if b.counts[look] != 1 || b.isCorner(cell) {
			continue
		}
		odd, alike, c := float32(255), 0, b.covers[look]
		for i, count := range b.counts {
			if count > 1 {
				odd = min(odd, apart(&b.looks.All[look].Patch, &b.looks.All[i].Patch, 0))
			}
			if d := b.covers[i]; i != b.ice && (count < 3 || !b.isLikeRock(i)) && d.paint.Distance(c.paint) < samePaint && d.share > c.share/2 {
				alike += count
			}
		}
		if odd > leastApart && alike <= 2 {
			if isGreen(c.paint) || isBlue(c.paint) {
				odd *= 2
			}
			b.ends, oddness[cell] = append(b.ends, cell), odd/float32(alike*alike+1)
		}
	}
	b.ends = slices.DeleteFunc(b.ends, func(cell image.Point) bool { return oddness[cell.Add(down)] > 0 && b.isOverhang(cell) })
	slices.SortStableFunc(b.ends, func(p, q image.Point) int { return cmp.Compare(oddness[q], oddness[p]) })
	b.ends = b.ends[:min(len(b.ends), 2)]
	slices.SortStableFunc(b.ends, func(p, q image.Point) int { return p.X - q.X })
}

// isCorner reports whether a cell is the corner piece of a wall around the board.
func (b *board) isCorner(cell image.Point) bool {
	return beside(cell, func(c image.Point) bool { return c.In(b.bounds) }) == 2 && beside(cell, b.means(Wall)) == 2
}

// isOverhang reports whether a cell is odd only where a tall figure below would reach into it.
func (b *board) isOverhang(cell image.Point) bool {
	return cell.In(b.bounds) && b.counts[*b.looks.At(cell)] == 1 && b.underOverhang(cell) != *b.looks.At(cell)
}

// underOverhang returns the common look that a cell's top half has, or else its own.
func (b *board) underOverhang(cell image.Point) int {
	own := b.looks.Of(cell).Patch
	for i, count := range b.counts {
		common := &b.looks.All[i].Patch
		if top := 2*apart(&own, common, 0) - apart(&own, common, tiles.PatchSide/2); count > 1 && top < 12 {
			return i
		}
	}
	return *b.looks.At(cell)
}

// startLike follows custom: a player is a figure or blue, green comes before red, and a gap in the wall is the way out.
func (b *board) startLike(cell image.Point) int {
	c := b.covers[*b.looks.At(cell)]
	switch paint := c.paint; {
	case b.isOverhang(cell.Sub(down)):
		return 4
	case !cell.In(b.bounds.Inset(1)) && b.isWalled():
		return -2
	case !c.flat && paint[0] > paint[2] && chroma(paint) < 110:
		return 3 // a figure, with skin and clothes
	case paint[0] > paint[2]+80:
		return -1
	case isBlue(paint):
		return 2
	case isGreen(paint):
		return 1
	}
	return 0
}

// slides reports whether a player can slide from one cell to another.
func (b *board) slides(from, to image.Point) bool {
	isIce, isLand, isHole := b.means(Ice), b.means(Land), b.means(Hole)
	seen := map[image.Point]bool{from: true}
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, step := range neighbours {
			at := queue[0]
			for isIce(at.Add(step)) {
				at = at.Add(step)
			}
			if isLand(at.Add(step)) {
				at = at.Add(step)
			} else if isHole(at.Add(step)) {
				continue
			}
			if !seen[at] {
				seen[at], queue = true, append(queue, at)
			}
		}
	}
	return seen[to]
}
