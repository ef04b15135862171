package places

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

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

func TestLooksCoverTheirFloors(t *testing.T) {
	floors := map[string]bool{}
	for _, l := range allLooks() {
		floor := l.ground().floor
		floors[floor.ID] = true
		if l.tiles.Bounds != image.Rect(0, 0, floor.Width(), floor.Height()) || slices.Max(l.tiles.Values) >= maxTiles {
			t.Errorf("%s and its look differ in size, or it has too many tiles", floor.ID)
		}
		if !slices.Equal(floor.Versions.And(l.versions), l.versions) {
			t.Errorf("%s has a look for %s", floor.ID, l.versions)
		}
		if l.foggy && floor.Width()+tiles.MaxCells > fogStride {
			t.Errorf("%s is too wide for a floor with fog", floor.ID)
		}
	}
	if len(floors) != 422 {
		t.Errorf("%d floors have looks, want 422", len(floors))
	}
}

func TestFloorsAreFoundAndNeverMistaken(t *testing.T) {
	random, shown, named := rand.New(rand.NewPCG(1, 1)), 0, 0
	for i, l := range allLooks() {
		if i%12 != 0 && os.Getenv("HINTLINE_HEAVY") == "" {
			continue
		}
		floor, at := l.ground().floor, pokemon.Cell{Row: -1}
		for !floor.CanStand(at) || pokemon.Obstacle(floor.Letter(at)) != "" {
			at = pokemon.Cell{Row: random.IntN(floor.Height()), Column: random.IntN(floor.Width())}
		}
		want, got := floor.ID+" "+at.String(), findIn(t, screens.Load(t, floor.ID).At(at.Row, at.Column))
		if shown++; slices.Contains(got, want) {
			named++
		} else if got != nil && len(got) <= MaxAlike {
			t.Errorf("%s was taken for %v", want, got)
		}
	}
	if named*100 < shown*95 { // a view of nothing but ice tells no place
		t.Errorf("only %d of %d screens were named", named, shown)
	}
}

func TestAScreenIsReadThroughWhatCoversIt(t *testing.T) {
	for _, c := range []struct {
		cover, floor string
		row, column  int
		draw         func(*image.RGBA)
	}{
		{"menu", "rb-victory-road-1f", 14, 5, func(screen *image.RGBA) { screens.Fill(screen, image.Rect(80, 0, 160, 128), color.White) }},
		{"grid", "firered-viridian-forest", 7, 20, func(screen *image.RGBA) {
			for at := 0; at < 240; at += 20 {
				screens.Fill(screen, image.Rect(at, 0, at+1, 160), color.White)
				screens.Fill(screen, image.Rect(0, at, 240, at+1), color.White)
			}
		}},
		{"fog", "firered-pokemon-tower-5f", 6, 16, func(screen *image.RGBA) {
			fog := screens.Photo(64, 64)
			for p := range tiles.Cells(screen.Rect) {
				screens.Fill(screen, image.Rectangle{p, p.Add(image.Pt(1, 1))}, color.NRGBA{0xff, 0xff, 0xff, fog.RGBAAt((p.X+23)%64, p.Y%64).R / 4 * 3})
			}
		}},
		{"circle of light", "emerald-victory-road-b1f", 12, 34, func(screen *image.RGBA) {
			for p := range tiles.Cells(screen.Rect) {
				if (p.X-120)*(p.X-120)+(p.Y-80)*(p.Y-80) > 72*72 {
					screen.Set(p.X, p.Y, color.Black)
				}
			}
		}},
	} {
		screen := screens.Load(t, c.floor).At(c.row, c.column)
		c.draw(screen)
		if got, want := findIn(t, screen), c.floor+" "+(pokemon.Cell{Row: c.row, Column: c.column}).String(); !slices.Contains(got, want) || len(got) > 2 {
			t.Errorf("%s: got %v, want %v", c.cover, got, want)
		}
	}
}

