package megaman

import (
	"cmp"
	"context"
	"fmt"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers"
)

const longestPlay = 200 // seconds

func (level) Suits(answer games.Answer) bool {
	return answer.Solved && answer.Figures[secondsName] <= longestPlay
}

func (l level) Assess(ctx context.Context, job games.Job) (games.Position, error) {
	s, p, err := games.Assess(ctx, l, job)
	if err != nil {
		return p, err
	}
	for _, action := range actions {
		_, forbidden := l.Apply(s, action)
		p.Choices = append(p.Choices, games.Choice{Move: action, Label: string(action), Blocked: forbidden != nil})
	}
	if p.Status != solvers.Lost {
		_, err = p.SolveOn(ctx, l, job, secondsName)
	}
	return p, err
}

// DrawPosition charts the last few seconds and those to come.
func (l level) DrawPosition(title string, p games.Position) (games.Picture, error) {
	past, toCome := 2, 11
	if p.Review {
		past, toCome = min(len(p.Moves), maxSeconds-2), 1
	}
	run, now := l.squares(p.Moves), len(p.Moves)
	first, squares := l.around(run[now]+maxDrawnSquares/4, maxDrawnSquares)
	h := l.newChart(first, squares, max(now-past, 0), past+1+toCome, canvas.TitleHeight)
	key := chartKey(canvas.KeyEntry{Label: "you", Mark: drawStop}, canvas.KeyEntry{Label: "goal", Mark: drawGoal})
	c := canvas.New(h.bottom() + key.Height())
	c.Title(title, "second "+text.Number(now))
	c.RoundRect(canvas.Pt(canvas.Margin-4, h.at(0, now).Y-h.rowHeight/2-1), canvas.Width-2*canvas.Margin+7, h.rowHeight+2, 4, canvas.DeepBlue)
	h.draw(c)
	if h.shows(l.goal(), now) {
		drawGoal(c, h.at(l.goal(), now))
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
		details[i] = cmp.Or(map[byte]string{fixed: "fixed", gap: "a gap"}[kind], fmt.Sprintf("there at second %c, then every %c", kind, kind+1))
	}
	alt := fmt.Sprintf("Second %d. You are on square %d of %d.", now, run[now]+1, len(l))
	return c.Picture(canvas.WithDetails(alt, fmt.Sprintf("The squares, from square %d", first+1), details))
}
