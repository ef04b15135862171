package spire

import "hintline/games"

// LEGACY: this file goes when the game is ported to games.Spec.
func (*puzzle) Choices(state) []games.Choice { return nil }
