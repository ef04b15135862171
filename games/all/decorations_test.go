package all

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"hintline/internal/testkit/conformance"
)

func TestADecoratedPuzzleIsNeverAnother(t *testing.T) {
	puzzles := 60
	if os.Getenv("HINTLINE_HEAVY") != "" {
		puzzles = 3000
	}
	const rounds = 20
	for _, game := range Games {
		t.Run(game.Name, func(t *testing.T) {
			random, accepted := rand.New(rand.NewPCG(1, 2)), 0
			for i := 0; i < puzzles && !t.Failed(); i++ {
				spellings := []string{game.Example}
				if spell := randomSpellings[game.Name]; spell != nil && i > 0 {
					spellings = spell(random)
				}
				accepted += conformance.CheckDecorations(t, Games, game, random, rounds, spellings...)
			}
			t.Logf("read %d of %d", accepted, puzzles*rounds)
			if !t.Failed() && 3*accepted < puzzles*rounds {
				t.Error("refusing nearly everything is no way to pass")
			}
		})
	}
}

// randomSpellings make a small puzzle, and write it in each of its game's forms.
var randomSpellings = map[string]func(*rand.Rand) []string{
	"megaman": func(random *rand.Rand) []string {
		level := "x" + randomGrid(random, 1, random.IntN(8), "x...1235")[0] + "x"
		return []string{level, spaced(level, " ")}
	},
	"icemaze": func(random *rand.Rand) []string {
		height, width, breaks := 2+random.IntN(4), 3+random.IntN(4), random.IntN(3)
		rows := randomGrid(random, height, width, "......##BH~")
		for _, edge := range []int{0, height - 1} { // an empty row with a word in it is a spreadsheet's title
			rows[edge] = rows[edge][:1] + "#" + rows[edge][2:]
		}
		top, bottom := random.IntN(height), random.IntN(height)
		rows[top] = "S." + rows[top][2:]
		rows[bottom] = rows[bottom][:width-1] + "F"
		grid, setting := strings.Join(rows, "\n"), fmt.Sprintf("breaks: %d", breaks)
		digits := strings.NewReplacer(".", "0", "#", "1", "~", "2", "S", "2", "F", "2", "H", "3", "B", "4").Replace(grid)
		header := fmt.Sprintf("%d 0\n%d %d\n%d\n", top, bottom, width-1, breaks)
		return []string{
			setting + "\n" + grid,
			grid + "\n" + setting,
			setting + " " + strings.Join(rows, " "),
			setting + "\n" + strings.ReplaceAll(grid, "#", "O"),
			setting + "\n" + spaced(grid, " "),
			setting + "\n" + strings.ReplaceAll(spaced(grid, ";"), ".", ""),
			strings.NewReplacer(".", "🧊", "#", "⬛", "~", "🟩", "S", "🧍", "F", "🏁", "H", "🕳️", "B", "🪨").Replace(grid) + "\n" + setting,
			header + digits,
			header + spaced(digits, " "),
		}
	},
	"zombies": func(random *rand.Rand) []string {
		rows := randomGrid(random, 1+random.IntN(4), 4+random.IntN(4), ".....12S")
		rows[0] = "1." + rows[0][2:]
		rows[len(rows)-1] = "2" + rows[len(rows)-1][1:] // an empty one is a spreadsheet's blank line
		lawn := strings.Join(rows, "\n")
		var plain, listed []string
		for move := range 1 + random.IntN(3) {
			plain = append(plain, fmt.Sprint(move, random.IntN(len(rows)), 1+random.IntN(20)))
			listed = append(listed, "["+strings.ReplaceAll(plain[move], " ", ", ")+"]")
		}
		zombies := strings.Join(plain, "\n")
		return []string{
			lawn + "\n" + zombies,
			lawn + "\nzombies: " + strings.Join(plain, ", "),
			spaced(lawn, " ") + "\n" + zombies,
			strings.ReplaceAll(spaced(lawn, ";"), ".", "") + "\n" + strings.ReplaceAll(zombies, " ", ";"),
			`{"lawn": ["` + strings.Join(rows, `", "`) + "\"],\n\"zombies\": [" + strings.Join(listed, ", ") + "]}",
		}
	},
	"wingboots": func(random *rand.Rand) []string {
		charges, elites := fmt.Sprint(random.IntN(3)), []string{"4-6.1"}
		for range 1 + random.IntN(4) {
			floor := 1 + random.IntN(12)
			elites = append(elites, []string{fmt.Sprint(floor), fmt.Sprint(floor, ".1"), fmt.Sprint(floor, "-", floor+2)}[random.IntN(3)])
		}
		words := strings.Join(elites, " ")
		return []string{charges + " " + words, charges + "\n" + strings.Join(elites, "\n"), "charges: " + charges + "\n" + words, words + "\ncharges: " + charges}
	},
	"spire": func(random *rand.Rand) []string {
		seed, ascension, charges := "7K"+randomGrid(random, 1, 10, "0123456789ABCXYZ")[0], random.IntN(21), random.IntN(3)
		return []string{
			fmt.Sprintf("seed:%s ascension:%d charges:%d shops:1 rest-first", seed, ascension, charges),
			fmt.Sprintf("Seed: %s\nAscension %d\nCharges: %d\nshops 1\nrest-first", seed, ascension, charges),
		}
	},
	"voltorb": func(random *rand.Rand) []string {
		var clues []string
		for range 10 {
			clues = append(clues, fmt.Sprint(3+random.IntN(8), "/", random.IntN(3)))
		}
		rows, columns, level := strings.Join(clues[:5], " "), strings.Join(clues[5:], " "), fmt.Sprint("level: ", 1+random.IntN(8))
		return []string{"rows: " + rows + "\ncolumns: " + columns + "\n" + level, level + "\n" + rows + "\n" + columns}
	},
	"heatmap": func(random *rand.Rand) []string {
		regions := 2 + random.IntN(11)
		var lines []string
		for region := range regions {
			line := fmt.Sprint(region+1, ":")
			for other := range regions {
				if other != region && random.IntN(4) == 0 {
					line += fmt.Sprint(" ", other+1)
				}
			}
			lines = append(lines, line)
		}
		paper := strings.Join(lines, "\n")
		return []string{paper, strings.ReplaceAll(paper, ": ", ":"), strings.Join(lines, "; ")}
	},
}

func randomGrid(random *rand.Rand, height, width int, cells string) []string {
	rows := make([]string, height)
	for i := range rows {
		for range width {
			rows[i] += string(cells[random.IntN(len(cells))])
		}
	}
	return rows
}

// spaced puts a separator between the cells of each row.
func spaced(grid, separator string) string {
	rows := strings.Split(grid, "\n")
	for i, row := range rows {
		rows[i] = strings.Join(strings.Split(row, ""), separator)
	}
	return strings.Join(rows, "\n")
}
