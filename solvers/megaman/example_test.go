package megaman_test

import (
	"context"
	"fmt"
	"log"

	"hintline/solvers/megaman"
)

func Example() {
	level, err := megaman.Parse("x.2.x")
	if err != nil {
		log.Fatal(err)
	}
	run, err := megaman.Solve(context.Background(), level)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(run.Moves, run.Seconds)
	// Output: [W R2 R2] 3
}