func placeOf(t *testing.T, screen *image.RGBA) Place {
	t.Helper()
	found, err := Find(t.Context(), tiles.New(screen))
	if err != nil || len(found) == 0 {
		t.Fatal("no place was found:", err)
	}
	return found[0]
}

func TestThingsInViewAreRead(t *testing.T) {
	for _, c := range []struct{ floor, at, boulders, cracked, want string }{
		{"firered-tanoby-key", "H7", "H3 E5 K5 G7 I7 F9 J9", "", "[H3 E5 K5 G7 I7 F9 J9] []"},
		{"firered-tanoby-key", "J13", "H3 E5 K5 G10 I10 G11 J11", "", "[G10 I10 G11 J11] []"},
		{"rb-victory-road-1f", "I18", "J17 O3 C11", "", "[J17] []"},
		{"emerald-sootopolis-gym", "G15", "", "G15 H15 I15 I18 J18 H19 I19 J19 H20 I20", "[] [G15 H15 I15 I18 J18 H19 I19 J19]"},
	} {
		floor, at := screens.Load(t, c.floor), screens.Cells(c.at)[0]
		floor.Boulders, floor.Cracked = screens.Cells(c.boulders), screens.Cells(c.cracked)
		if p := placeOf(t, floor.At(at.Row, at.Column)); fmt.Sprint(p.Boulders, p.Cracked) != c.want {
			t.Errorf("%s from %s: got %v %v, want %s", c.floor, c.at, p.Boulders, p.Cracked, c.want)
		}
	}
}

func TestIceUnderAButtonIsNeitherCrackedNorShown(t *testing.T) {
	floor, under := screens.Load(t, "emerald-sootopolis-gym"), screens.Cells("D9 F9")
	plain := func(screen *image.RGBA, box image.Rectangle) {
		screens.Fill(screen, box, color.RGBA{0xb8, 0xd8, 0xf0, 0xff})
	}
	lettered := func(screen *image.RGBA, box image.Rectangle) {
		screens.Fill(screen, box, color.Gray{0x40})
		screens.Fill(screen, box.Inset(7), color.Gray{0x90})
	}
	for _, drawButton := range []func(*image.RGBA, image.Rectangle){plain, lettered} {
		screen := floor.At(6, 8)
		drawButton(screen, image.Rect(32, 104, 80, 120))
		p := placeOf(t, screen)
		if fmt.Sprint(p.Cracked) != "[I7]" || len(p.Shown) != 15*9-len(under) || slices.ContainsFunc(under, func(c pokemon.Cell) bool { return slices.Contains(p.Shown, c) }) {
			t.Errorf("got the cracks %v among %v", p.Cracked, p.Shown)
		}
	}
}

func TestASwitchIsReadOnlyWhereItShows(t *testing.T) {
	const id = "rb-pokemon-mansion-1f"
	drawing := screens.Load(t, id)
	if p := placeOf(t, drawing.At(26, 5)); len(p.Facts) > 0 {
		t.Errorf("with no door in view, got %v", p.Facts)
	}
	if p := placeOf(t, drawing.At(15, 22)); !maps.Equal(p.Facts, pokemon.Facts{"switch": 0}) {
		t.Errorf("on a first visit, got %v", p.Facts)
	}
	for cell, letter := range pokemon.FindFloor(id).Changes[0].Cells {
		if drawing.Tiles[cell.Row][cell.Column] = drawing.Tiles[15][22]; letter[0] == pokemon.Wall {
			drawing.Tiles[cell.Row][cell.Column] = -1
		}
	}
	if p := placeOf(t, drawing.At(15, 22)); !maps.Equal(p.Facts, pokemon.Facts{"switch": 1}) {
		t.Errorf("with the doors switched, got %v", p.Facts)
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
	if want := []string{"emerald-shoal-cave-ice-room K7", "ruby-shoal-cave-ice-room K7"}; !slices.Equal(slices.Sorted(slices.Values(got)), want) {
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
