package sentence

import (
	"slices"
	"strconv"
	"strings"

	"hintline/solvers/pokemon"
)

// mostEditions bounds the places of the atlas that one sentence loads.
const mostEditions = 16

// A way is where a sentence speaks of the inside of its place.
type way struct {
	hasRoutes  bool
	hasFloors  bool   // more than one
	spans      []span // all that were understood
	goals      []span // those that are plainly asked for
	seeksThing bool   // an item or a person, and not a door
	isUsual    bool   // it asks for nothing but the first journey
}

// findWay reads the start and the goal, in the terms of each edition that the place may be.
func (r *reading) findWay(versions pokemon.Versions) way {
	var entries []pokemon.PlaceEntry
	for _, m := range r.wish.Places {
		entries = append(entries, editions(m.Name, m.within(versions))...)
	}
	w := way{hasRoutes: entries != nil, isUsual: true}
	if entries == nil || len(entries) > mostEditions {
		return w
	}
	w.hasFloors = len(entries[0].FloorIDs) > 1
	r.findPart(entries)
	termAt := func(s span) *term {
		for _, entry := range entries {
			if t := termsOf(entry.ID)[s.key]; t != nil {
				return t
			}
		}
		return nil
	}
	found := filter(r.spans, func(s span) bool {
		t := termAt(s)
		meansMore := func(p phrase) bool {
			return r.weightIn(p) > 0 && (p.hints != nil && s.isWithin(p.span) || s == p.span && t.needsCue && (p.hints != nil || p.is(finale)))
		}
		return t != nil && !slices.ContainsFunc(r.phrases, meansMore) && !slices.ContainsFunc(r.named, func(name span) bool {
			return s.isWithin(name) || s == name && r.weightIn(phrase{s, r.entries[s.key]}) != byOtherName
		})
	})
	// A floor's name yields to a start or a goal inside it: "from the Blackthorn side", "to Bagon's room".
	// With no word before it, one that is called after what is sought there is the goal too.
	found = filter(found, func(s span) bool {
		isBareFloor := termAt(s).floors != nil && !r.follows(s, startCue, insideCue, nearCue, pastCue)
		suits := func(t *term) bool {
			return isBareFloor && t.goals != nil && !t.needsCue ||
				r.follows(s, startCue) && t.starts != nil || r.follows(s, goalCue, approachCue) && t.goals != nil
		}
		return suits(termAt(s)) || !slices.ContainsFunc(found, func(inner span) bool { return inner.isWithin(s) && suits(termAt(inner)) })
	})
	for _, s := range found {
		if !slices.ContainsFunc(found, s.isWithin) && r.readTerm(s, termAt(s), &w) {
			w.spans = append(w.spans, s)
		}
	}
	r.findCells()
	for _, p := range r.phrases {
		if isBack := p.is(back) || p.is(goalCue, out) && r.entries[r.words[p.first]].is(back); isBack || p.is(out) {
			r.wish.Out, r.wish.Back = r.wish.Out || p.is(out), r.wish.Back || isBack
			r.cover(p.span)
		}
	}
	return w
}

// findPart tells which of a place's numbered puzzles is meant: by a number, or else by a description.
func (r *reading) findPart(entries []pokemon.PlaceEntry) {
	if partOf(entries[0]) == "" {
		return
	}
	var numbers, described []string
	for _, s := range r.spans {
		if n, err := strconv.Atoi(s.key); err == nil && s.end-s.first == 1 && n < 10 {
			numbers = appendNew(numbers, s.key)
			r.cover(s)
		}
		for _, entry := range entries {
			if r.entries[s.key] != nil && slices.ContainsFunc(entry.Also, func(also string) bool { return !isName(also) && r.key(also) == s.key }) {
				described = appendNew(described, partOf(entry))
			}
		}
	}
	if len(numbers) == 1 {
		r.wish.Part = numbers[0]
	} else if numbers == nil && len(described) == 1 {
		r.wish.Part = described[0]
	}
}

// partOf returns the number of a place that is one of several, or "".
func partOf(entry pokemon.PlaceEntry) string {
	_, last, _ := strings.Cut(entry.Part, " ")
	if _, err := strconv.Atoi(last); err != nil {
		return ""
	}
	return last
}

// readTerm decides by the words before a term what it is to the player, and reports whether it could.
func (r *reading) readTerm(s span, t *term, w *way) bool {
	wish := &r.wish
	isSought := r.follows(s, goalCue, approachCue)
	switch {
	case t.clauses != nil:
		wish.Clauses, wish.Underway = append(wish.Clauses, s.key), wish.Underway || t.clauses[0] > 0
		r.cover(s)
		return true
	case r.follows(s, pastCue, nearCue):
		wish.Underway = wish.Underway || !t.isUsual || r.follows(s, pastCue)
	case t.starts != nil && !isSought && slices.ContainsFunc(r.phrases, func(p phrase) bool { return p.first == s.end && p.is(goalCue) && t.needsCue }),
		r.follows(s, startCue) && (t.starts != nil || t.spots != nil):
		wish.Start = s.key
	case t.floors != nil && !isSought && (t.goals == nil || r.follows(s, startCue, insideCue) || strings.HasSuffix(s.key, "f")):
		// In "sky pillar top floor", the floor may as well be the goal as the start.
		wish.Floor, wish.Unclear = s.key, wish.Unclear || t.isLast && !r.follows(s, startCue, insideCue)
	case r.follows(s, insideCue, startCue):
		wish.Start, wish.Underway = s.key, wish.Underway || !t.isUsual || t.starts == nil
	case t.needsCue && !isSought && r.isCovered(s):
		return false
	case t.goals != nil && (isSought || !t.needsCue || t.starts == nil):
		if wish.Goals = appendNew(wish.Goals, s.key); isSought || !t.needsCue {
			w.goals, w.seeksThing = append(w.goals, s), w.seeksThing || !t.needsCue
		} else if !t.isUsual {
			wish.Unclear = true
		}
	case !t.isUsual || isSought:
		wish.Unclear = wish.Unclear || t.goals != nil
		return false
	}
	w.isUsual = w.isUsual && t.isUsual
	r.coverCue(s, goalCue, approachCue, startCue, insideCue, nearCue)
	return true
}

// findCells takes a cell's label after a word such as "at" or "to".
func (r *reading) findCells() {
	const widest = 3 * 26
	for _, s := range r.spans {
		cell, ok := pokemon.ParseCell(s.key)
		switch {
		case !ok || s.end-s.first > 1 || r.covered[s.first] || cell.Column >= widest:
			continue
		case r.follows(s, goalCue, approachCue):
			r.wish.ToCell = cell.String()
		case r.follows(s, startCue, insideCue):
			r.wish.FromCell = cell.String()
		default:
			continue
		}
		r.coverCue(s, goalCue, approachCue, startCue, insideCue)
	}
}
