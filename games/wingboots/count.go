package wingboots

import (
	"context"
	"math/big"
)

// countMemory bounds the bytes that count holds. It has three numbers for each
// elite, and no count passes 2^elites, the number of sets of elites.
func (a *act) countMemory() int64 {
	const overhead = 96
	n := int64(len(a.elites) + 1)
	return 3 * n * (overhead + n/8)
}

// count sends the number of ways to reach each state forward, a row at a time.
// It does arithmetic only for states that lie on an option.
func (p *plan) count(ctx context.Context) (*big.Int, error) {
	total, one := new(big.Int), big.NewInt(1)
	ways, waysAfterJump := make([]big.Int, len(p.elites)), make([]big.Int, len(p.elites))
	// jumping[n] sums the ways that leave lower floors for a route of length n.
	jumping := make([]big.Int, p.length+1)

	for spend := len(p.table) - 1; spend >= 0; spend-- {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		row := p.table[spend]
		for e := p.first; e < p.end; e++ {
			if row[e] == exactCell(p.length) {
				ways[e].Add(&ways[e], one)
			}
		}
		for floor := range len(p.floors) - 1 {
			first, end := p.floors[floor], p.floors[floor+1]
			for e := first; e < end && spend > 0; e++ {
				if c := p.table[spend-1][e]; c.exact() && c.length() < p.length {
					waysAfterJump[e].Add(&waysAfterJump[e], &jumping[c.length()])
				}
			}
			for e := first; e < end; e++ {
				if ways[e].Sign() == 0 {
					continue
				}
				rest := row[e].length() - 1
				if rest == 0 {
					total.Add(total, &ways[e])
				}
				jumping[rest].Add(&jumping[rest], &ways[e])
				for _, to := range p.links[e] {
					if row[to] == exactCell(rest) {
						ways[to].Add(&ways[to], &ways[e])
					}
					if spend > 0 && p.table[spend-1][to] == exactCell(rest) {
						// It will be among the landings, but a linked step is no jump.
						waysAfterJump[to].Sub(&waysAfterJump[to], &ways[e])
					}
				}
			}
		}
		ways, waysAfterJump = waysAfterJump, ways
		zero(waysAfterJump)
		zero(jumping)
	}
	return total, nil
}

// zero clears numbers but keeps their memory.
func zero(numbers []big.Int) {
	for i := range numbers {
		numbers[i].SetUint64(0)
	}
}
