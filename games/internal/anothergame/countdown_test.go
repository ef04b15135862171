// Package anothergame proves that a game costs one package and one line. This
// file is the package: get a number down to zero by halving it, or by stepping
// it up or down by one.
package anothergame

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/internal/input"
	"hintline/games/text"
	"hintline/solvers"
)

type answer = games.Answered[count, struct{}] // the moves are all that its solver finds

var Game = games.New(games.Spec[count, struct{}]{
	Info: games.Info{
		Name:     "countdown",
		Title:    "Countdown",
		Summary:  "Get a number down to zero in the fewest steps",
		Format:   "Write a number from 1 to 999999 and an exclamation mark.",
		Example:  "15!",
		Version:  1,
		Presets:  []games.Preset{{Name: "century", Title: "Century", Text: "100!"}},
		Notation: games.WordNotation("H, D or U", map[games.Move][]string{"H": {"h", "halve"}, "D": {"d", "down"}, "U": {"u", "up"}, "": {"play"}}),
	},
	Forms: games.Forms{Input: games.OneWord, HasShape: hasShape},
	Read:  read,
	About: about,
	Solve: solve,
	View:  view,
	Print: func(a answer) string { return text.Runs(a.Best()) + "\n" },
	JSON:  jsonMembers,
	Draw: func(a answer) (games.Picture, error) {
		return draw(a.Puzzle, a.Title(), games.Position{Moves: a.Job.Moves})
	},
	Play: &games.Play[count]{
		Unit:      "step",
		Goal:      func(count) string { return "Reach zero. H halves an even number, D takes one away and U adds one." },
		FitsPhone: func(count, games.Outcome) bool { return true },
		Rules:     func(_ context.Context, c count) (games.Referee, error) { return games.NewReferee(c), nil },
		Draw:      draw,
		Generate:  generate,
	},
})

var (
	isCountdown = input.Matcher(`^\s*[1-9]\d{0,5}!\s*$`)
	form        = &input.Form{Alphabet: "0123456789!", IsTypical: isCountdown, Advice: "write one number"}
	hasShape    = form.Shape(func(doc *input.Document) bool { return isCountdown(doc.Body()) })
)

func read(doc *input.Document, _ games.Options) (count, *games.Question, error) {
	if err := doc.Split(form); err != nil {
		return 0, nil, err
	} else if !isCountdown(doc.Body()) {
		return 0, nil, solvers.Invalid("%s is not a countdown; write one such as 15!", solvers.Quote(strings.TrimSpace(doc.Text)))
	}
	n, err := strconv.Atoi(strings.Trim(doc.Body(), "! \t\n"))
	return count(n), nil, err
}

func generate(random *rand.Rand, difficulty games.Difficulty) count {
	least := 64 << difficulty
	return count(least + random.IntN(least))
}

// A count is both a puzzle and a state.
type count int

func (c count) String() string { return fmt.Sprintf("%d!", int(c)) }

func (c count) Start() count { return c }

func (count) Choices(now count) []games.Choice {
	return []games.Choice{{Move: "H", Label: "Halve", Blocked: now%2 == 1}, {Move: "D", Label: "Down"}, {Move: "U", Label: "Up"}}
}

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

// solve halves whenever it can, and otherwise steps to a multiple of four.
func solve(ctx context.Context, c count, job games.Job) (games.Result[struct{}], error) {
	c, err := games.Resume(ctx, c, job.Moves)
	best := games.Solution{}
	for c > 0 {
		move := [4]games.Move{"H", "D", "H", "U"}[c%4]
		if c <= 3 {
			move = "D"
		}
		best = append(best, move)
		c, _ = c.Apply(c, move)
	}
	return games.Result[struct{}]{Outcome: games.SolvedBy(best)}, err
}

func about(c count) games.About {
	return games.About{Size: games.Size{Value: int64(c), Label: "from " + text.Number(int(c))}}
}

func view(a answer) games.View {
	return games.View{Description: games.Description{
		Headline: "Play " + text.Runs(a.Best()),
		Figures:  "Proven best: " + text.Count(len(a.Best()), "step") + ".",
	}}
}

func jsonMembers(a answer) any {
	return struct {
		Steps int `json:"steps"`
	}{len(a.Job.Moves) + len(a.Best())}
}

func draw(c count, title string, p games.Position) (games.Picture, error) {
	now := games.After(c, p.Moves)
	picture := canvas.New(120)
	picture.Title(title, text.Count(len(p.Moves), "step"))
	picture.Badge(canvas.Pt(canvas.Width/2, 72), 30, canvas.Orange, canvas.Background, text.Number(int(now)))
	return picture.Picture("The count is " + text.Number(int(now)) + ".")
}
