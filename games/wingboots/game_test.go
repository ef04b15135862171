package wingboots

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

const canonical = "0 2.0-5.0 3.1 5.0"

var forms = []string{
	canonical, "0 2-5 3.1", "0\r\n3.1\r\n\r\n2–5 2-5", `"0","2-5","3.1",,`, "Act 1\n0 2-5 3.1\nthanks!",
	"python3 main.py 0 2-5 3.1", "echo 0 2-5 3.1 | ./a.out", `solve("0 2-5 3.1")`, "charges: 0\n2-5 3.1", "Wing Boots 0 2-5 3.1",
}

var mistakes = [][2]string{
	{"1 5-2", `line 1, column 5: in "5-2", a link must go to a higher floor`},
	{"1\n5-5.1", "line 2, column 3"},
	{"1 5-", "column 5"},
	{"1 5.1.2", "column 6"},
	{"2 charges\n1 2-5", "line 2, column 1"},
	{"1001 2-5", "at most 1,000"},
	{"1 2-99999999999999999999", "at most 1,000,000"},
	{"hello there", "no preset matches"},
	{grid(1, 5001, 1, 0), "limit of 5,000"},
	{grid(1, 2, 448, 448), "limit of 200,000"},
}

var illegal = map[string]string{"4": "not one of the elites", "2 2": "higher floor", "2 3.1": `move 2, "3.1", needs a charge`}

var descriptions = map[string]games.Description{
	"1 2-5 6.1": {Headline: "2.0 → 5.0 → jump to 6.1 (1 charge)", Figures: "Proven best: 3 elites, using 1 charge. In all, 1 option."},
	"3":         {Headline: "No elites ahead", Figures: "Proven best: 0 elites, using 0 charges. In all, 1 option."},
}

// grid links each elite to the first few nodes of the next floor.
func grid(charges, floors, nodes, links int) string {
	out := []byte(strconv.Itoa(charges))
	for floor := range floors {
		for node := range nodes {
			out = fmt.Appendf(out, " %d.%d", floor, node)
			for to := 0; to < links && floor+1 < floors; to++ {
				out = fmt.Appendf(out, "-%d.%d", floor+1, to)
			}
		}
	}
	return string(out)
}

func large() string { return grid(1000, 1250, 4, 2) }

func TestHugeCount(t *testing.T) {
	req := conformance.Read(t, Game, grid(200, 200, 3, 1), nil)
	got := conformance.Solve(t, req)
	if want := new(big.Int).Exp(big.NewInt(3), big.NewInt(200), nil).String(); got.Total != want {
		t.Errorf("got %s; want %s", got.Total, want)
	}
	if figures := req.View(got).Figures; !strings.HasSuffix(figures, ". In all, about 2.7 × 10^95 options.") {
		t.Errorf("described as %q", figures)
	}
}

func TestChargesOptionAndPrinting(t *testing.T) {
	req := conformance.Read(t, Game, "0 2 3.1", games.Options{chargesName: "1"})
	answer := conformance.Solve(t, req)
	const want = "1 options found with 2 elites.\nOption 1:\n\tFloor 2, Node 0 (0 wingboots used)\n" +
		"\tJump prior to Floor 3, Node 1 (1 wingboots used)\n"
	if got := req.PrintSolution([]byte(req.Print(answer)), 1, answer.Best()); string(got) != want {
		t.Errorf("got %q", got)
	}
}

func TestCases(t *testing.T) {
	conformance.Cases{
		Canonical: canonical, Forms: forms, Mistakes: mistakes, IllegalMoves: illegal, Descriptions: descriptions, Large: large(),
	}.Check(t, Game)
}
