// Accuracy prints how often the picture reader is right, for each kind of scene.
//
//	HINTLINE_SHARED=FOLDER go run ./internal/tools/accuracy -seed 7
//
// It makes the scenes with the reference folder's atlas/scenes.py, which needs
// Pillow. With -scenes it reads a folder that the script has filled already.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"hintline/games"
	"hintline/games/all"
)

func main() {
	seed := flag.String("seed", "1", "the seed of the scenes")
	folder := flag.String("scenes", "", "a `folder` of scenes with their truth.json, in place of new ones")
	flag.Parse()
	if err := run(os.Stdout, *seed, *folder); err != nil {
		fmt.Fprintln(os.Stderr, "accuracy:", err)
		os.Exit(1)
	}
}

func run(out io.Writer, seed, folder string) (err error) {
	if folder == "" {
		shared := os.Getenv("HINTLINE_SHARED")
		if shared == "" {
			return errors.New("set HINTLINE_SHARED to the reference folder, or give -scenes")
		}
		if folder, err = os.MkdirTemp("", "scenes"); err != nil {
			return err
		}
		defer os.RemoveAll(folder)
		if said, err := exec.Command("/usr/bin/python3", filepath.Join(shared, "atlas", "scenes.py"), seed, folder).CombinedOutput(); err != nil {
			return fmt.Errorf("scenes.py, which needs Debian's python3-pil: %w\n%s", err, said)
		}
	}
	tallies, err := measure(folder)
	if err != nil {
		return err
	}
	fmt.Fprint(out, "| Scenes | Pictures | Right | Right, and the only one | Wrong list | No place | Taken for a maze |\n|---|--:|--:|--:|--:|--:|--:|\n")
	for _, kind := range slices.Sorted(maps.Keys(tallies)) {
		t := tallies[kind]
		fmt.Fprintf(out, "| %s | %d | %d (%.1f%%) | %d | %d | %d | %d |\n", kind, t.scenes, t.right, 100*float64(t.right)/float64(t.scenes), t.alone, t.wrong, t.none, t.mazes)
	}
	return nil
}

// The rows that are no one kind of scene.
const (
	allFloors   = "All of the atlas's floors"
	otherPlaces = "Other places, where nothing is right"
)

type tally struct{ scenes, right, alone, wrong, none, mazes int }

type place struct{ Floor, At string }

// A truth is what a scene shows. Its floor is empty for another place.
type truth struct {
	Floor, Kind string
	At          [2]int // row and column
}

func (t truth) place() place {
	column := string(rune('A' + t.At[1]%26))
	if t.At[1] >= 26 {
		column = string(rune('A'+t.At[1]/26-1)) + column
	}
	return place{t.Floor, column + strconv.Itoa(t.At[0]+1)}
}

func measure(folder string) (map[string]tally, error) {
	var truths map[string]truth
	index, err := os.ReadFile(filepath.Join(folder, "truth.json"))
	if err == nil {
		err = json.Unmarshal(index, &truths)
	}
	if err != nil {
		return nil, err
	}
	runner, tallies := games.NewRunner(games.RunnerConfig{Timeout: time.Minute}), map[string]tally{}
	for name, truth := range truths {
		found, isMaze, err := read(runner, filepath.Join(folder, name))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		rows := []string{truth.Kind, allFloors}
		if truth.Floor == "" {
			rows = []string{otherPlaces}
		}
		for _, row := range rows {
			tallies[row] = tallies[row].with(truth, found, isMaze)
		}
	}
	return tallies, nil
}

func (t tally) with(truth truth, found []place, isMaze bool) tally {
	count := func(n *int, holds bool) {
		if holds {
			*n++
		}
	}
	listed := slices.Contains(found, truth.place())
	t.scenes++
	count(&t.right, listed || truth.Floor == "" && len(found) == 0 && !isMaze)
	count(&t.alone, listed && len(found) == 1)
	count(&t.wrong, !listed && len(found) > 0)
	count(&t.none, len(found) == 0)
	count(&t.mazes, isMaze)
	return t
}

func read(runner *games.Runner, path string) (found []place, isMaze bool, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, false, err
	}
	reading, err := runner.ReadPicture(context.Background(), all.Games, data)
	if err != nil {
		return nil, false, err
	}
	members := reading.Members()
	err = json.Unmarshal(members["places"], &found)
	return found, string(members["maze"]) != "null", err
}
