package megaman

import (
	"cmp"
	"context"
	"fmt"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/megaman"
)

const longestPlay = 200 // seconds

var play = &games.Play[megaman.Level]{
	Unit: "second",
	Goal: func(megaman.Level) string {
		return "Reach the star. Each row of the picture is one second, and each move takes one: " +
			"wait (W), or jump 1 or 2 squares left or right, onto a block in the next row."
	},
	FitsPhone: func(_ megaman.Level, o games.Outcome) bool { return o.Solved && len(o.Best()) <= longestPlay },
	Rules: func(_ context.Context, l megaman.Level) (games.Referee, error) {
		return games.NewReferee(rules{l}), nil
	},
	Draw:     drawPosition,
	Generate: generate,
}

// drawPosition charts the last few seconds and those to come.
func drawPosition(l megaman.Level, title string, p games.Position) (games.Picture, error) {
	past, toCome := 2, 11
	if p.Review {
		past, toCome = min(len(p.Moves), maxSeconds-2), 1
	}
	run, now := squaresOf(l, p.Moves), len(p.Moves)
	first, squares := around(l, run[now]+maxDrawnSquares/4, maxDrawnSquares)
	h := newChart(l, first, squares, max(now-past, 0), past+1+toCome, canvas.TitleHeight)
	key := chartKey(canvas.KeyEntry{Label: "you", Mark: drawStop}, canvas.KeyEntry{Label: "goal", Mark: drawGoal})
	c := canvas.New(h.bottom() + key.Height())
	c.Title(title, "second "+text.Number(now))
	c.RoundRect(canvas.Pt(canvas.Margin-4, h.at(0, now).Y-h.rowHeight/2-1), canvas.Width-2*canvas.Margin+7, h.rowHeight+2, 4, canvas.DeepBlue)
	h.draw(c)
	if h.shows(l.Goal(), now) {
		drawGoal(c, h.at(l.Goal(), now))
	}
	h.drawRun(c, run)
	if at := h.at(run[now], now); p.Status == solvers.Lost {
		c.Cross(at, 7, 3, canvas.White)
	} else {
		c.Ring(at, 9, 2, canvas.White)
	}
	c.Key(key)
	details := make([]string, squares)
	for i, kind := range []byte(l[first : first+squares]) {
		details[i] = cmp.Or(map[byte]string{megaman.Fixed: "fixed", megaman.Gap: "a gap"}[kind], fmt.Sprintf("there at second %c, then every %c", kind, kind+1))
	}
	alt := fmt.Sprintf("Second %d. You are on square %d of %d.", now, run[now]+1, len(l))
	return c.Picture(canvas.WithDetails(alt, fmt.Sprintf("The squares, from square %d", first+1), details))
}
