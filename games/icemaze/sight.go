package icemaze

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"strings"

	"hintline/games"
	"hintline/games/internal/vision/mazes"
	"hintline/games/internal/vision/tiles"
)

var sight = &games.Sight{Finds: "pictures of whole ice mazes", Member: "maze", Nothing: "null", Guesses: true, Look: look}

func look(ctx context.Context, picture *image.RGBA) (games.Sighting, error) {
	found, err := mazes.Find(ctx, tiles.New(picture))
	if found == nil {
		return games.Sighting{}, err
	}
	g := guessOf(found)
	sighting := games.Sighting{
		Text:    fmt.Sprintf("An ice maze of %s, with a guess at what each cell is:\n%s", g.maze().size(), strings.TrimSpace(g.letters())),
		Settles: found.Own,
		Query:   func(string) games.Query { return g.query(false) },
		// Another program's ends are often misread, and no picture shows how many boulders may be broken.
		Unconfirmed: func(given games.Options) games.Query {
			has := func(name string) bool { return strings.TrimSpace(given[name]) != "" }
			knows := func(name string, seen *image.Point) bool { return has(name) || found.Exact && seen != nil }
			return g.query(knows(fromOption, g.Start) && knows(toOption, g.Finish) && (has(breaksName) || !g.hasBoulders()))
		},
	}
	sighting.JSON, _ = json.Marshal(found.Rows()) // strings never fail
	return sighting, nil
}

// guessOf numbers the looks as they come. The start and the finish belong to none.
func guessOf(found *mazes.Maze) *guess {
	g, letterOf := &guess{Start: found.Start, Finish: found.Finish}, map[int]byte{}
	for y, looks := range found.Looks {
		row := make([]byte, len(looks))
		for x, look := range looks {
			if g.isEnd(image.Pt(x, y)) {
				row[x] = found.Meanings[look]
				continue
			}
			if letterOf[look] == 0 {
				letterOf[look] = firstLook + byte(len(g.Meanings))
				g.Meanings += string(found.Meanings[look])
			}
			row[x] = letterOf[look]
		}
		g.Rows = append(g.Rows, string(row))
	}
	return g
}
