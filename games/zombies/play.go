package zombies

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers"
)

// sparePellets is how many a player may add beyond par.
const sparePellets = 3

// unlimited is how many they may add to a lawn whose par is not known.
const unlimited = math.MaxInt

func (p *puzzle) Suits(answer games.OldAnswer) bool { return !answer.Solved && p.gameSized() }

// A defence is a lawn in play, with only so many pellets to add.
type defence struct {
	*puzzle
	most int
}

func (d defence) Status(added []int64) (solvers.Status, string) {
	m, _ := d.decisiveSnapshot(context.Background(), added) // finding par has shown that it ends in time
	if !m.breached {
		return solvers.Won, ""
	}
	breach, left := describeBreach(m.through(len(d.lawn[0]))), int64(d.most)
	for _, pellets := range added {
		left -= pellets
	}
	if left == 0 {
		return solvers.Lost, "Out of pellets. " + breach
	}
	if d.most != unlimited {
		breach += " You have " + text.Count(left, "pellet") + " left."
	}
	return solvers.Playing, breach
}

func (p *puzzle) Assess(ctx context.Context, job games.Job) (games.Position, error) {
	best, hasPar, err := p.fewestPellets(ctx, p.Start(), maxPellets)
	if err != nil || !hasPar && len(job.Moves) == 0 {
		return games.Position{Status: solvers.Lost, Remark: tooManyPellets}, err
	}
	rules := defence{p, len(best) + sparePellets}
	if !hasPar {
		rules.most = unlimited
	}
	added, at, err := games.OldAssess(ctx, rules, job)
	for row := range p.lawn {
		at.Choices = append(at.Choices, games.Choice{Move: rowMove(row), Label: "Row " + strconv.Itoa(row)})
	}
	if at.BestScore = at.Score; err != nil || at.Status != solvers.Playing || !hasPar {
		return at, err
	}
	if at.Score > 0 {
		best, _, err = p.fewestPellets(ctx, added, rules.most-at.Score)
	}
	for _, row := range best {
		at.Best = append(at.Best, rowMove(row))
	}
	at.BestScore += len(best)
	return at, err
}

// longestQueue is how many moves' zombies fit beside the lawn.
const longestQueue = 10

// DrawPosition shows the lawn before the attack, with the zombies lined up to its right.
func (p *puzzle) DrawPosition(title string, at games.Position) (games.Picture, error) {
	added := games.After(p, at.Moves)
	outcome, err := p.decisiveSnapshot(context.Background(), added) // the lawn is game-sized
	if err != nil {
		return games.Picture{}, err
	}
	width, first := len(p.lawn[0]), p.zombies[0].move
	queue := p.zombies[len(p.zombies)-1].move - first + 1
	m, caption := snapshot{move: first - 1, zombies: p.zombies, intact: slices.Repeat([]int{width}, len(p.lawn))}, "The zombies walk in from the right, a cell a move"
	if queue > longestQueue {
		m, caption, queue = outcome, "After move "+text.Number(outcome.move), 0
	}
	d := p.drawSnapshot(m, int(queue), caption, added, "your pellets")
	d.Title(title, text.Count(at.Score, "pellet"))
	for _, z := range outcome.through(width) {
		d.Ring(d.centre(int(z.row), m.column(z, width)), d.side*0.66, 2, canvas.White)
	}
	alt := fmt.Sprintf("A lawn of %s, with %s added. A ring marks a zombie that gets through.", p.Size().Label, text.Count(at.Score, "pellet"))
	var details []string
	for row, cells := range p.lawn {
		for column, cell := range cells {
			if cell != empty {
				details = append(details, fmt.Sprintf("%c at row %d, column %d", cell, row, column))
			}
		}
	}
	for _, z := range p.zombies {
		details = append(details, fmt.Sprintf("health %d enters row %d on move %d", z.health, z.row, z.move))
	}
	alt = canvas.WithDetails(alt, "Shooters, then zombies", details)
	return d.Picture(alt)
}
