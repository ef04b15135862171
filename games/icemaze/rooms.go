package icemaze

import (
	"embed"

	"hintline/games"
)

// The grids were worked out from the pret projects' decompilations of the games.
//
//go:embed rooms/*.txt
var roomFiles embed.FS

func rooms() []games.Preset {
	presets := []games.Preset{
		{Name: "gold-ice-path-1f", Title: "Ice Path 1F, first rink (Gold/Silver)", SameAs: "place: gold-ice-path-1f"},
		{Name: "gold-ice-path-1f-hm07", Title: "Ice Path 1F, HM07 rink (Gold/Silver)", Keywords: "waterfall", SameAs: "place: gold-ice-path-1f"},
		{Name: "crystal-ice-path-1f", Title: "Ice Path 1F, first rink (Crystal)", SameAs: "place: crystal-ice-path-1f"},
		{Name: "crystal-ice-path-b1f", Title: "Ice Path B1F, south rink (Crystal)", SameAs: "place: crystal-ice-path-b1f"},
		{Name: "crystal-ice-path-b2f-mahogany-side", Title: "Ice Path B2F, boulders dropped (Gold/Silver/Crystal)", SameAs: "place: gsc-ice-path-b2f-mahogany-side"},
		{Name: "crystal-mahogany-gym", Title: "Mahogany Gym (Gold/Silver/Crystal)", Keywords: "Pryce", SameAs: "place: gsc-mahogany-gym"},
		{Name: "firered-icefall-cave-b1f", Title: "Icefall Cave B1F (FireRed/LeafGreen)", Keywords: "fire red leaf green", SameAs: "place: firered-icefall-cave-b1f"},
		{Name: "ruby-shoal-cave-ice-room", Title: "Shoal Cave ice room (Ruby/Sapphire)", Keywords: "Never-Melt", SameAs: "place: ruby-shoal-cave-ice-room\nplace: emerald-shoal-cave-ice-room"},
		{Name: "platinum-snowpoint-temple-b3f", Title: "Snowpoint Temple B3F (Platinum)", SameAs: "place: platinum-snowpoint-temple-b3f"},
		{Name: "platinum-snowpoint-temple-b5f", Title: "Snowpoint Temple B5F (Platinum)", Keywords: "Regigigas", SameAs: "place: platinum-snowpoint-temple-b5f"},
	}
	for i := range presets {
		preset := &presets[i]
		grid, err := roomFiles.ReadFile("rooms/" + preset.Name + ".txt")
		if err != nil {
			panic(err) // the file is part of the program
		}
		preset.Text, preset.Keywords = string(grid), "Pokémon "+preset.Keywords
	}
	return presets
}
