package challenges

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"slices"
	"strings"

	"hintline/games"
	"hintline/storage"
)

// drawRoutes shows where each player's moves led, in one picture. It is empty until the duel has a result.
func (h *Handlers) drawRoutes(ctx context.Context, c contest, req games.Request) (games.Picture, error) {
	if c.State != storage.Ended || c.lostAPlayer() || len(c.entries) == 0 {
		return games.Picture{}, nil
	}
	var panels []*image.Paletted
	var titles []string
	for _, player := range []storage.Member{c.Host, c.Opponent} {
		entry, _ := c.entry(player.UserID)
		req.Job.Moves, req.Job.Par = entry.Moves, c.Par
		position, err := h.Runner.Position(ctx, req)
		if err != nil {
			return games.Picture{}, err
		}
		position.Review = true
		title := plainName(player) + ": " + outcomeWords(c, player, req.Game.Play.Unit)
		picture, err := h.Runner.DrawPosition(ctx, req, title, position)
		if err != nil {
			return games.Picture{}, err
		}
		panel, err := png.Decode(bytes.NewReader(picture.Data)) // every game's is paletted, and of one width
		if err != nil {
			return games.Picture{}, err
		}
		panels, titles = append(panels, panel.(*image.Paletted)), append(titles, title)
	}
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, stack(panels[0], panels[1]))
	return games.Picture{Data: out.Bytes(), Alt: "Both players' routes. " + strings.Join(titles, ". ") + "."}, err
}

// stack puts one picture above another, since a phone has height to spare and no width.
// It stays paletted, which takes a tenth of the time to encode.
func stack(top, bottom *image.Paletted) *image.Paletted {
	both := image.NewPaletted(image.Rect(0, 0, top.Rect.Dx(), top.Rect.Dy()+bottom.Rect.Dy()), slices.Clone(top.Palette))
	var indexes [256]uint8
	for i, shade := range bottom.Palette {
		if len(both.Palette) < len(indexes) && !slices.Contains(both.Palette, shade) {
			both.Palette = append(both.Palette, shade)
		}
		indexes[i] = uint8(both.Palette.Index(shade))
	}
	lower := both.Pix[copy(both.Pix, top.Pix):]
	for i, index := range bottom.Pix {
		lower[i] = indexes[index]
	}
	return both
}
