package voltorb

import (
	_ "embed"
	"encoding/json"
	"math/bits"
	"sync"
)

// A boardType is one way in which the game deals: so many of each card at random
// places, drawn again until few enough multipliers are free. A multiplier is free if
// its row or its column has no Voltorb.
type boardType struct {
	Level, Voltorbs, Twos, Threes int
	MostFree, MostFreeInLine      int
	Accepted                      int64 // how many boards pass; a test counts them
}

//go:embed types.json
var typesFile []byte

// boardTypes returns each level's ten equally likely types, which come from the decompilation pret/pokeheartgold.
var boardTypes = sync.OnceValue(func() (types []boardType) {
	_ = json.Unmarshal(typesFile, &types) // the file is part of the program
	return types
})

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
		if t.Threes == b.threes.count() && free <= t.MostFree && inLine <= t.MostFreeInLine {
			weight += 1 / float64(t.Accepted)
		}
	}
	return weight
}

// types returns those of the puzzle's level, or of all levels, that have its points and Voltorbs.
func (p Puzzle) types() (types []boardType) {
	total := Total(p.Rows)
	for _, t := range boardTypes() {
		if (p.Level == 0 || p.Level == t.Level) && total == (Clue{Side*Side - t.Voltorbs + t.Twos + 2*t.Threes, t.Voltorbs}) {
			types = append(types, t)
		}
	}
	return types
}
