package wingboots

import (
	"bytes"
	"image/color"
	"image/png"
	"testing"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/solvers/wingboots"
)

func TestAFlightIsDrawnUnlikeAWalk(t *testing.T) {
	act, err := wingboots.Parse("1 6.0-8.0 8.0 9.0")
	if err != nil {
		t.Fatal(err)
	}
	g := drawRoute(act, []games.Move{"6.0", "8.0", "9.0"})
	picture, _ := g.Picture("")
	drawn, err := png.Decode(bytes.NewReader(picture.Data))
	if err != nil {
		t.Fatal(err)
	}
	scale, elites := float64(drawn.Bounds().Dx())/canvas.Width, act.Elites()
	for step, ink := range []canvas.Color{canvas.Orange, canvas.Sky} {
		from, to := g.places[elites[step]], g.places[elites[step+1]]
		found := false
		for y := to.Y + 12; y < from.Y-12; y++ { // between the two badges
			found = found || color.RGBAModel.Convert(drawn.At(int(from.X*scale), int(y*scale))) == color.RGBAModel.Convert(ink)
		}
		if !found {
			t.Errorf("the step from %v to %v lacks its colour", elites[step], elites[step+1])
		}
	}
}
