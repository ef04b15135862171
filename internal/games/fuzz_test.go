package games

import (
	"testing"

	"hintline/internal/testkit/conformance"
)

func FuzzMegaman(f *testing.F)   { conformance.Fuzz(f, All.Find("megaman")) }
func FuzzIcemaze(f *testing.F)   { conformance.Fuzz(f, All.Find("icemaze")) }
func FuzzZombies(f *testing.F)   { conformance.Fuzz(f, All.Find("zombies")) }
func FuzzWingboots(f *testing.F) { conformance.Fuzz(f, All.Find("wingboots")) }
func FuzzHeatmap(f *testing.F)   { conformance.Fuzz(f, All.Find("heatmap")) }
func FuzzPokemon(f *testing.F)   { conformance.Fuzz(f, All.Find("pokemon")) }
