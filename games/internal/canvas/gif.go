package canvas

import (
	"bytes"
	"image"
	"image/gif"
	"slices"
	"time"

	"hintline/games"
)

// MostFrames is the length of the longest animation.
const MostFrames = 100

// An Animation is a looping GIF being made. Its zero value is empty.
type Animation struct {
	gif  gif.GIF
	last *image.Paletted
}

// Add appends a frame, which must be as tall as the first and must not be
// drawn on afterwards. Only the part that changed is kept.
func (a *Animation) Add(frame *Canvas, shown time.Duration) {
	box := frame.image.Rect
	if a.last != nil {
		box = changedBox(a.last, frame.image)
	}
	part := image.NewPaletted(box, frame.image.Palette)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		copy(part.Pix[part.PixOffset(box.Min.X, y):][:box.Dx()], frame.image.Pix[frame.image.PixOffset(box.Min.X, y):])
	}
	a.gif.Image = append(a.gif.Image, part)
	a.gif.Delay = append(a.gif.Delay, int(shown/(10*time.Millisecond)))
	a.gif.Disposal = append(a.gif.Disposal, gif.DisposalNone)
	a.last = frame.image
}

// changedBox returns a box, never empty, around the pixels that may differ.
func changedBox(before, after *image.Paletted) image.Rectangle {
	// Equal indexes mean equal colours only as far as the palettes agree.
	agreed := 0
	for agreed < min(len(before.Palette), len(after.Palette)) && before.Palette[agreed] == after.Palette[agreed] {
		agreed++
	}
	var box image.Rectangle
	for y := range after.Rect.Dy() {
		old, now := before.Pix[y*before.Stride:][:Width*scale], after.Pix[y*after.Stride:][:Width*scale]
		if bytes.Equal(old, now) && int(slices.Max(now)) < agreed {
			continue
		}
		differs := func(x int) bool { return old[x] != now[x] || int(now[x]) >= agreed }
		left, right := 0, len(now)
		for !differs(left) {
			left++
		}
		for !differs(right - 1) {
			right--
		}
		box = box.Union(image.Rect(left, y, right, y+1))
	}
	if box.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return box
}

// Picture encodes the animation as a GIF, with its alt text.
func (a *Animation) Picture(alt string) (games.Picture, error) {
	var out bytes.Buffer
	err := gif.EncodeAll(&out, &a.gif)
	return games.Picture{Data: out.Bytes(), Alt: alt}, err
}
