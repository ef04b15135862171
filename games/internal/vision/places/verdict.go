package places

import (
	"image"
	"slices"

	"hintline/games/internal/vision/tiles"
)

const (
	fewestCells    = 50  // that a match must explain
	maxScreenCells = 200 // of a screen, with the rim that may be taken for tiles
)

// A match is a place, and how well it explains a picture.
type match struct {
	Place
	score
	offset image.Point
}

// sameRoom reports whether two matches differ at most in the version of the game.
func (m match) sameRoom(other match) bool {
	return m.Floor.Place == other.Floor.Place && m.offset == other.offset
}

// A reading is one grid's matches, best first.
type reading struct {
	grid    tiles.Grid
	matches []match
}

func (r reading) merit() float64 {
	if len(r.matches) == 0 {
		return -1
	}
	if best := r.matches[0]; !best.Placed && best.cells <= maxScreenCells {
		return best.merit() / 2 // a small map fits by chance far more often than a screen does
	}
	return r.matches[0].merit()
}

// better prefers a convincing reading, since merit may come from sheer numbers
// of cells. Only a better reading of the same screen outranks it.
func better(a, b reading) reading {
	sameScreen := func() bool {
		return a.merit() > 0 && b.merit() > 0 && a.matches[0].Floor == b.matches[0].Floor && a.matches[0].Placed && b.matches[0].Placed
	}
	if a.convincing() != b.convincing() && !sameScreen() {
		if a.convincing() {
			return a
		}
		return b
	}
	if b.merit() > a.merit() {
		return b
	}
	return a
}

// lead is the part of the best match's evidence that no other room has.
func (r reading) lead() float64 {
	best, next := r.matches[0], 0.0
	for _, m := range r.matches[1:] {
		if !m.sameRoom(best) {
			next = max(next, m.evidence*min(m.fit()/best.fit(), 1))
		}
	}
	return 1 - next/best.evidence
}

// convincing reports whether the best match is good enough to name.
func (r reading) convincing() bool {
	if len(r.matches) == 0 {
		return false
	}
	m := r.matches[0]
	flawless := m.wrong == 0 && m.covered == 0
	switch {
	case m.evidence < 20 || m.evidence < 30 && !flawless || m.cells < fewestCells || m.shown() < 0.75 || m.wrong > 1+m.cells/80:
		return false
	case m.cut && m.fit() < 0.9: // its frame does not bear out the player's cell
		return false
	case m.Placed && m.wrong == 0 && m.fit() >= 0.91 && m.shown() >= 0.86:
		return true
	case m.Placed: // the more is amiss, the further ahead it must be
		return m.fit() >= 0.55 && r.lead() >= 0.3+(1-m.fit())+max(1-m.shown(), 0)
	}
	// A map has no player and no frame to bear it out, and can be laid on in many more ways.
	return m.cells >= 80 && m.evidence >= 45 && m.fit() >= 0.45 && m.shown() >= 0.8 && r.lead() >= max(0.35, 1.1-m.fit())
}

// beyondDoubt reports whether no other grid could do much better.
func (r reading) beyondDoubt() bool {
	if !r.convincing() {
		return false
	}
	m := r.matches[0]
	return m.Placed && !m.cut && m.fit() >= 0.92 && m.shown() >= 0.9 || m.fit() >= 0.85 && m.cells > maxScreenCells
}

// places returns the best match and those that cannot be told from it, or
// none if they are more than can be offered.
func (r reading) places() (found []Place) {
	const doubt, tie = 10, 3 // in evidence: about what three cells, and one, can give
	if !r.convincing() {
		return nil
	}
	best := r.matches[0]
	for _, m := range r.matches {
		// Views that differ in how much black they take in differ in evidence, but not in what they leave unexplained.
		behind := min(best.evidence-m.evidence, (m.fit()-best.fit())*-best.possible)
		if behind > doubt || m.Placed != best.Placed || m.shown() < 0.9*best.shown() {
			continue
		}
		switch {
		case slices.Contains(found, m.Place): // by another of the floor's looks
		case len(found) < MaxPlaces:
			found = append(found, m.Place)
		case behind < tie:
			return nil
		}
	}
	return found
}
