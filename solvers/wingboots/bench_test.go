package wingboots

import (
	"strings"
	"testing"

	"hintline/internal/testkit/conformance"
)

func BenchmarkBaseline(b *testing.B) {
	b.Run("wingboots-12-floors", func(b *testing.B) {
		input := strings.TrimSpace(conformance.Reference(b, "wingboots-12-floors.txt"))
		for b.Loop() {
			a, err := Parse(input)
			if err != nil {
				b.Fatal(err)
			}
			if got := len(plainOptions(a, plainRoute{})); got != 485_500 {
				b.Fatalf("got %d options", got)
			}
		}
	})
}
