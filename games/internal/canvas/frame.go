package canvas

// The frame that all pictures share: a title above, and a key below.
const (
	Margin      = 12 // at the sides
	TitleHeight = 36
	keyRow      = 20
)

// Title writes the picture's title, and a remark at its right.
func (c *Canvas) Title(title, remark string) {
	const y = TitleHeight / 2
	remarkStyle := Style{Size: 12, Color: Gray, Align: Right}
	room := Width - 2*Margin - remarkStyle.Width(remark) - 8
	c.Text(Pt(Margin, y), Style{Size: 16, Color: White, Bold: true, Align: Left}.Fit(title, room), title)
	c.Text(Pt(Width-Margin, y), remarkStyle, remark)
}

// A Key says what a picture's marks mean.
type Key []KeyEntry

// A KeyEntry is one mark and its meaning.
type KeyEntry struct {
	Label string
	Mark  func(c *Canvas, centre Point) // draws within 7 units of the centre; nil for a remark
}

// Swatch is the Mark of a plain square.
func Swatch(fill Color) func(*Canvas, Point) {
	return func(c *Canvas, centre Point) { c.Rect(centre.Add(-6, -6), 12, 12, fill) }
}

var keyStyle = Style{Size: 12, Color: Gray, Align: Left}

// Height is the room that the key needs at the foot of a canvas.
func (k Key) Height() float64 { return k.HeightBeside(0) }

// HeightBeside is Height where something else takes so much width at the right.
func (k Key) HeightBeside(taken float64) float64 {
	rows, _ := k.layout(taken)
	return float64(rows)*keyRow + Margin
}

// layout flows the entries into rows, and returns where each begins.
func (k Key) layout(taken float64) (rows int, starts []Point) {
	const gap, markWidth = 12, 18
	x := float64(Width)
	for _, entry := range k {
		width := keyStyle.Width(entry.Label)
		if entry.Mark != nil {
			width += markWidth
		}
		if x+width > Width-Margin-taken {
			rows, x = rows+1, Margin
		}
		starts = append(starts, Pt(x, float64(rows)*keyRow-keyRow/2+Margin/2))
		x += width + gap
	}
	return rows, starts
}

// Key draws the key at the foot of the canvas.
func (c *Canvas) Key(key Key) { c.KeyBeside(key, 0) }

// KeyBeside is Key where something else takes so much width at the right.
func (c *Canvas) KeyBeside(key Key, taken float64) {
	top := float64(c.image.Rect.Dy())/scale - key.HeightBeside(taken)
	_, starts := key.layout(taken)
	for i, entry := range key {
		at := starts[i].Add(0, top)
		if entry.Mark != nil {
			entry.Mark(c, at.Add(7, 0))
			at.X += 18
		}
		c.Text(at, keyStyle, entry.Label)
	}
}

// Badge draws a label on a disc, which widens for a longer label.
func (c *Canvas) Badge(centre Point, radius float64, fill, ink Color, label string) {
	style := Style{Size: 1.35 * radius, Color: ink, Bold: true}
	width := max(2*radius, style.Width(label)+0.45*radius)
	c.RoundRect(centre.Add(-width/2, -radius), width, 2*radius, radius, fill)
	c.Text(centre, style, label)
}
