package heatmap

import (
	"cmp"
	"context"

	"hintline/solvers"
)

// A graph holds the states that lie on a solution. Each path from the one node
// of its first level to the end is a solution.
type graph struct {
	levels []level // nil if there is no solution
	swept  int     // how many states the sweep met
}

// A level is the nodes at which one region's clicks are decided.
type level struct {
	region int
	nodes  []node
}

type node struct {
	next  [choices]int32 // by clicks: a node of the next level, from 1, or 0
	exits uint8
}

// buildGraph finds the solutions that have at least the clicks made.
func buildGraph(ctx context.Context, budget *solvers.Budget, warms [][]int, made []int) (graph, error) {
	order, err := sweepOrder(ctx, warms)
	if err != nil {
		return graph{}, err
	}
	refund := budget.Scope()
	layers, err := sweep(ctx, budget, newSchedule(warms, order), made)
	if err != nil || layers == nil {
		refund()
		return graph{}, err
	}
	g := graph{levels: make([]level, len(layers))}
	p := pruner{budget: budget}
	if p.ids, err = solvers.Make[int32](budget, 1); err != nil {
		return graph{}, err
	}
	p.ids[0] = 1
	for i := len(layers) - 1; i >= 0; i-- {
		if g.levels[i], err = p.prune(ctx, &layers[i]); err != nil {
			return graph{}, err
		}
		g.swept += len(p.ids)
		solvers.Free(budget, layers[i].exits)
		solvers.Free(budget, layers[i].packed)
		layers[i] = layer{}
	}
	solvers.Free(budget, p.ids)
	solvers.Free(budget, p.targets)
	solvers.Free(budget, p.nodes)
	return g, nil
}

// A pruner turns layers into levels, from the last to the first.
type pruner struct {
	budget  *solvers.Budget
	ids     []int32 // the node that each state of the last layer pruned became, or 0
	targets []int32 // laid out as a layer's runs: the node that each edge leads to, or 0
	nodes   []node
}

// prune redoes a layer's merge, and makes nodes of the states that lead to one.
func (p *pruner) prune(ctx context.Context, l *layer) (_ level, err error) {
	starts, size := l.runs()
	if err = resize(p.budget, &p.targets, size); err != nil {
		return level{}, err
	}
	heads, target, live := starts, -1, 0
	err = inBatches(ctx, l.turns, func(from, to int) {
		var more int
		target, more = p.redoMerge(l.packed[from/2:], to-from, &heads, target)
		live += more
	})
	if err = cmp.Or(err, resize(p.budget, &p.ids, len(l.exits)), resize(p.budget, &p.nodes, min(len(l.exits), choices*live)+1)); err != nil {
		return level{}, err
	}
	kept := 0
	err = inBatches(ctx, len(l.exits), func(from, to int) { kept = p.gather(l.exits[from:to], p.ids[from:to], &starts, kept) })
	if err != nil {
		return level{}, err
	}
	nodes, err := solvers.Make[node](p.budget, kept)
	copy(nodes, p.nodes)
	return level{l.region, nodes}, err
}

// redoMerge fills in targets, and counts the turns that lead to a node. A run that
// does not move on is written too, and then written over.
func (p *pruner) redoMerge(packed []uint8, turns int, heads *[choices]int, target int) (lastTarget, live int) {
	ids, targets := p.ids, p.targets
	i, j, k := heads[0], heads[1], heads[2]
	for n := range uint(turns) {
		turn := packed[n/2] >> (n % 2 * 4) & 0xf
		target += int(turn / newTarget)
		id := ids[target]
		targets[i], targets[j], targets[k] = id, id, id
		i, j, k = i+int(turn&1), j+int(turn>>1&1), k+int(turn>>2&1)
		live += isNode(id)
	}
	*heads = [choices]int{i, j, k}
	return target, live
}

// gather adds to the nodes kept so far, notes the states' ids, and returns the new number of nodes.
func (p *pruner) gather(exits []uint8, ids []int32, heads *[choices]int, kept int) int {
	targets, nodes := p.targets, p.nodes
	i, j, k := heads[0], heads[1], heads[2]
	for s, exit := range exits {
		none, one, two := int32(exit&1), int32(exit>>1&1), int32(exit>>2&1)
		a, b, c := targets[i]*none, targets[j]*one, targets[k]*two
		i, j, k = i+int(none), j+int(one), k+int(two)
		n, live := &nodes[kept], isNode(a|b|c)
		n.next[0], n.next[1], n.next[2], n.exits = a, b, c, exit
		kept += live
		ids[s] = int32(kept * live)
	}
	*heads = [choices]int{i, j, k}
	return kept
}

func isNode(id int32) int { return int(uint32(-id) >> 31) }

// row returns row i of a flat table.
func row[T any](table []T, i, width int) []T { return table[i*width : (i+1)*width] }
