package tiles

import (
	"image"
	"math"
	"math/bits"
)

// lines counts the edges on each column and each row of a part of the picture,
// less the mean of those nearby, so that only straight lines stand out.
func (p *Picture) lines(part image.Rectangle) (columns, rows curve) {
	columns, rows = make(curve, p.Width), make(curve, p.Height)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for i := part.Min.X / 64; i <= (part.Max.X-1)/64; i++ {
			rows[y] += float64(bits.OnesCount64(p.down.rows[y][i].edge))
			for edge := p.across.rows[y][i].edge; edge != 0; edge &= edge - 1 {
				columns[64*i+bits.TrailingZeros64(edge)]++
			}
		}
	}
	return columns.ridges(), rows.ridges()
}

func (c curve) ridges() curve {
	const reach = 4
	ridges := make(curve, len(c))
	for i := range c {
		near, sum := c[max(i-reach, 0):min(i+reach+1, len(c))], 0.0
		for _, value := range near {
			sum += math.Sqrt(value)
		}
		ridges[i] = math.Sqrt(c[i]) - sum/float64(len(near))
	}
	return ridges
}

func (c curve) echoes(distances int) curve {
	echo := make(curve, distances)
	for distance := range echo {
		for i, value := range c[distance:] {
			echo[distance] += value * c[i]
		}
	}
	return echo
}

// Outlines returns the echoes of straight lines, which tell the size of cells that have no pattern.
func (p *Picture) Outlines() Echoes {
	columns, rows := p.lines(p.image.Rect)
	farthest := min(p.Width, p.Height)
	return Echoes{p, columns.echoes(farthest), rows.echoes(farthest)}
}

// OnLines returns the same grid, moved to where its cells' sides lie on the most straight lines.
func (g Grid) OnLines() Grid {
	columns, rows := g.Picture.lines(g.part)
	return g.Through(columns.bestStart(g.Width), rows.bestStart(g.Height))
}

func (c curve) bestStart(period float64) (best float64) {
	most := math.Inf(-1)
	for start := 0.0; start < period; start += 0.25 {
		sum := 0.0
		for x := start; x < float64(len(c)); x += period {
			sum += c.at(x-1) + c.at(x-0.5) + c.at(x) // a side between two pixels is an edge in both
		}
		if sum > most {
			best, most = start, sum
		}
	}
	return best
}
