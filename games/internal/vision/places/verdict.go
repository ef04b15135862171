package places

import (
	"slices"

	"hintline/games/internal/vision/tiles"
)

const (
	fewestCells    = 40 // that a match must explain
	mostOfAScreen  = 68
	maxScreenCells = 200 // of a screen, with the rim that may be taken for tiles
)

// A match is a place, and how well it explains a picture.
type match struct {
	Place
	score
	overlay
	view     view
	agreeing int
}

// sameRoom reports whether two matches differ at most in the version of the game.
func (m match) sameRoom(other match) bool {
	return m.Floor.Place == other.Floor.Place && m.offset == other.offset
}

// A reading is one grid's matches, best first.
type reading struct {
	grid    tiles.Grid
	looks   tiles.Looks
	foggy   bool
	eroded  bool // so that the shading of things is lost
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

// better prefers a convincing reading, since merit may come from sheer numbers of cells.
func better(a, b reading) reading {
	if b.convincing() && !a.convincing() || b.convincing() == a.convincing() && b.merit() > a.merit() {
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
	case !m.Placed && m.evidence >= 250 && m.wrong <= m.cells/80 && r.lead() >= 0.7: // a large map, however much is painted over
		return true
	case m.evidence < 20 || m.evidence < 30 && !flawless || m.cells < fewestCells || m.shown() < 0.72 || m.wrong > 1+m.cells/80:
		return false
	case m.cut && m.fit() < 0.9: // its frame does not bear out the player's cell
		return false
	case m.Placed && m.kinds <= 4 && r.lead() < -0.05: // so plain a view is in too many places for all to be shortlisted
		return false
	case m.Placed && m.cells >= mostOfAScreen && (m.wrong <= m.cells/120 && m.fit() >= 0.9 && m.shown() >= 0.86 || flawless && m.fit() >= 0.84 && m.fit()+m.shown() >= 1.78):
		return true
	case m.Placed && !r.foggy && !r.eroded && m.cells >= mostOfAScreen && m.wrong == 0 && m.fit() >= 0.8 && m.shown() >= 0.95 && r.lead() >= 0.12: // under touch controls
		return true
	case m.Placed: // the more is amiss, the further ahead it must be
		return m.fit() >= 0.55 && r.lead() >= 0.2+(1-m.fit())+0.4*max(1-m.shown(), 0)
	}
	// A map has no player and no frame to bear it out, and can be laid on in many more ways.
	return m.cells >= 80 && m.evidence >= 45 && (m.shown() >= 0.8 && r.lead() >= 0.5 || m.cells > maxScreenCells) && m.fit() >= 0.45 && r.lead() >= max(0.35, 1.1-m.fit())
}

// beyondDoubt reports whether no other grid could do much better.
func (r reading) beyondDoubt() bool {
	if !r.convincing() {
		return false
	}
	m := r.matches[0]
	return m.Placed && !m.cut && m.fit() >= 0.92 && m.shown() >= 0.9 || m.fit() >= 0.85 && m.cells > maxScreenCells
}

// places returns the best match and those that cannot be told from it.
func (r reading) places() (found []Place) {
	if !r.convincing() {
		return nil
	}
	doubt, tie := 10.0, 4.0 // in evidence: about what three cells give, and one
	if r.foggy {
		doubt, tie = 20, 15
	}
	best := r.matches[0]
	for _, m := range r.matches {
		// Views that differ in how much black they take in differ in evidence, but not in what they leave unexplained.
		behind := (best.fit() - m.fit()) * best.possible
		if m.evidence < best.evidence {
			behind = min(behind, best.evidence-m.evidence)
		}
		sameOverlay := m.overlay == best.overlay
		if behind > doubt || m.evidence < best.evidence*0.6 || m.Placed != best.Placed || !sameOverlay && m.shown() < 0.9*best.shown() || sameOverlay && m.agreeing < best.agreeing-1 {
			continue
		}
		if i := slices.IndexFunc(found, func(p Place) bool { return p.Floor == m.Floor && p.At == m.At }); i >= 0 { // by another of the floor's looks
			found[i].Versions = m.Floor.Versions.And(slices.Concat(found[i].Versions, m.Versions))
		} else if len(found) < MaxPlaces || behind < tie && len(found) <= MaxAlike {
			found = append(found, r.withState(m))
		}
	}
	return found
}

// withState adds to a screen's place what can change.
func (r reading) withState(m match) Place {
	if m.Placed && !r.eroded {
		cracked, hidden := r.thinIce(m)
		for p := range m.view.cells(r.looks.Bounds) {
			if cell := m.cell(p); m.Floor.Contains(cell) && !slices.Contains(hidden, cell) {
				m.Shown = append(m.Shown, cell)
			}
		}
		m.Boulders, m.Cracked = r.boulders(m), cracked
		steady := r.steadyCells(m)
		m.Cleared, m.Facts = r.cleared(m, steady), r.facts(m, steady)
	}
	return m.Place
}
