package voltorb_test

import (
	"context"
	"fmt"
	"log"

	"hintline/solvers/voltorb"
)

func Example() {
	puzzle, err := voltorb.Parse("rows: 3/2 7/0 3/2 6/1 5/1 columns: 3/2 4/1 5/1 5/2 7/0 level: 1")
	if err != nil {
		log.Fatal(err)
	}
	advice, err := voltorb.Solve(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(advice.Boards, advice.Safe)
	fmt.Printf("%.3f\n", advice.Odds[0][voltorb.Voltorb])
	// Output:
	// 76 [C2 D2 E2 E4 E5]
	// 0.542
}
