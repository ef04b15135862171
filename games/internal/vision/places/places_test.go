package places

import (
	"context"
	"errors"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"hintline/games/internal/atlas"
	"hintline/games/internal/vision"
	"hintline/games/internal/vision/tiles"
	"hintline/internal/testkit/screens"
	"hintline/solvers/pokemon"
)

// find returns what a file shows, as floors with any cell after a space.
func find(t *testing.T, data []byte) (found []string) {
	t.Helper()
	file, err := vision.Open(data)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := file.Decode(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return findIn(t, picture)
}

func findIn(t *testing.T, picture *image.RGBA) (found []string) {
	t.Helper()
	places, err := Find(t.Context(), tiles.New(picture))
	if err != nil {
		t.Fatal(err)
	}
	for _, place := range places {
		if found = append(found, place.Floor.ID); place.Placed {
			found[len(found)-1] += " " + place.At.String()
		}
	}
	return found
}

func drawing(look *atlas.Look) screens.Floor {
	return screens.Floor{Screen: string(look.Screen), Tiles: look.Tiles, Beyond: look.Beyond}
}

func TestEveryFloorIsFoundAndNeverMistaken(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, look := range atlas.Looks() {
		named := 0
		for range 3 {
			var at pokemon.Cell
			for !look.Floor.CanStand(at) {
				at = pokemon.Cell{Row: random.IntN(look.Floor.Height()), Column: random.IntN(look.Floor.Width())}
			}
			want, got := look.Floor.ID+" "+at.String(), findIn(t, drawing(look).At(at.Row, at.Column))
			if slices.Contains(got, want) {
				named++
			} else if got != nil {
				t.Errorf("%s was taken for %v", want, got)
			}
		}
		if named < 2 { // a view of nothing but ice tells no place
			t.Errorf("%s was named for %d of 3 screens", look.Floor.ID, named)
		}
	}
}

func TestAScreenIsFoundInEveryKindOfScene(t *testing.T) {
	for _, c := range []struct {
		floor string
		at    pokemon.Cell
	}{{"crystal-ice-path-1f", pokemon.Cell{Row: 11, Column: 14}}, {"firered-victory-road-1f", pokemon.Cell{Row: 15, Column: 4}}} {
		screen := screens.Load(t, c.floor).At(c.at.Row, c.at.Column)
		size := screen.Rect.Size()
		scaled := func(box image.Rectangle, page image.Point) *image.RGBA {
			return screens.Place(screen, box, page, color.Black)
		}
		triple := func(change func(*image.RGBA)) *image.RGBA {
			scene := scaled(image.Rectangle{Max: size.Mul(3)}, size.Mul(3))
			change(scene)
			return scene
		}
		for kind, scene := range map[string]*image.RGBA{
			"scaled":    scaled(image.Rectangle{Max: size.Mul(23).Div(10)}, size.Mul(23).Div(10)),
			"stretched": scaled(image.Rect(0, 0, 640, 360), image.Pt(640, 360)),
			"cut short": scaled(image.Rectangle{image.Pt(-5, -3), size.Mul(2).Sub(image.Pt(5, 3))}, size.Mul(2).Sub(image.Pt(9, 7))),
			"phone":     screens.Phone(screen),
			"window":    screens.Place(screen, image.Rectangle{Max: size.Mul(2)}.Add(image.Pt(411, 157)), image.Pt(1000, 600), color.Gray{0xd0}),
			"button": triple(func(scene *image.RGBA) {
				screens.Fill(scene, image.Rect(20, 280, 130, 390), color.NRGBA{0xff, 0xff, 0xff, 0x70})
			}),
			"text box": triple(func(scene *image.RGBA) {
				screens.Fill(scene, image.Rect(0, 3*(size.Y-48), 3*size.X, 3*size.Y), color.White)
			}),
		} {
			if got, want := find(t, screens.JPEG(scene)), []string{c.floor + " " + c.at.String()}; !slices.Equal(got, want) {
				t.Errorf("%s: got %v, want %v", kind, got, want)
			}
		}
	}
}

func TestFloorsThatLookTheSameAreAllOffered(t *testing.T) {
	got := findIn(t, screens.Load(t, "ruby-shoal-cave-ice-room").At(6, 10))
	if want := []string{"emerald-shoal-cave-ice-room K7", "ruby-shoal-cave-ice-room K7"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAMapGivesTheFloorAndNoCell(t *testing.T) {
	floor := screens.Load(t, "gold-ice-path-1f")
	whole, crop := floor.Map(floor.Bounds()), floor.Map(image.Rect(1, 1, 20, 15))
	guide := screens.Place(crop, image.Rect(0, 0, 700, 516), image.Pt(700, 516), color.Black)
	for _, line := range []image.Rectangle{image.Rect(130, 162, 390, 167), image.Rect(128, 162, 133, 390), image.Rect(130, 385, 500, 390)} {
		screens.Fill(guide, line, color.RGBA{0xff, 0, 0, 0xff})
	}
	for kind, picture := range map[string]*image.RGBA{"whole": whole, "guide": guide, "a screen's worth, with no player": floor.Map(image.Rect(12, 6, 22, 15))} {
		if got := findIn(t, picture); !slices.Equal(got, []string{"gold-ice-path-1f"}) {
			t.Errorf("%s: got %v", kind, got)
		}
	}
}

func TestOtherPicturesGiveNothing(t *testing.T) {
	pictures := map[string]*image.RGBA{
		"photo": screens.Photo(500, 400), "blank": image.NewRGBA(image.Rect(0, 0, 240, 160)),
		"pixel": image.NewRGBA(image.Rect(0, 0, 1, 1)), "strip": screens.Photo(3000, 9), "nothing": image.NewRGBA(image.Rectangle{}),
	}
	for _, id := range []string{"rb-rocket-hideout-b2f", "firered-victory-road-1f", "gold-ice-path-b1f"} {
		mirrored := screens.Load(t, id)
		for _, row := range mirrored.Tiles {
			slices.Reverse(row)
		}
		pictures["mirrored "+id] = mirrored.At(10, 10)
	}
	for kind, picture := range pictures {
		if got := findIn(t, picture); got != nil {
			t.Errorf("%s was taken for %v", kind, got)
		}
	}
}

func TestFindingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Find(ctx, tiles.New(screens.Load(t, "gsc-mahogany-gym").At(5, 5))); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
