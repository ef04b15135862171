package pokemon

import (
	"math/bits"
	"slices"
)

// A mirror pairs each cell with its image, on a course whose left is its
// right. A state and its image are equally far from winning, so the search
// needs only one of them. It is nil for any other course.
type mirror []cell

// findMirror looks only at floors of land, ledges and boulders.
func findMirror(c *course) mirror {
	left, right := c.floor.Width(), 0
	for _, t := range c.tiles[1:] {
		left, right = min(left, t.place.Column), max(right, t.place.Column)
	}
	m := make(mirror, len(c.tiles))
	for i := 1; i < len(m); i++ {
		place := c.tiles[i].place
		m[i] = c.cellAt(Cell{Row: place.Row, Column: left + right - place.Column})
	}
	for i := 1; i < len(m); i++ {
		t, image := &c.tiles[i], &c.tiles[m[i]]
		plain := (t.boulder != never || IsLedge(t.ground)) && t.snowball == never && t.gates == 0
		alike := IsLedge(t.ground) == IsLedge(image.ground) && c.task.has(t.boulder) == c.task.has(image.boulder) &&
			c.targets[i] == c.targets[m[i]] && c.leaves(cell(i)) == c.leaves(m[i])
		if !plain || !alike || image.next != [directions]cell{m[t.next[1]], m[t.next[0]], m[t.next[2]], m[t.next[3]]} {
			return nil
		}
		if d, ok := directionIn(Ledges, t.ground); ok && image.ground != "LRDU"[d] {
			return nil
		}
	}
	return m
}

// reflect writes the image of a layout, whose facts are all boulders.
func (m mirror) reflect(image, l layout) layout {
	clear(image)
	for i, word := range l {
		for ; word != 0; word &= word - 1 {
			image.set(fact(m[64*i+bits.TrailingZeros64(word)]))
		}
	}
	return image
}

// choose returns whichever of a state and its image stands for both.
func (m mirror) choose(scratch, l layout, at cell) (layout, cell) {
	if m == nil {
		return l, at
	}
	if order := slices.Compare(m.reflect(scratch, l), l); order < 0 || order == 0 && m[at] < at {
		return scratch, m[at]
	}
	return l, at
}
