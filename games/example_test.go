package games_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"time"

	"hintline/games"
	"hintline/games/heatmap"
	"hintline/games/icemaze"
	"hintline/games/megaman"
	"hintline/games/spire"
	"hintline/games/wingboots"
	"hintline/games/zombies"
	"hintline/solvers"
)

func Example() {
	req, err := megaman.Game.Read("x.2.x", nil)
	if err != nil {
		log.Fatal(err)
	}
	answer, err := games.NewRunner(games.RunnerConfig{}).Solve(context.Background(), req)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(req.View(answer).Figures)
	// Output: Proven best: 3 seconds, 2 jumps.
}

func ExampleCatalog_Read() {
	catalog := games.Catalog{megaman.Game, icemaze.Game, zombies.Game, wingboots.Game, heatmap.Game, spire.Game}
	for _, input := range []string{"1 6-8 9.1", "mahogany gym", "/spire seed:AGCK93XT", "x.7.x"} {
		req, err := catalog.Read(input, nil)
		if mistake, ok := errors.AsType[*solvers.InputError](err); ok {
			fmt.Println("a mistake in column", mistake.Column)
		} else {
			fmt.Println(req.Title())
		}
	}
	// Output:
	// Wing Boots
	// Mahogany Gym (Gold/Silver/Crystal)
	// Slay the Spire
	// a mistake in column 3
}

func ExampleRunner_Explain() {
	ctx, runner := context.Background(), games.NewRunner(games.RunnerConfig{})
	req, _ := icemaze.Game.Read("SBB.F", games.Options{"breaks": "1"})
	answer, _ := runner.Solve(ctx, req)
	answer = runner.Explain(ctx, req, answer, time.Minute)
	picture, _ := runner.Draw(ctx, req, answer)
	fmt.Println(answer.Why.Lines[1])
	fmt.Printf("%s\n", picture.Data[1:4])
	// Output:
	// With 2 breaks there would be a route, and no fewer would do.
	// PNG
}

func ExampleRunner_List() {
	req, _ := heatmap.Game.ReadPreset("reksio", nil)
	_ = games.NewRunner(games.RunnerConfig{}).List(context.Background(), req,
		func(answer games.Answer, all games.Solutions) error {
			for solution, err := range all {
				fmt.Println("the first of", answer.Total, "has", len(solution), "clicks")
				return err
			}
			return nil
		})
	// Output: the first of 10 has 12 clicks
}

func ExampleRunner_Assess() {
	ctx, runner := context.Background(), games.NewRunner(games.RunnerConfig{})
	req, _ := zombies.Game.Generate(rand.New(rand.NewPCG(1, 2)), games.Easy)
	start, _ := runner.Assess(ctx, req)
	req.Job.Moves = start.Best
	end, _ := runner.Assess(ctx, req)
	fmt.Println("par:", start.BestScore, "won:", end.Status == solvers.Won)
	// Output: par: 2 won: true
}
