package heatmap

import (
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"hintline/internal/testkit/conformance"
)

func BenchmarkBaseline(b *testing.B) {
	b.Run("heatmap-reksio", func(b *testing.B) {
		measureCounter(b, "heatmap-reksio.json", func(p *Paper) string {
			solutions, _ := plainSolve(p.warms, make([]int, len(p.warms)))
			return strconv.Itoa(len(solutions))
		})
	})
	b.Run("heatmap-hex-6x6", func(b *testing.B) {
		if _, err := exec.LookPath("clingo"); err != nil {
			b.Skip("clingo is not installed; Debian has it in the package gringo")
		}
		measureCounter(b, "heatmap-hex-6x6.json", func(p *Paper) string { return countWithClingo(b, p) })
	})
}

// measureCounter times another way to count a reference paper's solutions, and checks it against ours.
func measureCounter(b *testing.B, file string, count func(*Paper) string) {
	var form map[string]json.RawMessage
	err := json.Unmarshal([]byte(conformance.Reference(b, file)), &form)
	var lines []string
	for region := 1; form[strconv.Itoa(region)] != nil; region++ {
		lines = append(lines, fmt.Sprint(region, ":", strings.NewReplacer("[", "", "]", "", ",", " ", "\n", " ").Replace(string(form[strconv.Itoa(region)]))))
	}
	p, parseErr := Parse(strings.Join(lines, "\n"))
	if err := errors.Join(err, parseErr); err != nil {
		b.Fatal(err)
	}
	want, err := Solve(b.Context(), p)
	for b.Loop() {
		if got := count(p); err != nil || got != want.Acceptable.String() {
			b.Fatalf("counted %s solutions, want %v, %v", got, want, err)
		}
	}
}

// clingoRules has an atom for each click, and counts heat in halves.
const clingoRules = `
{ click(R,1..2) } :- region(R).
:- click(R,2), not click(R,1).
:- region(R), not 4 #sum { 2,R,N : click(R,N); 1,S,N : click(S,N), warms(S,R) } 5.
`

var clingoModels = regexp.MustCompile(`Models\s*: (\d+)\n`)

func countWithClingo(b *testing.B, p *Paper) string {
	program := fmt.Appendf(nil, "%sregion(0..%d).\n", clingoRules, len(p.warms)-1)
	for region, list := range p.warms {
		for _, warmed := range list {
			program = fmt.Appendf(program, "warms(%d,%d).\n", region, warmed)
		}
	}
	clingo := exec.CommandContext(b.Context(), "clingo", "--models=0", "--quiet", "--parallel-mode=1")
	clingo.Stdin = strings.NewReader(string(program))
	out, err := clingo.CombinedOutput() // its exit status is not 0 even when all is well
	match := clingoModels.FindSubmatch(out)
	if match == nil {
		b.Fatalf("clingo: %v\n%s", err, out)
	}
	return string(match[1])
}
