package voltorb

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

// deal deals a board as the game does, by rules written apart from the solver's.
func deal(random *rand.Rand, level int) (p Puzzle, cards State) {
	t := boardTypes()[10*(level-1)+random.IntN(10)]
	for dealt := false; !dealt; dealt = plainAccepts(t, cards) {
		for i, cell := range random.Perm(len(cards)) {
			switch {
			case i < t.Voltorbs:
				cards[cell] = Voltorb
			case i < t.Voltorbs+t.Twos:
				cards[cell] = Two
			case i < t.Voltorbs+t.Twos+t.Threes:
				cards[cell] = Three
			default:
				cards[cell] = One
			}
		}
	}
	p = cluesOf(cards)
	p.Level = level
	return p, cards
}

func cluesOf(cards State) (p Puzzle) {
	for cell, card := range cards {
		for _, clue := range []*Clue{&p.Rows[cell/Side], &p.Columns[cell%Side]} {
			if card == Voltorb {
				clue.Voltorbs++
			} else {
				clue.Points += int(card)
			}
		}
	}
	return p
}

func plainAccepts(t boardType, cards State) bool {
	var counts [Voltorb + 1]int
	for _, card := range cards {
		counts[card]++
	}
	if counts[Voltorb] != t.Voltorbs || counts[Two] != t.Twos || counts[Three] != t.Threes {
		return false
	}
	var inRow, inColumn [Side]int
	p, free := cluesOf(cards), 0
	for cell, card := range cards {
		row, column := cell/Side, cell%Side
		if (card == Two || card == Three) && (p.Rows[row].Voltorbs == 0 || p.Columns[column].Voltorbs == 0) {
			free, inRow[row], inColumn[column] = free+1, inRow[row]+1, inColumn[column]+1
			if max(inRow[row], inColumn[column]) > t.MostFreeInLine {
				return false
			}
		}
	}
	return free <= t.MostFree
}

func choose(n, k int) int64 {
	if k < 0 || k > n {
		return 0
	}
	ways := int64(1)
	for i := range k {
		ways = ways * int64(n-i) / int64(i+1)
	}
	return ways
}

// Whether a cell is free depends only on how many rows and columns have a Voltorb. So this
// counts, for each such block, the layouts that leave none of its lines empty, the allowed
// sets of free multipliers outside it, and the places and labels of the other multipliers.
func TestTheCountsOfAcceptedBoards(t *testing.T) {
	if len(boardTypes()) != 10*Levels {
		t.Fatalf("there are %d types", len(boardTypes()))
	}
	for _, bt := range boardTypes() {
		var accepted int64
		for rows := 1; rows <= Side; rows++ {
			for columns := 1; columns <= Side; columns++ {
				layouts := choose(Side, rows) * choose(Side, columns) * coveringLayouts(rows, columns, bt.Voltorbs)
				if layouts == 0 {
					continue
				}
				for free, sets := range freeSets(rows, columns, bt) {
					accepted += layouts * sets * choose(rows*columns-bt.Voltorbs, bt.Twos+bt.Threes-free) * choose(bt.Twos+bt.Threes, bt.Twos)
				}
			}
		}
		if accepted != bt.Accepted {
			t.Errorf("%+v: counted %d", bt, accepted)
		}
	}
}

// coveringLayouts counts by inclusion and exclusion.
func coveringLayouts(rows, columns, voltorbs int) (layouts int64) {
	for r := range rows + 1 {
		for c := range columns + 1 {
			layouts += int64(1-(r+c)%2*2) * choose(rows, r) * choose(columns, c) * choose((rows-r)*(columns-c), voltorbs)
		}
	}
	return layouts
}

// freeSets counts, by size, the sets of cells outside the top left block that a type allows.
func freeSets(rows, columns int, bt boardType) []int64 {
	sets := make([]int64, bt.MostFree+1)
	var grow func(chosen uint32, from int)
	grow = func(chosen uint32, from int) {
		sets[bits.OnesCount32(chosen)]++
		for cell := from; cell < Side*Side && bits.OnesCount32(chosen) < bt.MostFree; cell++ {
			row, column := cell/Side, cell%Side
			inRow, inColumn := bits.OnesCount32(chosen>>(Side*row)&31), bits.OnesCount32(chosen>>column&uint32(leftColumn))
			if (row >= rows || column >= columns) && max(inRow, inColumn) < bt.MostFreeInLine {
				grow(chosen|1<<cell, cell+1)
			}
		}
	}
	grow(0, 0)
	return sets
}
