package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hintline/games/all"
)

// These tests run reference cases that are not part of the project, from the
// folder that HINTLINE_SHARED names.

func referencePath(t *testing.T, name string) string {
	t.Helper()
	folder := os.Getenv("HINTLINE_SHARED")
	if folder == "" {
		t.Skip("HINTLINE_SHARED is not set")
	}
	return filepath.Join(folder, name)
}

func referenceFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(referencePath(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func decode[T any](t *testing.T, encoded string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(encoded), &value); err != nil {
		t.Fatalf("%v in %.200q", err, encoded)
	}
	return value
}

// runNamedAndTold runs a puzzle under its game's name, and checks that "solve" does the same with it.
func runNamedAndTold(t *testing.T, game, input string, flags ...string) outcome {
	t.Helper()
	flags = append(flags, "--timeout", "5m") // the race detector is slow
	named := run(t, input, append([]string{game}, flags...)...)
	told := run(t, input, append([]string{"solve"}, flags...)...)
	if game == "wingboots" && strings.Trim(input, "0123456789 \n") == "" {
		if told.status != exitBadInput {
			t.Errorf("%q: bare numbers need the game's name, but solve gave %v", input, told)
		}
	} else if told != named {
		t.Errorf("%.200q: solve gave %v, but %s gave %v", input, told, game, named)
	}
	return named
}

type referenceCase struct {
	Puzzle, Input, Note string
	Args                []string
	Output              *string // nil for a refusal
}

func runCases(t *testing.T, file, game string) {
	lines := strings.Split(strings.TrimSpace(referenceFile(t, file)), "\n")
	for i, line := range lines {
		c := decode[referenceCase](t, line)
		t.Run(fmt.Sprintf("line %d", i+1), func(t *testing.T) {
			var got outcome
			if strings.HasPrefix(c.Note, "message only") { // no game's shape, so solve words it otherwise
				got = run(t, c.Input, append([]string{c.Puzzle}, c.Args...)...)
			} else {
				got = runNamedAndTold(t, game+c.Puzzle, c.Input, append(c.Args, "--limit", "0")...)
			}
			if strings.Contains(got.stderr, ". Set aside: ") {
				got.stderr = ""
			}
			switch {
			case c.Output == nil:
				if got.status != exitBadInput || got.stdout != "" || got.stderr == "" {
					t.Errorf("got %v, want a refusal", got)
				}
			case got != outcome{stdout: *c.Output}:
				t.Errorf("got %v, want %.200q", got, *c.Output)
			}
		})
	}
}

func TestReferenceCases(t *testing.T) {
	for _, game := range all.Games {
		if game.Generates() {
			t.Run(game.Name, func(t *testing.T) { runCases(t, "cases/"+game.Name+".jsonl", game.Name) })
		}
	}
}

func TestReferenceForms(t *testing.T) { runCases(t, "cases/forms.jsonl", "") }

func TestReferenceFinds(t *testing.T) { runCases(t, "cases/found.jsonl", "") }

func TestReferenceMazes(t *testing.T) {
	inputs, _ := filepath.Glob(referencePath(t, "cases/public/icemaze/in*.txt"))
	if len(inputs) == 0 {
		t.Fatal("found no mazes")
	}
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	for _, path := range inputs {
		number := strings.TrimPrefix(filepath.Base(path), "in")
		got := runNamedAndTold(t, "icemaze", referenceFile(t, "cases/public/icemaze/in"+number))
		if want := referenceFile(t, "cases/public/icemaze/sol"+number); got.status != 0 || squeeze(got.stdout) != squeeze(want) {
			t.Errorf("%s: got %v, want %q", number, got, want)
		}
	}
	got := runNamedAndTold(t, "icemaze", referenceFile(t, "cases/public/sliding-336x336.txt"))
	if moves := strings.Count(got.stdout, "\n"); moves != 3646 {
		t.Errorf("the sliding benchmark took %d moves, want 3646: %s", moves, got.stderr)
	}
}

func TestReferenceLawns(t *testing.T) {
	type lawn struct{ Lawn, Zombies, Expected json.RawMessage }
	lawns := decode[[]lawn](t, referenceFile(t, "cases/public/zombies.json"))
	if len(lawns) == 0 {
		t.Fatal("found no lawns")
	}
	for i, c := range lawns {
		got := runNamedAndTold(t, "zombies", fmt.Sprintf(`{"lawn": %s, "zombies": %s}`, c.Lawn, c.Zombies))
		if got != (outcome{stdout: string(c.Expected) + "\n"}) {
			t.Errorf("lawn %d: got %v, want %s", i, got, c.Expected)
		}
	}
}

func TestReferenceLargeInputs(t *testing.T) {
	type figures = map[string]json.RawMessage
	for file, want := range decode[map[string]figures](t, referenceFile(t, "bench/answers.json")) {
		t.Run(file, func(t *testing.T) {
			game, _, _ := strings.Cut(file, "-")
			result := run(t, "", "solve", referencePath(t, "bench/"+file), "--json", "--limit", "10", "--timeout", "5m")
			if result.status != 0 {
				t.Fatal(result)
			}
			got := decode[figures](t, result.stdout)
			want["game"] = fmt.Appendf(nil, "%q", game)
			for name, value := range want {
				if !bytes.Equal(got[name], value) {
					t.Errorf("%s is %s, want %s", name, got[name], value)
				}
			}
		})
	}
}
