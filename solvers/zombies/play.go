package zombies

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"hintline/internal/text"
	"hintline/solvers"
	"hintline/solvers/internal/canvas"
)

// sparePellets is how many a player may add beyond par.
const sparePellets = 3

func (p *puzzle) Suits(answer solvers.Answer) bool { return !answer.Solved && p.gameSized() }

func rowMove(row int) solvers.Move { return solvers.Move(strconv.Itoa(row)) }

func (p *puzzle) Assess(ctx context.Context, job solvers.Job) (at solvers.Position, err error) {
	cure, found, err := p.fewestPellets(ctx, make([]int64, len(p.lawn)), mostPellets)
	if err != nil || !found {
		return solvers.Position{Status: solvers.Lost, Remark: tooManyPellets}, err
	}
	most := len(cure) + sparePellets
	var added []int64
	var m moment
	for ; ; at.Score++ {
		at.Moves = job.Moves[:at.Score]
		if added, err = p.replay(at.Moves); err != nil {
			return at, err
		}
		if m, err = p.decisiveMoment(ctx, added); err != nil {
			return at, err
		}
		if !m.breached || at.Score == min(most, len(job.Moves)) {
			break
		}
	}
	for row := range p.lawn {
		at.Choices = append(at.Choices, solvers.Choice{Move: rowMove(row), Label: "Row " + strconv.Itoa(row)})
	}
	if at.BestScore = at.Score; !m.breached {
		at.Status = solvers.Won
		return at, nil
	}
	at.Remark = describeBreach(m.through(len(p.lawn[0])))
	if at.Score == most {
		at.Status, at.Remark = solvers.Lost, "Out of pellets. "+at.Remark
		return at, nil
	}
	cure, _, err = p.fewestPellets(ctx, added, most-at.Score)
	for _, row := range cure {
		at.Best = append(at.Best, rowMove(row))
	}
	at.BestScore += len(cure)
	return at, err
}

// longestQueue is how many moves' zombies fit beside the lawn.
const longestQueue = 10

// DrawPosition shows the lawn before the attack, with the zombies lined up to its right.
func (p *puzzle) DrawPosition(title string, at solvers.Position) (solvers.Picture, error) {
	added, err := p.replay(at.Moves)
	if err != nil {
		return solvers.Picture{}, err
	}
	outcome, err := p.decisiveMoment(context.Background(), added) // the lawn is game-sized
	if err != nil {
		return solvers.Picture{}, err
	}
	width, first := len(p.lawn[0]), p.zombies[0].move
	queue := p.zombies[len(p.zombies)-1].move - first + 1
	m, caption := moment{move: first - 1, zombies: p.zombies, intact: slices.Repeat([]int{width}, len(p.lawn))}, "The zombies walk in from the right, a cell a move"
	if queue > longestQueue {
		m, caption, queue = outcome, "After move "+text.Number(outcome.move), 0
	}
	y := p.drawMoment(m, int(queue), caption, added, "your pellets")
	y.Title(title, text.Count(at.Score, "pellet"))
	for _, z := range outcome.through(width) {
		y.Ring(y.centre(int(z.row), m.column(z, width)), y.side*0.66, 2, canvas.White)
	}
	alt := fmt.Sprintf("A lawn of %s, with %s added. A ring marks a zombie that gets through.", p.Size().Label, text.Count(at.Score, "pellet"))
	if len(p.Text()) < 700 {
		alt += " Zombies are move, row and health: " + p.Text()
	}
	return y.Picture(alt)
}
