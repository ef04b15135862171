package mazes

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"hintline/games/internal/canvas"
	"hintline/games/internal/vision/tiles"
	"hintline/internal/testkit/screens"
)

var rows = []string{
	"....#.......",
	".S......#...",
	"..#.........",
	"......~~..#.",
	"#...#.......",
	".......#..H.",
	"..H.......F.",
	".#...#......",
	".........#..",
}

func find(t *testing.T, picture *image.RGBA) []string {
	t.Helper()
	maze, err := Find(t.Context(), tiles.New(picture))
	if err != nil {
		t.Fatal(err)
	}
	if maze == nil {
		return nil
	}
	return maze.Rows()
}

// plain draws each cell in one colour, with lines of a width between them.
func plain(rows []string, line int, ice color.Color) *image.RGBA {
	const side = 30
	colors := map[rune]color.Color{'.': ice, '#': color.Gray{0x50}, '~': color.RGBA{0xe8, 0xd0, 0x90, 0xff}, 'S': color.RGBA{0, 0xb0, 0, 0xff}, 'F': color.RGBA{0xe0, 0, 0, 0xff}}
	picture := image.NewRGBA(image.Rect(0, 0, len(rows[0])*side+line, len(rows)*side+line))
	screens.Fill(picture, picture.Rect, color.Gray{0xa0})
	for y, row := range rows {
		for x, letter := range row {
			screens.Fill(picture, image.Rect(line, line, side, side).Add(image.Pt(x, y).Mul(side)), colors[letter])
		}
	}
	return picture
}

func onPage(picture *image.RGBA) *image.RGBA {
	return screens.Place(picture, picture.Rect.Add(image.Pt(90, 70)), picture.Rect.Size().Add(image.Pt(200, 110)), color.White)
}

func TestMazesOfOtherPrograms(t *testing.T) {
	blue := color.RGBA{0xa8, 0xd8, 0xf0, 0xff}
	noHoles := strings.Fields(strings.ReplaceAll(strings.Join(rows, " "), "H", "#"))
	walled := strings.Fields(strings.Repeat("#", 14) + " #" + strings.Join(rows, "# #") + "# " + strings.Repeat("#", 14))
	walledPlain := strings.Fields("######### #S..#...# #.......# #.#.....# #.....#.# #...#..F# #########")
	routed := screens.Maze(rows, 32)
	for _, line := range []image.Rectangle{image.Rect(109, 13, 115, 275), image.Rect(109, 269, 275, 275)} {
		screens.Fill(routed, line, color.RGBA{0xff, 0xe0, 0, 0xff})
	}
	grey := plain(walledPlain, 1, color.Gray{0xb4})
	marked, painted := screens.Maze(rows, 32), plain(noHoles, 1, blue)
	for i, cell := range []image.Point{{2, 0}, {5, 2}, {8, 4}, {1, 5}, {10, 8}} {
		screens.Fill(marked, image.Rect(8, 12, 20+i, 19).Add(cell.Mul(32)), color.RGBA{0xe0, 0x40, 0x30, 0xff})
		screens.Fill(painted, image.Rect(1, 1, 30, 30).Add(cell.Mul(30)), color.RGBA{0xf0, 0xb0, 0x30, 0xff})
		screens.Fill(painted, image.Rect(12, 8, 15, 12+2*i).Add(cell.Mul(30)), color.Black)
	}
	for kind, c := range map[string]struct {
		picture *image.RGBA
		want    []string
	}{
		"bare":             {screens.Maze(rows, 24), rows},
		"walled":           {onPage(screens.Maze(walled, 20)), walled},
		"not square":       {screens.Place(screens.Maze(rows, 32), image.Rect(0, 0, 400, 267), image.Pt(400, 267), color.Black), rows},
		"with a route":     {routed, rows},
		"with arrows":      {marked, rows},
		"with checkpoints": {painted, noHoles},
		"grey ice":         {onPage(grey), walledPlain},
		"dark ice":         {onPage(plain(walledPlain, 1, color.RGBA{0x18, 0x20, 0x38, 0xff})), walledPlain},
		"plain":            {onPage(plain(noHoles, 0, blue)), noHoles},
		"white on white":   {onPage(plain(noHoles, 1, color.White)), noHoles},
	} {
		if got := find(t, c.picture); !slices.Equal(got, c.want) {
			t.Errorf("%s: got\n%s", kind, strings.Join(got, "\n"))
		}
	}
}

func TestOurOwnMazeIsLimitedInHeightToo(t *testing.T) {
	const side = 12
	for height, want := range map[int]int{tiles.MaxCells: tiles.MaxCells, tiles.MaxCells + 1: 0} {
		floor := image.Rect(1, 1, 7, 1+height)
		picture := image.NewRGBA(image.Rect(0, 0, 8*side, (height+2)*side))
		screens.Fill(picture, picture.Rect, canvas.Background)
		for cell := range tiles.Cells(floor) {
			ground := []canvas.Color{canvas.Ice, canvas.Sand}[(cell.X+cell.Y)%2]
			screens.Fill(picture, image.Rect(0, 0, side, side).Add(cell.Mul(side)), ground)
		}
		screens.Fill(picture, image.Rect(3, 3, 9, 9).Add(floor.Min.Mul(side)), canvas.Orange)
		if got := find(t, picture); len(got) != want {
			t.Errorf("of %d rows, %d were read", height, len(got))
		}
	}
}

func TestOtherGridsAreNoMaze(t *testing.T) {
	pattern := func(even, odd string) []string { return slices.Repeat([]string{even, odd}, 4) }
	screen := strings.Fields("..#....... .......#.. #......... .....#.... ....S...#. .#........ ......#... ...#...... ........#.")
	unmarked := strings.Fields(strings.NewReplacer("S", ".", "F", ".", "H", ".", "~", ".").Replace(strings.Join(rows, " ")))
	furnished := screens.Maze(rows, 32)
	for i, cell := range []image.Point{{2, 0}, {5, 2}, {8, 4}, {1, 5}, {10, 8}, {6, 6}, {3, 4}} {
		shade := uint8(30 + 18*i)
		screens.Fill(furnished, image.Rect(2, 2, 30, 30).Add(cell.Mul(32)), color.Gray{shade})
		screens.Fill(furnished, image.Rect(0, 0, 14, 14).Add(image.Pt(i%3, i/3).Mul(7)).Add(cell.Mul(32)), color.Gray{shade + 90})
	}
	for kind, picture := range map[string]*image.RGBA{
		"furnished room":      furnished,
		"crossword":           plain(unmarked, 1, color.White),
		"lawn":                plain(strings.Fields("....#....... .S......#... ..#......... #...#....... .......#..F. .#...#......"), 0, color.RGBA{0x90, 0xd0, 0x70, 0xff}),
		"corridors":           plain(strings.Fields("######### #S..#...# ###.#.#.# #...#.#.# #.###.#.# #.....#F# #########"), 1, color.White),
		"photo":               screens.Photo(500, 400),
		"pixel":               image.NewRGBA(image.Rect(0, 0, 1, 1)),
		"strip":               screens.Photo(9, 3000),
		"chessboard":          plain(pattern("#.#.#.#.", ".#.#.#.#"), 0, color.White),
		"icons":               screens.Maze(pattern(".........", ".#.#.#.#."), 30),
		"squared paper":       plain(pattern("........", "........"), 1, color.White),
		"a handheld's screen": screens.Maze(screen, 32),
	} {
		if got := find(t, picture); got != nil {
			t.Errorf("%s was taken for\n%s", kind, strings.Join(got, "\n"))
		}
	}
}
