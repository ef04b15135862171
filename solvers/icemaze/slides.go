package icemaze

import (
	"encoding/binary"
	"math/bits"

	"hintline/solvers"
)

// A slider finds where slides end without walking them. It has a bit for each
// cell that is not ice, once row by row and once column by column.
type slider struct {
	tiles               []tile
	rows, columns       bitLine
	rowBits, columnBits uint32 // from one row to the next, and one column to the next
}

func newSlider(g *grid, budget *solvers.Budget) (slider, error) {
	width, bands := g.width+2, (g.height+2+7)/8
	s := slider{tiles: g.tiles, rowBits: uint32(width), columnBits: uint32(8 * bands)}
	var err error
	if s.rows, err = solvers.Make[byte](budget, len(g.tiles)/8+1+2*margin); err != nil {
		return s, err
	}
	// The last eight columns may reach past the edge.
	if s.columns, err = solvers.Make[byte](budget, (width+8)*bands+2*margin); err != nil {
		return s, err
	}
	for cell := 0; cell < len(g.tiles); cell += 8 {
		const gather = 0x0102040810204080 // moves each byte's low bit into the top byte
		s.rows[margin+cell/8] = byte(notIce(g.tiles, cell) * gather >> 56)
	}
	for band := range bands {
		for column := 0; column < width; column += 8 {
			var block uint64 // a byte for each of eight columns, a bit for each of eight rows
			for row := range 8 {
				block |= notIce(g.tiles, (8*band+row)*width+column) << row
			}
			for i := range 8 {
				s.columns[margin+(column+i)*bands+band] = byte(block >> (8 * i))
			}
		}
	}
	return s, nil
}

func (s *slider) free(budget *solvers.Budget) {
	solvers.Free(budget, s.rows)
	solvers.Free(budget, s.columns)
}

const lowBits = 0x0101010101010101

// notIce has a byte for each of eight cells: 0 for ice, or else 1.
func notIce(tiles []tile, cell int) uint64 {
	if cell+8 <= len(tiles) {
		return (binary.LittleEndian.Uint64(tiles[cell:]) + 7*lowBits) >> 3 & lowBits
	}
	var word uint64
	for i := cell; i < len(tiles); i++ {
		word |= uint64(min(tiles[i], 1)) << (8 * (i - cell))
	}
	return word
}

// lengths sets how many cells each slide from a cell covers: 0 if it is blocked or fatal.
func (s *slider) lengths(cell int32, out *[directions]int32) {
	inRows, down := uint32(cell), int32(s.rowBits)
	inColumns := inRows%s.rowBits*s.columnBits + inRows/s.rowBits
	right, left := s.rows.gapAfter(inRows), s.rows.gapBefore(inRows)
	below, above := s.columns.gapAfter(inColumns), s.columns.gapBefore(inColumns)
	out[0] = slideLength(right, s.tiles[cell+right+1])
	out[1] = slideLength(left, s.tiles[cell-left-1])
	out[2] = slideLength(below, s.tiles[cell+(below+1)*down])
	out[3] = slideLength(above, s.tiles[cell-(above+1)*down])
}

// Tables stand in for branches, which a random maze would mispredict.
var (
	entered  = [8]int32{land: 1}
	survived = [8]int32{wall: -1, land: -1, boulder: -1}
)

func slideLength(iceCells int32, then tile) int32 {
	return (iceCells + entered[then&7]) & survived[then&7]
}

// A bitLine is a bitset with margins, so that a word can be read around any bit.
type bitLine []byte

const (
	margin   = 8  // bytes
	sureBits = 56 // of a word, wherever in its first byte the reading starts
)

// gapAfter counts the clear bits that follow bit i.
func (b bitLine) gapAfter(i uint32) int32 {
	for at := i + 1; ; at += sureBits {
		if word := binary.LittleEndian.Uint64(b[at/8+margin:]) >> (at % 8); word != 0 {
			return int32(at-i-1) + int32(bits.TrailingZeros64(word))
		}
	}
}

// gapBefore counts the clear bits that precede bit i.
func (b bitLine) gapBefore(i uint32) int32 {
	for at := i - 1; ; at -= sureBits {
		if word := binary.LittleEndian.Uint64(b[at/8+margin-7:]) << (^at % 8); word != 0 {
			return int32(i-1-at) + int32(bits.LeadingZeros64(word))
		}
	}
}
