package voltorb

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"hintline/solvers"
)

type plainBoard struct {
	cards  State
	weight float64
}

// plainBoards tries every card in every cell, and checks each line as it is completed.
func plainBoards(p Puzzle, s State) (boards []plainBoard) {
	var cards State
	var fill func(cell int, rest Puzzle)
	fill = func(cell int, rest Puzzle) {
		if cell == len(cards) {
			b := plainBoard{cards: cards}
			for _, t := range boardTypes() {
				if (p.Level == 0 || p.Level == t.Level) && t.Voltorbs == Total(p.Rows).Voltorbs && plainAccepts(t, cards) {
					b.weight += 1 / float64(t.Accepted)
				}
			}
			if b.weight > 0 {
				boards = append(boards, b)
			}
			return
		}
		y, x := cell/Side, cell%Side
		for card := One; card <= Voltorb; card++ {
			next, adds := rest, Clue{int(card) % 4, int(card) / 4}
			fits := s[cell] == FaceDown || s[cell] == card
			for i, clue := range []*Clue{&next.Rows[y], &next.Columns[x]} {
				clue.Points, clue.Voltorbs = clue.Points-adds.Points, clue.Voltorbs-adds.Voltorbs
				left := Side - 1 - [...]int{x, y}[i]
				fits = fits && min(clue.Points, clue.Voltorbs) >= 0 && clue.Points+clue.Voltorbs >= left && (left > 0 || *clue == Clue{})
			}
			if cards[cell] = card; fits {
				fill(cell+1, next)
			}
		}
	}
	fill(0, p)
	return boards
}

func TestAgainstPlainEnumeration(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 500 {
		p, cards := deal(random, i%Levels+1)
		if i%5 == 0 {
			p.Level = 0
		}
		var s State
		for _, cell := range random.Perm(len(s))[:i%7] {
			s[cell] = cards[cell] % Voltorb
		}
		var want Odds
		var total float64
		plain := plainBoards(p, s)
		for _, b := range plain {
			total += b.weight
			for cell, card := range b.cards {
				want[cell][card] += b.weight
			}
		}
		boards := p.boards(s)
		for cell, odds := range oddsOf(boards) {
			for card, got := range odds {
				if share := want[cell][card] / total; len(boards) != len(plain) || !(math.Abs(got-share) < 1e-9) || (got == 0) != (share == 0) {
					t.Fatalf("%s in %v: %d boards give %v at %s; want %d and %v", p, s, len(boards), got, Cell(cell), len(plain), share)
				}
			}
		}
	}
}

// plainWorth tries every face-down card at every turn, with none of the search's shortcuts.
func plainWorth(p Puzzle, s State, boards []plainBoard, known map[State]float64) (worth float64) {
	if worth, ok := known[s]; ok {
		return worth
	}
	if len(boards) <= 1 || p.Status(s) == solvers.Won {
		for _, b := range boards {
			worth += b.weight
		}
		return worth
	}
	for cell := range s {
		if s[cell] == FaceDown {
			worth = max(worth, plainFlip(p, s, Cell(cell), boards, known))
		}
	}
	known[s] = worth
	return worth
}

func plainFlip(p Puzzle, s State, cell Cell, boards []plainBoard, known map[State]float64) (worth float64) {
	for card := One; card <= Three; card++ {
		s[cell] = card
		worth += plainWorth(p, s, slices.DeleteFunc(slices.Clone(boards), func(b plainBoard) bool { return b.cards[cell] != card }), known)
	}
	return worth
}

