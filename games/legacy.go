package games

// LEGACY: this file carries the games that have not been ported to Spec, and goes with the last of them.

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"hintline/games/internal/input"
	"hintline/solvers"
)

type OldAnswer struct {
	Solved    bool
	Figures   map[string]int64
	Counts    map[string]string
	Total     string
	Solutions []Solution
	Notes     []string
	Unproven  bool
	Why       Explanation
}

func (a OldAnswer) Best() Solution { return Outcome{Solutions: a.Solutions}.Best() }

type OldPuzzle interface {
	Text() string
	Size() Size
	Solve(ctx context.Context, job Job) (OldAnswer, error)
	Describe(job Job, answer OldAnswer) Description
	Print(job Job, answer OldAnswer) string
}

type OldLister interface {
	List(ctx context.Context, job Job) (OldAnswer, Solutions, error)
	PrintSolution(out []byte, job Job, number int, solution Solution) []byte
	DescribeSolution(job Job, solution Solution) string
}

type OldPlayable interface {
	Suits(answer OldAnswer) bool
	Assess(ctx context.Context, job Job) (Position, error)
	DrawPosition(title string, position Position) (Picture, error)
}

type OldDrawer interface {
	Draw(title string, job Job, answer OldAnswer) (Picture, error)
}

type OldFrame interface {
	fmt.Stringer
	json.Marshaler
}

type OldPlay struct {
	Goal, Unit string
	Generate   func(random *rand.Rand, difficulty Difficulty) string
}

type OldGame struct {
	Name, Title, Summary, Format, Example, Shrink, DefaultPreset, Extends string
	Version                                                               int
	Input                                                                 Input
	Options                                                               []Option
	Presets                                                               []Preset
	Figures                                                               []string
	Notation                                                              Notation
	Play                                                                  *OldPlay
	Traces                                                                bool
	Fits, Recognises                                                      func(string) bool
	Related                                                               func(title string) []Link
	Suggest                                                               func(option string, given Options) []Suggestion
	Import                                                                func(decoded string) (text string, mine bool, err error)
	Sight                                                                 *Sight
	Parse                                                                 func(doc *input.Document, options Options) (OldPuzzle, error)
}

type Old struct{ OldPuzzle }

func (o Old) String() string { return o.Text() }

func oldResult(a OldAnswer) Result[OldAnswer] {
	outcome := Outcome{a.Solved, a.Solutions, a.Total, a.Unproven}
	a.Solutions = nil
	return Result[OldAnswer]{outcome, a}
}

func oldOf(a Answered[Old, OldAnswer]) OldAnswer {
	a.Details.Solutions, a.Details.Why = a.Solutions, a.Why
	return a.Details
}

func budgeted(ctx context.Context, job Job) Job {
	job.Budget = solvers.BudgetOf(ctx)
	return job
}

func oldAbout(p Old) About {
	about := About{Size: p.Size()}
	if x, ok := p.OldPuzzle.(interface{ Title() string }); ok {
		about.Title = x.Title()
	}
	if x, ok := p.OldPuzzle.(interface{ Reading() string }); ok {
		about.Summary = x.Reading()
	}
	return about
}

func oldBase(p Old) string {
	if x, ok := p.OldPuzzle.(interface{ Base() string }); ok {
		return x.Base()
	}
	return p.Text()
}

func oldExport(p OldPuzzle, job Job, a OldAnswer) (own map[string]json.RawMessage) {
	switch x := p.(type) {
	case interface {
		ExportJob(Job, OldAnswer) (map[string]json.RawMessage, error)
	}:
		own, _ = x.ExportJob(job, a)
	case interface {
		Export(OldAnswer) (map[string]json.RawMessage, error)
	}:
		own, _ = x.Export(a)
	}
	return own
}

type oldGuide interface{ Links(Job, OldAnswer) Links }

