package spire

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hintline/games"
	"hintline/games/text"
	"hintline/games/wingboots"
	"hintline/internal/testkit/conformance"
	"hintline/solvers/spire"
)

// An asked is a request and its answer.
type asked struct {
	games.Request
	answer games.Answer
}

func ask(t testing.TB, input string) asked {
	t.Helper()
	return askWith(t, input, nil)
}

// askWith reads as the command line does, which takes the default of a question that has one.
func askWith(t testing.TB, input string, options games.Options) asked {
	t.Helper()
	req, err := Game.Read(input, options)
	if err == nil {
		req, err = req.OrDefault()
	}
	if err != nil {
		t.Fatalf("%.300s %v: %v", input, options, err)
	}
	return answered(t, req)
}

// send reads as Discord does.
func send(t testing.TB, words string) asked {
	t.Helper()
	req, err := games.Catalog{Game}.ReadMessage(games.Message{Text: words})
	if err != nil {
		t.Fatalf("%.300s: %v", words, err)
	}
	return answered(t, req)
}

func answered(t testing.TB, req games.Request) asked {
	t.Helper()
	if req.Question != nil {
		return asked{Request: req}
	}
	return asked{req, conformance.Solve(t, req)}
}

func (a asked) run() spire.Run { return a.Puzzle.(puzzle).run }

func (a asked) plan(t testing.TB) plan {
	t.Helper()
	result, err := solve(t.Context(), a.Puzzle.(puzzle), a.Job)
	if err != nil {
		t.Fatal(err)
	}
	return reportOf(answer{Puzzle: a.Puzzle.(puzzle), Job: a.Job, Result: result}).(plan)
}

func (a asked) total(t testing.TB) spire.Tally { return a.plan(t).total() }

func (a asked) printed() string { return a.Print(a.answer) }

func (a asked) described() string {
	d := a.View(a.answer).Description
	return printed(d) + d.Footnote
}

func (a asked) export(t testing.TB) jsonPlan { return decode[jsonPlan](t, a) }

func decode[T any](t testing.TB, a asked) (out T) {
	t.Helper()
	encoded, err := a.JSON(a.answer)
	if err := errors.Join(err, json.Unmarshal(encoded, &out)); err != nil {
		t.Fatal(err)
	}
	return out
}

func says(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func randomAct(random *rand.Rand) string {
	return fmt.Sprintf("seed:%s ascension:%d act:%d", spire.Seed(random.Uint64()), 20*random.IntN(2), 1+random.IntN(spire.Acts))
}

// eliteGraph writes a map as wingboots reads it: each elite, and those that it can walk to.
func eliteGraph(nodes []jsonNode) string {
	type place struct{ x, y int }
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
	for range 200 {
		input := fmt.Sprintf("%s charges:%d", randomAct(random), random.IntN(6))
		got := ask(t, input)
		exported := got.export(t)
		req, err := wingboots.Game.Read(fmt.Sprint(exported.Charges, eliteGraph(exported.Nodes)), nil)
		if err != nil {
			t.Fatal(err)
		}
		if want := decode[jsonRun](t, answered(t, req)); *exported.Elites != *want.Elites || *exported.ChargesUsed != *want.ChargesUsed {
			t.Errorf("%s: got %+v, but wingboots has %d elites for %d charges", input, got.total(t), *want.Elites, *want.ChargesUsed)
		}
	}
}

func TestIllegalMovesAreRefused(t *testing.T) {
	p := ask(t, "AGCK93XT floor:14 room:1 charges:0").Puzzle.(puzzle)
	for want, moves := range map[string][]games.Move{
		"which has 15.1 to 15.4": {"15.5"},
		"none is left":           {"15.4"},
		"move 3, 17.1, is not":   {"15.1", "16.1", "17.1"},
	} {
		if _, err := solve(t.Context(), p, games.Job{Moves: moves}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", moves, err, want)
		}
	}
}

func TestPrintedMovesCanBeTypedBack(t *testing.T) {
	for _, input := range []string{Game.Example, Game.Example + " whole-run"} {
		a := ask(t, input)
		floors := regexp.MustCompile(`(?m)^Floor .*$`).FindAllString(a.printed(), -1)
		for _, typed := range []string{strings.Join(floors, "\n"), strings.Join(floors, " "), text.Runs(a.answer.Solutions[0])} {
			if got, err := Game.ReadMoves(typed); err != nil || !slices.Equal(got, a.answer.Solutions[0]) {
				t.Errorf("%q was read as %v: %v", typed, got, err)
			}
		}
	}
}

func TestAnActCountsOnce(t *testing.T) {
	want := ask(t, "AGCK93XT").BaseHash()
	for _, options := range []string{"ascension:20", "charges:0", "floor:8 room:2", "shops:1 prefer:safety rest-first", "whole-run", "walked:MM/"} {
		if ask(t, "AGCK93XT "+options).BaseHash() != want {
			t.Errorf("%s makes it another puzzle", options)
		}
	}
	if ask(t, "AGCK93XT act:2").BaseHash() == want || ask(t, "AGCK93XU").BaseHash() == want {
		t.Error("another map counts as the same")
	}
}

// Each benchmark reads, solves and words an answer, with what each wish cost.
// Those with every wish were the slowest of 400 random ones.
func BenchmarkPlan(b *testing.B) {
	for _, c := range []struct{ name, input string }{
		{"act", "AGCK93XT charges:3"},
		{"act for the key with a shop", "AGCK93XT charges:3 burning:take shops:1"},
		{"act with every wish", "CYI7YD3J1Z2 charges:14 burning:avoid shops:1 rest-first max-elites:4 prefer:shops"},
		{"act where no route fits", "AGCK93XT charges:14 burning:take shops:9 rest-first max-elites:0"},
		{"whole run", "AGCK93XT charges:3 whole-run"},
		{"whole run with every wish", "4J6IE43911PAA charges:14 burning:take shops:1 rest-first max-elites:6 prefer:unknowns whole-run"},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				ask(b, c.input+" ascension:20").described()
			}
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	for b.Loop() {
		ask(b, Game.Example)
	}
}
