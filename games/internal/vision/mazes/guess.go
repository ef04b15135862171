package mazes

import (
	"cmp"
	"image"
	"slices"

	"hintline/games/internal/vision/tiles"
)

// icy reports whether a colour is one that ice is drawn in: blue, or nearly white.
func icy(c tiles.Color) bool {
	return c.Light() > 90 && c[2] > c[0]+10 && c[2] > c[1]-15 || c.Light() > 200 && c[2] > c[0]-6 && c[2] > c[1]-6
}

// guess gives each look a meaning, and takes the two that stand out most for the start and the finish.
func (b *board) guess() *Maze {
	marks := b.marks()
	m, looks := &Maze{}, map[int]int{}
	for cell := range tiles.Cells(b.bounds) {
		look := *b.looks.At(cell)
		meaning := b.meaning(look)
		if slices.Contains(marks, cell) {
			meaning = Land
		} else if b.counts[look] == 1 && b.isOverhang(cell, marks) {
			look = b.underOverhang(cell)
			meaning = b.meaning(look)
		}
		m.add(looks, look, cell.Y-b.bounds.Min.Y, meaning)
	}
	slices.SortStableFunc(marks, func(p, q image.Point) int {
		return cmp.Or(cmp.Compare(b.startLike(q), b.startLike(p)), cmp.Compare(p.X, q.X))
	})
	for i, end := range []**image.Point{&m.Start, &m.Finish}[:len(marks)] {
		*end = new(marks[i].Sub(b.bounds.Min))
	}
	return m
}

// apart is the mean distance of two patches' colours, from one row on.
func apart(p, q *tiles.Patch, row int) (mean float32) {
	from := row * tiles.PatchSide
	for i, c := range p.Colors[from:] {
		mean += c.Distance(q.Colors[from+i]) / float32(len(p.Colors)-from)
	}
	return mean
}

// isTint reports whether a patch has another's pattern in a somewhat different colour.
func isTint(p, of *tiles.Patch) bool {
	var both, first, second float32
	for i, c := range p.Colors {
		for k := range c {
			a, b := c[k]-p.Mean[k], of.Colors[i][k]-of.Mean[k]
			both, first, second = both+a*b, first+a*a, second+b*b
		}
	}
	alike := p.Contrast < 3*of.Contrast && p.Mean.Distance(of.Mean) < 70 && p.Mean.Light() > of.Mean.Light()-40
	return alike && of.Contrast > 2 && both > 0 && both*both > 0.6*first*second
}

func (b *board) meaning(index int) byte {
	look, ice := &b.looks.All[index], &b.looks.All[b.ice]
	lighter := look.Mean.Light() - ice.Mean.Light()
	even := look.Contrast < max(1.3*ice.Contrast, 12) // ground, and no thing that stands on it
	switch {
	case index == b.ice, isTint(&look.Patch, &ice.Patch), even && look.Mean.Distance(ice.Mean) < 10:
		return Ice
	case even && look.Mean.Light() > 165 && lighter > -55 && index != b.rock():
		return Land
	case index != b.rock() && b.counts[index] > 1 && isPit(&look.Patch):
		return Hole
	}
	return Wall
}

// isPit reports whether much of a patch is black, but not all.
func isPit(p *tiles.Patch) bool {
	black := 0
	for _, c := range p.Colors {
		if c.Light() < 25 {
			black++
		}
	}
	return black >= len(p.Colors)/4 && p.Contrast > 5
}

// rock returns the look that is likeliest to be walls: a common one, unlike ice.
func (b *board) rock() (rock int) {
	var most float32
	for i, count := range b.counts {
		if look, ice := &b.looks.All[i].Patch, &b.looks.All[b.ice].Patch; count > 1 && !isTint(look, ice) {
			if weight := float32(count) * apart(look, ice, 0); weight > most {
				rock, most = i, weight
			}
		}
	}
	return rock
}

// marks returns up to two cells that look like no other, and least like the common looks.
func (b *board) marks() []image.Point {
	const leastApart = 14
	var marks []image.Point
	oddness := map[image.Point]float32{}
	for cell := range tiles.Cells(b.bounds) {
		look := b.looks.Of(cell)
		if b.counts[*b.looks.At(cell)] != 1 || b.isCorner(cell) {
			continue
		}
		odd := float32(255)
		for i, count := range b.counts {
			if count > 1 {
				odd = min(odd, apart(&look.Patch, &b.looks.All[i].Patch, 0))
			}
		}
		if odd > leastApart {
			marks, oddness[cell] = append(marks, cell), odd
		}
	}
	slices.SortStableFunc(marks, func(p, q image.Point) int { return cmp.Compare(oddness[q], oddness[p]) })
	marks = slices.DeleteFunc(slices.Clone(marks), func(cell image.Point) bool { return b.isOverhang(cell, marks) })
	return marks[:min(len(marks), 2)]
}

// isCorner reports whether a cell is the corner piece of a wall around the board.
func (b *board) isCorner(cell image.Point) bool {
	inside := 0
	for _, step := range neighbours {
		if next := cell.Add(step); next.In(b.bounds) {
			inside++
			if b.meaning(*b.looks.At(next)) != Wall {
				return false
			}
		}
	}
	return inside == 2
}

// isOverhang reports whether a cell is odd only where a tall figure below reaches into it.
func (b *board) isOverhang(cell image.Point, marks []image.Point) bool {
	return slices.Contains(marks, cell.Add(down)) && b.underOverhang(cell) != *b.looks.At(cell)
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

// startLike is higher for a figure that is taller than its cell, or a green
// mark, and lower for a plain red or yellow one.
func (b *board) startLike(cell image.Point) int {
	look := b.looks.Of(cell)
	middle := look.Colors[tiles.PatchSide+1]
	plain := middle.Distance(look.Colors[2*tiles.PatchSide+2]) < 20
	switch above := cell.Sub(down); {
	case above.In(b.bounds) && b.counts[*b.looks.At(above)] == 1:
		return 2
	case plain && middle[1] > max(middle[0], middle[2])+30:
		return 1
	case plain && middle[0] > middle[2]+80:
		return -1
	}
	return 0
}
