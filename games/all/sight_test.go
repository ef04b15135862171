package all

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hintline/games"
	"hintline/internal/testkit/screens"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

type found struct {
	Places []struct {
		Floor string
		At    *string
	}
	Maze []string
}

func readPicture(t testing.TB, file []byte) (f found) {
	t.Helper()
	reading, err := games.NewRunner(games.RunnerConfig{Timeout: time.Minute}).ReadPicture(t.Context(), Games, file)
	if err != nil {
		t.Fatal(err)
	}
	members, _ := json.Marshal(reading.Members())
	if err := json.Unmarshal(members, &f); err != nil {
		t.Fatal(err)
	}
	return f
}

// sharedFiles returns the reference pictures that match a pattern, by their paths.
func sharedFiles(t testing.TB, pattern string) map[string][]byte {
	shared := os.Getenv("HINTLINE_SHARED")
	if shared == "" {
		t.Skip("HINTLINE_SHARED names no folder of reference pictures")
	}
	paths, _ := filepath.Glob(filepath.Join(shared, "atlas", pattern))
	if len(paths) == 0 {
		t.Fatalf("no reference file is called %s", pattern)
	}
	files := map[string][]byte{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path)] = data
	}
	return files
}

// mayBeMissed are the published pictures for which nothing is an answer too. A wrong place never is.
var mayBeMissed = []string{
	"emerald-mt-pyre-summit-screen.png",                          // fog and a text box leave too few cells to compare
	"rb-silph-co-11f-screen.png", "rb-silph-co-11f-screen-4.png", // parts differ from the atlas's look
	"rb-pokemon-mansion-b1f-map.png", // a small, blurred map with a route painted over it
}

func TestPublishedPictures(t *testing.T) {
	files := sharedFiles(t, "pictures/*")
	var index []struct {
		File, Kind, Floor string
		Floors, Grid      []string
	}
	if err := json.Unmarshal(files["pictures/index.json"], &index); err != nil {
		t.Fatal(err)
	}
	for i, want := range index {
		if i%8 != 0 && os.Getenv("HINTLINE_HEAVY") == "" {
			continue
		}
		t.Run(want.File, func(t *testing.T) {
			got := readPicture(t, files["pictures/"+want.File])
			if slices.Contains(mayBeMissed, want.File) && len(got.Places) == 0 && got.Maze == nil {
				return
			}
			if named := len(got.Places) > 0; named != (want.Floor != "") || named && (!slices.Contains(append(want.Floors, want.Floor), got.Places[0].Floor) || (got.Places[0].At != nil) != (want.Kind == "screen")) {
				t.Errorf("got %v, want the floor %q", got.Places, want.Floor)
			}
			if want.File == "fan-game-screen.jpg" && got.Maze != nil {
				t.Error("part of a floor was taken for a maze")
			}
			if want.Grid == nil {
				return
			}
			gotCells, wantCells, toMend := strings.Join(got.Maze, ""), strings.Join(want.Grid, ""), 0
			for i := range min(len(gotCells), len(wantCells)) {
				if gotCells[i] != wantCells[i] {
					toMend++
				}
			}
			if len(got.Maze) != len(want.Grid) || len(gotCells) != len(wantCells) || toMend > 3 {
				t.Errorf("got\n%s", strings.Join(got.Maze, "\n"))
			}
		})
	}
}

// readScreens reads the frames that pass a test. It counts those of a floor, those named rightly, and those taken for something else.
func readScreens(t *testing.T, isWanted func(i int, floor *pokemon.Floor) bool) (shown, named, mistaken int) {
	frames := sharedFiles(t, "frames/*/*.png")
	for i, name := range slices.Sorted(maps.Keys(frames)) {
		floor := pokemon.FindFloor(filepath.Dir(name))
		if !isWanted(i, floor) {
			continue
		} else if floor != nil {
			shown++
		}
		got, right := readPicture(t, frames[name]), false
		for _, place := range got.Places {
			right = right || place.At != nil && name == place.Floor+"/"+frameName(*place.At)
		}
		if !right && len(got.Places) > 0 || got.Maze != nil {
			mistaken++
			t.Logf("%s was taken for %+v", name, got)
		} else if right {
			named++
		}
	}
	return shown, named, mistaken
}

func TestRealScreens(t *testing.T) {
	shown, named, mistaken := readScreens(t, func(i int, _ *pokemon.Floor) bool { return i%16 == 0 || os.Getenv("HINTLINE_HEAVY") != "" })
	if shown == 0 || named*100 < shown*93 || mistaken*100 > shown {
		t.Errorf("of %d screens, %d were named and %d mistaken", shown, named, mistaken)
	}
}

