package zombies

import (
	"context"
	"iter"
	"slices"

	"hintline/solvers"
)

// A Frame is a lawn at the end of a move.
type Frame struct {
	Move    int64
	Zombies []Zombie // from left to right, with the health that is left: 0 if the move killed them
	Intact  []int    // for each row, how many columns no zombie has reached. Only those have shooters
	Width   int      // of the lawn
}

// Start returns the frame before move 0.
func (l *Lawn) Start() Frame {
	width, height := l.Size()
	return Frame{Move: -1, Intact: slices.Repeat([]int{width}, height), Width: width}
}

// Column returns where a zombie stands. One that has yet to enter is to the right of the lawn.
func (f *Frame) Column(z Zombie) int { return f.Width - 1 - int(f.Move-z.Move) }

// Breaching returns the zombies that leave the lawn on the next move.
func (f *Frame) Breaching() []Zombie {
	return slices.DeleteFunc(slices.Clone(f.Zombies), func(z Zombie) bool { return z.Health == 0 || f.Column(z) > 0 })
}

// Clone returns a copy that shares no memory with f.
func (f *Frame) Clone() Frame {
	return Frame{f.Move, slices.Clone(f.Zombies), slices.Clone(f.Intact), f.Width}
}

// Trace yields each move that has a zombie in it, until all are dead or the next move is a breach.
// Added has a row's number for each added pellet. The next move overwrites a frame, so Clone one to keep it.
func Trace(ctx context.Context, lawn *Lawn, added ...int) iter.Seq2[*Frame, error] {
	const stepsPerCheck = 1 << 14 // of zombies, between checks of the context
	return func(yield func(*Frame, error) bool) {
		b := newBattle(lawn)
		for _, row := range added {
			if row < 0 || row >= len(b.rows) {
				yield(nil, solvers.Invalid("a pellet is added to row %d, but the lawn's rows are 0 to %d", row, len(b.rows)-1))
				return
			}
			b.rows[row].power++
		}
		for steps := 0; ; steps -= len(b.Zombies) {
			if steps <= 0 {
				if steps = stepsPerCheck; ctx.Err() != nil {
					yield(nil, ctx.Err())
					return
				}
			}
			if !b.advance() || !yield(&b.Frame, nil) {
				return
			}
		}
	}
}
