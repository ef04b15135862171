package challenges

import (
	"bytes"
	"context"
	"image"
	"image/draw"
	"image/png"
	"strings"

	"hintline/games"
	"hintline/storage"
)

// drawRoutes shows where each player's moves led, in one picture. It is empty until the duel has a result.
func (h *Handlers) drawRoutes(ctx context.Context, c contest, req games.Request) (games.Picture, error) {
	if c.State != storage.Ended || c.lostAPlayer() || len(c.entries) == 0 {
		return games.Picture{}, nil
	}
	var panels []image.Image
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
		panel, err := png.Decode(bytes.NewReader(picture.Data))
		if err != nil {
			return games.Picture{}, err
		}
		panels, titles = append(panels, panel), append(titles, title)
	}
	var out bytes.Buffer
	err := png.Encode(&out, stack(panels[0], panels[1]))
	return games.Picture{Data: out.Bytes(), Alt: "Both players' routes. " + strings.Join(titles, ". ") + "."}, err
}

// stack puts one picture above another, since a phone has height to spare and no width.
func stack(top, bottom image.Image) image.Image {
	lower := bottom.Bounds().Add(image.Pt(0, top.Bounds().Dy()))
	both := image.NewRGBA(top.Bounds().Union(lower))
	draw.Draw(both, both.Rect, image.NewUniform(top.At(0, 0)), image.Point{}, draw.Src)
	draw.Draw(both, top.Bounds(), top, image.Point{}, draw.Src)
	draw.Draw(both, lower, bottom, image.Point{}, draw.Src)
	return both
}
