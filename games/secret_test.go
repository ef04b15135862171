package games

import (
	"math/rand/v2"
	"testing"
)

func TestCommonLengthAgreesWithTheTable(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	word := func() string {
		letters := make([]byte, random.IntN(200))
		for i := range letters {
			letters[i] = "abc\xff"[random.IntN(4)]
		}
		return string(letters)
	}
	for range 200 {
		a, b := word(), word()
		var table [200][200]int
		for i := range len(a) {
			for j := range len(b) {
				if table[i+1][j+1] = max(table[i][j+1], table[i+1][j]); a[i] == b[j] {
					table[i+1][j+1] = table[i][j] + 1
				}
			}
		}
		if got, want := commonLength(a, b), table[len(a)][len(b)]; got != want {
			t.Fatalf("%q and %q: got %d, want %d", a, b, got, want)
		}
	}
}
