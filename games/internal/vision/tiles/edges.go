package tiles

import (
	"image"
	"math"
	"math/bits"
)

// faintestEdge is the least change of brightness that is not taken for noise.
const faintestEdge = 4

// edges has one bit for each pixel, so that 64 are compared at once. Faint and
// strong edges count alike: a game's ice must weigh as much as a phone's buttons.
type edges struct {
	step  image.Point // the direction in which brightness changes
	rows  [][]word    // each ends in a spare word
	spans [][2]int    // the words of each row that have any edge
}

// A word tells for 64 pixels whether each is an edge, and whether it gets lighter.
type word struct{ edge, rising uint64 }

func findEdges(light []uint8, width, height int, step image.Point) edges {
	e := edges{step: step, rows: make([][]word, height), spans: make([][2]int, height)}
	words, offset := width/64+2, step.Y*width+step.X
	all := make([]word, words*height)
	for y := range height {
		row := all[y*words:][:words]
		e.rows[y] = row
		if y < step.Y || y >= height-step.Y {
			continue
		}
		for x := step.X; x < width-step.X; x++ {
			change := int64(light[y*width+x+offset]) - int64(light[y*width+x-offset])
			rising, falling := uint64(faintestEdge-1-change)>>63, uint64(faintestEdge-1+change)>>63
			row[x>>6].edge |= (rising | falling) << (x & 63)
			row[x>>6].rising |= rising << (x & 63)
		}
		first, end := 0, words
		for end > 0 && row[end-1].edge == 0 {
			end--
		}
		for first < end && row[first].edge == 0 {
			first++
		}
		e.spans[y] = [2]int{first, end}
	}
	return e
}

// compare returns the pixels of a word that have an edge both there and shift
// bits further on in the two other words, and those of them where the two are opposed.
func (w word) compare(low, high word, shift uint) (both, opposed uint64) {
	both = w.edge & (low.edge>>shift | high.edge<<1<<(63-shift))
	return both, both & (w.rising ^ (low.rising>>shift | high.rising<<1<<(63-shift)))
}

// within returns about those edges that are in a part of the picture.
func (e edges) within(part image.Rectangle) edges {
	spans := make([][2]int, len(e.spans))
	for y := part.Min.Y; y < part.Max.Y; y++ {
		spans[y] = [2]int{max(e.spans[y][0], (part.Min.X+32)/64), min(e.spans[y][1], (part.Max.X+32)/64)}
	}
	return edges{e.step, e.rows, spans}
}

// echoes returns, for each distance, how many more edges are repeated that far
// on than are reversed. Chance adds as much to one as to the other.
func (e edges) echoes(distances int) curve {
	const rowsSampled = 300
	echo := make(curve, distances)
	busy := 0
	for _, span := range e.spans {
		busy += min(span[1], 1)
	}
	stride := busy/rowsSampled + 1
	for distance := range echo {
		skip, shift, sum := distance*e.step.X/64, uint(distance*e.step.X)&63, 0
		for y := distance % stride; y+distance*e.step.Y < len(e.rows); y += stride {
			other := y + distance*e.step.Y
			row, far := e.rows[y], e.rows[other][skip:]
			for i, end := max(e.spans[y][0], e.spans[other][0]-skip-1), min(e.spans[y][1], e.spans[other][1]-skip); i < end; i++ {
				both, opposed := row[i].compare(far[i], far[i+1], shift)
				sum += bits.OnesCount64(both) - 2*bits.OnesCount64(opposed)
			}
		}
		echo[distance] = float64(sum * stride)
	}
	return echo
}

// block is the side of the squares of pixels in which a tiled part is measured.
const block = 16

// addEchoes adds to each block the echoes that begin or end in it. A reversed edge counts so many times against.
func (e edges) addEchoes(blocks [][]float64, distance, against int) {
	far := e.step.Mul(distance)
	for y := 0; y+far.Y < len(e.rows); y += 2 {
		row, other := e.rows[y], e.rows[y+far.Y][far.X/64:]
		for i := e.spans[y][0]; i < min(e.spans[y][1], len(other)-1); i++ {
			both, opposed := row[i].compare(other[i], other[i+1], uint(far.X)&63)
			for x := 64 * i; both != 0; x, both, opposed = x+block, both>>block, opposed>>block {
				echo := float64(bits.OnesCount16(uint16(both)) - against*bits.OnesCount16(uint16(opposed)))
				blocks[y/block][x/block] += echo
				blocks[(y+far.Y)/block][(x+far.X+block/2)/block] += echo
			}
		}
	}
}

// TiledPart returns roughly the part of the picture that repeats at a cell's size.
func (p *Picture) TiledPart(size Size) image.Rectangle { return p.repeatingPart(size, 2) }

// TiledCore is the part where nearly every edge repeats. It misses floors of
// many different tiles, but takes in no wallpaper by chance.
func (p *Picture) TiledCore(size Size) image.Rectangle { return p.repeatingPart(size, 3) }

func (p *Picture) repeatingPart(size Size, against int) image.Rectangle {
	blocks := make([][]float64, p.Height/block+1)
	for i := range blocks {
		blocks[i] = make([]float64, p.Width/block+2)
	}
	p.across.addEchoes(blocks, int(math.Round(size.Width)), against)
	p.down.addEchoes(blocks, int(math.Round(size.Height)), against)
	var sum, squares float64
	for _, row := range blocks {
		for _, echo := range row {
			sum, squares = sum+max(echo, 0), squares+max(echo, 0)*echo
		}
	}
	typical := squares / max(sum, 1)
	for _, row := range blocks {
		for x, echo := range row {
			row[x] = min(max(echo, 0), typical/2) - typical/8
		}
	}
	best := BestRectangle(blocks)
	return image.Rectangle{best.Min.Mul(block), best.Max.Mul(block)}.Intersect(p.image.Rect)
}

// BestRectangle returns the rectangle of a table that has the greatest sum.
func BestRectangle(table [][]float64) (best image.Rectangle) {
	most, columns := 0.0, make([]float64, len(table[0]))
	for top := range table {
		clear(columns)
		for bottom := top; bottom < len(table); bottom++ {
			left, sum := 0, 0.0
			for x, value := range table[bottom] {
				columns[x] += value
				if sum += columns[x]; sum <= 0 {
					left, sum = x+1, 0
				} else if sum > most {
					most, best = sum, image.Rect(left, top, x+1, bottom+1)
				}
			}
		}
	}
	return best
}
