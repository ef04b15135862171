package voltorb

import (
	"cmp"
	"slices"
)

// searchBudget is how many boards the search for the best risk may look at. It counts
// work and not time, so that a position always gets the same advice.
const searchBudget = 300_000

// A search finds what sets of boards are worth: the weight of those that best play clears.
type search struct {
	budget int
	worths map[board]float64 // by the cards on which a set's boards agree, which define the set
}

// bestRisk chooses among boards that have no safe card left to flip.
func bestRisk(boards []board, budget int) *Risk {
	s, cards := search{budget, map[board]float64{}}, summarise(boards)
	risks := risksOf(boards, cards.risky)
	cell, worth := s.choose(boards, risks)
	if s.budget < 0 {
		return &Risk{Cell: risks[0].cell}
	}
	return &Risk{Cell: cell, Best: true, Win: worth / weightOf(boards)}
}

func (s *search) worth(boards []board) float64 {
	if s.budget -= len(boards); len(boards) <= 1 || s.budget < 0 {
		return weightOf(boards)
	}
	cards := summarise(boards)
	worth, known := s.worths[cards.agreed]
	switch {
	case known:
		return worth
	case cards.telling != 0: // a safe card costs nothing, so it comes first
		worth = s.flip(boards, cards.telling.first())
	case cards.risky == 0: // every multiplier is known
		worth = weightOf(boards)
	default:
		_, worth = s.choose(boards, risksOf(boards, cards.risky))
	}
	s.worths[cards.agreed] = worth
	return worth
}

// choose tries the safest cards first, and stops at one whose surviving boards could not beat the best.
func (s *search) choose(boards []board, risks []risk) (best Cell, most float64) {
	const rounding = 1 + 1e-9
	for _, r := range risks {
		if r.surviving <= most*rounding || s.budget < 0 {
			break
		}
		if worth := s.flip(boards, r.cell); worth > most*rounding {
			best, most = r.cell, worth
		}
	}
	return best, most
}

// flip sums what the boards are worth where a cell turns out to be a 1, a 2 and a 3.
func (s *search) flip(boards []board, cell Cell) (worth float64) {
	rest := boards
	for card := One; card <= Three; card++ {
		n := 0
		for i, b := range rest {
			if b.card(cell) == card {
				rest[n], rest[i] = b, rest[n]
				n++
			}
		}
		worth, rest = worth+s.worth(rest[:n]), rest[n:]
	}
	return worth
}

// A summary sorts the cells of a set of boards.
type summary struct {
	agreed  board   // the numbers that are the same on every board, with all other cells as its voltorbs
	telling cellSet // safe, and not the same on every board
	risky   cellSet // may be a Voltorb, and may be a multiplier
}

func summarise(boards []board) summary {
	var some board
	every := board{twos: allCells, threes: allCells}
	for _, b := range boards {
		some.voltorbs, some.twos, some.threes = some.voltorbs|b.voltorbs, some.twos|b.twos, some.threes|b.threes
		every.twos, every.threes = every.twos&b.twos, every.threes&b.threes
	}
	telling := (some.twos ^ every.twos | some.threes ^ every.threes) &^ some.voltorbs
	every.voltorbs = some.voltorbs | telling
	return summary{every, telling, some.voltorbs & (some.twos | some.threes)}
}

type risk struct {
	cell      Cell
	surviving float64 // the weight of the boards that have no Voltorb there
}

// risksOf lists some cells, the safest first.
func risksOf(boards []board, cells cellSet) (risks []risk) {
	for ; cells != 0; cells &= cells - 1 {
		r := risk{cell: cells.first()}
		for _, b := range boards {
			r.surviving += b.weight * float64(^b.voltorbs>>r.cell&1)
		}
		risks = append(risks, r)
	}
	slices.SortStableFunc(risks, func(a, b risk) int { return cmp.Compare(b.surviving, a.surviving) })
	return risks
}
