package solvers_test

import (
	"fmt"

	"hintline/solvers"
)

func ExampleMake() {
	budget := solvers.NewBudget(1 << 20)
	table, _ := solvers.Make[int64](budget, 100_000)
	_, err := solvers.Make[int64](budget, 100_000)
	fmt.Println(err)
	solvers.Free(budget, table)
	_, err = solvers.Make[int64](budget, 100_000)
	fmt.Println(err)
	// Output:
	// out of memory
	// <nil>
}
