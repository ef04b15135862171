// Package conformance is the one test suite that every game must pass. It
// knows a game only by what the game declares.
package conformance

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"hintline/games"
	"hintline/solvers"
)

// Run checks a game's declaration, and how it reads and solves its example
// and each of its presets.
func Run(t *testing.T, game *games.Game) {
	t.Run("declaration", func(t *testing.T) { checkDeclaration(t, game) })
	t.Run("presets", func(t *testing.T) { checkPresets(t, game) })
	t.Run("play", func(t *testing.T) { checkPlay(t, game) })
	t.Run("bad input", func(t *testing.T) { checkBadInput(t, game) })
	t.Run("typos", func(t *testing.T) { checkTypos(t, game) })
	t.Run("the example is solvable", func(t *testing.T) {
		if !Solve(t, read(t, game, game.Example)).Solved {
			t.Errorf("%q has no solution", game.Example)
		}
	})
	for _, sample := range Samples(game) {
		t.Run(sample.Name, func(t *testing.T) {
			req := read(t, game, sample.Text)
			t.Run("spellings", func(t *testing.T) { checkSpellings(t, req, sample.Text) })
			t.Run("answer", func(t *testing.T) { checkAnswer(t, req) })
			t.Run("flags", func(t *testing.T) { checkFlags(t, req) })
			t.Run("from a position", func(t *testing.T) { checkPositions(t, req) })
			t.Run("list", func(t *testing.T) { checkList(t, req) })
			t.Run("pictures", func(t *testing.T) { CheckPictures(t, req) })
			t.Run("notation", func(t *testing.T) { checkNotation(t, req) })
			t.Run("cancelled", func(t *testing.T) {
				checkCancelled(t, req)
				Solve(t, req) // the puzzle is none the worse
			})
		})
	}
}

// Samples returns the puzzles that a game declares: its example and its presets.
func Samples(game *games.Game) []games.Preset {
	return append([]games.Preset{{Name: "example", Text: game.Example}}, game.Presets...)
}

// Discord's limits on a slash command.
const (
	longestDescription = 100
	longestFormTitle   = 45
	maxOptions         = 25
)

var (
	commandName = regexp.MustCompile(`^[a-z][a-z0-9-]{0,31}$`)
	presetName  = regexp.MustCompile(`^[a-z0-9-]{1,100}$`)
)

// Names that the bot or the command line uses for every game.
var (
	commonOptions = []string{"map", "file", "preset", "private", "json", "limit", "timeout", "image", "why", "help"}
	commonKeys    = []string{"game", "solved", "total", "solutions", "notes"}
)

func checkDeclaration(t *testing.T, game *games.Game) {
	checkNames(t, "game", commandName, []string{game.Name}, nil)
	checkLine(t, "title", game.Title, longestFormTitle)
	checkLine(t, "summary", game.Summary, longestDescription)
	checkLine(t, "example", game.Example, 500)
	if game.Format == "" || game.Version < 1 {
		t.Errorf("the format is %q and the version %d", game.Format, game.Version)
	}

	var options []string
	for _, option := range game.Options {
		options = append(options, option.Name)
		checkLine(t, "option "+option.Name, option.Description, longestDescription)
		if option.Kind == games.Number && option.Min >= option.Max {
			t.Errorf("option %s runs from %d to %d", option.Name, option.Min, option.Max)
		}
	}
	checkNames(t, "option", commandName, options, commonOptions)
	if len(options)+len(commonOptions) > maxOptions {
		t.Errorf("%d options are too many for a slash command", len(options))
	}

	var presets []string
	for _, preset := range game.Presets {
		presets = append(presets, preset.Name)
		checkLine(t, "preset "+preset.Name, preset.Title, longestDescription)
	}
	checkNames(t, "preset", presetName, presets, nil)
	if game.DefaultPreset != "" {
		if _, err := game.ReadPreset(game.DefaultPreset, nil); err != nil {
			t.Errorf("the default preset: %v", err)
		}
	}
}

func checkNames(t *testing.T, what string, form *regexp.Regexp, names, taken []string) {
	t.Helper()
	for i, name := range names {
		if !form.MatchString(name) {
			t.Errorf("the %s name %q is not of the form %s", what, name, form)
		}
		if slices.Contains(taken, name) || slices.Contains(names[:i], name) {
			t.Errorf("the %s name %q is taken", what, name)
		}
	}
}

func checkLine(t *testing.T, what, line string, longest int) {
	t.Helper()
	if line == "" || strings.Contains(line, "\n") || utf8.RuneCountInString(line) > longest {
		t.Errorf("%s: %q is not one line of 1 to %d characters", what, line, longest)
	}
}

// Runner has time for any test, however slow the machine.
var Runner = games.NewRunner(games.RunnerConfig{Timeout: 5 * time.Minute, Long: 100})

// Read reads a puzzle that must be valid.
func Read(t testing.TB, game *games.Game, input string, options games.Options) games.Request {
	t.Helper()
	req, err := game.Read(input, options)
	if err != nil {
		t.Fatalf("reading %.200q: %v", input, err)
	}
	return req
}

func read(t testing.TB, game *games.Game, input string) games.Request {
	t.Helper()
	return Read(t, game, input, nil)
}

// Solve solves a request that must have an answer.
func Solve(t testing.TB, req games.Request) games.Answer {
	t.Helper()
	answer, err := req.Solve(t.Context())
	if err != nil {
		t.Fatalf("solving after %v: %v", req.Job.Moves, err)
	}
	return answer
}

func isInputError(err error) bool {
	return errors.As(err, new(*solvers.InputError))
}
