package all

import (
	"testing"

	"hintline/internal/testkit/conformance"
)

func FuzzMegaman(f *testing.F)   { conformance.Fuzz(f, Games.Find("megaman")) }
func FuzzIcemaze(f *testing.F)   { conformance.Fuzz(f, Games.Find("icemaze")) }
func FuzzZombies(f *testing.F)   { conformance.Fuzz(f, Games.Find("zombies")) }
func FuzzWingboots(f *testing.F) { conformance.Fuzz(f, Games.Find("wingboots")) }
func FuzzHeatmap(f *testing.F)   { conformance.Fuzz(f, Games.Find("heatmap")) }
func FuzzPokemon(f *testing.F)   { conformance.Fuzz(f, Games.Find("pokemon")) }
func FuzzVoltorb(f *testing.F)   { conformance.Fuzz(f, Games.Find("voltorb")) }
