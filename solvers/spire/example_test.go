package spire_test

import (
	"context"
	"fmt"
	"log"

	"hintline/solvers/spire"
)

func Example() {
	run, err := spire.Parse("seed:AGCK93XT ascension:1 act:1 charges:3")
	if err != nil {
		log.Fatal(err)
	}
	run.Wishes.Burning = spire.Take
	plan, err := spire.Solve(context.Background(), run)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(spire.Count(plan.Steps()...).Elites, "elites")
	for _, step := range plan.Steps() {
		if step.Flew {
			fmt.Printf("fly to floor %d, room %d\n", step.Floor, step.Number)
		}
	}
	// Output:
	// 5 elites
	// fly to floor 7, room 1
	// fly to floor 8, room 2
	// fly to floor 10, room 4
}
