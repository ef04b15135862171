package canvas

import (
	"image"
	"image/draw"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A Style is how text is set. Below size 10, text is hard to read on a phone.
type Style struct {
	Size  float64
	Color Color
	Bold  bool
	Align Align
}

// Align says which part of a line of text stands at its point.
type Align int

// The alignments.
const (
	Centre Align = iota
	Left
	Right
)

// Text draws one line, with the middle of its capitals' height at the point.
func (c *Canvas) Text(at Point, style Style, line string) {
	const capitalHeight = 0.72 // of the size, in the Go fonts
	switch style.Align {
	case Centre:
		at.X -= style.Width(line) / 2
	case Right:
		at.X -= style.Width(line)
	}
	baseline := pixel(at.Y + style.Size*capitalHeight/2)
	for _, r := range line {
		g := style.glyph(r)
		c.paint(g.mask, g.offset.Add(image.Pt(pixel(at.X), baseline)), style.Color)
		at.X += g.advance
	}
}

// Width measures a line of text.
func (s Style) Width(line string) float64 {
	width := 0.0
	for _, r := range line {
		width += s.glyph(r).advance
	}
	return width
}

// Fit returns the style, made smaller if the line would be wider than width.
func (s Style) Fit(line string, width float64) Style {
	for s.Size > 6 && s.Width(line) > width {
		s.Size -= 0.5
	}
	return s
}

type glyphKey struct {
	pixels int32
	r      rune
	bold   bool
}

type glyph struct {
	mask    mask
	offset  image.Point // from the pen on the baseline
	advance float64     // in units
}

// glyphs keeps the glyphs that were rendered. It is bounded, since a player's name can hold any.
var glyphs, _ = lru.New[glyphKey, *glyph](8192) // fails only for a size below 1

func (s Style) glyph(r rune) *glyph {
	key := glyphKey{int32(pixel(s.Size)), r, s.Bold}
	if known, ok := glyphs.Get(key); ok {
		return known
	}
	typeface := regular
	if s.Bold {
		typeface = bold
	}
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(key.pixels), DPI: 72, Hinting: font.HintingNone}) // never fails
	box, source, origin, advance, _ := face.Glyph(fixed.Point26_6{}, r)
	coverage := image.NewAlpha(image.Rectangle{Max: box.Size()})
	if source != nil {
		draw.Draw(coverage, coverage.Rect, source, origin, draw.Src)
	}
	g := &glyph{newMask(coverage), box.Min, float64(advance) / 64 / scale}
	glyphs.Add(key, g)
	return g
}

var regular, bold = lazyFont(goregular.TTF), lazyFont(gobold.TTF)

func lazyFont(ttf []byte) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font {
		parsed, err := opentype.Parse(ttf)
		if err != nil {
			panic(err) // the font is part of the program
		}
		return parsed
	})
}
