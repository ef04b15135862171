package icemaze

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/internal/testkit/screens"
	"hintline/solvers"
)

const pictured = "...#....\n.S....#.\n..#.....\n#....#..\n...#..F.\n.#......\n....#...\n"

func readPicture(t *testing.T, file []byte) games.Request {
	t.Helper()
	req, err := games.NewRunner(games.RunnerConfig{}).ReadMessage(t.Context(), games.Catalog{Game}, games.Message{File: file})
	if err != nil {
		t.Fatal(err)
	}
	return req
}

func follow(req games.Request, key string, entered games.Options) (games.Request, error) {
	link, found := req.View(games.Answer{}).Links.Find(key)
	if !found {
		return req, errors.New("no such link")
	}
	query, err := link.Follow(entered)
	if err != nil {
		return req, err
	}
	return games.Catalog{Game}.ReadQuery(query)
}

func TestAGuessIsMendedAndThenSolved(t *testing.T) {
	read := readPicture(t, screens.PNG(screens.Maze(strings.Fields(pictured), 24)))
	if _, err := read.Solve(t.Context()); read.Question == nil || err == nil {
		t.Fatal("a guess was solved before it was confirmed")
	}
	for _, c := range []struct {
		key     string
		entered games.Options
		want    string // the maze that Solve then gets, or the error
	}{
		{"cells", nil, pictured},
		{"swap", nil, strings.NewReplacer("S", "F", "F", "S").Replace(pictured)},
		{"look-1", games.Options{"meaning": "hole"}, strings.ReplaceAll(pictured, "#", "H")},
		{"cells", games.Options{"cells": "a1 and B1 are rocks; d1: Land.", "breaks": "2"}, "breaks: 2\n##.~" + pictured[4:]},
		{"cells", games.Options{"from": "D1"}, "...S" + strings.Replace(pictured[4:], "S", "~", 1)},
		{"cells", games.Options{"from": "A1"}, "start: 0 0\n" + strings.Replace(pictured, "S", "~", 1)},
		{"cells", games.Options{"cells": "B2 wall"}, "give both a start and a finish"},
		{"cells", games.Options{"cells": "Z9 wall"}, "outside the maze; its cells go from A1 to H7"},
		{"cells", games.Options{"cells": "A1 lava"}, `"lava" is not a cell`},
		{"cells", games.Options{"cells": "A1"}, "say what A1 is"},
		{"cells", games.Options{"cells": "wall"}, "no cell comes before"},
		{"cells", games.Options{"breaks": "-1"}, "breaks"},
		{"look-1", nil, "choose ice"},
	} {
		req, err := follow(read, c.key, c.entered)
		if err == nil {
			if req.Question == nil {
				t.Errorf("%s %v was taken as confirmed", c.key, c.entered)
			}
			req, err = follow(req, "solve", nil)
		}
		if want, notMaze := Game.Read(c.want, nil); notMaze == nil && (err != nil || req.Puzzle.(maze).Maze.String() != want.Text()) {
			t.Errorf("%s %v: got %v, %v", c.key, c.entered, req.Puzzle, err)
		} else if _, isMistake := errors.AsType[*solvers.InputError](err); notMaze != nil && (!isMistake || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%s %v: got the error %v, want %q", c.key, c.entered, err, c.want)
		}
	}
}

func TestAGuessThatHintlineDidNotWriteIsRefused(t *testing.T) {
	for _, rest := range []string{
		``, `[]}`, `[""]}`, `["..","."]}`, `["ab"],"meanings":"."}`, `["a"],"meanings":"x"}`, `["é"]}`,
		`[".."],"from":{"X":2,"Y":0}}`, `["#."],"to":{"X":0,"Y":0}}`, `[".."],"may_break":-1}`, `[".."],"confirmed":true}`,
	} {
		if _, err := Game.ReadCanonical(guessPrefix + rest); err == nil {
			t.Errorf("%s was taken", rest)
		}
	}
}