func TestTheBestRiskAgainstPlainExpectimax(t *testing.T) {
	random, tried, bolder := rand.New(rand.NewPCG(3, 4)), 0, 0
	for tried < 60 {
		p, cards := deal(random, 1+random.IntN(Levels))
		var s State
		for _, cell := range random.Perm(len(s))[:6] {
			s[cell] = cards[cell] % Voltorb
		}
		// Cards that are surely numbers are turned, so that the plain search has few to try.
		for turned := true; turned; {
			turned = false
			for cell, odds := range oddsOf(p.boards(s)) {
				if s[cell] == FaceDown && odds[Voltorb] == 0 {
					s[cell], turned = cards[cell], true
				}
			}
		}
		if p.Status(s) != solvers.Playing || Count(p, s) > 24 {
			continue
		}
		tried++
		advice, err := SolveFrom(t.Context(), p, s)
		boards, known := plainBoards(p, s), map[State]float64{}
		best, total := plainWorth(p, s, boards, known), weightOf(p.boards(s))
		if err != nil || !advice.Risk.Best || math.Abs(advice.Risk.Win-best/total) > 1e-6 || plainFlip(p, s, advice.Risk.Cell, boards, known) < best*(1-1e-6) {
			t.Fatalf("%s in %v: got %+v, %v; want a chance of %v", p, s, advice.Risk, err, best/total)
		}
		safest := bestRisk(p.boards(s), 0)
		for _, odds := range advice.Odds {
			if safest.Best || odds[Two]+odds[Three] > 0 && odds[Voltorb] > 0 && odds[Voltorb] < advice.Odds[safest.Cell][Voltorb]-1e-9 {
				t.Fatalf("%s in %v: with no budget, got %+v", p, s, safest)
			}
		}
		if advice.Odds[advice.Risk.Cell][Voltorb] > advice.Odds[safest.Cell][Voltorb]+1e-9 {
			bolder++
		}
	}
	if bolder == 0 {
		t.Error("the best card was always the safest, so the search went untested")
	}
}

func TestWinRates(t *testing.T) {
	const referenceGames = 1700
	games := 20
	if os.Getenv("HINTLINE_HEAVY") != "" {
		games = referenceGames
	}
	// The rates that a separate solver measured for best play, each on 1,700 boards.
	for level, want := range []float64{0.82, 0.68, 0.55, 0.48, 0.36, 0.38, 0.26, 0.28} {
		random, wins := rand.New(rand.NewPCG(5, uint64(level))), 0
		for range games {
			p, cards := deal(random, level+1)
			var s State
			for p.Status(s) == solvers.Playing {
				advice, _ := SolveFrom(t.Context(), p, s)
				if advice.Risk != nil {
					s[advice.Risk.Cell] = cards[advice.Risk.Cell]
				}
				for _, cell := range advice.Safe {
					if s[cell] = cards[cell]; s[cell] == Voltorb {
						t.Fatalf("%s: %s was called safe", p, cell)
					}
				}
			}
			if p.Status(s) == solvers.Won {
				wins++
			}
		}
		got, standardError := float64(wins)/float64(games), math.Sqrt(want*(1-want)*(1/float64(games)+1.0/referenceGames))
		if t.Logf("level %d: %.1f%%", level+1, 100*got); got < want-2*standardError {
			t.Errorf("level %d: won %d of %d, want %v", level+1, wins, games, want)
		}
	}
}

// BenchmarkDeals times the first turn of 800 seeded deals, whose level is not given.
func BenchmarkDeals(b *testing.B) {
	for name, work := range map[string]func(Puzzle){
		"chances": func(p Puzzle) { oddsOf(p.boards(State{})) },
		"advice":  func(p Puzzle) { _, _ = Solve(b.Context(), p) },
	} {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				random := rand.New(rand.NewPCG(1, 2))
				for i := range 800 {
					p, _ := deal(random, i%Levels+1)
					p.Level = 0
					began := time.Now()
					work(p)
					times = append(times, time.Since(began))
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "most-ms")
		})
	}
}

func FuzzParse(f *testing.F) {
	f.Add("rows: 3/2 7/0 3/2 6/1 5/1 columns: 3/2 4/1 5/1 5/2 7/0 level: 1")
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := Parse(text); err == nil {
			if _, err := Solve(t.Context(), p); err != nil || p.String() != text {
				t.Errorf("%q: %v", text, err)
			}
		}
	})
}
