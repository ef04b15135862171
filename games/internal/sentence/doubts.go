package sentence

import (
	"slices"
	"strings"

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
	// A hint that only other versions have still says what was asked, unless there is a place to go by.
	asked := filter(hints(), func(h *Hint) bool { return asking[h] != nil })
	if within := filter(asked, func(h *Hint) bool { return versions == nil || h.Versions.Meets(versions) }); within != nil || r.score >= byNickname {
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
	if asked == nil {
		return
	} else if anywhere := filter(asked, func(h *Hint) bool { return h.Place == "" }); anywhere != nil && r.score < byNickname {
		asked = anywhere
	}
	if places := filter(r.wish.Places, func(m Mention) bool {
		return slices.ContainsFunc(asked, func(h *Hint) bool { return h.Place == m.Name })
	}); places != nil {
		r.wish.Places = places
	} else if r.score < byNickname || !slices.ContainsFunc(r.phrases, func(p phrase) bool { return r.weightIn(p) >= byNickname }) {
		// In "the guard won't let me into Saffron", the town is not its gym.
		r.wish, r.score = Wish{Versions: r.wish.Versions, Hack: r.wish.Hack, Braille: r.wish.Braille}, 0
		w = way{}
	}
	var said []string
	for _, hint := range asked {
		r.wish.Hints = append(r.wish.Hints, hint.ID)
		said = append(said, r.normalise(hint.Title+" "+hint.Nudge+" "+hint.Answer)...)
		for _, p := range asking[hint] {
			r.cover(p.span)
			said = append(said, r.words[p.first:p.end]...)
		}
	}
	isUnsaid := func(s span) bool {
		return slices.ContainsFunc(r.words[s.first:s.end], func(word string) bool { return !slices.Contains(said, word) })
	}
	// Where there is a route too, the hint must be all that is asked for.
	r.wish.Unclear = r.wish.Unclear || w.hasRoutes && (!w.isUsual && slices.ContainsFunc(w.spans, isUnsaid) || asked[0].Place == "" || slices.ContainsFunc(r.phrases, func(p phrase) bool {
		return isUnsaid(p.span) && (p.is(scenery, progress) || r.weightIn(p) > 0 && r.weightIn(p) < byNickname && !p.is(town, filler))
	}))
	for i, word := range r.words {
		r.covered[i] = r.covered[i] || slices.Contains(said, word) || !w.hasRoutes && r.vocabulary[word] && !r.entries[word].is(advice)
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

// weighLeftovers accounts for the words about the place, and turns what is left into doubts.
func (r *reading) weighLeftovers(w way) {
	wish := &r.wish
	isHint := wish.Hints != nil
	for _, p := range r.phrases {
		isWay := slices.ContainsFunc(w.spans, p.overlaps)
		isSought := r.follows(p.span, approachCue) || r.follows(p.span, goalCue) && r.weightIn(p) < byOtherName
		switch weight := r.weightIn(p); {
		case weight >= byClue && weight < byOtherName && r.follows(p.span, fightCue):
			wish.Advice = true
		case isWay, weight > 0 && p.is(finale) && !r.follows(p.span, pastCue):
			r.cover(p.span)
		case weight >= byNickname || weight > 0 && r.saysWhere(p), p.is(town) && (isHint || r.follows(p.span, nearCue)), weight > 0 && r.follows(p.span, nearCue):
			// The way to a place is not the way through it. Its far side has many names, though.
			wish.Unclear = wish.Unclear || isSought && !isHint && weight > byDescription && (w.hasRoutes || weight >= byOtherName) && !(wish.Back && wish.Start != "")
			wish.Underway = wish.Underway || r.follows(p.span, startCue) && p.is(town) && weight < byNickname && !isHint
			r.coverCue(p.span, nearCue)
		case p.votes != nil && r.follows(p.span, nearCue):
			r.coverCue(p.span, nearCue)
		case p.is(scenery) && !isHint && w.hasRoutes:
			wish.Unclear = wish.Unclear || r.follows(p.span, approachCue)
			wish.Underway = wish.Underway || r.follows(p.span, startCue) || p.is(part) && w.hasFloors && p.first > 0 && r.entries[r.words[p.first-1]].is(scenery)
		}
	}
	for _, p := range r.phrases {
		isLeft := !slices.ContainsFunc(w.spans, p.overlaps) && (!isHint || !r.isCovered(p.span))
		wish.Advice = wish.Advice || p.is(advice) && (!r.isCovered(p.span) || isLeft && p.end-p.first > 1)
		wish.Underway = wish.Underway || p.is(progress) && isLeft
		wish.Unclear = wish.Unclear || p.is(doubtful) && isLeft
	}
	// A hint does not depend on how far the player has got, so a place and words that ask for it can bear a stray word.
	spare := 0
	if isHint && r.score >= byNickname {
		spare = 1
	}
	for i, word := range r.words {
		switch {
		case r.covered[i]:
		case !r.vocabulary[word] && !hasDigit(word) && r.isBesideVersion(i):
			wish.MaybeHack = true
			wish.Unclear = wish.Unclear || !isHint && slices.Contains(r.covered[:i], false)
		case spare > 0:
			spare--
		default:
			wish.Unclear = true
		}
	}
	// A clue alone only suggests its place, unless it is what the player is after.
	wish.Unclear = wish.Unclear || wish.Places != nil && r.score <= byClue && (!w.seeksThing && !isHint || r.score < byHint)
}

// isBesideVersion reports whether a word could be one name with a version's: nothing parts them, not even a comma or "the".
func (r *reading) isBesideVersion(i int) bool {
	return slices.ContainsFunc(r.named, func(name span) bool {
		first := min(i, name.end-1)
		if r.entries[name.key].versions == nil || name.first != i+1 && name.end != i {
			return false
		}
		return slices.ContainsFunc(strings.FieldsFunc(r.typed, func(c rune) bool { return strings.ContainsRune(",.;!?()\n", c) }), func(clause string) bool {
			return strings.Contains(strings.Join(r.split(clause), " "), r.words[first]+" "+r.words[first+1])
		})
	})
}

// saysWhere reports whether a clue to a place says where or what it is, and so asks for nothing in it.
func (r *reading) saysWhere(p phrase) bool {
	last := r.words[p.end-1]
	return p.is(town) || r.entries[last].is(region, kind, scenery) || hasDigit(last) || isUnspaced([]rune(last)[0])
}

func hasDigit(word string) bool { return strings.ContainsAny(word, "0123456789") }
