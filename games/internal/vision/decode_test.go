package vision

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"strings"
	"testing"

	"hintline/internal/testkit/screens"
	"hintline/solvers"
)

func decode(ctx context.Context, data []byte) (*image.RGBA, error) {
	file, err := Open(data)
	if err != nil {
		return nil, err
	}
	return file.Decode(ctx)
}

var orange = color.RGBA{0xf0, 0x80, 0x10, 0xff}

// plainWebP is a lossless WebP of 8 × 8 orange pixels: five codes of one symbol each, and so no bits for the pixels.
func plainWebP() []byte {
	var stream []byte
	count := 0
	put := func(value, bits int) {
		for bit := range bits {
			if count%8 == 0 {
				stream = append(stream, 0)
			}
			stream[count/8] |= byte(value>>bit&1) << (count % 8)
			count++
		}
	}
	put(0x2f, 8)
	put(7, 14)
	put(7, 14)
	put(0, 7) // no alpha, version, transform, cache or regions
	for _, symbol := range []uint8{orange.G, orange.R, orange.B, orange.A, 0} {
		put(0b101, 3)
		put(int(symbol), 8)
	}
	stream = append(stream, make([]byte, 2+len(stream)%2)...)
	size := func(n int) string { return string(binary.LittleEndian.AppendUint32(nil, uint32(n))) }
	return []byte("RIFF" + size(12+len(stream)) + "WEBPVP8L" + size(len(stream)) + string(stream))
}

func samples() map[string][]byte {
	plain := image.NewPaletted(image.Rect(0, 0, 8, 8), color.Palette{orange})
	var animation bytes.Buffer
	_ = gif.EncodeAll(&animation, &gif.GIF{Image: []*image.Paletted{plain, image.NewPaletted(plain.Rect, color.Palette{color.Black})}, Delay: []int{1, 1}})
	return map[string][]byte{"PNG": screens.PNG(plain), "JPEG": screens.JPEG(plain), "GIF": animation.Bytes(), "WEBP": plainWebP()}
}

func TestFormatsAreToldByContent(t *testing.T) {
	for format, data := range samples() {
		picture, err := decode(t.Context(), data)
		if err != nil {
			t.Fatalf("%s: %v", format, err)
		}
		if got := picture.RGBAAt(4, 4); picture.Rect.Dx() != 8 || got.R < 0xe8 || got.G < 0x78 || got.G > 0x88 || got.B > 0x18 {
			t.Errorf("%s is %v and %v, want 8 × 8 of %v", format, picture.Rect, got, orange)
		}
	}
}

func TestALossyWebPKeepsItsBlackAndWhite(t *testing.T) {
	const halves = "RIFF2\x00\x00\x00WEBPVP8 &\x00\x00\x00\x50\x02\x00\x9d\x01\x2a\x20\x00\x10\x00\x2e\x25\x18\x8c\x46\x11\x11\x11\x01" +
		"\x00\x12\x25\xa4\x00\x03\xd9\x40\x00\xfe\xfe\xee\xc5\xbf\xfb\x3f\xd0\x00\x00"
	picture, err := decode(t.Context(), []byte(halves))
	if err != nil {
		t.Fatal(err)
	}
	if left, right := picture.RGBAAt(4, 8), picture.RGBAAt(28, 8); left != (color.RGBA{0, 0, 0, 0xff}) || right != (color.RGBA{0xff, 0xff, 0xff, 0xff}) {
		t.Errorf("got %v and %v", left, right)
	}
}

func TestAnAnimatedWebPGivesItsFirstFrame(t *testing.T) {
	chunk := func(id, data string) string {
		return id + string(binary.LittleEndian.AppendUint32(nil, uint32(len(data)))) + data + "\x00"[:len(data)%2]
	}
	const size = "\x07\x00\x00\x07\x00\x00" // less one, each way
	for _, alpha := range []string{"", chunk("ALPH", "odd")} {
		frame := chunk("ANMF", "\x00\x00\x00\x00\x00\x00"+size+"\x01\x00\x00\x00"+alpha+string(plainWebP()[12:]))
		file := []byte(chunk("RIFF", "WEBP"+chunk("VP8X", "\x02\x00\x00\x00"+size)+chunk("ANIM", "\x00\x00\x00\x00\x00\x00")+frame+frame))
		if picture, err := decode(t.Context(), file); err != nil || picture.RGBAAt(7, 7) != orange {
			t.Errorf("got %v, %v", picture, err)
		}
		for length := 16; length < 80; length++ {
			if _, err := decode(t.Context(), file[:length]); err == nil {
				t.Errorf("%d bytes of it were decoded", length)
			}
		}
	}
}

