package zombies

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers"
)

// The most that a trace or an animation may hold. Every move counts the whole lawn's cells.
const (
	maxTracedMoves   = 10_000
	maxTracedCells   = 1_000_000
	maxAnimatedCells = 200_000
)

func (p *puzzle) cells() int { return len(p.lawn) * len(p.lawn[0]) }

// snapshots returns the moves that have a zombie in them, and that keep asks for.
// The move of a breach has no end, so it is not one of them.
func (p *puzzle) snapshots(ctx context.Context, added []int64, keep func(move int64) bool) (kept []snapshot, err error) {
	_, err = p.simulate(ctx, newBattle(p.lawn, added), func(b *battle, move int64, entering []zombie) bool {
		if b.breachedBy(move) || !keep(move) {
			return b.play(move, entering)
		}
		kept = append(kept, snapshot{})
		b.record(&kept[len(kept)-1], move, entering)
		return false
	})
	return kept, err
}

// Trace gives every move, with the idle ones, until the last zombie dies or the next move is a breach.
func (p *puzzle) Trace(ctx context.Context, job games.Job, first, last int64) ([]games.OldFrame, error) {
	added, err := games.Replay(ctx, p, job.Moves)
	if err != nil {
		return nil, err
	}
	most := int64(min(maxTracedMoves, maxTracedCells/p.cells()))
	end, before := int64(-1), int64(-1) // the last move of the battle, and the last with a zombie before first
	if _, err := p.snapshots(ctx, added, func(move int64) bool {
		if end = move; move < first {
			before = move
		}
		return false
	}); err != nil {
		return nil, err
	}
	switch last = min(last, end); {
	case first > max(end, 0):
		return nil, solvers.Invalid("the trace would begin at move %d, but the last move is %d", first, max(end, 0))
	case last-first >= most:
		return nil, solvers.Invalid("a trace of moves %d to %d is past the limit of %s for a lawn of this size; narrow it, as with --trace-moves %d-%d",
			first, last, text.Count(most, "move"), last-most+1, last)
	}
	busy, err := p.snapshots(ctx, added, func(move int64) bool { return move >= first && move <= last || move == before })
	frames, intact := []games.OldFrame{}, slices.Repeat([]int{len(p.lawn[0])}, len(p.lawn))
	for move := first; move <= last; move++ {
		f := frame{p.lawn, snapshot{move: move}}
		for ; len(busy) > 0 && busy[0].move <= move; busy = busy[1:] {
			if intact = busy[0].intact; busy[0].move == move {
				f.zombies = slices.DeleteFunc(busy[0].zombies, func(z zombie) bool { return z.health == 0 })
			}
		}
		f.intact = intact
		frames = append(frames, f)
	}
	return frames, err
}

// A frame is a lawn and its living zombies at the end of a move.
type frame struct {
	lawn []string
	snapshot
}

func (f frame) MarshalJSON() ([]byte, error) {
	zombies := make([][3]int64, len(f.zombies))
	for i, z := range f.zombies {
		zombies[i] = [3]int64{z.row, int64(f.column(z, len(f.lawn[0]))), z.health}
	}
	slices.SortStableFunc(zombies, func(a, b [3]int64) int { return cmp.Compare(a[0], b[0]) })
	return json.Marshal(struct {
		Move    int64      `json:"move"`
		Zombies [][3]int64 `json:"zombies"`
	}{f.move, zombies})
}

// String shows a zombie as Z and its health, so that it is not taken for a shooter.
func (f frame) String() string {
	width, widest := len(f.lawn[0]), 1
	cells := strings.Split(strings.Join(f.lawn, ""), "")
	for row, intact := range f.intact {
		for column := intact; column < width; column++ {
			cells[row*width+column] = string(empty)
		}
	}
	for _, z := range f.zombies {
		label := "Z" + strconv.FormatInt(z.health, 10)
		cells[int(z.row)*width+f.column(z, width)], widest = label, max(widest, len(label))
	}
	out := fmt.Appendf(nil, "move %d\n", f.move)
	for row := range slices.Chunk(cells, width) {
		for _, cell := range row {
			out = fmt.Appendf(out, " %*s", widest, cell)
		}
		out = append(out, '\n')
	}
	return string(out)
}

// Animate shows the moves that have a zombie in them. Of a long battle it shows the end.
func (p *puzzle) Animate(ctx context.Context, title string, job games.Job, answer games.OldAnswer) (games.Picture, error) {
	added, total := games.After(p, job.Moves), 0
	if _, err := p.snapshots(ctx, added, func(int64) bool { total++; return false }); err != nil {
		return games.Picture{}, err
	}
	skip := total - min(canvas.MostFrames-1, maxAnimatedCells/p.cells())
	shown, err := p.snapshots(ctx, added, func(int64) bool { skip--; return skip < 0 })
	if err != nil {
		return games.Picture{}, err
	}
	alt := fmt.Sprintf("A lawn of %s, move by move. %s.", p.Size().Label, p.Describe(job, answer).Headline)
	if len(shown) == total {
		shown = slices.Insert(shown, 0, snapshot{move: -1, intact: slices.Repeat([]int{len(p.lawn[0])}, len(p.lawn))})
	}
	var animation canvas.Animation
	for i, m := range shown {
		if err := ctx.Err(); err != nil {
			return games.Picture{}, err
		}
		caption, remark, pause := "Before the first zombie", "", 700*time.Millisecond
		if m.move >= 0 {
			caption = "After move " + text.Number(m.move)
		}
		if i == len(shown)-1 {
			remark, pause = verdict(answer.Solved), 2500*time.Millisecond
		}
		m.deaths = true // the key must be as tall in every frame
		d := p.drawSnapshot(m, 0, caption, added, "added pellets")
		d.Title(title, remark)
		animation.Add(d.Canvas, pause)
	}
	return animation.Picture(alt)
}
