package spire

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hintline/solvers"
	"hintline/solvers/wingboots"
)

func solved(t testing.TB, input string) (*puzzle, solvers.Answer) {
	t.Helper()
	req, err := Game.Read(input, nil)
	if err != nil {
		t.Fatalf("%s: %v", input, err)
	}
	answer, err := req.Puzzle.Solve(t.Context(), req.Job)
	if err != nil {
		t.Fatalf("%s: %v", input, err)
	}
	return req.Puzzle.(*puzzle), answer
}

func export(t *testing.T, c *puzzle, answer solvers.Answer) (out jsonAnswer) {
	t.Helper()
	members, err := c.Export(answer)
	if err != nil {
		t.Fatal(err)
	}
	encoded, err := json.Marshal(members)
	if err == nil {
		err = json.Unmarshal(encoded, &out)
	}
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func randomAct(random *rand.Rand) string {
	return fmt.Sprintf("seed:%s ascension:%d act:%d", seed(random.Uint64()), 20*random.IntN(2), 1+random.IntN(acts))
}

// plainBest tries every route from left to right. It returns the columns of the
// first best one, its elites, flights and rest sites, and the most elites by charges.
func plainBest(nodes []jsonNode, start *jsonNode, charges int) (best []int, totals [3]int, byCharges []int) {
	var byRow [rows][]*jsonNode
	for i, node := range nodes {
		byRow[node.Y] = append(byRow[node.Y], &nodes[i])
	}
	totals, byCharges = [3]int{-1}, make([]int, charges+1)
	var try func(at *jsonNode, taken []int, elites, flights, rests int)
	try = func(at *jsonNode, taken []int, elites, flights, rests int) {
		y := 0
		if at != nil {
			y = at.Y + 1
		}
		if y == rows {
			if slices.Compare([]int{elites, -flights, rests}, []int{totals[0], -totals[1], totals[2]}) > 0 {
				best, totals = slices.Clone(taken), [3]int{elites, flights, rests}
			}
			for held := flights; held <= charges; held++ {
				byCharges[held] = max(byCharges[held], elites)
			}
			return
		}
		for _, to := range byRow[y] {
			flown := flights
			if at != nil && !slices.Contains(at.Edges, to.X) {
				flown++
			}
			if flown <= charges {
				try(to, append(taken, to.X), elites+strings.Count(to.Room, "E"), flown, rests+strings.Count(to.Room, "R"))
			}
		}
	}
	try(start, make([]int, 0, rows), 0, 0, 0)
	return best, totals, byCharges
}

func TestTheRouteIsTheBestOfAllRoutes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 120 {
		input := randomAct(random)
		whole, answer := solved(t, input)
		nodes := export(t, whole, answer).Nodes
		charges := random.IntN(4)
		var start *jsonNode
		if i%4 > 0 {
			start = &nodes[random.IntN(len(nodes))]
			input += fmt.Sprintf(" floor:%d room:%d", []int{1, 18, 35}[whole.act-1]+start.Y, whole.roomNumber(place{start.X, start.Y}))
			if start.Y >= 7 {
				charges = random.IntN(maxCharges + 1)
			}
		}
		input += fmt.Sprintf(" charges:%d", charges)

		c, answer := solved(t, input)
		got := export(t, c, answer)
		var taken []int
		for _, step := range got.Route {
			taken = append(taken, step.X)
		}
		best, totals, byCharges := plainBest(nodes, start, charges)
		figures := map[string]int64{elitesFigure: int64(totals[0]), chargesUsedFigure: int64(totals[1]), restSitesFigure: int64(totals[2])}
		if !slices.Equal(taken, best) || !cmp.Equal(answer.Figures, figures) || !slices.Equal(got.ElitesByCharges, byCharges) {
			t.Errorf("%s: got %v %v %v, want %v %v %v", input, taken, answer.Figures, got.ElitesByCharges, best, figures, byCharges)
		}
	}
}

// eliteGraph writes a map as wingboots reads it: each elite, and those that it can walk to.
func eliteGraph(nodes []jsonNode) string {
	var out strings.Builder
	for _, from := range nodes {
		if from.Room != "E" {
			continue
		}
		fmt.Fprintf(&out, " %d.%d", from.Y, from.X)
		reached := map[place]bool{{from.X, from.Y}: true}
		for _, node := range nodes {
			if !reached[place{node.X, node.Y}] {
				continue
			}
			for _, x := range node.Edges {
				reached[place{x, node.Y + 1}] = true
			}
			if node.Room == "E" && node.Y > from.Y {
				fmt.Fprintf(&out, "-%d.%d", node.Y, node.X)
			}
		}
	}
	return out.String()
}

func TestWingbootsAgrees(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		input := fmt.Sprintf("%s charges:%d", randomAct(random), random.IntN(6))
		c, answer := solved(t, input)
		req, err := wingboots.Game.Read(fmt.Sprint(c.charges, eliteGraph(export(t, c, answer).Nodes)), nil)
		if err != nil {
			t.Fatal(err)
		}
		want, err := req.Puzzle.Solve(t.Context(), req.Job)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range []string{elitesFigure, chargesUsedFigure} {
			if answer.Figures[name] != want.Figures[name] {
				t.Errorf("%s: %s is %d, but wingboots has %d", input, name, answer.Figures[name], want.Figures[name])
			}
		}
	}
}

func TestIllegalMovesAreRefused(t *testing.T) {
	c, _ := solved(t, "AGCK93XT floor:14 room:1 charges:0")
	for want, moves := range map[string][]solvers.Move{
		"which has 15.1 to 15.4": {"15.5"},
		"none is left":           {"15.4"},
		"after the game is won":  {"15.1", "16.1"},
	} {
		if _, err := c.Solve(t.Context(), solvers.Job{Moves: moves}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", moves, err, want)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for b.Loop() {
		solved(b, Game.Example)
	}
}
