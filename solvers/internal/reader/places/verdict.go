package places

import (
	"image"
	"slices"

	"hintline/solvers/internal/reader/tiles"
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

func better(a, b reading) reading {
	switch {
	case len(a.matches) == 0 || len(b.matches) == 0:
		if len(a.matches) == 0 {
			return b
		}
	case a.convincing() != b.convincing():
		if b.convincing() {
			return b
		}
	case b.matches[0].merit() > a.matches[0].merit():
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
	switch {
	case m.evidence < 30 || m.cells < 50 || m.shown() < 0.8 || m.wrong > 1+m.cells/80:
		return false
	case m.Placed && m.fit() >= 0.9:
		return true
	case m.Placed:
		return m.fit() >= 0.6 && m.shown() >= 0.88 && r.lead() >= 1-m.fit()
	}
	// A map has no player and no frame to bear it out, and can be laid on in many more ways.
	return m.cells >= 80 && m.evidence >= 45 && m.fit() >= 0.5 && r.lead() >= max(0.25, 0.9-m.fit())
}

// beyondDoubt reports whether no other grid could do much better.
func (r reading) beyondDoubt() bool {
	return r.convincing() && r.matches[0].fit() >= 0.9 && (r.matches[0].Placed || r.matches[0].cells > 170)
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
		i := slices.IndexFunc(found, func(p Place) bool { return p.Floor == m.Floor && p.At == m.At })
		switch {
		case i >= 0 && !slices.Equal(found[i].Versions, m.Versions):
			found[i].Versions = m.Floor.Versions
		case i < 0 && len(found) < Most:
			found = append(found, m.Place)
		case i < 0 && behind < tie:
			return nil
		}
	}
	return found
}
