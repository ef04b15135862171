package pokemon_test

import (
	"context"
	"fmt"
	"log"

	"hintline/solvers/pokemon"
)

func Example() {
	puzzle, err := pokemon.Parse("from: A1\nfill: all\n~~P~H")
	if err != nil {
		log.Fatal(err)
	}
	route, err := pokemon.Solve(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(route.Found, pokemon.FormatMoves(route.Moves))
	// Output: true →→→→
}

func ExamplePlace_Puzzle() {
	place := pokemon.FindPlace("gsc-blackthorn-gym")
	journey := place.Journeys[0]
	puzzle, err := place.Puzzle(journey.Start(), journey.Goal())
	if err != nil {
		log.Fatal(err)
	}
	route, err := pokemon.Solve(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(journey.Name, "in", len(route.Moves), "moves")
	steps, _ := puzzle.Start().Replay(route.Moves)
	for _, step := range steps {
		if step.Trigger != nil {
			fmt.Println(step.Trigger.At, step.Trigger.Say)
		}
	}
	fmt.Println("It ends on", steps[len(steps)-1].After.At())
	// Output:
	// to Clair in 86 moves
	// I8 The boulder drops into the lava below, for good.
	// I4 The boulder drops into the lava below, for good.
	// It ends on G4
}
