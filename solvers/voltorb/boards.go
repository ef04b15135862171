package voltorb

// A tally holds three sums for each column, a byte to a column: its Voltorbs, its points
// above 1 a card, and its points below 3 a card. Each card adds to them, so a choice of
// rows is a dead end as soon as one sum passes the clue's.
type tally struct{ voltorbs, above, below uint64 }

// add adds a clue of so many cards to a column.
func (t tally) add(column int, c Clue, cards int) tally {
	above, shift := c.bonus(cards), 8*column
	return tally{t.voltorbs | uint64(c.Voltorbs)<<shift, t.above | uint64(above)<<shift, t.below | uint64(2*(cards-c.Voltorbs)-above)<<shift}
}

// minus reports false if any sum falls below zero, which sets the top bit of its byte.
func (t tally) minus(u tally) (tally, bool) {
	t = tally{t.voltorbs - u.voltorbs, t.above - u.above, t.below - u.below}
	return t, (t.voltorbs|t.above|t.below)&0x80_80_80_80_80 == 0
}

// A rowChoice is one way in which a row's cards could lie.
type rowChoice struct {
	board
	columns tally
}

var cardClues = [...]Clue{One: {1, 0}, Two: {2, 0}, Three: {3, 0}, Voltorb: {0, 1}}

// rowChoices lists the ways to meet a row's clue and its flipped cards.
func (p Puzzle) rowChoices(row int, s State) (choices []rowChoice) {
	for digits := range 1 << (2 * Side) {
		var clues [Side]Clue
		var sets [Voltorb + 1]cellSet
		var columns tally
		fits := true
		for column := range Side {
			cell, card := row*Side+column, One+Card(digits>>(2*column)&3)
			fits = fits && (s[cell] == FaceDown || s[cell] == card)
			clues[column], columns = cardClues[card], columns.add(column, cardClues[card], 1)
			sets[card] |= 1 << cell
		}
		if fits && Total(clues) == p.Rows[row] {
			choices = append(choices, rowChoice{board{voltorbs: sets[Voltorb], twos: sets[Two], threes: sets[Three]}, columns})
		}
	}
	return choices
}

// boards lists every board that the game could have dealt, by backtracking over the rows.
func (p Puzzle) boards(s State) (boards []board) {
	var choices [Side][]rowChoice
	var columns tally
	types := p.types()
	for i := range Side {
		if len(types) == 0 || !p.Columns[i].Possible() {
			return nil
		}
		choices[i], columns = p.rowChoices(i, s), columns.add(i, p.Columns[i], Side)
	}
	var extend func(b board, row int, lacking tally)
	extend = func(b board, row int, lacking tally) {
		if row == Side { // five cards have taken all of each column's sums
			if b.weight = b.weigh(types); b.weight > 0 {
				boards = append(boards, b)
			}
			return
		}
		for _, choice := range choices[row] {
			if rest, ok := lacking.minus(choice.columns); ok {
				extend(board{voltorbs: b.voltorbs | choice.voltorbs, twos: b.twos | choice.twos, threes: b.threes | choice.threes}, row+1, rest)
			}
		}
	}
	extend(board{}, 0, columns)
	return boards
}
