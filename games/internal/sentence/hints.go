package sentence

import (
	"slices"

	"hintline/solvers/pokemon"
)

// findHints finds the hints that the words ask for: those of the place, and those of no place.
func (r *reading) findHints(versions pokemon.Versions, w way) {
	asking := map[*Hint][]phrase{}
	for _, p := range r.phrases {
		for _, hint := range p.hints {
			if r.asksFor(p, hint, w) {
				asking[hint] = append(asking[hint], p)
			}
		}
	}
	asked := r.likeliestHints(asking, versions)
	if asked == nil {
		return
	}
	places := filter(r.wish.Places, func(m Mention) bool {
		return slices.ContainsFunc(asked, func(h *Hint) bool { return h.Place == m.Name })
	})
	if places != nil {
		r.wish.Places = places
	} else if r.score < byNickname || !slices.ContainsFunc(r.phrases, func(p phrase) bool { return r.weightIn(p) >= byNickname }) {
		// In "the guard won't let me into Saffron", the town is not its gym.
		r.wish, r.score, w = Wish{Versions: r.wish.Versions, Hack: r.wish.Hack, Braille: r.wish.Braille}, 0, way{}
	}

	// The words of a hint itself may be left over beside it. So may any known word, where there is no route to confuse it with.
	var own []string
	for _, hint := range asked {
		r.wish.Hints = append(r.wish.Hints, hint.ID)
		own = append(own, r.normalise(hint.Title+" "+hint.Nudge+" "+hint.Answer)...)
		for _, p := range asking[hint] {
			own = append(own, r.words[p.first:p.end]...)
		}
	}
	for i, word := range r.words {
		r.covered[i] = r.covered[i] || slices.Contains(own, word) || !w.hasRoutes && r.vocabulary[word] && !r.entries[word].is(advice)
	}
	if w.hasRoutes && (asked[0].Place == "" || r.speaksOfRoute(w, own)) {
		r.wish.Unclear = true
	}
}

// asksFor reports whether a phrase of a hint asks for it here, and is not a part of the way.
func (r *reading) asksFor(p phrase, hint *Hint, w way) bool {
	isGoal := slices.ContainsFunc(w.goals, func(goal span) bool {
		return hint.Place != "" && goal == p.span || hint.Place == "" && r.score >= byNickname && p.overlaps(goal)
	})
	switch {
	case isGoal:
		r.cover(p.span)
		return false
	case hint.Place != "":
		return r.wish.Names(hint.Place)
	}
	return !w.hasRoutes || r.score < byNickname || !p.is(scenery)
}

// likeliestHints keeps, for each version, the hints that the most letters ask for.
func (r *reading) likeliestHints(asking map[*Hint][]phrase, versions pokemon.Versions) []*Hint {
	hasPlace := r.score >= byNickname
	asked := filter(hints(), func(h *Hint) bool { return asking[h] != nil })
	// A hint that only other versions have still says what was asked, unless there is a place to go by.
	if within := filter(asked, func(h *Hint) bool { return versions == nil || h.Versions.Meets(versions) }); within != nil || hasPlace {
		asked = within
	}
	weight := func(h *Hint) (letters int) {
		for _, p := range asking[h] {
			letters += len(p.key)
		}
		return letters
	}
	asked = filter(asked, func(h *Hint) bool {
		return !slices.ContainsFunc(asked, func(other *Hint) bool { return other.Versions.Meets(h.Versions) && weight(other) > weight(h) })
	})
	if anywhere := filter(asked, func(h *Hint) bool { return h.Place == "" }); anywhere != nil && !hasPlace {
		return anywhere
	}
	return asked
}

// speaksOfRoute reports whether the sentence has words about the inside of the place that a hint's own words lack.
func (r *reading) speaksOfRoute(w way, own []string) bool {
	isOther := func(s span) bool {
		return slices.ContainsFunc(r.words[s.first:s.end], func(word string) bool { return !slices.Contains(own, word) })
	}
	return !w.isUsual && slices.ContainsFunc(w.spans, isOther) || slices.ContainsFunc(r.phrases, func(p phrase) bool {
		isClue := r.weightIn(p) > 0 && r.weightIn(p) < byNickname && !p.is(town, filler)
		return isOther(p.span) && (isClue || p.is(scenery, progress))
	})
}
