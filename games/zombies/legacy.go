package zombies

import "hintline/games"

// LEGACY: this file goes when the game is ported to games.Spec.
func (*puzzle) Choices([]int64) []games.Choice { return nil }
