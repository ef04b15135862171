package wingboots

import (
	"context"
	"math/big"

	"hintline/solvers"
)

// Count returns how many best routes there are, without listing them.
//
// It sends the number of ways to reach each state forward, a row of the table
// at a time, and does arithmetic only for states that lie on a best route.
func (p *Plan) Count(ctx context.Context) (*big.Int, error) {
	if p.length == 0 {
		return big.NewInt(1), nil
	}
	// There are three numbers for each elite, and none passes 2^elites, the number of sets of elites.
	const overhead = 96
	budget, n := solvers.BudgetOf(ctx), int64(len(p.act.elites)+1)
	defer budget.Scope()()
	if err := budget.Charge(3 * n * (overhead + n/8)); err != nil {
		return nil, err
	}
	total, one := new(big.Int), big.NewInt(1)
	ways, waysAfterJump := make([]big.Int, len(p.act.elites)), make([]big.Int, len(p.act.elites))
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
		for floor := range len(p.act.floors) - 1 {
			first, end := p.act.floors[floor], p.act.floors[floor+1]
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
				for _, to := range p.act.links[e] {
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
