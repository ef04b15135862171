package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"hintline/games"
	"hintline/games/all"
	"hintline/solvers"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"hintline": func() { os.Exit(Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) },
	})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("GORACE", "atexit_sleep_ms=0") // or each command takes a second
			return nil
		},
	})
}

type outcome struct {
	status         int
	stdout, stderr string
}

func (o outcome) String() string {
	return fmt.Sprintf("status %d, output %.200q, errors %.200q", o.status, o.stdout, o.stderr)
}

func run(t *testing.T, input string, args ...string) outcome {
	var stdout, stderr strings.Builder
	status := Run(t.Context(), args, strings.NewReader(input), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

func TestExitStatuses(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("DISCORD_TOKEN", "")
	for line, want := range map[string]int{
		"megaman x.1.x":               exitAnswered,
		"megaman x...x":               exitAnswered,
		"--help":                      exitAnswered,
		"":                            exitFault,
		"megaman x.7.x":               exitBadInput,
		"megaman":                     exitBadInput,
		"tetris":                      exitBadInput,
		"--colour":                    exitBadInput,
		"megaman xx --limit -1":       exitBadInput,
		"megaman xx --timeout 0":      exitBadInput,
		"megaman xx --timeout soon":   exitBadInput,
		"icemaze missing.txt":         exitBadInput,
		"icemaze .":                   exitBadInput,
		"icemaze a b":                 exitBadInput,
		"heatmap --preset missing":    exitBadInput,
		"heatmap a --preset reksio":   exitBadInput,
		"megaman x.1.x --timeout 1ns": exitGaveUp,
		"wingboots 1-2 --timeout 1ns": exitGaveUp,
	} {
		got := run(t, "", strings.Fields(line)...)
		if got.status != want || (got.stderr == "") != (want == 0) || (got.stdout != "") != (want == 0) {
			t.Errorf("hintline %s: got %v, want status %d", line, got, want)
		}
	}
	if got := report(io.Discard, new(solveFlags).adviseOnLimit(solvers.ErrOutOfMemory)); got != exitGaveUp {
		t.Errorf("out of memory has status %d", got)
	}
}

func TestEveryGameHasACommand(t *testing.T) {
	for _, game := range all.Games {
		args := []string{game.Name, "--json"}
		if game.Input == games.OnlyOptions {
			args = append(args, strings.Fields(exampleCommand(game))[2:]...)
		}
		got := decode[struct {
			Game   string
			Solved bool
		}](t, run(t, game.Example, args...).stdout)
		if got.Game != game.Name || !got.Solved {
			t.Errorf("%s: got %+v", game.Name, got)
		}
	}
}

type endlessInput struct{ given int }

func (r *endlessInput) Read(p []byte) (int, error) {
	r.given += len(p)
	return copy(p, strings.Repeat("x", len(p))), nil
}

func TestEndlessInputIsRefusedAtTheLimit(t *testing.T) {
	var stdin endlessInput
	var stderr strings.Builder
	status := Run(t.Context(), []string{"solve"}, &stdin, io.Discard, &stderr)
	if status != exitBadInput || stdin.given != games.MaxInput+1 || !strings.Contains(stderr.String(), "8 MiB") {
		t.Errorf("status %d after %d bytes: %s", status, stdin.given, &stderr)
	}
}

// endlessList is a command that prints 2^60 options.
func endlessList(flags ...string) []string {
	args := append([]string{"wingboots", "--limit", "0", "100"}, flags...)
	for floor := range 60 {
		args = append(args, fmt.Sprint(floor+1, ".0"), fmt.Sprint(floor+1, ".1"))
	}
	return args
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestAnEndlessListStops(t *testing.T) {
	for _, format := range []string{"--json=false", "--json"} {
		ctx, cancel := context.WithCancel(t.Context())
		for _, c := range []struct {
			name       string
			ctx        context.Context
			stdout     writerFunc
			wantStderr string
		}{
			{"cancelled", ctx, func(p []byte) (int, error) { cancel(); return len(p), nil }, ""},
			{"a closed pipe", t.Context(), func([]byte) (int, error) { return 0, syscall.EPIPE }, ""},
			{"a full disk", t.Context(), func([]byte) (int, error) { return 0, errors.New("disk full") }, "hintline: disk full\n"},
		} {
			var stderr strings.Builder
			if status := Run(c.ctx, endlessList(format), nil, c.stdout, &stderr); status != exitFault || stderr.String() != c.wantStderr {
				t.Errorf("%s, %s: status %d, %q", format, c.name, status, &stderr)
			}
		}
		cancel()
	}
}
