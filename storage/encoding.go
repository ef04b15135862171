package storage

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"strings"
	"sync"
)

// A compressor holds over a megabyte of tables, so it is worth reusing.
var compressors = sync.Pool{New: func() any {
	compressor, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	return compressor
}}

// compress compresses a large value. Its checksum also lets decompress notice damage.
func compress(data []byte) []byte {
	var compressed bytes.Buffer
	compressor := compressors.Get().(*gzip.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&compressed)
	_, _ = compressor.Write(data) // a bytes.Buffer never fails
	_ = compressor.Close()
	return compressed.Bytes()
}

func decompress(compressed []byte) ([]byte, error) {
	decompressor, err := gzip.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(decompressor)
}

// decompressedSize reads the length from the end of a compressed value.
func decompressedSize(compressed []byte) int64 {
	if len(compressed) < 4 {
		return 0
	}
	return int64(binary.LittleEndian.Uint32(compressed[len(compressed)-4:]))
}

// joinWords and splitWords keep a list of moves or flags in one column.
func joinWords[W ~string](words []W) string {
	plain := make([]string, len(words))
	for i, word := range words {
		plain[i] = string(word)
	}
	return strings.Join(plain, " ")
}

func splitWords[W ~string](joined string) []W {
	var words []W
	for word := range strings.FieldsSeq(joined) {
		words = append(words, W(word))
	}
	return words
}
