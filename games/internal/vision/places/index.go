package places

import (
	"image"
	"math"
	"slices"
	"sort"
	"sync"

	"hintline/games/internal/vision/tiles"
	"hintline/solvers/pokemon"
)

// An overlay lays a floor over a picture's grid.
type overlay struct {
	*look
	offset image.Point // from a cell of the grid to the floor's
}

// cell returns the floor's cell that lies over one of the grid.
func (o overlay) cell(p image.Point) pokemon.Cell { return cellAt(p.Add(o.offset)) }

// A shortlist keeps the overlays with the highest positive scores, best first. Of equals it prefers the earlier.
type shortlist struct {
	length   int
	overlays []overlay
	scores   []float32
	toBeat   float32 // the last score, once the list is full
}

// add takes an overlay whose score is above toBeat.
func (s *shortlist) add(o overlay, score float32) {
	at := sort.Search(len(s.scores), func(i int) bool { return s.scores[i] < score })
	kept := min(len(s.scores), s.length-1)
	s.overlays, s.scores = slices.Insert(s.overlays[:kept], at, o), slices.Insert(s.scores[:kept], at, score)
	if len(s.scores) == s.length {
		s.toBeat = s.scores[kept]
	}
}

// A position is a cell of one of [allLooks].
type position struct{ look, x, y int16 }

// patternAt numbers the way in which the cells around one are alike: for each, the first that is like it.
func patternAt(middle image.Point, kind func(image.Point) int) (pattern int32) {
	var kinds [9]int
	for i := range kinds {
		kinds[i] = kind(middle.Add(image.Pt(i%3-1, i/3-1)))
		pattern = pattern*int32(i+1) + int32(slices.Index(kinds[:], kinds[i]))
	}
	return pattern
}

// atlasIndex lists where each pattern of 3 × 3 cells occurs in the atlas, and counts all those positions.
var atlasIndex = sync.OnceValues(func() (index map[int32][]position, total int) {
	index = map[int32][]position{}
	for i, l := range allLooks() {
		for cell := range tiles.Cells(l.tiles.Bounds.Inset(-1)) {
			pattern := patternAt(cell, l.tile)
			index[pattern] = append(index[pattern], position{int16(i), int16(cell.X), int16(cell.Y)})
			total++
		}
	}
	return index, total
})

// A ballot has the votes for each cell of [allLooks] to be a picture's middle. It is reused from grid to grid.
type ballot []tiles.Table[float32]

func newBallot() (b ballot) {
	const margin = 5 // how far outside a floor the middle of a picture may be, in cells
	for _, l := range allLooks() {
		b = append(b, tiles.NewTable[float32](l.tiles.Bounds.Inset(-margin)))
	}
	return b
}

// elect returns some overlays that share the most patterns with a part of a picture.
// Rare patterns count for more. The commonest tell little and cost the most, so they do not vote.
func (b ballot) elect(looks tiles.Looks, part image.Rectangle, length int) []overlay {
	const votesEach = 1500 // for a place on the shortlist
	type voter struct {
		cell      image.Point
		occurring []position
	}
	var voters []voter
	index, total := atlasIndex()
	for cell := range tiles.Cells(part.Inset(1)) {
		voters = append(voters, voter{cell, index[patternAt(cell, func(p image.Point) int { return *looks.At(p) })]})
	}
	slices.SortStableFunc(voters, func(a, b voter) int { return len(a.occurring) - len(b.occurring) })
	middle, cast := part.Min.Add(part.Max).Div(2), 0
	for _, v := range voters {
		if cast += len(v.occurring); cast > votesEach*length {
			break
		}
		// A person makes a rare pattern of a common one, so the rarest must not count for too much.
		weight, shift := float32(math.Log(float64(total)/float64(len(v.occurring)+1000))), middle.Sub(v.cell)
		for _, p := range v.occurring {
			if votes, cell := &b[p.look], image.Pt(int(p.x), int(p.y)).Add(shift); cell.In(votes.Bounds) {
				*votes.At(cell) += weight
			}
		}
	}
	best := shortlist{length: length}
	for i, l := range allLooks() {
		width, corner := b[i].Bounds.Dx(), b[i].Bounds.Min.Sub(middle)
		for n, votes := range b[i].Values {
			if votes > best.toBeat {
				best.add(overlay{l, corner.Add(image.Pt(n%width, n/width))}, votes)
			}
		}
		clear(b[i].Values)
	}
	return best.overlays
}
