// Accuracy prints how often the picture reader is right.
//
//	HINTLINE_SHARED=FOLDER go run ./internal/tools/accuracy -seed 7
//
// It makes scenes with the reference folder's atlas/scenes.py, which needs
// Pillow, and reads those and the published pictures.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"hintline/games"
	"hintline/games/all"
	"hintline/solvers"
)

func main() {
	seed := flag.String("seed", "1", "the seed of the scenes")
	published := flag.Bool("published", false, "read only the published pictures, which is quick")
	flag.Parse()
	if err := run(*seed, *published); err != nil {
		fmt.Fprintln(os.Stderr, "accuracy:", err)
		os.Exit(1)
	}
}

// The rows of the table.
const (
	scenes     = "Scenes of all floors: the floor and cell are among the candidates"
	midPuzzle  = "Mid-puzzle scenes: so are exactly the boulders and cracked ice in view"
	elsewhere  = "Scenes of other places: no place and no maze"
	screens    = "Published screens: the floor"
	wholeMaps  = "Published maps: the floor"
	mazes      = "Other programs' mazes: the size, and at most three walls to mend"
	otherKinds = "Published pictures of other things: no place and no maze"
)

// A sample is a picture, and what it shows.
type sample struct {
	File, Kind, Floor string
	Floors, Grid      []string // the floor's twins; a maze's rows
	Repository        string   // empty for the project's own

	At                []int // row and column
	Boulders, Cracked [][2]int

	row string
}

func run(seed string, onlyPublished bool) error {
	if os.Getenv("HINTLINE_SHARED") == "" {
		return errors.New("set HINTLINE_SHARED to the reference folder")
	}
	atlas, err := filepath.Abs(filepath.Join(os.Getenv("HINTLINE_SHARED"), "atlas"))
	if err != nil {
		return err
	}
	samples, err := publishedSamples(filepath.Join(atlas, "pictures"))
	if err != nil {
		return err
	}
	for row, frames := range map[string]string{scenes: "frames", midPuzzle: "frames-moved"} {
		if onlyPublished {
			break
		}
		folder, err := os.MkdirTemp("", "scenes")
		if err != nil {
			return err
		}
		defer os.RemoveAll(folder)
		made, err := makeScenes(filepath.Join(atlas, frames), seed, folder, row)
		if err != nil {
			return err
		}
		samples = append(samples, made...)
	}
	return report(samples)
}

func readJSON[T any](path string, into *T) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

func publishedSamples(folder string) (samples []sample, err error) {
	err = readJSON(filepath.Join(folder, "index.json"), &samples)
	for i, s := range samples {
		samples[i].File = filepath.Join(folder, s.File)
		samples[i].row = map[string]string{"screen": screens, "map": wholeMaps, "maze": mazes, "none": otherKinds}[s.Kind]
	}
	return slices.DeleteFunc(samples, func(s sample) bool { return s.row == mazes && (s.Grid == nil || s.Repository == "") }), err
}

// makeScenes runs the script in a folder whose frames are the given ones.
func makeScenes(frames, seed, folder, row string) (samples []sample, err error) {
	script := filepath.Join(folder, "scenes.py")
	if err := errors.Join(os.Symlink(filepath.Join(frames, "..", "scenes.py"), script), os.Symlink(frames, filepath.Join(folder, "frames"))); err != nil {
		return nil, err
	}
	if said, err := exec.Command("/usr/bin/python3", script, seed, folder).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("scenes.py, which needs Debian's python3-pil: %w\n%s", err, said)
	}
	var truths map[string]sample
	err = readJSON(filepath.Join(folder, "truth.json"), &truths)
	for name, s := range truths {
		s.File, s.row = filepath.Join(folder, name), row
		if s.Floor == "" {
			s.row = elsewhere
		} else if row == midPuzzle { // the script takes the frame's number for its cell
			err = errors.Join(err, readJSON(filepath.Join(frames, s.Floor, fmt.Sprint(s.At[0], ".json")), &s))
		}
		samples = append(samples, s)
	}
	return samples, err
}

// A reading is what hintline read --json prints.
type reading struct {
	Places []candidate
	Maze   []string
}

type candidate struct {
	Floor, At         string
	Boulders, Cracked []string
}

func report(samples []sample) error {
	type tally struct{ right, wrong, nothing int }
	runner, tallies := games.NewRunner(games.RunnerConfig{Timeout: time.Minute}), map[string]tally{}
	for _, s := range samples {
		got, err := read(runner, s.File)
		if err != nil {
			return fmt.Errorf("%s: %w", s.File, err)
		}
		t := tallies[s.row]
		switch {
		case s.isRight(got):
			t.right++
		case got.Maze == nil && len(got.Places) == 0:
			t.nothing++
		default:
			t.wrong++
			fmt.Fprintln(os.Stderr, "wrong:", filepath.Base(s.File), s.Kind, s.Floor, s.At, got)
		}
		tallies[s.row] = t
	}
	fmt.Print("| Pictures, and what is right | Count | Right | Wrong | Nothing |\n|---|--:|--:|--:|--:|\n")
	for _, row := range []string{scenes, midPuzzle, elsewhere, screens, wholeMaps, mazes, otherKinds} {
		if t := tallies[row]; t != (tally{}) {
			all := t.right + t.wrong + t.nothing
			share := func(n int) string { return fmt.Sprintf("%d (%.1f%%)", n, 100*float64(n)/float64(all)) }
			fmt.Printf("| %s | %d | %s | %s | %d |\n", row, all, share(t.right), share(t.wrong), t.nothing)
		}
	}
	return nil
}

func read(runner *games.Runner, path string) (got reading, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return got, err
	}
	found, err := runner.ReadPicture(context.Background(), all.Games, data)
	if err != nil {
		return got, err
	}
	members := found.Members()
	return got, errors.Join(json.Unmarshal(members["places"], &got.Places), json.Unmarshal(members["maze"], &got.Maze))
}

func (s sample) isRight(got reading) bool {
	switch s.row {
	case elsewhere, otherKinds:
		return got.Maze == nil && len(got.Places) == 0
	case mazes:
		cells, want, toMend := strings.Join(got.Maze, ""), strings.Join(s.Grid, ""), 0
		for i := range min(len(cells), len(want)) {
			if (cells[i] == '#') != (want[i] == '#') {
				toMend++
			}
		}
		return len(got.Maze) == len(s.Grid) && len(cells) == len(want) && toMend <= 3
	}
	return slices.ContainsFunc(got.Places, func(c candidate) bool {
		if s.At == nil {
			return c.Floor == s.Floor || slices.Contains(s.Floors, c.Floor)
		}
		return c.Floor == s.Floor && c.At == solvers.Cell{Row: s.At[0], Column: s.At[1]}.String() &&
			(s.row == scenes || s.areInView(s.Boulders, c.Boulders) && s.areInView(s.Cracked, c.Cracked))
	})
}

// areInView reports whether some labels are those of the cells that are whole on the sample's screen.
func (s sample) areInView(cells [][2]int, labels []string) bool {
	left, right := 4, 5
	if slices.Contains([]string{"ruby", "emerald", "rse", "firered"}, strings.Split(s.Floor, "-")[0]) {
		left, right = 7, 7
	}
	var want []string
	for _, c := range cells {
		if down, across := c[0]-s.At[0], c[1]-s.At[1]; max(down, -down) <= 4 && -left <= across && across <= right {
			want = append(want, solvers.Cell{Row: c[0], Column: c[1]}.String())
		}
	}
	return slices.Equal(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(labels)))
}
