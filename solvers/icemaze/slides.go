package icemaze

import (
	"encoding/binary"
	"math/bits"

	"hintline/solvers"
)

// A slideTable finds where slides end without walking them. It packs the tiles
// twice, row by row and column by column, small enough to stay in the cache.
type slideTable struct {
	rows, columns packedLine
	width, height uint32 // with the frame; the height is padded to whole bytes
	perWidth      uint64 // 2^40 / width, rounded up: a multiplication then divides any cell exactly
}

func newSlideTable(g Grid, budget *solvers.Budget) (slideTable, error) {
	width, bands := g.width+2, (g.height+2+3)/4
	s := slideTable{width: uint32(width), height: uint32(4 * bands), perWidth: 1<<40/uint64(width) + 1}
	rows, columns := len(g.tiles)/4+2*margin, (width+8)*bands+2*margin // the last eight columns may reach past the edge
	if err := budget.Charge(int64(rows + columns)); err != nil {
		return s, err
	}
	s.rows, s.columns = make(packedLine, rows), make(packedLine, columns)
	for cell := 0; cell < len(g.tiles); cell += 8 {
		word := twoBitTiles(eightTiles(g.bytes(), cell))
		word = (word | word>>6) & 0x000f000f000f000f
		word = (word | word>>12) & 0x000000ff000000ff
		binary.LittleEndian.PutUint16(s.rows[margin+cell/4:], uint16(word|word>>24))
	}
	for band := range bands {
		for column := 0; column < width; column += 8 {
			var block uint64 // a byte for each of eight columns, holding four rows
			for row := 3; row >= 0; row-- {
				block = block<<2 | twoBitTiles(eightTiles(g.bytes(), (4*band+row)*width+column))
			}
			for i := range 8 {
				s.columns[margin+(column+i)*bands+band] = byte(block)
				block >>= 8
			}
		}
	}
	return s, nil
}

const lowBits = 0x0101010101010101

// eightTiles reads the tiles from a cell on as one word, with ice past the grid's end.
func eightTiles(tiles []byte, cell int) (word uint64) {
	if cell+8 <= len(tiles) {
		return binary.LittleEndian.Uint64(tiles[cell:])
	}
	for i := len(tiles) - 1; i >= cell; i-- {
		word = word<<8 | uint64(tiles[i])
	}
	return word
}

// twoBitTiles turns boulders into walls, which a slide cannot tell apart.
func twoBitTiles(word uint64) uint64 { return word&(3*lowBits) | word>>2&lowBits }

// ends sets where each slide from a cell ends: on that cell, if it is blocked or fatal.
func (s *slideTable) ends(cell int32, out *[solvers.Directions]int32) {
	inRows, down := uint32(cell), int32(s.width)
	row := uint32(uint64(inRows) * s.perWidth >> 40)
	inColumns := (inRows-row*s.width)*s.height + row
	out[0] = cell + slideLength(s.rows.after(inRows))
	out[1] = cell - slideLength(s.rows.before(inRows))
	out[2] = cell + slideLength(s.columns.after(inColumns))*down
	out[3] = cell - slideLength(s.columns.before(inColumns))*down
}

// Tables stand in for branches, which a random maze would mispredict.
var (
	entered  = [4]int32{Land: 1}
	survived = [4]int32{Wall: -1, Land: -1}
)

func slideLength(iceCells uint32, then Tile) int32 {
	return (int32(iceCells) + entered[then%4]) & survived[then%4]
}

// A packedLine has two bits for a tile, and margins, so that a word can be read around any tile.
type packedLine []byte

const (
	margin       = 8  // bytes
	tilesPerRead = 28 // in a word, wherever in its first byte the reading starts
)

// after returns how much ice follows tile i, and what comes then.
func (p packedLine) after(i uint32) (iceCells uint32, then Tile) {
	for at := i + 1; ; at += tilesPerRead {
		if word := binary.LittleEndian.Uint64(p[at/4+margin:]) >> (at % 4 * 2); word != 0 {
			zeros := uint32(bits.TrailingZeros64(word)) & 62
			return at - i - 1 + zeros/2, Tile(word >> zeros & 3)
		}
	}
}

// before returns how much ice precedes tile i, and what comes then.
func (p packedLine) before(i uint32) (iceCells uint32, then Tile) {
	for at := i - 1; ; at -= tilesPerRead {
		if word := binary.LittleEndian.Uint64(p[at/4+margin-7:]) << (^at % 4 * 2); word != 0 {
			zeros := uint32(bits.LeadingZeros64(word)) & 62
			return i - 1 - at + zeros/2, Tile(word << zeros >> 62)
		}
	}
}
