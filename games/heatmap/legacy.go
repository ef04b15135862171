package heatmap

import "hintline/games"

// LEGACY: this file goes when the game is ported to games.Spec.
func (*paper) Choices(state) []games.Choice { return nil }
