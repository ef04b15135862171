package wingboots_test

import (
	"context"
	"fmt"
	"log"

	"hintline/solvers/wingboots"
)

func Example() {
	ctx := context.Background()
	act, err := wingboots.Parse("1 6.0-8.0 8.0 9.0 9.1")
	if err != nil {
		log.Fatal(err)
	}
	plan, err := wingboots.Solve(ctx, act)
	if err != nil {
		log.Fatal(err)
	}
	count, err := plan.Count(ctx)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plan.Elites, plan.Charges, count)
	for route := range plan.Routes() {
		fmt.Println(route)
	}
	// Output:
	// 3 1 2
	// [6.0 8.0 9.0]
	// [6.0 8.0 9.1]
}
