package conformance

import (
	"bytes"
	"image/gif"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"

	"hintline/games"
	"hintline/games/text"
)

const (
	tallestPicture = 2 // times its width: about a phone's screen
	largestPicture = 8 << 20
)

// CheckPictures solves a request, and checks all that can be shown of its answer.
func CheckPictures(t *testing.T, req games.Request) {
	t.Helper()
	answer := Runner.Explain(t.Context(), req, fromCache(t, req), time.Minute)
	if answer.Why.Unfinished {
		t.Error("the reason why it is impossible could not be found")
	}
	picture, err := Runner.Draw(t.Context(), req, answer)
	if err != nil {
		t.Fatal(err)
	}
	checkPNG(t, picture)
	if !req.CanAnimate(answer) {
		return
	}
	if picture, err = Runner.Animate(t.Context(), req, answer); err != nil {
		t.Fatal(err)
	}
	checkLine(t, "the animation's alt text", picture.Alt, 1000)
	animation, err := gif.DecodeAll(bytes.NewReader(picture.Data))
	if err != nil {
		t.Fatal(err)
	}
	if frames := len(animation.Image); frames > 100 || frames <= min(len(answer.Best()), 49) || len(picture.Data) > largestPicture {
		t.Errorf("%d moves took %d frames and %d bytes", len(answer.Best()), frames, len(picture.Data))
	}
}

func checkPNG(t *testing.T, picture games.Picture) {
	t.Helper()
	checkLine(t, "the alt text", picture.Alt, 1000)
	size, err := png.DecodeConfig(bytes.NewReader(picture.Data))
	if err != nil || size.Height > tallestPicture*size.Width || len(picture.Data) > largestPicture {
		t.Errorf("the picture is %d × %d, in %d bytes: %v", size.Width, size.Height, len(picture.Data), err)
	}
}

func checkPresets(t *testing.T, game *games.Game) {
	for _, preset := range game.Presets {
		want := read(t, game, preset.Text)
		if got := read(t, game, want.Text()).Title(); got != preset.Title {
			t.Errorf("pasted, %s is titled %q", preset.Name, got)
		}
		for _, name := range []string{preset.Name, preset.Title, strings.ToUpper(preset.Title), "`" + preset.Name + "`\r\n"} {
			if got, err := (games.Catalog{game}).Read(name, nil); err != nil || got.Hash() != want.Hash() {
				t.Errorf("%q does not find %s: %v", name, preset.Name, err)
			}
		}
	}
}

// checkNotation types the best solution back in, as an answer shows it.
func checkNotation(t *testing.T, req games.Request) {
	solutions := Solve(t, req).Solutions
	if len(solutions) == 0 || req.Game.Notation.Read == nil {
		t.Skip("there are no moves to type")
	}
	for _, typed := range []string{text.Runs(solutions[0]), strings.ReplaceAll(strings.ToLower(text.Runs(solutions[0])), "×", "x")} {
		if got, err := req.Game.ReadMoves(typed); err != nil || !slices.Equal(got, solutions[0]) {
			t.Errorf("%q was read as %v: %v", typed, got, err)
		}
	}
	for _, typed := range []string{"?", string(solutions[0][0]) + "×99999999999999999999"} {
		if _, err := req.Game.ReadMoves(typed); !isInputError(err) {
			t.Errorf("%q: got %v, want an *InputError", typed, err)
		}
	}
}
