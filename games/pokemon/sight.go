package pokemon

import (
	"context"
	"encoding/json"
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

func look(ctx context.Context, picture *image.RGBA) (games.Sighting, error) {
	found, err := places.Find(ctx, tiles.New(picture))
	if err != nil {
		return games.Sighting{}, err
	}
	if len(found) > places.MaxPlaces {
		found = nil
	}
	type candidate struct {
		Floor    string   `json:"floor"`
		At       *string  `json:"at"`
		Boulders []string `json:"boulders"`
		Cracked  []string `json:"cracked"`
	}
	var (
		sightings  []sighting
		candidates []candidate
		lines      []string
	)
	for _, place := range found {
		var at *pokemon.Cell
		var label *string
		line := "A map of " + place.Floor.Title()
		if place.Placed {
			at, label = &place.At, new(place.At.String())
			line = place.Floor.Title() + ", with the player at " + *label
		}
		sightings, candidates = append(sightings, sighting{place.Floor, at}), append(candidates, candidate{place.Floor.ID, label, labelsOf(place.Boulders), labelsOf(place.Cracked)})
		lines = append(lines, line+": "+place.Floor.ID)
	}
	if len(lines) > 1 {
		lines[0] = "One of these, which look the same:\n  " + lines[0]
	}
	members, _ := json.Marshal(candidates) // strings never fail
	return games.Sighting{
		Text: strings.Join(lines, "\n  "), JSON: members,
		Settles: len(found) > 0 && found[0].Placed, // a map's crop may be a maze too
		Query:   func(words string) games.Query { return seen(words, sightings...) },
	}, nil
}

func labelsOf(cells []pokemon.Cell) []string {
	labels := []string{}
	for _, cell := range cells {
		labels = append(labels, cell.String())
	}
	return labels
}
