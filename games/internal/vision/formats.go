package vision

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"slices"

	"github.com/bep/imagemeta"
	"golang.org/x/image/riff"
)

// firstFrame returns an animated WebP's first frame as a file of its own, since
// the decoder reads only still ones. It returns any other file as it is.
func firstFrame(file []byte) []byte {
	const frameHeader = 16 // its place, size and duration
	form, chunks, err := riff.NewReader(bytes.NewReader(file))
	for err == nil && string(form[:]) == "WEBP" {
		var id riff.FourCC
		var frame io.Reader
		if id, _, frame, err = chunks.Next(); err != nil || string(id[:]) != "ANMF" {
			continue
		}
		still, _ := io.ReadAll(frame) // if it is cut short, the decoder will say so
		still = still[min(frameHeader, len(still)):]
		if len(still) > 8 && string(still[:4]) == "ALPH" { // a screenshot needs no transparency
			still = still[min(8+(int64(binary.LittleEndian.Uint32(still[4:]))+1)&^1, int64(len(still))):]
		}
		return slices.Concat(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(4+len(still))), form[:], still)
	}
	return file
}

// orientation returns the file's Exif orientation, from 1 to 8, or 0 if it has none that can be read.
func (f File) orientation() (tag uint16) {
	formats := map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP}
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(f.data), ImageFormat: formats[f.format], Sources: imagemeta.EXIF,
		ShouldHandleTag: func(t imagemeta.TagInfo) bool { return t.Tag == "Orientation" && t.Namespace == "IFD0" },
		HandleTag: func(t imagemeta.TagInfo) error {
			tag, _ = t.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return tag
}

// upright turns and mirrors a picture as its orientation says.
func upright(stored *image.RGBA, orientation uint16) *image.RGBA {
	if orientation < 2 || orientation > 8 {
		return stored
	}
	size := stored.Rect.Size()
	transposed, flipX, flipY := orientation >= 5, slices.Contains([]uint16{2, 3, 7, 8}, orientation), slices.Contains([]uint16{3, 4, 6, 7}, orientation)
	shown := image.NewRGBA(stored.Rect)
	if transposed {
		shown = image.NewRGBA(image.Rect(0, 0, size.Y, size.X))
	}
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		pixel := stored.RGBAAt(x, y)
		if flipX {
			x = size.X - 1 - x
		}
		if flipY {
			y = size.Y - 1 - y
		}
		if transposed {
			x, y = y, x
		}
		shown.SetRGBA(x, y, pixel)
	}
	return shown
}
