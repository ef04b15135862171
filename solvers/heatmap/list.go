package heatmap

import (
	"context"
	"iter"
	"slices"

	"hintline/solvers"
)

// A weight is some regions' clicks, packed so that weights compare in the
// printed order: the total in the highest bits, then two bits for each region
// from the first. Weights of different regions add word by word, with no carry.
type weight []uint64

const totalBits = 16

func weightWords(regions int) int { return (totalBits + 2*regions + 63) / 64 }

func fieldOf(region int) (word, shift int) {
	offset := totalBits + 2*region
	return offset / 64, 62 - offset%64
}

func (w weight) add(region, clicks int) {
	word, shift := fieldOf(region)
	w[word] += uint64(clicks) << shift
	w[0] += uint64(clicks) << (64 - totalBits)
}

func (w weight) clicks(region int) int {
	word, shift := fieldOf(region)
	return int(w[word] >> shift & 3)
}

func (w weight) byRegion(regions int) []int {
	clicks := make([]int, regions)
	for region := range clicks {
		clicks[region] = w.clicks(region)
	}
	return clicks
}

func (w weight) total() int { return int(w[0] >> (64 - totalBits)) }

// A ranking is a graph with the lightest way from each node to the end.
type ranking struct {
	levels   []level
	words    int // in a weight
	budget   *solvers.Budget
	lightest [][]uint64 // by level, a weight for each id; the last level is the end. Some may be nil
}

// largeLevel is the most nodes of a level whose weights are always kept. Of
// larger ones every other is dropped, and worked out when it is needed.
const largeLevel = 1 << 15

// noWay begins the weight of id 0. It is above any real one, and cannot overflow.
const noWay = 1 << 63

func (g graph) rank(ctx context.Context, budget *solvers.Budget) (_ *ranking, err error) {
	regions := len(g.levels)
	r := &ranking{levels: g.levels, budget: budget, words: weightWords(regions), lightest: make([][]uint64, regions+1)}
	r.lightest[regions] = make([]uint64, 2*r.words)
	click := make(weight, r.words)
	for i, l := range slices.Backward(g.levels) {
		if r.lightest[i], err = solvers.Make[uint64](budget, (len(l.nodes)+1)*r.words); err != nil {
			return nil, err
		}
		r.from(i+1, 0)[0] = noWay
		clear(click)
		click.add(l.region, 1)
		err := inBatches(ctx, len(l.nodes), func(from, to int) {
			weigh(l.nodes[from:to], click, r.lightest[i+1], r.lightest[i][(from+1)*r.words:])
		})
		if err != nil {
			return nil, err
		}
		if i%2 == 1 && i+1 < regions && len(g.levels[i+1].nodes) > largeLevel {
			solvers.Free(budget, r.lightest[i+1])
			r.lightest[i+1] = nil
		}
	}
	return r, nil
}

// weigh writes the lightest way from each node, given those from the level below.
func weigh(nodes []node, click weight, below, ways []uint64) {
	words := len(click)
	for i := range nodes {
		next := &nodes[i].next
		a, b, c := int(next[0])*words, int(next[1])*words, int(next[2])*words
		// Word by word, a way that is not the least drops out, by becoming all ones.
		var outA, outB, outC uint64
		for w, once := range click {
			wayA, wayB, wayC := below[a+w]|outA, (below[b+w]+once)|outB, (below[c+w]+2*once)|outC
			least := min(wayA, wayB, wayC)
			ways[i*words+w] = least
			outA, outB, outC = isZero(wayA^least)-1, isZero(wayB^least)-1, isZero(wayC^least)-1
		}
	}
}

func (r *ranking) from(level int, id int32) weight {
	if r.lightest[level] != nil {
		return row(r.lightest[level], int(id), r.words)
	}
	click, way := make(weight, r.words), make(weight, r.words)
	click.add(r.levels[level].region, 1)
	weigh(r.levels[level].nodes[id-1:id], click, r.lightest[level+1], way)
	return way
}

// Solutions lists each solution's clicks by region, with any already made: the fewest in all
// first, and then in ascending order. A long list may end with solvers.ErrOutOfMemory.
func (result *Result) Solutions() iter.Seq2[[]int, error] {
	// These are the graph's shortest paths. A queued path has its choices fixed up to some node,
	// and goes the lightest way from there. Taking it queues each way of turning off later.
	return func(yield func([]int, error) bool) {
		r := result.ranking
		if r == nil {
			return
		}
		queue := queue{width: r.words + 1} // a weight, then its level and node
		defer func() { solvers.Free(r.budget, queue.rows) }()
		path, turn := make(weight, queue.width), make(weight, queue.width)
		copy(path, r.from(0, 1))
		path[r.words] = 1
		for yield(path.byRegion(len(r.levels)), nil) {
			id := int32(path[r.words])
			for i := int(path[r.words] >> 32); i < len(r.levels); i++ {
				region, node := r.levels[i].region, r.levels[i].nodes[id-1]
				taken := path.clicks(region)
				for clicks, next := range node.next {
					if next == 0 || clicks == taken {
						continue
					}
					old, rest := r.from(i, id), r.from(i+1, next)
					for w := range r.words {
						turn[w] = path[w] - old[w] + rest[w]
					}
					turn.add(region, clicks)
					turn[r.words] = uint64(i+1)<<32 | uint64(next)
					if err := queue.push(r.budget, turn); err != nil {
						yield(nil, err)
						return
					}
				}
				id = node.next[taken]
			}
			if !queue.pop(path) {
				return
			}
		}
	}
}

// A queue is a binary heap of rows in one flat table, which a budget can count.
type queue struct {
	width int
	rows  []uint64
}

func (q *queue) row(i int) []uint64 { return row(q.rows, i, q.width) }

func (q *queue) push(budget *solvers.Budget, item []uint64) error {
	rows, err := solvers.Grow(budget, q.rows, q.width)
	if err != nil {
		return err
	}
	hole := len(rows) / q.width
	q.rows = rows[:len(rows)+q.width]
	for ; hole > 0 && slices.Compare(item, q.row((hole-1)/2)) < 0; hole = (hole - 1) / 2 {
		copy(q.row(hole), q.row((hole-1)/2))
	}
	copy(q.row(hole), item)
	return nil
}

// pop moves the least row into out, and reports whether there was one.
func (q *queue) pop(out []uint64) bool {
	if len(q.rows) == 0 {
		return false
	}
	copy(out, q.row(0))
	last, hole := len(q.rows)/q.width-1, 0
	for child := 1; child < last; child = 2*hole + 1 {
		if child+1 < last && slices.Compare(q.row(child+1), q.row(child)) < 0 {
			child++
		}
		if slices.Compare(q.row(last), q.row(child)) < 0 {
			break
		}
		copy(q.row(hole), q.row(child))
		hole = child
	}
	copy(q.row(hole), q.row(last))
	q.rows = q.rows[:last*q.width]
	return true
}
