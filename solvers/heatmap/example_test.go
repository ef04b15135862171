package heatmap_test

import (
	"context"
	"fmt"
	"log"

	"hintline/solvers/heatmap"
)

func Example() {
	paper, err := heatmap.Parse("1: 2\n2: 1 3\n3: 2\n")
	if err != nil {
		log.Fatal(err)
	}
	result, err := heatmap.Solve(context.Background(), paper)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Acceptable, result.Perfect)
	for clicks, err := range result.Solutions() {
		fmt.Println(clicks, err)
	}
	// Output:
	// 1 1
	// [2 0 2] <nil>
}
