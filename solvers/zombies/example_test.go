package zombies_test

import (
	"context"
	"fmt"
	"log"

	"hintline/solvers/zombies"
)

func Example() {
	ctx := context.Background()
	lawn, err := zombies.Parse(`{"lawn":["1...","...."],"zombies":[[0,0,9],[0,1,3]]}`)
	if err != nil {
		log.Fatal(err)
	}
	outcome, err := zombies.Solve(ctx, lawn)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(outcome.Holds, outcome.Breach)
	fmt.Println(zombies.FewestPellets(ctx, lawn, 6))
	// Output:
	// false 4
	// [0 0 1] true <nil>
}
