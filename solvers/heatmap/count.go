package heatmap

import (
	"context"
	"math/big"
	"math/bits"
	"slices"

	"hintline/solvers"
)

// pathCounts holds a number for each node of a level, by id, so the first is
// 0. They are stored digit by digit, lowest first, in only as many as they need.
type pathCounts struct {
	digits []uint64
	ids    int
}

// digitBits leaves room in a word for the sum of three digits and a carry.
const digitBits = 62

func (c pathCounts) width() int { return len(c.digits) / c.ids }

// count returns the number of paths whose every edge is of a kind: allowed for
// the acceptable solutions, or exact for the perfect ones.
func (g graph) count(ctx context.Context, budget *solvers.Budget, kind uint8) (_ *big.Int, err error) {
	total := new(big.Int)
	if g.levels == nil {
		return total, nil
	}
	defer budget.Scope()()
	var here pathCounts
	below := pathCounts{ids: 2}
	if below.digits, err = solvers.Make[uint64](budget, below.ids); err != nil {
		return nil, err
	}
	below.digits[1] = 1
	for i := len(g.levels) - 1; i >= 0 && below.width() > 0; i-- {
		nodes, width := g.levels[i].nodes, below.width()
		here.ids = len(nodes) + 1
		if err = resize(budget, &here.digits, (width+1)*here.ids); err != nil {
			return nil, err
		}
		clear(row(here.digits, 0, here.ids))
		for d := range width {
			sums, carries := row(here.digits, d, here.ids), row(here.digits, d+1, here.ids)
			carries[0] = 0
			err := inBatches(ctx, len(nodes), func(from, to int) {
				addDigit(nodes[from:to], kind, row(below.digits, d, below.ids), sums[from+1:], carries[from+1:])
			})
			if err != nil {
				return nil, err
			}
		}
		for ; width >= 0 && !slices.ContainsFunc(row(here.digits, width, here.ids), func(digit uint64) bool { return digit != 0 }); width-- {
			here.digits = here.digits[:width*here.ids]
		}
		below, here = here, below
	}
	for d := below.width() - 1; d >= 0; d-- {
		total.Lsh(total, digitBits).Add(total, new(big.Int).SetUint64(row(below.digits, d, below.ids)[1]))
	}
	return total, nil
}

// addDigit adds one digit of the counts below each node to its sum, and sets its carry.
func addDigit(nodes []node, kind uint8, below, sums, carries []uint64) {
	shift := bits.TrailingZeros8(kind) % 8
	sums, carries = sums[:len(nodes)], carries[:len(nodes)]
	for i := range nodes {
		n := &nodes[i]
		open := uint64(n.exits >> shift)
		sum := sums[i] + below[n.next[0]]*(open&1) + below[n.next[1]]*(open>>1&1) + below[n.next[2]]*(open>>2&1)
		sums[i], carries[i] = sum%(1<<digitBits), sum>>digitBits
	}
}