// Legacy adapts a game. Sample is a value of its main puzzle type.
func Legacy(sample OldPuzzle, g *OldGame) *Game {
	type answered = Answered[Old, OldAnswer]
	s := Spec[Old, OldAnswer]{
		Info:  Info{g.Name, g.Title, g.Summary, g.Format, g.Example, g.Shrink, 2, g.Options, g.Notation, g.Presets, g.DefaultPreset},
		Forms: Forms{g.Input, g.Fits, g.Recognises, g.Extends, g.Related, g.Suggest, g.Import, g.Sight},
		Read: func(doc *input.Document, options Options) (Old, *Question, error) {
			p, err := g.Parse(doc, options)
			if x, ok := p.(interface{ Asks() bool }); err != nil || !ok || !x.Asks() {
				return Old{p}, nil, err
			}
			about := oldAbout(Old{p})
			_, refusal := p.Solve(context.Background(), Job{})
			q := &Question{State: p.Text(), Title: about.Title, Summary: cmp.Or(about.Summary, about.Size.Label), Refusal: refusal.Error(),
				View:    View{Description: p.Describe(Job{}, OldAnswer{}), Links: p.(oldGuide).Links(Job{}, OldAnswer{})},
				Listing: p.Print(Job{}, OldAnswer{}), JSON: oldExport(p, Job{}, OldAnswer{})}
			if x, ok := p.(OldDrawer); ok {
				q.Draw = func(title string) (Picture, error) { return x.Draw(title, Job{}, OldAnswer{}) }
			}
			return Old{}, q, nil
		},
		About: oldAbout, Base: oldBase,
		Identity: func(p Old) string {
			if x, ok := p.OldPuzzle.(interface{ Identity() string }); ok {
				return x.Identity()
			}
			return oldBase(p)
		},
		Solve: func(ctx context.Context, p Old, job Job) (Result[OldAnswer], error) {
			a, err := p.Solve(ctx, budgeted(ctx, job))
			return oldResult(a), err
		},
		View: func(a answered) View {
			v := View{Description: a.Puzzle.Describe(a.Job, oldOf(a)), Links: a.FromHere()}
			if x, ok := a.Puzzle.OldPuzzle.(oldGuide); ok {
				v.Links = x.Links(a.Job, oldOf(a))
			}
			return v
		},
		Notes: func(a answered) []string { return a.Details.Notes },
		Print: func(a answered) string { return a.Puzzle.Print(a.Job, oldOf(a)) },
		JSON: func(a answered) any {
			var parts [][]byte
			for _, name := range g.Figures {
				value := "null"
				if figure, ok := a.Details.Figures[name]; ok {
					value = fmt.Sprint(figure)
				}
				parts = append(parts, fmt.Appendf(nil, "%q:%s", name, value))
			}
			for _, name := range slices.Sorted(maps.Keys(a.Details.Counts)) {
				parts = append(parts, fmt.Appendf(nil, "%q:%q", name, a.Details.Counts[name]))
			}
			own := oldExport(a.Puzzle.OldPuzzle, a.Job, oldOf(a))
			for _, name := range slices.Sorted(maps.Keys(own)) {
				parts = append(parts, fmt.Appendf(nil, "%q:%s", name, own[name]))
			}
			return json.RawMessage("{" + string(bytes.Join(parts, []byte(","))) + "}")
		},
		Draw: func(a answered) (Picture, error) {
			if x, ok := a.Puzzle.OldPuzzle.(OldDrawer); ok {
				return x.Draw(a.Title(), a.Job, oldOf(a))
			}
			return Picture{}, errors.ErrUnsupported
		},
	}
	type speller interface {
		Spell(made, moves []Move) string
	}
	if _, ok := sample.(speller); ok {
		s.Spell = func(p Old, made, moves []Move) string { return p.OldPuzzle.(speller).Spell(made, moves) }
	}
	type explainer interface {
		Explain(context.Context, Job, OldAnswer) (Explanation, error)
	}
	if _, ok := sample.(explainer); ok {
		s.Explain = func(ctx context.Context, a answered) (Explanation, error) {
			return a.Puzzle.OldPuzzle.(explainer).Explain(ctx, budgeted(ctx, a.Job), oldOf(a))
		}
	}
	type animator interface {
		Animate(context.Context, string, Job, OldAnswer) (Picture, error)
	}
	if _, ok := sample.(animator); ok {
		s.Animate = func(ctx context.Context, a answered) (Picture, error) {
			return a.Puzzle.OldPuzzle.(animator).Animate(ctx, a.Title(), budgeted(ctx, a.Job), oldOf(a))
		}
	}
	if g.Traces {
		s.Trace = func(ctx context.Context, p Old, job Job, first, last int64) ([]Frame, error) {
			old, err := p.OldPuzzle.(interface {
				Trace(context.Context, Job, int64, int64) ([]OldFrame, error)
			}).Trace(ctx, budgeted(ctx, job), first, last)
			frames := make([]Frame, len(old))
			for i, frame := range old {
				frames[i].Text = frame.String()
				frames[i].JSON, _ = frame.MarshalJSON()
			}
			return frames, err
		}
	}
	if _, ok := sample.(OldLister); ok {
		s.List = &List[Old, OldAnswer]{
			All: func(ctx context.Context, p Old, job Job) (Result[OldAnswer], Solutions, error) {
				a, solutions, err := p.OldPuzzle.(OldLister).List(ctx, budgeted(ctx, job))
				return oldResult(a), solutions, err
			},
			Print: func(out []byte, p Old, job Job, number int, solution Solution) []byte {
				return p.OldPuzzle.(OldLister).PrintSolution(out, job, number, solution)
			},
			Describe: func(p Old, job Job, solution Solution) string {
				return p.OldPuzzle.(OldLister).DescribeSolution(job, solution)
			},
		}
	}
	if g.Play != nil {
		assess := func(ctx context.Context, p Old, moves []Move, strict bool) (Position, error) {
			return p.OldPuzzle.(OldPlayable).Assess(ctx, budgeted(ctx, Job{Moves: moves, Keep: 1, Strict: strict}))
		}
		s.Play = &Play[Old]{
			Unit: g.Play.Unit, Goal: func(Old) string { return g.Play.Goal },
			FitsPhone: func(p Old, o Outcome) bool {
				return p.OldPuzzle.(OldPlayable).Suits(OldAnswer{Solved: o.Solved, Unproven: o.Unproven, Figures: map[string]int64{"moves": int64(len(o.Best()))}})
			},
			Rules: func(_ context.Context, p Old) (Referee, error) {
				return func(ctx context.Context, moves []Move, strict bool) (Position, error) {
					return assess(ctx, p, moves, strict)
				}, nil
			},
			Best: func(ctx context.Context, p Old, made []Move) (Solution, error) {
				at, err := assess(ctx, p, made, false)
				return at.Best, err
			},
			Draw: func(p Old, title string, at Position) (Picture, error) {
				return p.OldPuzzle.(OldPlayable).DrawPosition(title, at)
			},
		}
		if g.Name == "wingboots" {
			s.Play.Score = func(p Old, moves []Move) int {
				at, _ := assess(context.Background(), p, moves, false)
				return at.Score
			}
		}
		if g.Play.Generate != nil {
			s.Play.Generate = func(random *rand.Rand, difficulty Difficulty) Old {
				p, _ := g.Parse(&input.Document{Text: g.Play.Generate(random, difficulty)}, nil)
				return Old{p}
			}
		}
	}
	return New(s)
}

