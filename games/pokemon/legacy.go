package pokemon

import "hintline/games"

// LEGACY: this file goes when the game is ported to games.Spec.
func (*trip) Choices(state) []games.Choice { return nil }