func TestTheReleasesPicturesReadBack(t *testing.T) {
	for name, input := range map[string]string{"released-gym.png": "crystal-mahogany-gym", "released-example.png": "S..#. ..B.. .H..# #...F"} {
		file, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		got, err := follow(readPicture(t, file), "solve", nil)
		if want := conformance.Read(t, Game, input, nil).Text(); err != nil || got.Puzzle.(maze).Maze.String() != want {
			t.Errorf("%s: got %v, %v; want\n%s", name, got.Puzzle, err, want)
		}
	}
}

func TestOnlyAPictureOfAWholeMazeIsSolvedUnasked(t *testing.T) {
	files := map[string][]byte{}
	for _, name := range []string{"released-gym.png", "released-stage.png"} {
		files[name], _ = os.ReadFile("testdata/" + name) // a missing one fails to decode
	}
	// Its marks are larger than its cells, and hide some of the walls around them.
	wall := strings.Repeat("#", 28) + "\n"
	wide := conformance.Read(t, Game, wall+"#S"+strings.Repeat(".", 24)+"F#\n"+strings.Repeat("#"+strings.Repeat(".", 26)+"#\n", 8)+wall, nil)
	drawn, err := conformance.Runner.Draw(t.Context(), wide, conformance.Solve(t, wide))
	if err != nil {
		t.Fatal(err)
	}
	files["wide"] = drawn.Data
	for name, file := range files {
		want := name == "released-gym.png"
		picture, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		sighting, err := look(t.Context(), screens.Place(picture, picture.Bounds(), picture.Bounds().Size(), color.Black))
		if err != nil {
			t.Fatal(err)
		}
		req, err := Game.ReadCanonical(sighting.Unconfirmed(nil).Text)
		if isSolved := err == nil && req.Question == nil; isSolved != want {
			t.Errorf("%s is solved unasked: %v (%v)", name, isSolved, err)
		}
	}
}

func TestOurOwnPicturesReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	inputs := []string{"S..#\n....\n#..F", "start: 0 0\nfinish: 2 3\n.H.~.\n.B..#\n..#.#\n~~..."}
	for _, size := range []image.Point{{7, 9}, {12, 12}, {20, 14}, {11, 26}, {28, 20}, {22, 10}} {
		cells := make([]byte, size.X*size.Y)
		for i := range cells {
			cells[i] = "..........###~~HB"[random.IntN(17)]
		}
		cells[size.X+1], cells[len(cells)-size.X-3] = 'S', 'F'
		var rows string
		for y := range size.Y {
			rows += string(cells[y*size.X:][:size.X]) + "\n"
		}
		inputs = append(inputs, rows)
	}
	for _, preset := range Game.Presets[:4] {
		inputs = append(inputs, preset.Name)
	}
	for i, input := range inputs {
		want, err := Game.Read(input, nil)
		if err != nil {
			t.Fatal(err)
		}
		drawn, err := conformance.Runner.Draw(t.Context(), want, conformance.Solve(t, want))
		if err != nil {
			t.Fatal(err)
		}
		if i%2 == 1 { // as a screenshot of the chat
			picture, _ := png.Decode(strings.NewReader(string(drawn.Data)))
			box := image.Rectangle{Max: picture.Bounds().Size().Mul(9).Div(10)}.Add(image.Pt(60, 150))
			drawn.Data = screens.PNG(screens.Place(picture, box, box.Max.Add(image.Pt(20, 80)), color.Gray{0x31}))
		}
		got, err := follow(readPicture(t, drawn.Data), "solve", nil)
		if err != nil {
			t.Errorf("maze %d: %v", i, err)
		} else if got.Puzzle.(maze).Maze.String() != want.Text() {
			t.Errorf("maze %d: got\n%swant\n%s", i, got.Text(), want.Text())
		}
	}
}
