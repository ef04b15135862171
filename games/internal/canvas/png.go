package canvas

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"hash/maphash"
	"image/color"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/klauspost/compress/zlib"

	"hintline/games"
)

// A preset, a daily or a turn with a hint is often drawn again, so finished
// pictures are kept. Their key is the hash of their pixels, so none can be stale.
const (
	cachedPictures       = 1024
	largestCachedPicture = 64 << 10 // bytes
)

type pictureKey struct{ palette, rows uint64 }

var pictures, _ = lru.New[pictureKey, []byte](cachedPictures) // fails only for a size below 1

// Picture encodes the canvas as a PNG, with its alt text. The canvas must not
// be used afterwards: to go on from it, take the picture of a Clone.
func (c *Canvas) Picture(alt string) (games.Picture, error) {
	defer c.release()
	palette := make([]byte, 0, 3*256)
	for _, entry := range c.image.Palette {
		rgba := entry.(color.RGBA)
		palette = append(palette, rgba.R, rgba.G, rgba.B)
	}
	key := pictureKey{maphash.Bytes(hashSeed, palette), maphash.Bytes(hashSeed, c.rows)}
	data, known := pictures.Get(key)
	if !known {
		var err error
		if data, err = encodePNG(palette, c.rows); err != nil {
			return games.Picture{}, err
		}
		if len(data) <= largestCachedPicture {
			pictures.Add(key, data)
		}
	}
	return games.Picture{Data: slices.Clone(data), Alt: alt}, nil
}

// A compressor is large, and so is used again.
var compressors = sync.Pool{New: func() any {
	compressor, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // fails only for an unknown level
	return compressor
}}

// encodePNG writes the file's four chunks itself, since image/png cannot be given a faster compressor.
func encodePNG(palette, rows []byte) ([]byte, error) {
	compressor := compressors.Get().(*zlib.Writer)
	defer compressors.Put(compressor)
	var pixels bytes.Buffer
	compressor.Reset(&pixels)
	_, err := compressor.Write(rows)
	if err := errors.Join(err, compressor.Close()); err != nil {
		return nil, err
	}
	file, be := []byte("\x89PNG\r\n\x1a\n"), binary.BigEndian
	chunk := func(name string, data []byte) {
		start := len(file) + 4
		file = append(append(be.AppendUint32(file, uint32(len(data))), name...), data...)
		file = be.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
	}
	const bitDepth, paletted = 8, 3
	chunk("IHDR", append(be.AppendUint32(be.AppendUint32(nil, Width*scale), uint32(len(rows)/stride)), bitDepth, paletted, 0, 0, 0))
	chunk("PLTE", palette)
	chunk("IDAT", pixels.Bytes())
	chunk("IEND", nil)
	return file, nil
}
