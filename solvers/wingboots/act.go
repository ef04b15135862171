// Package wingboots plans routes through the most elites in Slay the Spire.
//
// A route visits elites on rising floors. Its first elite and every step along
// a link are free; any other step is a jump, and costs one Wing Boots charge.
// The best routes are the longest ones within the charges.
//
// A state is (elite, charges to spend). Dynamic programming gives each state's
// longest route, and marks the state as exact if some route of that length
// spends every charge. The rest of a best route is always such a route for the
// charges that it spends, or a longer one could replace it. So the best routes
// are exactly the walks through exact states: they are counted without being
// listed, and listed in order with no dead ends. Jumps are handled a floor at a
// time, less the links, so the cost is charges × (elites + links) steps.
package wingboots

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hintline/solvers"
)

// The limits of an act.
const (
	MaxCharges = 1_000
	MaxElites  = 5_000
	MaxLinks   = 200_000
	MaxNumber  = 1_000_000 // of a floor or a node
)

// An Elite is a fight on the map. Its node tells it from the others on its floor.
type Elite struct{ Floor, Node int }

func (e Elite) String() string { return strconv.Itoa(e.Floor) + "." + strconv.Itoa(e.Node) }

func compareElites(a, b Elite) int { return cmp.Or(a.Floor-b.Floor, a.Node-b.Node) }

// An Act is a puzzle: the elites, the links between them, and the charges. It never changes.
type Act struct {
	charges int
	elites  []Elite // by floor and node
	links   [][]int // for each elite, the indexes of those that it reaches, ascending
	floors  []int   // floor i holds the elites from floors[i] up to floors[i+1]
}

// New returns the act in which each key reaches the elites listed for it without a charge.
// An elite that is only in a list exists too. The error is a *solvers.InputError.
func New(charges int, links map[Elite][]Elite) (*Act, error) {
	index := map[Elite]int{}
	for from, list := range links {
		index[from] = 0
		for _, to := range list {
			index[to] = 0
		}
	}
	if charges < 0 || charges > MaxCharges || len(index) > MaxElites {
		return nil, solvers.Invalid("an act has from 0 to 1,000 charges, and at most 5,000 elites")
	}
	a := &Act{charges: charges, elites: slices.SortedFunc(maps.Keys(index), compareElites)}
	for i, e := range a.elites {
		if min(e.Floor, e.Node) < 0 || max(e.Floor, e.Node) > MaxNumber {
			return nil, solvers.Invalid("in %v, a floor or node must be from 0 to 1,000,000", e)
		}
		if index[e] = i; i == 0 || e.Floor != a.elites[i-1].Floor {
			a.floors = append(a.floors, i)
		}
	}
	a.floors = append(a.floors, len(a.elites))
	for _, from := range a.elites {
		var list []int
		for _, to := range links[from] {
			if to.Floor <= from.Floor {
				return nil, solvers.Invalid("the link %v-%v must go to a higher floor", from, to)
			}
			list = append(list, index[to])
		}
		slices.Sort(list)
		a.links = append(a.links, slices.Compact(list))
	}
	if a.NumLinks() > MaxLinks {
		return nil, solvers.Invalid("the links pass the limit of 200,000")
	}
	return a, nil
}

// Parse reads an act such as "1 6.0-8.0 8.0 9.1": the charges, then each elite as floor.node,
// with a dash before each elite that it reaches. The error is a *solvers.InputError.
func Parse(text string) (*Act, error) {
	words, links := strings.Split(text, " "), map[Elite][]Elite{}
	charges, err := strconv.ParseUint(words[0], 10, 31)
	if err != nil {
		return nil, solvers.Invalid("%s is not a number of charges", solvers.Quote(words[0]))
	}
	for _, word := range words[1:] {
		var elites []Elite
		for name := range strings.SplitSeq(word, "-") {
			before, after, _ := strings.Cut(name, ".")
			floor, floorErr := strconv.ParseUint(before, 10, 31)
			node, nodeErr := strconv.ParseUint(after, 10, 31)
			if floorErr != nil || nodeErr != nil {
				return nil, solvers.Invalid("in %s, an elite must be floor.node, such as 5.1", solvers.Quote(word))
			}
			elites = append(elites, Elite{int(floor), int(node)})
		}
		links[elites[0]] = append(links[elites[0]], elites[1:]...)
	}
	return New(int(charges), links)
}

// String returns the canonical text, which Parse reads.
func (a *Act) String() string {
	out := []byte(strconv.Itoa(a.charges))
	for i, e := range a.elites {
		out = append(append(out, ' '), e.String()...)
		for _, to := range a.links[i] {
			out = append(append(out, '-'), a.elites[to].String()...)
		}
	}
	return string(out)
}

// Charges returns how many jumps a route may make.
func (a *Act) Charges() int { return a.charges }

// Elites returns the elites, by floor and node.
func (a *Act) Elites() []Elite { return slices.Clone(a.elites) }

// Links returns the elites that one reaches without a charge, by floor and node.
func (a *Act) Links(from Elite) (links []Elite) {
	if i, found := a.index(from); found {
		for _, to := range a.links[i] {
			links = append(links, a.elites[to])
		}
	}
	return links
}

// NumLinks returns how many links the act has.
func (a *Act) NumLinks() (n int) {
	for _, list := range a.links {
		n += len(list)
	}
	return n
}

func (a *Act) index(e Elite) (int, bool) { return slices.BinarySearchFunc(a.elites, e, compareElites) }
