// Package anothergame proves that a game costs one package and one line. This
// file is the package: get a number down to zero by halving it, or by stepping
// it up or down by one.
package anothergame

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/internal/scan"
	"hintline/games/text"
	"hintline/solvers"
)

var Game = &games.Game{
	Name:     "countdown",
	Title:    "Countdown",
	Summary:  "Get a number down to zero in the fewest steps",
	Format:   "Write a number from 1 to 999999 and an exclamation mark.",
	Example:  "15!",
	Version:  1,
	Input:    games.OneWord,
	Presets:  []games.Preset{{Name: "century", Title: "Century", Text: "100!"}},
	Figures:  []string{"steps"},
	Notation: games.WordNotation("H, D or U", map[games.Move][]string{"H": {"h", "halve"}, "D": {"d", "down"}, "U": {"u", "up"}, "": {"play"}}),
	Play:     &games.Play{Goal: "Reach zero. H halves an even number, D takes one away and U adds one.", Unit: "step", Generate: generate},
	Fits:     func(cleaned string) bool { return form.MatchString(bare(cleaned)) },
	Parse:    parse,
}

var form = regexp.MustCompile(`^[1-9]\d{0,5}!$`)

func bare(cleaned string) string { return strings.TrimSpace(scan.TrimProse(cleaned, form.MatchString)) }

func parse(cleaned string, _ games.Options) (games.Puzzle, error) {
	if !form.MatchString(bare(cleaned)) {
		return nil, solvers.Invalid("%s is not a countdown; write one such as 15!", solvers.Quote(bare(cleaned)))
	}
	n, err := strconv.Atoi(strings.TrimSuffix(bare(cleaned), "!"))
	return count(n), err
}

func generate(random *rand.Rand, difficulty games.Difficulty) string {
	least := 64 << difficulty
	return count(least + random.IntN(least)).Text()
}

// A count is both a puzzle and a state.
type count int

func (c count) Start() count { return c }

func (count) Apply(now count, move games.Move) (count, error) {
	switch {
	case move == "H" && now%2 == 0:
		return now / 2, nil
	case move == "D":
		return now - 1, nil
	case move == "U":
		return now + 1, nil
	}
	return now, fmt.Errorf("cannot be played on %d", now)
}

func (count) Status(now count) (solvers.Status, string) {
	if now == 0 {
		return solvers.Won, ""
	}
	return solvers.Playing, ""
}

// Solve halves whenever it can, and otherwise steps to a multiple of four.
func (c count) Solve(ctx context.Context, job games.Job) (games.Answer, error) {
	c, err := games.Resume(ctx, c, job.Moves)
	if err != nil {
		return games.Answer{}, err
	}
	best := games.Solution{}
	for c > 0 {
		move := [4]games.Move{"H", "D", "H", "U"}[c%4]
		if c <= 3 {
			move = "D"
		}
		best = append(best, move)
		c, _ = c.Apply(c, move)
	}
	return games.Answer{Solved: true, Figures: map[string]int64{"steps": int64(len(job.Moves) + len(best))}, Solutions: []games.Solution{best}}, ctx.Err()
}

func (c count) Text() string { return fmt.Sprintf("%d!", c) }

func (c count) Size() games.Size {
	return games.Size{Value: int64(c), Label: "from " + text.Number(int(c))}
}

func (c count) Describe(_ games.Job, answer games.Answer) games.Description {
	return games.Description{Headline: "Play " + text.Runs(answer.Solutions[0]), Figures: "Proven best: " + text.Count(answer.Figures["steps"], "step") + "."}
}

func (c count) Print(_ games.Job, answer games.Answer) string {
	return text.Runs(answer.Solutions[0]) + "\n"
}

func (c count) Draw(title string, job games.Job, _ games.Answer) (games.Picture, error) {
	return c.DrawPosition(title, games.Position{Moves: job.Moves})
}

func (count) Suits(games.Answer) bool { return true }

func (c count) Assess(ctx context.Context, job games.Job) (games.Position, error) {
	now, p, err := games.Assess(ctx, c, job)
	if err != nil {
		return p, err
	}
	p.Choices = []games.Choice{{Move: "H", Label: "Halve", Blocked: now%2 == 1}, {Move: "D", Label: "Down"}, {Move: "U", Label: "Up"}}
	_, err = p.SolveOn(ctx, c, job, "steps")
	return p, err
}

func (c count) DrawPosition(title string, p games.Position) (games.Picture, error) {
	now := games.After(c, p.Moves)
	picture := canvas.New(120)
	picture.Title(title, text.Count(len(p.Moves), "step"))
	picture.Badge(canvas.Pt(canvas.Width/2, 72), 30, canvas.Orange, canvas.Background, text.Number(int(now)))
	return picture.Picture("The count is " + text.Number(int(now)) + ".")
}
