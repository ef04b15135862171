package zombies

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hintline/games"
)

func TestExplain(t *testing.T) {
	for input, want := range map[string][]string{
		"1... .... 0 0 9 0 1 3": {
			"The zombie that entered row 0 on move 0 gets through with 6 health left, beside 1 other.",
			"The fewest added pellets a move that hold it: 3 (2 in row 0 and 1 in row 1).",
		},
		".... 2... 0 1 2 5 0 25": {
			"The zombie that entered row 0 on move 5 gets through with 25 health left.",
			"Holding it would take more than 6 added pellets a move.",
		},
	} {
		why, err := mustParse(t, input).(*puzzle).Explain(t.Context(), games.Job{}, games.OldAnswer{})
		if err != nil || !slices.Equal(why.Lines, want) {
			t.Errorf("%s: got %q, %v", input, why.Lines, err)
		}
	}
}

func TestFewestPelletsAgreesWithTryingAll(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		var p puzzle
		for row := range int64(3) {
			p.lawn = append(p.lawn, []string{"S....", "1.S..", "..2.."}[random.IntN(3)])
			p.zombies = append(p.zombies, zombie{row * 2, row, 1 + random.Int64N(22)})
		}
		want := int64(maxPellets + 1)
		for i := range int64(7 * 7 * 7) {
			if added := []int64{i % 7, i / 7 % 7, i / 49}; plainBreach(p.lawn, p.zombies, added) < 0 {
				want = min(want, added[0]+added[1]+added[2])
			}
		}
		rows, found, err := p.fewestPellets(t.Context(), make([]int64, 3), maxPellets)
		if err != nil || found != (want <= maxPellets) || found && int64(len(rows)) != want {
			t.Fatalf("%s: got %v, %v, %v; want %d", p.canonical(), rows, found, err, want)
		}
	}
}
