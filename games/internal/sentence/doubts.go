package sentence

import (
	"slices"
	"strings"
)

// weighLeftovers accounts for the words about the place, and turns what is left into doubts.
func (r *reading) weighLeftovers(w way) {
	wish := &r.wish
	isHint := wish.Hints != nil
	for _, p := range r.phrases {
		r.weighPhrase(p, w)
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

// weighPhrase accounts for a phrase that names or describes the place, and notes any doubt that the words before it raise.
func (r *reading) weighPhrase(p phrase, w way) {
	wish, weight := &r.wish, r.weightIn(p)
	isHint, isNear := wish.Hints != nil, r.follows(p.span, nearCue)
	switch {
	case weight >= byClue && weight < byOtherName && r.follows(p.span, fightCue):
		wish.Advice = true
	case slices.ContainsFunc(w.spans, p.overlaps), weight > 0 && p.is(finale) && !r.follows(p.span, pastCue):
		r.cover(p.span)
	case isHint && p.is(town), isNear && p.votes != nil:
		r.coverCue(p.span, nearCue)
	case weight == 0 && r.isDenied(p):
		r.coverCue(p.span, negation)
	case weight >= byNickname, weight > 0 && r.saysWhere(p):
		r.cover(p.span)
		if isHint {
			return
		}
		// The way to a place is not the way through it. Its far side has many names, though.
		isSought := r.follows(p.span, approachCue) || r.follows(p.span, goalCue) && weight < byOtherName
		isFarSide := wish.Back && wish.Start != ""
		wish.Unclear = wish.Unclear || isSought && !isFarSide && (weight >= byOtherName || w.hasRoutes && weight > byDescription)
		wish.Underway = wish.Underway || r.follows(p.span, startCue) && p.is(town) && weight < byNickname
	case p.is(scenery) && !isHint && w.hasRoutes:
		// "Where is the switch" has a goal of its own. "At the boulders" and "the current room" are starts.
		isPart := p.is(part) && w.hasFloors && p.first > 0 && r.entries[r.words[p.first-1]].is(scenery)
		wish.Unclear = wish.Unclear || r.follows(p.span, approachCue)
		wish.Underway = wish.Underway || r.follows(p.span, startCue) || isPart
	}
}

// saysWhere reports whether a clue to a place says where or what it is, and so asks for nothing in it.
func (r *reading) saysWhere(p phrase) bool {
	last := r.words[p.end-1]
	return p.is(town) || r.entries[last].is(region, kind, scenery) || hasDigit(last) || isUnspaced([]rune(last)[0])
}

func hasDigit(word string) bool { return strings.ContainsAny(word, "0123456789") }
