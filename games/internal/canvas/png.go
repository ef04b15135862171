package canvas

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image/color"
	"sync"

	"github.com/klauspost/compress/zlib"

	"hintline/games"
)

// A compressor is large, and so is used again.
var compressors = sync.Pool{New: func() any {
	compressor, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // fails only for an unknown level
	return compressor
}}

// Picture encodes the canvas as a PNG, with its alt text. It writes the file's
// four chunks itself, since image/png cannot be given a faster compressor.
func (c *Canvas) Picture(alt string) (games.Picture, error) {
	compressor := compressors.Get().(*zlib.Writer)
	defer compressors.Put(compressor)
	var pixels bytes.Buffer
	compressor.Reset(&pixels)
	_, err := compressor.Write(c.rows)
	if err := errors.Join(err, compressor.Close()); err != nil {
		return games.Picture{}, err
	}
	var palette []byte
	for _, entry := range c.image.Palette {
		rgba := entry.(color.RGBA)
		palette = append(palette, rgba.R, rgba.G, rgba.B)
	}

	file, be := []byte("\x89PNG\r\n\x1a\n"), binary.BigEndian
	chunk := func(name string, data []byte) {
		start := len(file) + 4
		file = append(append(be.AppendUint32(file, uint32(len(data))), name...), data...)
		file = be.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
	}
	const bitDepth, paletted = 8, 3
	chunk("IHDR", append(be.AppendUint32(be.AppendUint32(nil, Width*scale), uint32(c.image.Rect.Dy())), bitDepth, paletted, 0, 0, 0))
	chunk("PLTE", palette)
	chunk("IDAT", pixels.Bytes())
	chunk("IEND", nil)
	return games.Picture{Data: file, Alt: alt}, nil
}
