package voltorb

import (
	"fmt"
	"strconv"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/solvers"
	"hintline/solvers/voltorb"
)

const pitch, cardSize, gutter = 60, 54, 30

func draw(a answer) (games.Picture, error) {
	const top = canvas.TitleHeight + 18
	c := canvas.New(top + 6*pitch + 6)
	c.Title(a.Title(), "chance of a Voltorb")
	centre := func(row, column int) canvas.Point {
		return canvas.Pt(gutter+pitch*(float64(column)+0.5), top+pitch*(float64(row)+0.5))
	}
	for i := range voltorb.Side {
		label := canvas.Style{Size: 15, Color: canvas.White, Bold: true}
		c.Text(centre(0, i).Add(0, -40), label, solvers.ColumnLabel(i))
		c.Text(centre(i, 0).Add(-42, 0), label, strconv.Itoa(i+1))
		for at, clue := range map[canvas.Point]voltorb.Clue{centre(i, voltorb.Side): a.Puzzle.Rows[i], centre(voltorb.Side, i): a.Puzzle.Columns[i]} {
			c.Text(at.Add(0, -11), canvas.Style{Size: 18, Color: canvas.Sand, Bold: true}, strconv.Itoa(clue.Points))
			c.Star(at.Add(-9, 12), 8, canvas.Vermilion)
			c.Text(at.Add(8, 12), canvas.Style{Size: 18, Color: canvas.Sand}, strconv.Itoa(clue.Voltorbs))
		}
	}
	next := suggested(a.Details)
	for cell, card := range a.Details.Cards {
		at := centre(cell/voltorb.Side, cell%voltorb.Side)
		if len(next) > 0 && cell == int(next[0]) {
			c.RoundRect(at.Add(-pitch/2-1, -pitch/2-1), pitch+2, pitch+2, 9, canvas.Yellow)
		}
		fill, style, label := face(card, a.Details.Odds[cell])
		c.RoundRect(at.Add(-cardSize/2, -cardSize/2), cardSize, cardSize, 6, fill)
		if card == voltorb.Voltorb {
			c.Star(at, 22, canvas.Vermilion)
		} else if a.Solved || card != voltorb.FaceDown {
			c.Text(at, style, label)
		}
	}
	return c.Picture("A Voltorb Flip board, with each card's chance of being a Voltorb. " + describe(a).Headline + ".")
}

// face says how a card is drawn.
func face(card voltorb.Card, odds [voltorb.Voltorb + 1]float64) (canvas.Color, canvas.Style, string) {
	switch {
	case card != voltorb.FaceDown:
		return canvas.Sand, canvas.Style{Size: 30, Color: canvas.Background, Bold: true}, strconv.Itoa(int(card))
	case odds[voltorb.Two]+odds[voltorb.Three] == 0:
		return canvas.Panel, canvas.Style{Size: 13, Color: canvas.Gray}, "skip"
	case odds[voltorb.Voltorb] == 0:
		return canvas.Sky, canvas.Style{Size: 17, Color: canvas.Background, Bold: true}, "safe"
	}
	return canvas.DeepBlue, canvas.Style{Size: 17, Color: canvas.White, Bold: true}, fmt.Sprintf("%.0f%%", min(max(100*odds[voltorb.Voltorb], 1), 99))
}
