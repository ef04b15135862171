package conformance

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hintline/games"
)

// A decoration is something that people do to a puzzle's lines, and that leaves its meaning alone.
type decoration func(random *rand.Rand, lines []string) []string

var (
	notes = []string{
		"My puzzle", "Level 3", "## Chapter 2: the cave", "2024-05-03", "3 May 2024, 10:30", "Thanks!", "hmm ...", "Bob", "so be it", "XXXX", "wwwww",
		"出典", "https://example.com/a/1-2", "caf\xe9", "sep=;", "-----", "=====", "puzzle1.txt", "I tried 3 times", "Version 1.2", "World 1-2", "(hard)",
		"It's \"impossible\"?", "👍", "e.g. this one", "Help ..", "#12 of the book", "best so far: 7", "TEST", "Mega Man X", "see you at 10:30",
	}
	leads       = []string{"Puzzle: ", "Here it is: ", "try ", "map:", "Level 3 ", "input = ", "- ", "// "}
	trails      = []string{" thanks", " (mine)", " <- this", " // note", "?", " 🙏", " is it"}
	settingLine = regexp.MustCompile(`^([a-z]+): ?(.*)$`)
)

func pick[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

func eachLine(change func(line string) string) decoration {
	return func(_ *rand.Rand, lines []string) []string {
		for i, line := range lines {
			lines[i] = change(line)
		}
		return lines
	}
}

// The decorations of one stage exclude each other, and the stages are applied in order.
var stages = [][]decoration{
	{
		func(random *rand.Rand, lines []string) []string {
			form := pick(random, []string{"$1 $2", "$1,$2", "$1 = $2", "$1 ($2)", "**$1:** $2", "my $1 should be $2", "$1 is $2", "--$1 $2"})
			return eachLine(func(line string) string { return settingLine.ReplaceAllString(line, form) })(random, lines)
		},
		eachLine(strings.ToUpper),
		eachLine(func(line string) string { return strings.ReplaceAll(line, " ", ",") + ",," }),
		eachLine(func(line string) string { return strings.ReplaceAll(line, " ", "\t") }),
	},
	{
		func(random *rand.Rand, lines []string) []string {
			i := pick(random, []int{0, len(lines) - 1, random.IntN(len(lines))})
			lines[i] = pick(random, leads) + lines[i]
			return lines
		},
		func(random *rand.Rand, lines []string) []string {
			lines[pick(random, []int{0, len(lines) - 1, random.IntN(len(lines))})] += pick(random, trails)
			return lines
		},
		func(_ *rand.Rand, lines []string) []string {
			return []string{`rows = ["` + strings.Join(lines, `", "`) + `"]`}
		},
	},
	{
		func(random *rand.Rand, lines []string) []string { return slices.Insert(lines, 0, pick(random, notes)) },
		func(random *rand.Rand, lines []string) []string {
			return slices.Insert(lines, 0, pick(random, notes), pick(random, notes), "")
		},
	},
	{
		func(random *rand.Rand, lines []string) []string { return append(lines, pick(random, notes)) },
		func(random *rand.Rand, lines []string) []string {
			return slices.Insert(lines, random.IntN(len(lines)), pick(random, notes))
		},
	},
	{
		eachLine(func(line string) string { return "> " + line }),
		eachLine(func(line string) string { return line + "\r" }),
		eachLine(func(line string) string { return "    " + line + " " }),
		func(_ *rand.Rand, lines []string) []string {
			return slices.Concat([]string{"```"}, lines, []string{"```"})
		},
	},
}

// CheckDecorations decorates a game's spellings of one puzzle at random. Each must
// give that puzzle or be asked about or refused, whether or not the game is named. It returns how many were read.
func CheckDecorations(t *testing.T, catalog games.Catalog, game *games.Game, random *rand.Rand, rounds int, spellings ...string) (accepted int) {
	t.Helper()
	want := read(t, game, spellings[0])
	for round := range rounds {
		lines := strings.Split(strings.TrimSuffix(pick(random, spellings), "\n"), "\n")
		for _, stage := range stages {
			if random.IntN(5) < 2 {
				lines = pick(random, stage)(random, lines)
			}
		}
		input, readInput := strings.Join(lines, "\n"), game.Read
		if round%2 == 0 && game.HasShape != nil {
			readInput = catalog.Read
		}
		switch got, err := readInput(input, nil); {
		case err == nil && got.Question != nil:
			checkCanonical(t, got)
			if past, err := PastNote(got, nil); err == nil && past.Hash() == want.Hash() {
				accepted++
			}
		case err == nil && got.Hash() == want.Hash():
			accepted++
		case err == nil:
			t.Errorf("%q was read as %s's %q, want %q", input, got.Game.Name, got.Text(), want.Text())
		case !isInputError(err):
			t.Errorf("%q: got %v, want an *InputError", input, err)
		}
	}
	return accepted
}
