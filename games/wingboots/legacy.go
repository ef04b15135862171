package wingboots

import "hintline/games"

// LEGACY: this file goes when the game is ported to games.Spec.
func (climb) Choices(state) []games.Choice { return nil }