func TestAPictureIsTurnedByItsOrientationTag(t *testing.T) {
	stored := image.NewRGBA(image.Rect(0, 0, 32, 16))
	screens.Fill(stored, image.Rect(0, 0, 8, 8), color.White)
	plain := screens.JPEG(stored)
	// Where the stored top left corner is shown.
	for tag, corner := range map[byte]image.Point{1: {0, 0}, 2: {31, 0}, 3: {31, 15}, 4: {0, 15}, 5: {0, 0}, 6: {15, 0}, 7: {15, 31}, 8: {0, 31}, 9: {0, 0}} {
		exif := "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(tag) + "\x00\x00\x00\x00\x00\x00"
		picture, err := decode(t.Context(), []byte(string(plain[:2])+exif+string(plain[2:])))
		if err != nil {
			t.Fatal(err)
		}
		if isTall := picture.Rect.Dy() == 32; isTall != (tag >= 5 && tag <= 8) || picture.RGBAAt(corner.X, corner.Y).R < 0xe0 {
			t.Errorf("orientation %d gives %v, with %v at %v", tag, picture.Rect, picture.RGBAAt(corner.X, corner.Y), corner)
		}
	}
}

func TestACutFileIsNamedAsDamaged(t *testing.T) {
	for format, data := range samples() {
		for _, length := range []int{16, 26} {
			if _, err := decode(t.Context(), data[:length]); err == nil || !strings.Contains(err.Error(), format+" picture is cut short or damaged") {
				t.Errorf("%d bytes of a %s: %v", length, format, err)
			}
		}
	}
	if _, err := decode(t.Context(), []byte("S..F")); err == nil || !strings.Contains(err.Error(), "not a PNG") {
		t.Errorf("text: %v", err)
	}
}

func TestTooManyPixelsAreRefusedByTheHeader(t *testing.T) {
	for size, allowed := range map[image.Point]bool{{1440, 3200}: true, {5120, 2880}: true, {4001, 4000}: false, {10_001, 1}: false, {1, 10_001}: false} {
		header := samples()["PNG"]
		binary.BigEndian.PutUint32(header[16:], uint32(size.X))
		binary.BigEndian.PutUint32(header[20:], uint32(size.Y))
		binary.BigEndian.PutUint32(header[29:], crc32.ChecksumIEEE(header[12:29]))
		if _, err := Open(header); (err == nil) != allowed || err != nil && !strings.Contains(err.Error(), "the limit is") {
			t.Errorf("%v: %v", size, err)
		}
	}
}

func TestMemoryCoversDecodingAndFitsTheBudget(t *testing.T) {
	for _, c := range []struct {
		name, format string
		model        color.Model
		pixels, each int // each is the bytes that the decoder holds for a pixel
	}{
		{"a progressive JPEG", "jpeg", color.YCbCrModel, MaxPixels, 3*4 + 3},
		{"the same in RGB", "jpeg", color.RGBAModel, 10_000_000, 3*4 + 3 + 4},
		{"the same in CMYK", "jpeg", color.CMYKModel, 10_000_000, 4*4 + 4 + 4},
		{"an interlaced PNG of 16 bits", "png", color.NRGBA64Model, MaxPixels, 2 * 8},
		{"the same in grey, with a transparent shade", "png", color.Gray16Model, MaxPixels, 2 * 8},
		{"an interlaced PNG with a palette", "png", color.Palette{orange}, MaxPixels, 2},
	} {
		file := File{format: c.format, config: image.Config{ColorModel: c.model, Width: 4000, Height: c.pixels / 4000}}
		if got := file.Memory(); got < int64(c.pixels*c.each) || got > solvers.SolveMemory {
			t.Errorf("%s is charged %d bytes", c.name, got)
		}
	}
}

func TestDecodingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := decode(ctx, samples()["PNG"]); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestALargePictureIsShrunkByAveraging(t *testing.T) {
	stripes := image.NewGray(image.Rect(0, 0, 1001, 1000))
	for i := range stripes.Pix {
		stripes.Pix[i] = uint8(i % 2 * 200)
	}
	if small := shrink(stripes); small.Rect.Size() != image.Pt(500, 500) || small.RGBAAt(499, 499) != (color.RGBA{100, 100, 100, 0xff}) {
		t.Errorf("got %v of %v", small.Rect, small.RGBAAt(499, 499))
	}
}
