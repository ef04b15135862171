// Package vision decodes the pictures that people send, within limits. Below
// it, tiles finds a picture's grid and which cells look alike, places tells
// which floor of the atlas they show, and mazes reads them as an ice maze.
package vision

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/gif" // Decode tells the formats by their content
	_ "image/jpeg"
	_ "image/png"
	"io"
	"strings"

	_ "golang.org/x/image/webp" // as above
)

const (
	// MaxPixels is above a 5K desktop's screenshot.
	MaxPixels = 16_000_000
	// MaxSide is the longest side, in pixels.
	MaxSide = 10_000

	// workingPixels is the most that a picture keeps. That leaves a cell of a
	// small window on a desktop 16 pixels, as many as the game drew.
	workingPixels = 700_000
	// workingBytes is the most that finding places and mazes holds at once.
	workingBytes = 48 << 20
)

// A File is an encoded picture whose size is within the limits.
type File struct {
	data   []byte
	format string
	config image.Config
}

// Open reads only the picture's header. Its errors are worded for the sender.
func Open(data []byte) (File, error) {
	data = firstFrame(data)
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	f := File{data, format, config}
	switch width, height := config.Width, config.Height; {
	case errors.Is(err, image.ErrFormat):
		return File{}, errors.New("this is not a PNG, JPEG, WebP or GIF picture; send a screenshot in one of those")
	case err != nil || width <= 0 || height <= 0:
		return File{}, f.damaged()
	case max(width, height) > MaxSide || width*height > MaxPixels:
		return File{}, fmt.Errorf("the picture has %d × %d pixels, and the limit is %d million, or %d on a side; send a plain screenshot",
			width, height, MaxPixels/1_000_000, MaxSide)
	}
	return f, nil
}

func (f File) damaged() error {
	return fmt.Errorf("this %s picture is cut short or damaged; save it again, and send that", strings.ToUpper(f.format))
}

// Memory is the most bytes that decoding or reading the picture holds.
func (f File) Memory() int64 {
	perPixel := 8 // an interlaced PNG is held twice
	switch model := f.config.ColorModel; {
	case model == color.CMYKModel, f.format == "jpeg" && model == color.RGBAModel:
		perPixel = 24 // these are converted after decoding
	case f.format == "jpeg", model == color.RGBA64Model, model == color.NRGBA64Model, model == color.Gray16Model:
		perPixel = 16 // a progressive JPEG's coefficients, or 16 bits a channel
	}
	const copies = 2 * 4 * workingPixels // shrunk, and turned
	return max(int64(perPixel*f.config.Width*f.config.Height+copies), workingBytes)
}

// Decode returns the picture, or an animation's first frame, upright and shrunk to
// the size that reading needs. Its error is ctx's, or is worded for the sender.
func (f File) Decode(ctx context.Context) (*image.RGBA, error) {
	decoded, _, err := image.Decode(watchedReader{ctx, bytes.NewReader(f.data)})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, f.damaged()
	}
	small := shrink(decoded)
	// A lossy WebP's black is 16 and its white 235, and the decoder leaves them so.
	if model := decoded.ColorModel(); f.format == "webp" && (model == color.YCbCrModel || model == color.NYCbCrAModel) {
		for i, level := range small.Pix {
			small.Pix[i] = uint8(min(max(int(level)-16, 0)*255/219, 255))
		}
	}
	return upright(small, f.orientation()), nil
}

// A watchedReader stops a decoder, which takes no context.
type watchedReader struct {
	ctx context.Context
	io.Reader
}

func (r watchedReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.Reader.Read(p[:min(len(p), 512)]) // a few bytes can stand for many pixels
}

// shrink averages squares of pixels, laid over black.
func shrink(source image.Image) *image.RGBA {
	bounds, factor := source.Bounds(), 1
	for bounds.Dx()*bounds.Dy() > workingPixels*factor*factor {
		factor++
	}
	small := image.NewRGBA(image.Rect(0, 0, bounds.Dx()/factor, bounds.Dy()/factor))
	strip := image.NewRGBA(image.Rect(0, 0, small.Rect.Dx()*factor, factor))
	area := uint32(factor * factor)
	for y := range small.Rect.Dy() {
		draw.Draw(strip, strip.Rect, source, bounds.Min.Add(image.Pt(0, y*factor)), draw.Src)
		out := small.Pix[y*small.Stride:][:small.Stride]
		for x := 0; x < len(out); x += 4 {
			r, g, b := area/2, area/2, area/2
			for row := range factor {
				for in := strip.Pix[row*strip.Stride+x*factor:][:4*factor]; len(in) >= 4; in = in[4:] {
					r, g, b = r+uint32(in[0]), g+uint32(in[1]), b+uint32(in[2])
				}
			}
			out[x], out[x+1], out[x+2], out[x+3] = uint8(r/area), uint8(g/area), uint8(b/area), 0xff
		}
	}
	return small
}
