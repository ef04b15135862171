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
	"github.com/klauspost/compress/flate"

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
type compressor struct {
	deflate *flate.Writer
	out     bytes.Buffer
}

var compressors = sync.Pool{New: func() any {
	deflate, _ := flate.NewWriter(nil, flate.BestSpeed) // fails only for an unknown level
	return &compressor{deflate: deflate}
}}

// encodePNG writes the file's four chunks itself, since image/png cannot be given a faster deflate.
func encodePNG(palette, rows []byte) ([]byte, error) {
	z := compressors.Get().(*compressor)
	defer compressors.Put(z)
	z.out.Reset()
	z.out.WriteString("\x78\x01") // zlib's header
	z.deflate.Reset(&z.out)
	_, err := z.deflate.Write(rows)
	if err := errors.Join(err, z.deflate.Close()); err != nil {
		return nil, err
	}
	be := binary.BigEndian
	z.out.Write(be.AppendUint32(nil, checksum(rows)))

	file := append(make([]byte, 0, z.out.Len()+len(palette)+80), "\x89PNG\r\n\x1a\n"...)
	chunk := func(name string, data []byte) {
		start := len(file) + 4
		file = append(append(be.AppendUint32(file, uint32(len(data))), name...), data...)
		file = be.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
	}
	const bitDepth, paletted = 8, 3
	chunk("IHDR", append(be.AppendUint32(be.AppendUint32(nil, Width*scale), uint32(len(rows)/stride)), bitDepth, paletted, 0, 0, 0))
	chunk("PLTE", palette)
	chunk("IDAT", z.out.Bytes())
	chunk("IEND", nil)
	return file, nil
}

// checksum is Adler-32. hash/adler32 would take as long as the compression, so this
// skips a row that repeats the last. The sums fit in 64 bits for up to 256 MiB.
func checksum(rows []byte) uint32 {
	a, b := uint64(1), uint64(0)
	var last []byte
	var sum, weighted uint64
	for row := range slices.Chunk(rows, stride) {
		if !bytes.Equal(row, last) {
			sum, weighted = sums(row)
		}
		a, b, last = a+sum, b+a*uint64(len(row))+weighted, row
	}
	const modulus = 65521
	return uint32(b%modulus<<16 | a%modulus)
}

// sums adds up the bytes, and the bytes times their distances from the end, eight at a step.
// A product with these constants adds four 16-bit lanes, weighted, into its top lane.
func sums(data []byte) (sum, weighted uint64) {
	const lanes, ones, evenWeights, oddWeights = 0x00ff00ff00ff00ff, 0x0001000100010001, 0x0008000600040002, 0x0007000500030001
	for ; len(data) >= 8; data = data[8:] {
		word := binary.LittleEndian.Uint64(data)
		even, odd := word&lanes, word>>8&lanes
		weighted += 8*sum + (even*evenWeights+odd*oddWeights)>>48
		sum += (even + odd) * ones >> 48
	}
	for _, value := range data {
		sum += uint64(value)
		weighted += sum
	}
	return sum, weighted
}
