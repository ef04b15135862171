package icemaze

import (
	"bytes"
	"testing"

	"hintline/games/internal/canvas"
	"hintline/games/internal/grid"
	"hintline/internal/testkit/conformance"
)

func TestEachMoveIsNumberedWhereItBegins(t *testing.T) {
	req := conformance.Read(t, Game, "S..#\n....\n#..F", nil)
	m := req.Puzzle.(maze)
	got, want := m.newMap("start"), m.newMap("start")
	m.drawNumberedRoute(got, m.stops(conformance.Solve(t, req).Best()))

	stops := []grid.Cell{{Row: 0, Column: 0}, {Row: 0, Column: 2}, {Row: 2, Column: 2}, {Row: 2, Column: 3}}
	drawSlides(want, stops, canvas.DeepBlue)
	want.Put(grid.Number("2"), stops[1])
	want.Put(grid.Number("3"), stops[2])
	want.Put(grid.Player("1"), stops[0])

	gotPicture, _ := got.Picture("")
	wantPicture, _ := want.Picture("")
	if !bytes.Equal(gotPicture.Data, wantPicture.Data) {
		t.Error("the route is not numbered 1 at A1, 2 at C1 and 3 at C3")
	}
}