func OldAssess[S any](ctx context.Context, rules Rules[S], job Job) (s S, p Position, err error) {
	if job.Strict {
		if s, err = replay(rules, rules.Start(), job.Moves, func(Move, S) bool { return true }); err != nil {
			return s, p, err
		}
	}
	s, p, err = playUntilEnd(ctx, rules, job.Moves)
	p.Score = len(p.Moves)
	return s, p, err
}

func (p *Position) SolveOn(ctx context.Context, puzzle OldPuzzle, job Job, figure string) (OldAnswer, error) {
	job.Moves = p.Moves
	answer, err := puzzle.Solve(ctx, job)
	if answer.Unproven {
		return OldAnswer{}, solvers.ErrOutOfTime
	}
	if answer.Solved {
		p.Best, p.BestScore = answer.Solutions[0], int(answer.Figures[figure])
	}
	return answer, err
}

func SolveByListing(ctx context.Context, job Job, lister OldLister) (OldAnswer, error) {
	answer, solutions, err := lister.List(ctx, job)
	if err != nil {
		return OldAnswer{}, err
	}
	for solution, err := range solutions {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return OldAnswer{}, err
		}
		if answer.Solutions = append(answer.Solutions, solution); len(answer.Solutions) == cmp.Or(job.Keep, KeptSolutions) {
			break
		}
	}
	return answer, nil
}
