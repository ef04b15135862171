package zombies

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/zombies"
)

// The most that a trace or an animation may hold. Every move counts the whole lawn's cells.
const (
	maxTracedMoves   = 10_000
	maxTracedCells   = 1_000_000
	maxAnimatedCells = 200_000
)

// trace gives every move, with the idle ones, until the last zombie dies or the next move is a breach.
func trace(ctx context.Context, l *zombies.Lawn, job games.Job, first, last int64) ([]games.Frame, error) {
	added, err := games.Replay(ctx, rules{l}, job.Moves)
	if err != nil {
		return nil, err
	}
	width, height := l.Size()
	most, end := int64(min(maxTracedMoves, maxTracedCells/(width*height))), int64(-1)
	idle, busy := l.Start(), map[int64]zombies.Frame{} // idle has no zombies, and the shooters that are left
	for f, err := range zombies.Trace(ctx, l, added...) {
		if err != nil {
			return nil, err
		}
		if end = f.Move; f.Move < first {
			copy(idle.Intact, f.Intact)
		} else if f.Move <= last && f.Move-first < most {
			busy[f.Move] = f.Clone()
		}
	}
	switch last = min(last, end); {
	case first > max(end, 0):
		return nil, solvers.Invalid("the trace would begin at move %d, but the last move is %d", first, max(end, 0))
	case last-first >= most:
		return nil, solvers.Invalid("a trace of moves %d to %d is past the limit of %s for a lawn of this size; narrow it, as with --trace-moves %d-%d",
			first, last, text.Count(most, "move"), last-most+1, last)
	}
	frames := []games.Frame{}
	for idle.Move = first; idle.Move <= last; idle.Move++ {
		f, found := busy[idle.Move]
		if !found {
			f = idle
		}
		f.Zombies, idle.Intact = slices.DeleteFunc(f.Zombies, isDead), f.Intact
		frames = append(frames, games.Frame{Text: frameText(l, f), JSON: frameJSON(f)})
	}
	return frames, nil
}

// frameJSON gives each zombie as its row, column and health, in reading order.
func frameJSON(f zombies.Frame) []byte {
	var list []string
	for _, z := range slices.SortedStableFunc(slices.Values(f.Zombies), func(a, b zombie) int { return cmp.Compare(a.Row, b.Row) }) {
		list = append(list, fmt.Sprintf("[%d,%d,%d]", z.Row, f.Column(z), z.Health))
	}
	return fmt.Appendf(nil, `{"move":%d,"zombies":[%s]}`, f.Move, strings.Join(list, ","))
}

// frameText shows a zombie as Z and its health, so that it is not taken for a shooter.
func frameText(l *zombies.Lawn, f zombies.Frame) string {
	var cells [][]string
	for i, row := range l.Rows() {
		cells = append(cells, strings.Split(row[:f.Intact[i]]+strings.Repeat(".", f.Width-f.Intact[i]), ""))
	}
	widest := 1
	for _, z := range f.Zombies {
		label := "Z" + strconv.FormatInt(z.Health, 10)
		cells[z.Row][f.Column(z)], widest = label, max(widest, len(label))
	}
	out := fmt.Appendf(nil, "move %d\n", f.Move)
	for _, row := range cells {
		for _, cell := range row {
			out = fmt.Appendf(out, " %*s", widest, cell)
		}
		out = append(out, '\n')
	}
	return string(out)
}

// animate shows the moves that have a zombie in them. Of a long battle it shows the end.
func animate(ctx context.Context, a answer) (games.Picture, error) {
	l, added := a.Puzzle, games.After(rules{a.Puzzle}, a.Job.Moves)
	width, height := l.Size()
	moves, skip := zombies.Trace(ctx, l, added...), -min(canvas.MostFrames-1, maxAnimatedCells/(width*height))
	for range moves { // an error comes again below
		skip++
	}
	var shown []zombies.Frame
	if skip <= 0 {
		shown = append(shown, l.Start())
	}
	for f, err := range moves {
		if err != nil {
			return games.Picture{}, err
		}
		if skip--; skip < 0 {
			shown = append(shown, f.Clone())
		}
	}
	var animation canvas.Animation
	for i, f := range shown {
		if err := ctx.Err(); err != nil {
			return games.Picture{}, err
		}
		caption, remark, pause := "Before the first zombie", "", 700*time.Millisecond
		if f.Move >= 0 {
			caption = "After move " + text.Number(f.Move)
		}
		if i == len(shown)-1 {
			remark, pause = verdict(a.Solved), 2500*time.Millisecond
		}
		d := scene{Frame: f, caption: caption, pellets: added, pelletsLabel: "added pellets", animated: true}.draw(l)
		d.Title(a.Title(), remark)
		animation.Add(d.Canvas, pause)
	}
	return animation.Picture(fmt.Sprintf("A lawn of %s, move by move. %s.", size(l).Label, view(a).Headline))
}
