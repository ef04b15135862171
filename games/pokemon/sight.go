package pokemon

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"image"
	"strings"

	"hintline/games"
	"hintline/games/internal/vision/places"
	"hintline/games/internal/vision/tiles"
	"hintline/solvers/pokemon"
)

var sight = &games.Sight{
	Finds:  "Game Boy and Advance screenshots and maps of the Pokémon floors that it knows",
	Member: "places", Nothing: "[]", Look: look,
}

// samplePicture is the Tanoby Key near its end, drawn from the floor's looks in our own art.
//
//go:embed data/sample.png
var samplePicture []byte

var sampleScreenshot = games.Sample{Label: "A screenshot", FileName: "screenshot.png", File: func() []byte { return samplePicture }}

// A candidate is a place as read --json gives it.
type candidate struct {
	Floor    string         `json:"floor"`
	At       *pokemon.Cell  `json:"at"`
	Boulders []pokemon.Cell `json:"boulders"`
	Cracked  []pokemon.Cell `json:"cracked"`
}

func look(ctx context.Context, picture *image.RGBA) (games.Sighting, error) {
	found, err := places.Find(ctx, tiles.New(picture))
	if err != nil {
		return games.Sighting{}, err
	}
	candidates, lines := []candidate{}, []string{}
	for _, place := range found {
		c := candidate{place.Floor.ID, nil, append([]pokemon.Cell{}, place.Boulders...), append([]pokemon.Cell{}, place.Cracked...)}
		line := "A map of " + place.Floor.Title()
		if place.Placed {
			c.At, line = &place.At, place.Floor.Title()+", with the player at "+place.At.String()
		}
		line += ": " + place.Floor.ID
		if len(c.Boulders) > 0 {
			line += "\n    Boulders in view: " + spaced(c.Boulders)
		}
		if len(c.Cracked) > 0 {
			line += "\n    Cracked ice in view: " + spaced(c.Cracked)
		}
		candidates, lines = append(candidates, c), append(lines, line)
	}
	if len(found) > places.MaxPlaces { // to give three of them would be to guess
		candidates, lines = []candidate{}, []string{fmt.Sprintf("This fits more than %d spots. Send a picture that shows more, or take a few steps first.", places.MaxPlaces)}
	} else if len(found) > 1 {
		lines[0] = "One of these, which look the same:\n  " + lines[0]
	}
	members, _ := json.Marshal(candidates) // strings and cells never fail
	return games.Sighting{
		Text: strings.Join(lines, "\n  "), JSON: members,
		Settles: len(found) > 0 && found[0].Placed, // a map's crop may be a maze too
		Query:   func(words string) games.Query { return seen(words, found) },
	}, nil
}
