package heatmap

import (
	"context"
	"math/bits"
)

// Whether a state has an exit, or which run is lowest, cannot be predicted, so
// the loops here compute with 0 and 1 where they might have branched.

const allAllowed = allowed<<choices - 1

// A step decides one region's clicks for a whole layer.
type step[W window] struct {
	heat      W      // what one click adds
	lift      W      // carries a lane to laneTop if it can still get warm enough
	finishing W      // the lowest bit of each lane that is finished
	shift     uint   // the bits of those lanes
	open      uint64 // the exits that have at least the clicks made
}

// newStep prepares to decide a region at step i, and takes its heat out of toCome.
func newStep[W window](s *schedule, i, region int, toCome []int, made int) step[W] {
	t := step[W]{open: allAllowed >> made << made, shift: uint(s.finished[i+1]-s.finished[i]) * laneBits}
	for w := range len(t.lift) {
		t.lift[w] = laneTop * laneOnes
	}
	s.eachHeated(region, func(heated, heat int) {
		lane := s.rank[heated] - s.finished[i]
		w, one := lane/lanesPerWord, uint64(1)<<(lane%lanesPerWord*laneBits)
		if toCome[heated] -= MaxClicks * heat; w >= len(t.heat) {
			return // only a later region reaches past the window, where no heat is yet
		}
		t.heat[w] += uint64(heat) * one
		t.lift[w] -= uint64(max(PerfectHeat-toCome[heated], 0)) * one
		if toCome[heated] == 0 {
			t.finishing[w] |= one
		}
	})
	return t
}

// markDead sets the exits of the states in which no number of clicks suits the step's region.
func (t *step[W]) markDead(states []W, exits []uint8) {
	const tops, burn = laneTop * laneOnes, (laneTop - BurningHeat) * laneOnes
	for i := range states {
		var faults0, faults1, faults2 uint64
		for w := range len(t.lift) {
			none, lift := states[i][w], t.lift[w]
			one := none + t.heat[w]
			two := one + t.heat[w]
			faults0 |= ^(none + lift)
			faults1 |= (one + burn) | ^(one + lift)
			faults2 |= (two + burn) | ^(two + lift)
		}
		exits[i] |= uint8(1 - (isZero(faults0&tops) | isZero(faults1&tops) | isZero(faults2&tops)))
	}
}

// markExits fills in the exits of some states, and counts the allowed ones. A state that is marked dead has none.
func (t *step[W]) markExits(states []W, exits []uint8, edges *[choices]int) {
	const tops, burn = laneTop * laneOnes, (laneTop - BurningHeat) * laneOnes
	var byExit [allAllowed + 1]int
	for i := range states {
		var faults0, faults1, faults2, oddIfEven, oddIfOne uint64
		for w := range len(t.lift) {
			none, lift := states[i][w], t.lift[w]
			one := none + t.heat[w]
			two := one + t.heat[w]
			faults0 |= ^(none + lift)
			faults1 |= (one + burn) | ^(one + lift)
			faults2 |= (two + burn) | ^(two + lift)
			oddIfEven |= none & t.finishing[w]
			oddIfOne |= one & t.finishing[w]
		}
		exit := (isZero(faults0&tops) | isZero(faults1&tops)<<1 | isZero(faults2&tops)<<2) & t.open & (uint64(exits[i]) - 1)
		even := isZero(oddIfEven)*0b101 | isZero(oddIfOne)<<1
		exits[i] = uint8(exit*allowed | exit&even*exact)
		byExit[exit&allAllowed]++
	}
	for exit, count := range byExit {
		for clicks := range choices {
			edges[clicks] += exit >> clicks & 1 * count
		}
	}
}

func isZero(x uint64) (one uint64) {
	if x == 0 {
		one = 1
	}
	return one
}

// follow writes where the clicks lead from each state that allows them, and
// returns how many do. It may spoil one more place of the run.
func (t *step[W]) follow(states []W, exits []uint8, clicks int, run []W) (n int) {
	var heat W
	for w := range len(heat) {
		heat[w] = t.heat[w] * uint64(clicks)
	}
	shift, bit := t.shift%64, uint(clicks)%8
	states = states[:len(exits)]
	for i, exit := range exits {
		source, target := &states[i], &run[n]
		top := len(heat) - 1
		above := (*source)[top] + heat[top]
		(*target)[top] = above >> shift
		for w := top - 1; w >= 0; w-- {
			sum := (*source)[w] + heat[w]
			(*target)[w] = sum>>shift | above<<1<<(63-shift)
			above = sum
		}
		n += int(exit >> bit & allowed)
	}
	if words := int(t.shift / 64); words > 0 {
		dropWords(run[:n], words)
	}
	return n
}

// dropWords shifts out whole words, for a step that finishes many regions at once.
func dropWords[W window](run []W, words int) {
	for i, whole := range run {
		var rest W
		for w := words; w < len(whole); w++ {
			rest[w-words] = whole[w]
		}
		run[i] = rest
	}
}

// merge writes the different windows of a layer's runs over next, in order,
// and its turns over turns.
func merge[W window](ctx context.Context, l *layer, runs, next []W, turns []uint8) ([]W, error) {
	m := merger[W]{runs: runs, next: next, last: -1}
	m.heads, _ = l.runs()
	for clicks, start := range m.heads {
		end := &runs[start+l.edges[clicks]]
		(*end)[len(*end)-1] = ^uint64(0) // above every real window
	}
	err := inBatches(ctx, len(turns), func(from, to int) { l.turns += m.take(turns[from:to]) })
	return next[:m.last+1], err
}

type merger[W window] struct {
	runs, next []W
	heads      [choices]int
	last       int // the newest window of next
}

// take fills in turns until the runs end, and returns how many it made. In a
// turn, every run whose head is the lowest moves on.
func (m *merger[W]) take(turns []uint8) int {
	runs, next, last := m.runs, m.next, m.last
	i, j, k := m.heads[0], m.heads[1], m.heads[2]
	made := 0
	for ; made < len(turns); made++ {
		a, b, c := &runs[i], &runs[j], &runs[k]
		var least W
		lower(&least, a, b)
		lower(&least, &least, c)
		if least[len(least)-1] == ^uint64(0) {
			break
		}
		fresh := uint64(1)
		if last >= 0 {
			fresh -= same(&least, &next[last])
		}
		last += int(fresh)
		next[last] = least
		inA, inB, inC := same(a, &least), same(b, &least), same(c, &least)
		i, j, k = i+int(inA), j+int(inB), k+int(inC)
		turns[made] = uint8(inA | inB<<1 | inC<<2 | fresh*newTarget)
	}
	m.heads, m.last = [choices]int{i, j, k}, last
	return made
}

func lower[W window](least, a, b *W) {
	var below uint64
	for w := range len(*a) {
		_, below = bits.Sub64((*a)[w], (*b)[w], below)
	}
	for w := range len(*a) {
		(*least)[w] = (*b)[w] ^ ((*a)[w]^(*b)[w])&-below
	}
}

func same[W window](a, b *W) uint64 {
	var differences uint64
	for w := range len(*a) {
		differences |= (*a)[w] ^ (*b)[w]
	}
	return isZero(differences)
}
