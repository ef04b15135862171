package megaman

import (
	"context"
	"fmt"

	"hintline/internal/text"
	"hintline/solvers"
	"hintline/solvers/internal/canvas"
)

const longestPlay = 200 // seconds

func (level) Suits(answer solvers.Answer) bool {
	return answer.Solved && answer.Figures[secondsName] <= longestPlay
}

func (l level) Assess(ctx context.Context, job solvers.Job) (p solvers.Position, err error) {
	var s state
	for s.second < len(job.Moves) && !l.fallen(s) && s.square != l.goal() {
		if s, err = l.apply(s, job.Moves[s.second]); err != nil {
			return p, err
		}
	}
	p = solvers.Position{Moves: job.Moves[:s.second], Score: s.second}
	for i, action := range actions {
		to := s.square + i - longestJump
		p.Choices = append(p.Choices, solvers.Choice{Move: action, Label: string(action), Blocked: to < 0 || to > l.goal()})
	}
	if l.fallen(s) {
		p.Status, p.Remark = solvers.Lost, fmt.Sprintf("You fell: square %d has no block at second %d.", s.square+1, s.second)
		return p, nil
	}
	if s.square == l.goal() {
		p.Status = solvers.Won
	}
	_, err = p.SolveOn(ctx, l, job, secondsName)
	return p, err
}

// DrawPosition charts the last few seconds and those to come.
func (l level) DrawPosition(title string, p solvers.Position) (solvers.Picture, error) {
	const past, toCome = 2, 11
	run, now := trace(p.Moves), len(p.Moves)
	first, squares := l.around(run[now]+mostSquares/4, mostSquares)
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
	return c.Picture(fmt.Sprintf("Second %d. You are on square %d of %d. From square %d the level is %s.",
		now, run[now]+1, len(l), first+1, l[first:first+squares]))
}
