package icemaze

import "hintline/games"

// LEGACY: this file goes when the game is ported to games.Spec.
func (*maze) Choices(position) []games.Choice { return nil }
