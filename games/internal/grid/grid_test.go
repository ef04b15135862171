package grid

import (
	"bytes"
	"image/color"
	"image/gif"
	"image/png"
	"slices"
	"testing"

	"hintline/games"
	"hintline/games/internal/canvas"
)

func TestLabelsReadBack(t *testing.T) {
	for c := range Whole(2000, 2).Cells() {
		if got, ok := ReadLabel(c.String()); !ok || got != c {
			t.Fatalf("%s reads as %v, %v", c, got, ok)
		}
	}
	for typed, want := range map[string]bool{"c7": true, "C 7": true, "7-c": true, "C7.": true, "": false, "C": false, "7": false, "C7C": false, "CCCC7": false, "C77777": false} {
		if got, ok := ReadLabel(typed); ok != want || ok && got != (Cell{Row: 6, Column: 2}) {
			t.Errorf("%q reads as %v, %v", typed, got, ok)
		}
	}
}

// The floor is ice, with a wall on D5. Each size of cell is drawn in its own way.
func TestACropShowsItsOwnCells(t *testing.T) {
	wall := Cell{Row: 4, Column: 3}
	for _, side := range []int{3, 50, 120} {
		view := Box{First: wall, Last: wall}.Grown(1, 1, Whole(9, 9)).With(wall.Add(side, side))
		m := New(Theme{Ice, Wall}, view, func(c Cell) byte { return map[bool]byte{true: '#', false: '.'}[c == wall] }, nil)
		m.Put(Finish, view.First.Add(0, -1))
		drawn, err := m.Picture("")
		if err != nil {
			t.Fatal(err)
		}
		picture, _ := png.Decode(bytes.NewReader(drawn.Data))
		for c, want := range map[Cell]canvas.Color{wall: canvas.Slate, view.First: canvas.Ice, view.Last: canvas.Ice} {
			if at := m.Centre(c); color.RGBAModel.Convert(picture.At(int(2*at.X), int(2*at.Y))) != color.RGBAModel.Convert(want) {
				t.Errorf("in a view of %v, %s has the wrong colour", view, c)
			}
		}
	}
}

func TestAnAnimationShowsEveryMoveOnceWithinItsFrames(t *testing.T) {
	for _, count := range []int{0, 1, 24, 99, 5000} {
		moves := slices.Repeat([]games.Move{"→", "→", "←"}, count)[:count]
		done := 0
		drawn, err := New(Theme{Ice}, Whole(40, 1), func(Cell) byte { return '.' }, nil).Animate(t.Context(), Animation{
			Moves: moves, Path: func(int) []Cell { return []Cell{{}, {Column: 5}} }, Overlay: func(Map, int, int) {},
			Advance: func(_ Map, first, end int) {
				if first != done || end <= first {
					t.Errorf("of %d moves, %d to %d follow %d", count, first, end, done)
				}
				done = end
			},
		})
		if err != nil {
			t.Fatal(err)
		}
		if film, err := gif.DecodeAll(bytes.NewReader(drawn.Data)); err != nil || done != count || len(film.Image) > canvas.MostFrames {
			t.Errorf("%d of %d moves were shown, or in too many frames: %v", done, count, err)
		}
	}
}
