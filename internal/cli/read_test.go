package cli

import (
	"os"
	"strings"
	"testing"

	"hintline/internal/testkit/screens"
)

func TestPictures(t *testing.T) {
	maze := strings.Fields("...#.... .S....#. ..#..... #....#.. ...#.F.. .#...... ....#...")
	gym := screens.Load(t, "gsc-mahogany-gym")
	files := map[string][]byte{
		"screen.txt":   screens.PNG(gym.At(11, 2)),
		"map.png":      screens.PNG(gym.Map(gym.Bounds())),
		"twins.jpg":    screens.JPEG(screens.Load(t, "ruby-shoal-cave-ice-room").At(6, 10)),
		"boulders.png": screens.PNG(screens.Load(t, "gsc-cianwood-gym").At(9, 4)),
		"maze.png":     screens.PNG(screens.Maze(maze, 24)),
		"photo.jpg":    screens.JPEG(screens.Photo(200, 150)),
		"cut.png":      screens.PNG(gym.At(11, 2))[:300],
		"words.png":    []byte("S..F"),
	}
	t.Chdir(t.TempDir())
	for name, data := range files {
		if err := os.WriteFile(name, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	typed := run(t, strings.Join(maze, "\n"), "icemaze", "--image", "own.png").stdout
	run(t, "breaks: 1 S..#. ..B.. .H..# #...F", "icemaze", "--image", "breaks.png")
	run(t, "S.#"+strings.Repeat(".", 36)+"F"+strings.Repeat("\n"+strings.Repeat(".", 40), 9), "icemaze", "--image", "large.png")
	for line, want := range map[string]outcome{ // of the streams, a part each
		"read screen.txt --json":              {exitAnswered, `{"maze":null,"places":[{"floor":"gsc-mahogany-gym","at":"C12","boulders":[],"cracked":[]}]}` + "\n", ""},
		"read map.png --json":                 {exitAnswered, `"places":[{"floor":"gsc-mahogany-gym","at":null,"boulders":[],"cracked":[]}]}`, ""},
		"read maze.png --json":                {exitAnswered, `{"maze":["` + strings.Join(maze, `","`) + `"],"places":[]}`, ""},
		"read photo.jpg --json":               {exitAnswered, `{"maze":null,"places":[]}`, ""},
		"read screen.txt":                     {exitAnswered, "with the player at C12", ""},
		"read twins.jpg":                      {exitAnswered, "look the same", ""},
		"read photo.jpg":                      {exitAnswered, "Nothing was found in this picture. Hintline reads", ""},
		"read cut.png":                        {exitBadInput, "", "this PNG picture is cut short or damaged"},
		"read words.png":                      {exitBadInput, "", "not a PNG, JPEG, WebP or GIF"},
		"solve screen.txt":                    {exitAnswered, "From C12 to F4 (Pryce).\nProven best: 7 moves.", "at C12"},
		"read boulders.png --json":            {exitAnswered, `"at":"E10","boulders":["D8","E8","F8"],"cracked":[]`, ""},
		"solve boulders.png":                  {exitBadInput, "", "If nothing has, give --from E10"},
		"pokemon boulders.png --from E10":     {exitAnswered, "only if nothing on this floor", ""},
		"solve twins.jpg":                     {exitBadInput, "", "Which version"},
		"pokemon twins.jpg --version emerald": {exitAnswered, "↓", "Emerald"},
		"solve maze.png":                      {exitBadInput, "", strings.Join(maze, "\n")},
		"icemaze maze.png --from B2":          {exitBadInput, "", "give the picture with --from and --to"},
		"icemaze maze.png --from B2 --to F5":  {exitAnswered, typed, strings.Join(maze, "\n")},
		"icemaze maze.png --from B2 --to Z9":  {exitBadInput, "", "outside the maze"},
		"solve own.png":                       {exitAnswered, typed, strings.Join(maze, "\n")},
		"solve breaks.png":                    {exitBadInput, "", "--breaks"},
		"icemaze breaks.png --breaks 1":       {exitAnswered, "→", "..B.."},
		"solve large.png":                     {exitBadInput, "", "is a guess"},
		"icemaze own.png --json":              {exitAnswered, `"maze":["...#....",`, "Check it"},
		"solve photo.jpg":                     {exitBadInput, "", "picture"},
		"zombies maze.png":                    {exitBadInput, "", "reads only text"},
	} {
		got := run(t, "", strings.Fields(line)...)
		if got.status != want.status || !strings.Contains(got.stdout, want.stdout) || !strings.Contains(got.stderr, want.stderr) {
			t.Errorf("%s: got %v, want %v", line, got, want)
		}
	}
}
