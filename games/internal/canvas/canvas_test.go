package canvas

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func sampler() *Canvas {
	key := Key{{"ice", Swatch(Ice)}, {"a goal", func(c *Canvas, p Point) { c.Star(p, 7, Yellow) }}, {Label: "A remark that is long enough to need a row of its own."}}
	c := New(200 + key.Height())
	c.Title("Sampler → ×2", "3 moves")
	for i := range colorCount {
		c.Rect(Pt(Margin+25*float64(i), 40), 25, 60, i)
		c.Badge(Pt(Margin+12+25*float64(i), 70), 9, DeepBlue, White, "12")
	}
	c.Arrow(3, Orange, Pt(20, 110), Pt(200, 190))
	c.Dashes(2, Sky, Pt(20, 190), Pt(200, 110))
	c.Ring(Pt(250, 150), 30, 4, Violet)
	c.Disc(Pt(330, 150), 30, Vermilion)
	c.Cross(Pt(330, 150), 8, 3, White)
	c.Key(key)
	return c
}

func colorAt(picture image.Image, p Point) color.Color {
	return color.RGBAModel.Convert(picture.At(pixel(p.X), pixel(p.Y)))
}

func TestShapesLandWhereTheyAreDrawn(t *testing.T) {
	picture := decode(t, sampler())
	for p, want := range map[Point]Color{
		{250, 150}: Background, {250, 122}: Violet, {330, 150}: White, {330, 125}: Vermilion, {65, 130}: Orange, {40, 45}: Panel,
	} {
		if got := colorAt(picture, p); got != basePalette[want] {
			t.Errorf("at %v: got %v, want %v", p, got, basePalette[want])
		}
	}
}

func TestWhatFallsOutsideIsClipped(t *testing.T) {
	c := New(50)
	c.Disc(Pt(0, 0), 20, White)
	c.Line(4, Sky, Pt(-500, 30), Pt(900, 30))
	c.Rect(Pt(390, 40), 100, 100, Orange)
	c.Text(Pt(400, -2), Style{Size: 12}, "beyond the edge 🙂")
	for p, want := range map[Point]Color{{1, 1}: White, {200, 30}: Sky, {399, 49}: Orange, {200, 10}: Background} {
		if got := colorAt(c.image, p); got != basePalette[want] {
			t.Errorf("at %v: got %v, want %v", p, got, basePalette[want])
		}
	}
}

func TestAnAnimationReplaysToItsFrames(t *testing.T) {
	backdrop := sampler()
	var animation Animation
	var frames []*Canvas
	for _, fill := range []Color{Yellow, Sand, Sand, Brown} {
		frame := backdrop.Clone()
		frame.Disc(Pt(100, 80), 20, fill)
		animation.Add(frame, time.Second)
		frames = append(frames, frame)
	}
	encoded, err := animation.Picture("")
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(bytes.NewReader(encoded.Data))
	if err != nil {
		t.Fatal(err)
	}
	screen, want := image.NewRGBA(backdrop.image.Rect), image.NewRGBA(backdrop.image.Rect)
	for i, frame := range frames {
		draw.Draw(screen, decoded.Image[i].Rect, decoded.Image[i], decoded.Image[i].Rect.Min, draw.Src)
		draw.Draw(want, want.Rect, frame.image, image.Point{}, draw.Src)
		if !bytes.Equal(screen.Pix, want.Pix) {
			t.Errorf("frame %d differs", i)
		}
	}
}

func TestTheFramesTextHasTheContrastThatWCAGAsks(t *testing.T) {
	luminance := func(c Color) float64 {
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		rgba := basePalette[c]
		return 0.2126*linear(rgba.R) + 0.7152*linear(rgba.G) + 0.0722*linear(rgba.B)
	}
	if ratio := (luminance(keyStyle.Color) + 0.05) / (luminance(Panel) + 0.05); ratio < 4.5 {
		t.Errorf("the contrast is %.1f", ratio)
	}
}

func decode(t *testing.T, c *Canvas) *image.Paletted {
	t.Helper()
	encoded, err := c.Picture("")
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(encoded.Data))
	if err != nil {
		t.Fatal(err)
	}
	clear(encoded.Data) // it is the caller's, so this must not reach the cache
	return picture.(*image.Paletted)
}

func scribble(random *rand.Rand) *Canvas {
	c := New(20 + 100*random.Float64())
	for range 20 {
		at, ink := Pt(440*random.Float64()-20, 140*random.Float64()-20), Color(random.IntN(int(colorCount)))
		c.Disc(at, float64(1+random.IntN(8)), ink)
		c.Arrow(2, ink, at, at.Add(float64(random.IntN(3)*20-20), 20))
		c.Text(at, Style{Size: 12, Color: White}, "Ag")
	}
	return c
}

func TestAPictureIsItsPixelsWhateverWasDrawnBefore(t *testing.T) {
	for seed := range uint64(40) {
		warm := scribble(rand.New(rand.NewPCG(seed, 0)))
		masks.Purge()
		want := scribble(rand.New(rand.NewPCG(seed, 0))).image
		for _, c := range []*Canvas{warm.Clone(), warm} { // the second comes from the cache
			got := decode(t, c)
			if got.Rect != want.Rect || !slices.Equal(got.Palette, want.Palette) {
				t.Fatalf("seed %d: the size or the palette differs", seed)
			}
			for y := range got.Rect.Dy() {
				if !bytes.Equal(got.Pix[y*got.Stride:][:got.Stride], want.Pix[y*want.Stride:][:got.Stride]) {
					t.Fatalf("seed %d: row %d differs", seed, y)
				}
			}
		}
		if blank := decode(t, New(20)); slices.Max(blank.Pix) != uint8(Background) {
			t.Fatalf("seed %d: a new canvas shows an old picture", seed)
		}
	}
}

func TestEqualIndexesInOtherColoursAreAnotherPicture(t *testing.T) {
	var edges []color.Color
	for _, ink := range []Color{White, Orange} {
		c := New(10)
		c.Polygon(ink, Pt(0, 0), Pt(10, 0), Pt(10, 0.25), Pt(0, 0.25)) // half of each pixel
		edges = append(edges, decode(t, c).At(5, 0))
	}
	if edges[0] == edges[1] {
		t.Errorf("both are %v", edges[0])
	}
}
