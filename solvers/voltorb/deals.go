package voltorb

import "math/bits"

// A boardType is one way in which the game deals: so many of each card at random
// places, drawn again until few enough multipliers are free. A multiplier is free if
// its row or its column has no Voltorb.
type boardType struct {
	voltorbs, twos, threes   int
	mostFree, mostFreeInLine int
	accepted                 int64 // how many boards pass; a test counts them
}

// boardTypes holds each level's ten equally likely types, from the decompilation pret/pokeheartgold.
var boardTypes = [Levels][10]boardType{
	{ // level 1
		{6, 3, 1, 2, 2, 1732660000}, {6, 0, 3, 1, 1, 81056200},
		{6, 5, 0, 3, 2, 1407876600}, {6, 2, 2, 2, 2, 2598990000},
		{6, 4, 1, 3, 2, 7039383000}, {6, 3, 1, 2, 2, 1732660000},
		{6, 0, 3, 1, 1, 81056200}, {6, 5, 0, 3, 2, 1407876600},
		{6, 2, 2, 2, 2, 2598990000}, {6, 4, 1, 3, 2, 7039383000},
	},
	{ // level 2
		{7, 1, 3, 2, 1, 3245678400}, {7, 6, 0, 3, 2, 5722702400},
		{7, 3, 2, 2, 1, 17146024000}, {7, 0, 4, 2, 1, 811419600},
		{7, 5, 1, 3, 2, 34336214400}, {7, 1, 3, 1, 1, 2684683200},
		{7, 6, 0, 2, 2, 4495352000}, {7, 3, 2, 1, 1, 14348488000},
		{7, 0, 4, 1, 1, 671170800}, {7, 5, 1, 2, 2, 26972112000},
	},
	{ // level 3
		{8, 2, 3, 2, 1, 34839212000}, {8, 7, 0, 3, 2, 12979316000},
		{8, 4, 2, 3, 2, 145577634000}, {8, 1, 4, 2, 1, 17419606000},
		{8, 6, 1, 2, 3, 81740052800}, {8, 2, 3, 1, 1, 32177972000},
		{8, 7, 0, 2, 2, 11677150400}, {8, 4, 2, 2, 2, 128566014000},
		{8, 1, 4, 1, 1, 16088986000}, {8, 6, 1, 2, 2, 81740052800},
	},
	{ // level 4
		{8, 3, 3, 2, 3, 171421352000}, {8, 0, 5, 2, 1, 3483921200},
		{10, 8, 0, 4, 3, 18355191900}, {10, 5, 2, 3, 2, 335965442400},
		{10, 2, 4, 3, 2, 204113718000}, {8, 3, 3, 2, 2, 171421352000},
		{8, 0, 5, 1, 1, 3217797200}, {10, 8, 0, 3, 3, 17976411900},
		{10, 5, 2, 2, 2, 331634822400}, {10, 2, 4, 2, 2, 199722318000},
	},
	{ // level 5
		{10, 7, 1, 4, 3, 146841535200}, {10, 4, 3, 3, 2, 559942404000},
		{10, 1, 5, 3, 2, 81645487200}, {10, 9, 0, 4, 3, 13300405700},
		{10, 6, 2, 4, 3, 513945373200}, {10, 7, 1, 3, 3, 143811295200},
		{10, 4, 3, 2, 2, 552724704000}, {10, 1, 5, 2, 2, 79888927200},
		{10, 9, 0, 3, 3, 13159573700}, {10, 6, 2, 3, 3, 503339533200},
	},
	{ // level 6
		{10, 3, 4, 3, 2, 559942404000}, {10, 0, 6, 3, 2, 13607581200},
		{10, 8, 1, 4, 3, 119703651300}, {10, 5, 3, 4, 3, 1027890746400},
		{10, 2, 5, 3, 2, 335965442400}, {10, 3, 4, 2, 2, 552724704000},
		{10, 0, 6, 2, 2, 13314821200}, {10, 8, 1, 3, 3, 118436163300},
		{10, 5, 3, 3, 3, 1006679066400}, {10, 2, 5, 2, 2, 331634822400},
	},
	{ // level 7
		{10, 7, 2, 4, 3, 478814605200}, {10, 4, 4, 4, 3, 1284863433000},
		{13, 1, 6, 3, 2, 25901458800}, {13, 9, 1, 5, 4, 3265542000},
		{10, 6, 3, 4, 3, 1117234078800}, {10, 7, 2, 3, 3, 473744653200},
		{10, 4, 4, 3, 3, 1258348833000}, {13, 1, 6, 2, 2, 25901458800},
		{13, 9, 1, 4, 4, 3265542000}, {10, 6, 3, 3, 3, 1105404190800},
	},
	{ // level 8
		{10, 0, 7, 3, 2, 15998354400}, {10, 8, 2, 5, 4, 400990788900},
		{10, 5, 4, 4, 3, 1675851118200}, {10, 2, 6, 4, 3, 513945373200},
		{10, 7, 3, 5, 4, 1069308770400}, {10, 0, 7, 2, 2, 15792134400},
		{10, 8, 2, 4, 4, 394129278900}, {10, 5, 4, 3, 3, 1658106286200},
		{10, 2, 6, 3, 3, 503339533200}, {10, 7, 3, 4, 4, 1051011410400},
	},
}

// A board is one way in which all the cards could lie. The cards of no set are 1s.
type board struct {
	voltorbs, twos, threes cellSet
	weight                 float64 // in proportion to its chance of being dealt
}

// A cellSet has a bit for each [Cell].
type cellSet uint32

const (
	allCells   cellSet = 1<<(Side*Side) - 1
	topRow     cellSet = 0b11111
	leftColumn cellSet = 0b00001_00001_00001_00001_00001
)

func (s cellSet) count() int { return bits.OnesCount32(uint32(s)) }

func (s cellSet) first() Cell { return Cell(bits.TrailingZeros32(uint32(s))) }

func (b board) card(cell Cell) Card {
	return One + Card(b.twos>>cell&1+b.threes>>cell&1*2+b.voltorbs>>cell&1*3)
}

// free counts a board's free multipliers, in all and in the row or column that has most.
func (b board) free() (total, inLine int) {
	var free cellSet
	for i := range Side {
		for _, line := range [...]cellSet{topRow << (Side * i), leftColumn << i} {
			if b.voltorbs&line == 0 {
				free |= (b.twos | b.threes) & line
			}
		}
	}
	for i := range Side {
		inLine = max(inLine, (free & (topRow << (Side * i))).count(), (free & (leftColumn << i)).count())
	}
	return free.count(), inLine
}

// weigh sums the chances that each of some types deals a board.
func (b board) weigh(types []boardType) (weight float64) {
	free, inLine := b.free()
	for _, t := range types {
		if t.threes == b.threes.count() && free <= t.mostFree && inLine <= t.mostFreeInLine {
			weight += 1 / float64(t.accepted)
		}
	}
	return weight
}

// types returns those of the puzzle's level, or of all levels, that have its points and Voltorbs.
func (p Puzzle) types() (types []boardType) {
	total := Total(p.Rows)
	for level, ofLevel := range boardTypes {
		for _, t := range ofLevel {
			if (p.Level == 0 || p.Level == level+1) && total == (Clue{Side*Side - t.voltorbs + t.twos + 2*t.threes, t.voltorbs}) {
				types = append(types, t)
			}
		}
	}
	return types
}
