package megaman

import (
	"context"
	"math/bits"

	"hintline/solvers"
)

const (
	wordSize = 64
	// checkEvery is how many chunks pass between looks at the context.
	checkEvery = 1 << 14
)

// A chunk is a set of squares within one word of the level.
type chunk struct {
	word    int
	squares uint64
}

// These give the squares within one action of a chunk's: in its own word, and in those beside it.
func spread(s uint64) uint64     { return s<<2 | s<<1 | s | s>>1 | s>>2 }
func spillLeft(s uint64) uint64  { return s<<(wordSize-1) | s<<(wordSize-2) }
func spillRight(s uint64) uint64 { return s>>(wordSize-1) | s>>(wordSize-2) }

// layers holds, for each second of a search, the squares whose state is first
// reached in it. A layer's chunks are in order from left to right.
type layers struct {
	chunks   []chunk
	ends     []int32 // layer i is chunks[ends[i]:ends[i+1]]
	farthest int
}

func (r *layers) count() int { return len(r.ends) - 1 }

func (r *layers) layer(i int) []chunk { return r.chunks[r.ends[i]:r.ends[i+1]] }

// grow makes room for so many more layers and chunks.
func (r *layers) grow(budget *solvers.Budget, layers, chunks int) (err error) {
	if r.ends, err = solvers.Grow(budget, r.ends, layers); err == nil {
		r.chunks, err = solvers.Grow(budget, r.chunks, chunks)
	}
	return err
}

// footholds returns the squares that hold, by word and by second of the period.
func (l level) footholds(budget *solvers.Budget) ([][period]uint64, error) {
	table, err := solvers.Make[[period]uint64](budget, len(l)/wordSize+1)
	if err != nil {
		return nil, err
	}
	var seconds [len(squareKinds)][]int
	for k := range seconds {
		for second := range period {
			if holds(squareKinds[k], second) {
				seconds[k] = append(seconds[k], second)
			}
		}
	}
	for word := range table {
		var byKind [256]uint64
		for square := word * wordSize; square < min((word+1)*wordSize, len(l)); square++ {
			byKind[l[square]] |= 1 << (square % wordSize)
		}
		for k := range seconds {
			for _, second := range seconds[k] {
				table[word][second] |= byKind[squareKinds[k]]
			}
		}
	}
	return table, nil
}

// reach searches until it has the goal, or no new state is left.
func (l level) reach(ctx context.Context, from state, budget *solvers.Budget) (*layers, error) {
	unseen, err := l.footholds(budget)
	if err != nil {
		return nil, err
	}
	r := &layers{}
	if err := r.grow(budget, 2*len(l), 3*len(l)); err != nil {
		return nil, err
	}
	r.ends = append(r.ends, 0)
	phase := from.second % period
	r.add(unseen, phase, from.square/wordSize, 1<<(from.square%wordSize))

	for nextCheck := 0; ; {
		if len(r.chunks) >= nextCheck {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			nextCheck += checkEvery
		}
		r.ends = append(r.ends, int32(len(r.chunks)))
		frontier := r.layer(r.count() - 1)
		if len(frontier) == 0 {
			return r, nil
		}
		right := frontier[len(frontier)-1]
		r.farthest = max(r.farthest, right.word*wordSize+bits.Len64(right.squares)-1)
		if r.farthest == l.goal() {
			return r, nil
		}
		if len(r.ends) == cap(r.ends) || cap(r.chunks)-len(r.chunks) < 3*len(frontier) {
			if err := r.grow(budget, 1, 3*len(frontier)); err != nil {
				return nil, err
			}
		}
		phase = (phase + 1) % period
		for _, c := range frontier {
			if left := spillLeft(c.squares); left != 0 && c.word > 0 {
				r.add(unseen, phase, c.word-1, left)
			}
			r.add(unseen, phase, c.word, spread(c.squares))
			if right := spillRight(c.squares); right != 0 && c.word+1 < len(unseen) {
				r.add(unseen, phase, c.word+1, right)
			}
		}
	}
}

// add moves those of the squares that are unseen into the unfinished layer,
// which must have room for another chunk.
func (r *layers) add(unseen [][period]uint64, phase, word int, squares uint64) {
	if squares &= unseen[word][phase]; squares == 0 {
		return
	}
	unseen[word][phase] &^= squares
	start, at := int(r.ends[r.count()]), len(r.chunks)
	for at > start && r.chunks[at-1].word > word {
		at--
	}
	if at > start && r.chunks[at-1].word == word {
		r.chunks[at-1].squares |= squares
		return
	}
	r.chunks = r.chunks[:len(r.chunks)+1]
	for i := len(r.chunks) - 1; i > at; i-- {
		r.chunks[i] = r.chunks[i-1]
	}
	r.chunks[at] = chunk{word, squares}
}
