package games

import "strings"

// A Twin is the same puzzle in another game, such as the floor that holds a preset's room.
// The two keep their own hashes, since databases hold those.
type Twin struct{ Identity, BaseHash string }

// A TwinIndex holds the twins of a catalog's built-in puzzles, by identity.
type TwinIndex map[string][]Twin

// Twins indexes what the presets declare in their SameAs.
func (c Catalog) Twins() TwinIndex {
	index := TwinIndex{}
	for _, game := range c {
		extended := c.Find(game.Extends)
		if extended == nil {
			continue
		}
		for _, preset := range extended.Presets {
			req, err := extended.Read(preset.Text, nil)
			if err != nil {
				panic(err) // a preset is part of the program
			}
			for base := range strings.FieldsFuncSeq(preset.SameAs, func(r rune) bool { return r == '\n' }) {
				twin := hash(game.Name, base)
				index[twin] = append(index[twin], Twin{req.Identity(), req.BaseHash()})
				index[req.Identity()] = append(index[req.Identity()], Twin{twin, twin})
			}
		}
	}
	return index
}

// IdentityIn is the identity that the puzzle would have if it were typed, cell for cell, in another game.
func (r Request) IdentityIn(game *Game) string {
	if r.Game.spec.Identity == nil {
		return hash(game.Name, r.Text())
	}
	return hash(game.Name, r.Game.spec.Identity(r.Puzzle))
}

// IsBuiltIn reports whether the puzzle is a preset or a known place, however it was entered. Only those have titles.
func (r Request) IsBuiltIn() bool { return r.Title() != r.Game.Title }