func TestRealScreensOfFloorsWithTripsAreNeverMistaken(t *testing.T) {
	shown, named, mistaken := readScreens(t, func(_ int, floor *pokemon.Floor) bool { return floor == nil || len(floor.Trips) > 0 })
	if shown == 0 || named*100 < shown*98 || mistaken > 0 {
		t.Errorf("of %d screens, %d were named and %d mistaken", shown, named, mistaken)
	}
}

// frameName turns a label such as AB3 into its frame's name, 2-27.png.
func frameName(label string) string {
	digits, column := strings.TrimLeft(label, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), 0
	for _, letter := range strings.TrimSuffix(label, digits) {
		column = 26*column + int(letter-'A') + 1
	}
	row, _ := strconv.Atoi(digits)
	return fmt.Sprintf("%d-%d.png", row-1, column-1)
}

func TestAPictureIsChargedToTheRunner(t *testing.T) {
	file := screens.PNG(screens.Load(t, "gsc-mahogany-gym").At(5, 2))
	for want, config := range map[error]games.RunnerConfig{solvers.ErrBusy: {Memory: 1 << 20}, solvers.ErrOutOfTime: {Timeout: time.Nanosecond}} {
		if _, err := games.NewRunner(config).ReadPicture(t.Context(), Games, file); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	_, err := games.NewRunner(games.RunnerConfig{}).ReadPicture(t.Context(), Games, slices.Concat(file, make([]byte, games.MaxPicture)))
	if _, isMistake := errors.AsType[*solvers.InputError](err); !isMistake || !strings.Contains(err.Error(), "24 MiB") {
		t.Errorf("a file past the limit: %v", err)
	}
}

// FuzzPicture varies a screen's size and its place in the picture, and damages the file.
func FuzzPicture(f *testing.F) {
	screen := screens.Load(f, "gsc-mahogany-gym").At(5, 2)
	f.Add(int16(0), int16(0), uint16(160), uint16(144), uint16(160), uint16(144), uint16(0))
	f.Add(int16(-70), int16(5), uint16(300), uint16(30), uint16(65), uint16(33), uint16(0))
	f.Add(int16(0), int16(0), uint16(9), uint16(9), uint16(9), uint16(9), uint16(40))
	f.Fuzz(func(t *testing.T, x, y int16, width, height, pageWidth, pageHeight, damage uint16) {
		box := image.Rect(0, 0, int(width%700), int(height%700)).Add(image.Pt(int(x%300), int(y%300)))
		file := screens.PNG(screens.Place(screen, box, image.Pt(int(pageWidth%500)+1, int(pageHeight%500)+1), color.White))
		file[int(damage)%len(file)] ^= byte(damage)
		_, err := games.NewRunner(games.RunnerConfig{}).ReadPicture(t.Context(), Games, file)
		if _, isMistake := errors.AsType[*solvers.InputError](err); err != nil && !isMistake {
			t.Fatal(err)
		}
	})
}

// BenchmarkPicture reads whole files, decoding included.
func BenchmarkPicture(b *testing.B) {
	phone := screens.Phone(screens.Load(b, "firered-victory-road-1f").At(15, 4))
	other := screens.Load(b, "firered-victory-road-1f")
	slices.Reverse(other.Tiles)
	maze := strings.Fields("....#....... .S......#... ..#......... .........#.. #...#....... .......#.... ..#.......F. .#...#......")
	for _, c := range []struct {
		name string
		file []byte
	}{
		{"phone-png", screens.PNG(phone)},
		{"phone-jpeg", screens.JPEG(phone)},
		{"phone-of-another-place", screens.PNG(screens.Phone(other.At(10, 10)))},
		{"maze", screens.PNG(screens.Maze(maze, 48))},
		{"photograph", screens.JPEG(screens.Photo(4032, 3024))},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				readPicture(b, c.file)
			}
		})
	}
}

// BenchmarkRealPhones reads the reference screens as a phone shows them, and reports the median and the slowest.
func BenchmarkRealPhones(b *testing.B) {
	frames := sharedFiles(b, "frames/*/*.png")
	var files [][]byte
	for i, name := range slices.Sorted(maps.Keys(frames)) {
		if i%40 == 0 {
			frame, _, err := image.Decode(bytes.NewReader(frames[name]))
			if err != nil {
				b.Fatal(err)
			}
			files = append(files, screens.PNG(screens.Phone(frame)), screens.JPEG(screens.Phone(frame)))
		}
	}
	var times, sizes []float64
	for b.Loop() {
		for _, file := range files {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			start := time.Now()
			readPicture(b, file)
			times = append(times, time.Since(start).Seconds()*1000)
			runtime.ReadMemStats(&after)
			sizes = append(sizes, float64(after.TotalAlloc-before.TotalAlloc)/(1<<20))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(slices.Max(times), "slowest-ms")
	b.ReportMetric(slices.Max(sizes), "most-MiB-allocated")
}
