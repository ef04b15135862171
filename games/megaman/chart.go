package megaman

import (
	"strconv"

	"hintline/games/internal/canvas"
	"hintline/solvers/megaman"
)

const (
	chartLeft       = 62 // leaves room for a second and its move
	chartWidth      = canvas.Width - canvas.Margin - chartLeft
	headings        = 22
	maxDrawnSquares = 28
	maxSeconds      = 28
)

// A chart shows a stretch of the level across, and a stretch of time downward.
type chart struct {
	level                megaman.Level
	square, squares      int
	second, seconds      int
	top, rowHeight, side float64
}

func newChart(l megaman.Level, square, squares, second, seconds int, top float64) chart {
	return chart{l, square, squares, second, seconds, top + headings, min(26, max(15, 330/float64(seconds))), min(44, chartWidth/float64(squares))}
}

// around returns the first square and the length of a stretch that has a square near its middle.
func around(l megaman.Level, square, most int) (first, squares int) {
	squares = min(len(l), most)
	return min(max(square-squares/2, 0), len(l)-squares), squares
}

func (h chart) bottom() float64 { return h.top + h.rowHeight*float64(h.seconds) }

func (h chart) at(square, second int) canvas.Point {
	return canvas.Pt(chartLeft+(float64(square-h.square)+0.5)*h.side, h.top+(float64(second-h.second)+0.5)*h.rowHeight)
}

func (h chart) shows(square, second int) bool {
	return square >= h.square && square < h.square+h.squares && second >= h.second && second < h.second+h.seconds
}

func (h chart) draw(c *canvas.Canvas) {
	quiet := canvas.Style{Size: 11, Color: canvas.Gray}
	every := int((quiet.Width(strconv.Itoa(h.square+h.squares))+5)/h.side) + 1
	for square := h.square; square < h.square+h.squares; square += every {
		c.Text(canvas.Pt(h.at(square, 0).X, h.top-9), quiet, strconv.Itoa(square+1))
	}
	quiet.Align = canvas.Left
	c.Text(canvas.Pt(canvas.Margin, h.top-9), quiet, "square")
	for second := h.second; second < h.second+h.seconds; second++ {
		y := h.at(0, second).Y
		c.Rect(canvas.Pt(chartLeft, y-h.rowHeight/2+1), h.side*float64(h.squares), h.rowHeight-2, canvas.Panel)
		label := strconv.Itoa(second) + "s"
		c.Text(canvas.Pt(canvas.Margin, y), quiet.Fit(label, 28), label)
		for square := h.square; square < h.square+h.squares; square++ {
			if h.level.Holds(square, second) {
				drawBlock(c, h.at(square, second), h.side-2, h.rowHeight-2, h.level[square])
			}
		}
	}
}

// drawRun draws the squares that a run is on, by second, as far as the chart shows them.
func (h chart) drawRun(c *canvas.Canvas, squares []int) {
	move := canvas.Style{Size: 12, Color: canvas.White, Bold: true, Align: canvas.Right}
	last := -1
	for second := h.second; second < len(squares) && h.shows(squares[second], second); second++ {
		if last = second; second > h.second {
			from, to := h.at(squares[second-1], second-1), h.at(squares[second], second)
			c.Line(5, canvas.Background, from, to)
			c.Line(2.5, canvas.Orange, from, to)
			c.Text(canvas.Pt(chartLeft-4, to.Y), move, megaman.Move(squares[second]-squares[second-1]).String())
		}
	}
	for second := h.second; second <= last; second++ {
		drawStop(c, h.at(squares[second], second))
	}
	if last >= 0 && squares[last] == h.level.Goal() {
		drawGoal(c, h.at(squares[last], last))
	}
}

// drawBlock draws a fixed block square-cornered and dark, and one that comes and goes round and bright.
func drawBlock(c *canvas.Canvas, centre canvas.Point, width, height float64, kind byte) {
	if corner := centre.Add(-width/2, -height/2); kind == megaman.Fixed {
		c.Rect(corner, width, height, canvas.Slate)
	} else {
		c.RoundRect(corner, width, height, 5, canvas.Sky)
	}
}

func drawStop(c *canvas.Canvas, centre canvas.Point) {
	c.Disc(centre, 5.5, canvas.Background)
	c.Disc(centre, 4, canvas.Orange)
}

func drawGoal(c *canvas.Canvas, centre canvas.Point) {
	c.Disc(centre, 9, canvas.Background)
	c.Star(centre, 8, canvas.Yellow)
}

func chartKey(more ...canvas.KeyEntry) canvas.Key {
	return append(canvas.Key{
		{Label: "fixed", Mark: canvas.Swatch(canvas.Slate)},
		{Label: "there this second", Mark: func(c *canvas.Canvas, centre canvas.Point) { drawBlock(c, centre, 13, 13, '1') }},
	}, more...)
}
