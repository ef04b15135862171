package icemaze

import (
	"fmt"
	"strings"
	"testing"

	"hintline/internal/testkit/conformance"
)

// BenchmarkBaseline runs the plain search, over every set of broken boulders.
func BenchmarkBaseline(b *testing.B) {
	for _, name := range []string{"icemaze-20-breaks-2", "icemaze-30-breaks-3"} {
		b.Run(name, func(b *testing.B) {
			input := conformance.Reference(b, name+".txt")
			var plain plainMaze
			var start plainState
			if _, err := fmt.Sscan(input, &start.row, &start.column, &plain.targetRow, &plain.targetColumn, &plain.breaks); err != nil {
				b.Fatal(err)
			}
			rows := strings.Fields(strings.ReplaceAll(input, " ", ""))[3:]
			plain.width, plain.height, start.cells = len(rows[0]), len(rows), strings.Join(rows, "")
			for b.Loop() {
				if route, _ := plain.solve(start); route == "no\n" {
					b.Fatal("no route")
				}
			}
		})
	}
}
