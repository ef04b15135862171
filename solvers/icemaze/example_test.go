package icemaze_test

import (
	"context"
	"fmt"
	"log"

	"hintline/solvers/icemaze"
)

func Example() {
	maze, err := icemaze.Parse(`breaks: 1
start: 0 0
finish: 3 4
~..#.
..B..
.H..#
#...~
`)
	if err != nil {
		log.Fatal(err)
	}
	route, err := icemaze.Solve(context.Background(), maze)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v %d\n", route.Moves, route.Breaks)
	// Output: [→ ↓ ↓ →] 1
}
