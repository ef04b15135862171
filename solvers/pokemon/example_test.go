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
	fmt.Println(route.Found, route.Moves)
	// Output: true [→ → → →]
}
