package heatmap

import (
	"context"
	"math/big"
	"math/bits"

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
	layers, err := sweep(ctx, budget, newSchedule(warms, order), made)
	if err != nil || layers == nil {
		return graph{}, err
	}
	g := graph{levels: make([]level, len(layers))}
	ids, err := solvers.Make[int32](budget, 1)
	if err != nil {
		return graph{}, err
	}
	ids[0] = 1
	var spare []int32
	for i := len(layers) - 1; i >= 0; i-- {
		if spare, err = resize(budget, spare, len(layers[i].exits)); err != nil {
			return graph{}, err
		}
		if g.levels[i], err = layers[i].prune(ctx, budget, ids, spare); err != nil {
			return graph{}, err
		}
		g.swept += len(spare)
		ids, spare = spare, ids
		freeLayers(budget, layers[i:i+1])
	}
	solvers.Free(budget, ids)
	solvers.Free(budget, spare)
	return g, nil
}

// prune replays a layer's merge. Given the node that each target became, or 0,
// it makes nodes of the states that lead to one, and notes them in sourceIDs.
func (l *layer) prune(ctx context.Context, budget *solvers.Budget, targetIDs, sourceIDs []int32) (level, error) {
	clear(sourceIDs)
	var nodes []node
	var cursors [choices]int
	target := -1
	for e, edge := range l.edges {
		if e%checkEvery == 0 && ctx.Err() != nil {
			return level{}, ctx.Err()
		}
		clicks := int(edge % newTarget)
		target += int(edge / newTarget)
		source := l.nextSource(clicks, cursors[clicks])
		cursors[clicks] = source + 1
		if targetIDs[target] == 0 {
			continue
		}
		if sourceIDs[source] == 0 {
			var err error
			if nodes, err = solvers.Grow(budget, nodes, 1); err != nil {
				return level{}, err
			}
			nodes = append(nodes, node{exits: l.exits[source]})
			sourceIDs[source] = int32(len(nodes))
		}
		nodes[sourceIDs[source]-1].next[clicks] = targetIDs[target]
	}
	return level{l.region, nodes}, nil
}

func (g graph) free(budget *solvers.Budget) {
	for _, l := range g.levels {
		solvers.Free(budget, l.nodes)
	}
}

// count returns the number of paths whose every edge is of a kind: allowed for
// the acceptable solutions, or exact for the perfect ones.
func (g graph) count(ctx context.Context, budget *solvers.Budget, kind uint8) (*big.Int, error) {
	if g.levels == nil {
		return new(big.Int), nil
	}
	words := 2*len(g.levels)/bits.UintSize + 1 // a level multiplies the paths by less than 4
	below, err := solvers.Make[big.Word](budget, words)
	if err != nil {
		return nil, err
	}
	below[0] = 1
	var paths []big.Word
	for i := len(g.levels) - 1; i >= 0; i-- {
		nodes := g.levels[i].nodes
		if paths, err = resize(budget, paths, len(nodes)*words); err != nil {
			return nil, err
		}
		clear(paths)
		for n, node := range nodes {
			if n%checkEvery == 0 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			for clicks, next := range node.next {
				if next != 0 && node.exits&(kind<<clicks) != 0 {
					addTo(row(paths, n, words), row(below, int(next-1), words))
				}
			}
		}
		below, paths = paths, below
	}
	solvers.Free(budget, below)
	solvers.Free(budget, paths)
	return new(big.Int).Set(new(big.Int).SetBits(below)), nil
}

func addTo(sum, more []big.Word) {
	var word, carry uint
	for w := range sum {
		word, carry = bits.Add(uint(sum[w]), uint(more[w]), carry)
		sum[w] = big.Word(word)
	}
}

// row returns row i of a flat table.
func row[T any](table []T, i, width int) []T { return table[i*width : (i+1)*width] }
