// Package sentence reads what a Pokémon player asks for in their own words, such as
// "how do i get to sabrina in fire red". It works from data alone: the names of places and
// versions, the written hints, lists of words, and the atlas's landmarks and journeys.
//
// [Read] finds the known phrases in a sentence, and keeps what they say as a [Wish].
// [Wish.Resolve] then says what to reply. It follows one cautious rule: a route or a hint comes
// first only if every word is accounted for. Any other word might say how far the player has
// got, or ask for something else, so it leads to a question.
//
// Nothing is loaded until the first sentence is read.
package sentence

import (
	"cmp"
	"slices"
	"strings"

	"hintline/solvers/pokemon"
)

// A Wish is what some words said. Any part may be missing. It can be stored as JSON, since it
// holds only phrases of the data, and nothing else that was typed but Braille.
type Wish struct {
	Places   []Mention        `json:",omitempty"` // those that fit, the likeliest first
	Part     string           `json:",omitempty"` // the number of one of a place's puzzles
	Versions pokemon.Versions `json:",omitempty"`
	Hints    []string         `json:",omitempty"` // the IDs of those asked for, in any version
	Braille  string           `json:",omitempty"` // what pasted Braille reads

	// The way that is wanted. All but the cells are keys of the place's terms.
	Goals    []string `json:",omitempty"`
	Start    string   `json:",omitempty"`
	Floor    string   `json:",omitempty"`
	Clauses  []string `json:",omitempty"`
	FromCell string   `json:",omitempty"`
	ToCell   string   `json:",omitempty"`
	IsFresh  bool     `json:",omitempty"` // the player has only just come in
	Back     bool     `json:",omitempty"`
	Out      bool     `json:",omitempty"`

	Answer  bool `json:",omitempty"` // the hint's nudge was not enough
	Typable bool `json:",omitempty"` // it speaks of what a typed floor can have
	Hack    bool `json:",omitempty"` // fans have changed the game
	Advice  bool `json:",omitempty"` // it asks about battles or raising Pokémon
	Foreign bool `json:",omitempty"` // it is about a game of another series

	// The doubts, each of which leads to a question.
	MaybeHack bool `json:",omitempty"` // an unknown word stands beside the version
	Unclear   bool `json:",omitempty"` // other words are left over
	Underway  bool `json:",omitempty"` // the player has got some way already
}

// A Mention is a place that the words may mean, and the versions in which they would.
type Mention struct {
	Name     string
	Versions pokemon.Versions
	Likelier bool `json:",omitempty"` // than all the others
}

// Read reads a sentence, and reports whether it calls for a reply: it is about the Pokémon games, or asks for help in another.
func Read(typed string) (wish Wish, isOurs bool) {
	r := read(typed, Wish{})
	return r.wish, r.isOurs()
}

// At returns the wish for a place of that name, in some versions or in any.
func At(name string, versions pokemon.Versions) Wish {
	return Wish{Places: []Mention{{Name: name, Versions: versionsWith(name)}}, Versions: versions}
}

// Within returns the wish for one place of the atlas.
func Within(place pokemon.PlaceEntry) Wish {
	w := At(place.Name, place.Versions)
	w.Part = partOf(place)
	return w
}

// Wish returns the wish for the hint, or for the one with its title in whichever of some versions the player has.
func (h *Hint) Wish(versions pokemon.Versions) Wish {
	w := Wish{Versions: versions}
	if h.Place != "" {
		w = At(h.Place, versions)
	}
	for _, other := range HintsAt(h.Place, versions) {
		if other.Title == h.Title {
			w.Hints = append(w.Hints, other.ID)
		}
	}
	return w
}

// fanGame stands for any version that fans have changed.
const fanGame = "a fan game"

// ParseVersions reads names and short forms, such as "Gold/Silver" or "hgss". It returns nil if there are none.
func ParseVersions(typed string) pokemon.Versions {
	var found pokemon.Versions
	for name := range strings.SplitSeq(typed, "/") {
		if slices.Contains(AllVersions(), name) {
			found = append(found, name)
		} else if name == "" {
			continue
		} else if w, _ := Read("pokemon " + name); w.Hack {
			return pokemon.Versions{fanGame}
		} else {
			found = append(found, w.Versions...)
		}
	}
	return filter(AllVersions(), func(version string) bool { return slices.Contains(found, version) })
}

// In returns the wish in the versions that [ParseVersions] gave.
func (w Wish) In(versions pokemon.Versions) Wish {
	w.Versions, w.Hack, w.MaybeHack = versions, slices.Contains(versions, fanGame), false
	return w
}

// Names reports whether the wish may be for the place with that name.
func (w Wish) Names(place string) bool {
	return slices.ContainsFunc(w.Places, func(m Mention) bool { return m.Name == place })
}

// SaysGoal reports whether the words said where to go.
func (w Wish) SaysGoal() bool { return w.Goals != nil || w.ToCell != "" || w.Back || w.Out }

// SaysStart reports whether the words said where the player is.
func (w Wish) SaysStart() bool { return w.Start != "" || w.Floor != "" || w.FromCell != "" }

// Continue adds a further sentence to a wish, such as "soulsilver" or "im on 5f".
// It reports false if the sentence says nothing to it, or asks about another place.
func (w Wish) Continue(typed string) (Wish, bool) {
	r := read(typed, w)
	next := r.wish
	saysWay, saysStart := next.SaysGoal(), next.SaysStart()
	saysMore := next.Versions != nil || next.Hack || next.Part != "" || next.Clauses != nil || next.Hints != nil || next.Underway || next.IsFresh
	if r.startsAfresh(w) || next.Foreign || next.Advice || next.Braille != "" || !saysWay && !saysStart && !saysMore && (w.Places != nil || next.Places == nil) {
		return w, false
	}
	if next.Versions == nil {
		next.Versions, next.Hack, next.MaybeHack = w.Versions, next.Hack || w.Hack, w.MaybeHack
	}
	if !saysWay {
		next.Goals, next.ToCell, next.Back, next.Out = w.Goals, w.ToCell, w.Back, w.Out
	}
	if next.IsFresh {
		w.Start, w.Floor, w.FromCell, w.Clauses, w.Hints, w.Underway, w.Unclear = "", "", "", nil, nil, false, false
	}
	if !saysStart {
		next.Start, next.FromCell, next.Underway = w.Start, w.FromCell, next.Underway || w.Underway
	}
	if !saysWay && !saysStart && next.Hints == nil && (w.Places != nil || next.Places == nil) {
		next.Hints, next.Unclear = w.Hints, next.Unclear || w.Unclear
	}
	next.Part, next.Floor = cmp.Or(next.Part, w.Part), cmp.Or(next.Floor, w.Floor)
	next.IsFresh = next.IsFresh || w.IsFresh && !saysStart && !next.Underway
	next.Clauses, next.Braille, next.Typable = appendNew(next.Clauses, w.Clauses...), w.Braille, next.Typable || w.Typable
	return next, true
}
