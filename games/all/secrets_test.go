package all

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers"
)

type trick func(puzzle string, random *rand.Rand) string

func markedCopy(puzzle string, _ *rand.Rand) string {
	var start, finish [2]int
	var breaks int
	lines := strings.Split(strings.TrimSpace(puzzle), "\n")
	_, _ = fmt.Sscanf(puzzle, "breaks: %d\nstart: %d %d\nfinish: %d %d", &breaks, &start[0], &start[1], &finish[0], &finish[1])
	for mark, at := range map[string][2]int{"S": start, "F": finish} {
		row := lines[3+at[0]]
		lines[3+at[0]] = row[:at[1]] + mark + row[at[1]+1:]
	}
	return lines[0] + "\n" + strings.Join(lines[3:], "\n")
}

func withAWall(puzzle string, random *rand.Rand) string {
	for puzzle = markedCopy(puzzle, random); ; {
		if at := random.IntN(len(puzzle)); puzzle[at] == '.' {
			return puzzle[:at] + "#" + puzzle[at+1:]
		}
	}
}

func withABorder(puzzle string, random *rand.Rand) string {
	lines := strings.Split(markedCopy(puzzle, random), "\n")
	edge := strings.Repeat("#", len(lines[1])+2)
	return lines[0] + "\n" + edge + "\n#" + strings.Join(lines[1:], "#\n#") + "#\n" + edge
}

func withAWeakZombie(puzzle string, random *rand.Rand) string {
	return strings.TrimSuffix(puzzle, "]}") + fmt.Sprintf(",[%d,%d,1]]}", 10+random.IntN(90), random.IntN(3))
}

var zombiesMove = regexp.MustCompile(`\[\d+`)

func movesFromOne(puzzle string, _ *rand.Rand) string {
	return zombiesMove.ReplaceAllStringFunc(puzzle, func(found string) string {
		move, _ := strconv.Atoi(found[1:])
		return "[" + strconv.Itoa(move+1)
	})
}

var tricks = map[string]map[string]trick{
	"icemaze": {"S and F": markedCopy, "a wall": withAWall, "a border": withABorder},
	"zombies": {
		"a weak zombie": withAWeakZombie, "moves from 1": movesFromOne,
		"both": func(p string, random *rand.Rand) string { return withAWeakZombie(movesFromOne(p, random), random) },
	},
	"megaman":   {"two more blocks": func(p string, _ *rand.Rand) string { return p + "xx" }},
	"wingboots": {"a stray elite": func(p string, _ *rand.Rand) string { return p + " 6.9" }},
	"heatmap": {"a lone region": func(p string, _ *rand.Rand) string {
		regions, _, _ := strings.Cut(p, "at:")
		return regions + strconv.Itoa(strings.Count(regions, "\n")+1) + ":\n"
	}},
}

// winsAtPar reports whether the best way to win one puzzle wins the secret at par.
func winsAtPar(t *testing.T, runner *games.Runner, req, secret games.Request) bool {
	start, _ := runner.Assess(t.Context(), secret)
	own, _ := runner.Assess(t.Context(), req)
	secret.Job.Moves = own.Best
	end, err := runner.Assess(t.Context(), secret)
	return err == nil && end.Status == solvers.Won && end.Score == start.BestScore
}

// With HINTLINE_HEAVY and -v, this measures the rates that docs/adding-a-game.md gives.
func TestNearCopiesOfASecret(t *testing.T) {
	puzzles := uint64(4)
	if os.Getenv("HINTLINE_HEAVY") != "" {
		puzzles = 100
	}
	runner, random := games.NewRunner(games.RunnerConfig{}), rand.New(rand.NewPCG(1, 2))
	givesAway := func(req, secret games.Request) bool {
		gives, err := runner.GivesAway(t.Context(), req, secret)
		if err != nil {
			t.Fatal(err)
		}
		return gives
	}
	for _, game := range Games.Playable() {
		var all [games.Hard + 1][]games.Request
		for difficulty := range games.Hard + 1 {
			for seed := range puzzles {
				all[difficulty] = append(all[difficulty], conformance.Generated(t, game, difficulty, seed))
			}
		}
		for difficulty, secrets := range all {
			for name, trick := range tricks[game.Name] {
				winning, withheld := 0, 0
				for _, secret := range secrets {
					req := mustRead(t, game.Name, trick(secret.Text(), random), nil)
					wins, gives := winsAtPar(t, runner, req, secret), givesAway(req, secret)
					if (wins || name == "S and F") && !gives {
						t.Errorf("%s: %q gives away %q", name, req.Text(), secret.Text())
					}
					winning, withheld = winning+count(wins), withheld+count(gives)
				}
				t.Logf("%s, %s, %s: %d of %d would win, %d withheld", game.Name, games.Difficulty(difficulty), name, winning, puzzles, withheld)
			}
			others, withheld := 0, 0
			for _, secret := range secrets {
				for _, level := range all {
					for _, req := range level {
						if req.Identity() != secret.Identity() {
							others, withheld = others+1, withheld+count(givesAway(req, secret))
						}
					}
				}
			}
			t.Logf("%s, %s: %d of %d other puzzles withheld", game.Name, games.Difficulty(difficulty), withheld, others)
			if games.Difficulty(difficulty) == games.Hard && withheld*500 > others {
				t.Errorf("%s: a daily has %d of %d other puzzles withheld", game.Name, withheld, others)
			}
		}
	}
}

func count(counts bool) int {
	if counts {
		return 1
	}
	return 0
}
