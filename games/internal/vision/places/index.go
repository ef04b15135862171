package places

import (
	"cmp"
	"image"
	"math"
	"slices"
	"sync"

	"hintline/games/internal/vision/tiles"
)

// An overlay lays a floor over a picture's grid.
type overlay struct {
	*look
	offset image.Point // from a cell of the grid to the floor's
}

// A shortlist keeps the overlays with the highest scores, best first.
type shortlist struct {
	length   int
	overlays []overlay
	scores   []float32
}

func (s *shortlist) offer(o overlay, score float32) {
	if len(s.scores) < s.length || score > s.scores[s.length-1] {
		at, _ := slices.BinarySearchFunc(s.scores, score, func(a, b float32) int { return cmp.Compare(b, a) })
		kept := min(len(s.scores), s.length-1)
		s.overlays, s.scores = slices.Insert(s.overlays[:kept], at, o), slices.Insert(s.scores[:kept], at, score)
	}
}

// An index lists where each pattern of 3 × 3 cells occurs in the atlas. A
// picture's patterns vote for those positions, and rare ones count for more.
// Common ones are not followed, so the time does not grow with the atlas.
type index struct {
	looks     []*look
	firsts    []int   // each look's first position, and then the number of positions
	starts    []int32 // by pattern: where its occurrences begin
	occurring []position
}

// A position is a cell of one of the looks.
type position struct{ look, x, y int16 }

const (
	patterns = 9 * 8 * 7 * 6 * 5 * 4 * 3 * 2
	margin   = 5 // how far outside a floor the middle of a picture may be, in cells
)

// patternAt numbers the way in which the cells around one are alike: for each, the first that is like it.
func patternAt(middle image.Point, kind func(image.Point) int) (pattern int32) {
	var kinds [9]int
	for i := range kinds {
		kinds[i] = kind(middle.Add(image.Pt(i%3-1, i/3-1)))
		pattern = pattern*int32(i+1) + int32(slices.Index(kinds[:], kinds[i]))
	}
	return pattern
}

var atlasIndex = sync.OnceValue(func() *index {
	ix := &index{looks: allLooks(), firsts: []int{0}, starts: make([]int32, patterns+1)}
	found := make([]tiles.Table[int32], len(ix.looks))
	for i, l := range ix.looks {
		size := l.tiles.Bounds.Inset(-margin).Size()
		ix.firsts, found[i] = append(ix.firsts, ix.firsts[i]+size.X*size.Y), tiles.NewTable[int32](l.tiles.Bounds.Inset(-1))
		for cell := range tiles.Cells(found[i].Bounds) {
			*found[i].At(cell) = patternAt(cell, l.tile)
			ix.starts[*found[i].At(cell)]++
		}
	}
	for pattern := range patterns { // a counting sort
		ix.starts[pattern+1] += ix.starts[pattern]
	}
	ix.occurring = make([]position, ix.starts[patterns])
	for i, table := range found {
		for cell := range tiles.Cells(table.Bounds) {
			start := &ix.starts[*table.At(cell)]
			*start--
			ix.occurring[*start] = position{int16(i), int16(cell.X), int16(cell.Y)}
		}
	}
	return ix
})

// A ballot counts votes for the index's positions. It is reused from grid to grid.
type ballot struct {
	*index
	votes []float32
	voted []position
}

func newBallot() *ballot {
	ix := atlasIndex()
	return &ballot{index: ix, votes: make([]float32, ix.firsts[len(ix.looks)])}
}

// votesFor returns a position's count, or nil if it is too far outside its floor.
func (b *ballot) votesFor(p position) *float32 {
	size, x, y := b.looks[p.look].tiles.Bounds.Max, int(p.x)+margin, int(p.y)+margin
	if x < 0 || y < 0 || x >= size.X+2*margin || y >= size.Y+2*margin {
		return nil
	}
	return &b.votes[b.firsts[p.look]+y*(size.X+2*margin)+x]
}

// elect returns some overlays that share the most patterns with a part of a picture.
func (b *ballot) elect(looks tiles.Looks, part image.Rectangle, length int) []overlay {
	const votesEach = 1500 // for a place on the shortlist
	type voter struct {
		cell      image.Point
		occurring []position
	}
	var voters []voter
	for cell := range tiles.Cells(part.Inset(1)) {
		pattern := patternAt(cell, func(p image.Point) int { return *looks.At(p) })
		voters = append(voters, voter{cell, b.occurring[b.starts[pattern]:b.starts[pattern+1]]})
	}
	slices.SortStableFunc(voters, func(a, b voter) int { return len(a.occurring) - len(b.occurring) })
	middle, cast := part.Min.Add(part.Max).Div(2), 0
	for _, v := range voters {
		if cast += len(v.occurring); cast > votesEach*length {
			break
		}
		// A person makes a rare pattern of a common one, so the rarest must not count for too much.
		weight, shift := float32(math.Log(float64(len(b.occurring))/float64(len(v.occurring)+1000))), middle.Sub(v.cell)
		for _, p := range v.occurring {
			p.x, p.y = p.x+int16(shift.X), p.y+int16(shift.Y)
			if votes := b.votesFor(p); votes != nil {
				if *votes == 0 {
					b.voted = append(b.voted, p)
				}
				*votes += weight
			}
		}
	}
	best := shortlist{length: length}
	for _, p := range b.voted {
		votes := b.votesFor(p)
		best.offer(overlay{b.looks[p.look], image.Pt(int(p.x), int(p.y)).Sub(middle)}, *votes)
		*votes = 0
	}
	b.voted = b.voted[:0]
	return best.overlays
}
