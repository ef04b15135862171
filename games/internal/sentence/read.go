package sentence

import (
	"cmp"
	"slices"
)

const (
	maxWords   = 80  // that are read
	maxBraille = 200 // letters that are kept
)

// A phrase is a span that the lexicon knows.
type phrase struct {
	span
	*entry
}

// isTitle reports whether the phrase is the whole name of a version, a hack or a place.
func (p phrase) isTitle() bool {
	return p.versions != nil || p.is(hack) || slices.ContainsFunc(p.votes, func(v vote) bool { return v.weight >= byOtherName })
}

// yieldsTo reports whether another phrase takes this one's words.
func (p phrase) yieldsTo(other phrase) bool {
	switch {
	case p.isWithin(other.span):
		// A mere clue hides no hint: "Braille door" still asks for the one on Braille.
		return p.hints == nil || other.classes != nil || other.isTitle()
	case !other.isTitle() || !other.overlaps(p.span) || other.isWithin(p.span):
		return false
	case !p.isTitle() && (p.votes != nil || p.hints != nil):
		return true
	}
	// Of two names that share a word, as in "soul silver cave", the longer counts, or else the first.
	return cmp.Or(len(other.key)-len(p.key), p.first-other.first) > 0
}

// A reading is a sentence on its way to becoming a wish.
type reading struct {
	*lexicon
	typed   string
	words   []string
	spans   []span
	phrases []phrase // without those inside longer ones
	covered []bool   // for each word, whether it is accounted for
	named   []span   // the versions, and the place's own names

	wish  Wish
	score int // of the likeliest place
}

// read reads a sentence that follows on from what is known.
func read(typed string, known Wish) *reading {
	r := &reading{lexicon: theLexicon()}
	braille, typed := readBraille(typed)
	r.wish.Braille = braille[:min(len(braille), maxBraille)]
	if braille != "" {
		typed += " braille"
	}
	r.typed = typed
	words := r.normalise(typed)
	r.wish.Unclear = len(words) > maxWords
	r.words = r.respell(words[:min(len(words), maxWords)])
	r.spans, r.covered = spansOf(r.words), make([]bool, len(r.words))
	r.findPhrases()

	versions := r.versionPhrases()
	r.findPlaces(versionsOf(versions), known)
	r.findVersions(versions)
	r.coverKinds()
	inVersions := r.wish.Versions
	if inVersions == nil {
		inVersions = known.Versions
	}
	way := r.findWay(inVersions)
	r.findHints(inVersions, way)
	r.weighLeftovers(way)
	if r.has(otherGame) { // its places may have the names of ours
		r.wish = Wish{Foreign: true, Typable: r.wish.Typable}
	}
	return r
}

func (r *reading) findPhrases() {
	var all []phrase
	for _, s := range r.spans {
		// Words are matched run together, but "Violet to" is not the Italian version Violetto.
		if e := r.entries[s.key]; e != nil && (e.versions == nil || !r.entries[r.words[s.end-1]].is(goalCue)) {
			all = append(all, phrase{s, e})
			r.wish.Typable = r.wish.Typable || e.is(typable)
			r.wish.IsFresh = r.wish.IsFresh || e.is(fresh)
			if e.is(filler, scenery, fresh) {
				r.cover(s)
			}
		}
	}
	r.phrases = filter(all, func(p phrase) bool { return !slices.ContainsFunc(all, p.yieldsTo) })
	for _, pair := range r.pairs {
		key, halves := pair[0]+pair[1], filter(r.spans, func(s span) bool { return s.key == pair[0] || s.key == pair[1] })
		if slices.ContainsFunc(halves, func(s span) bool { return s.key != halves[0].key }) {
			for _, half := range halves {
				r.phrases = append(r.phrases, phrase{span{half.first, half.end, key}, r.entries[key]})
			}
		}
	}
}

func (r *reading) cover(s span) {
	for i := s.first; i < s.end; i++ {
		r.covered[i] = true
	}
}

func (r *reading) isCovered(s span) bool { return !slices.Contains(r.covered[s.first:s.end], false) }

// has reports whether the sentence has a phrase of one of the classes.
func (r *reading) has(classes ...class) bool {
	return slices.ContainsFunc(r.phrases, func(p phrase) bool { return p.is(classes...) })
}

// hasAlone reports whether the sentence has a word that is no part of a longer phrase.
func (r *reading) hasAlone(word string) bool {
	return slices.ContainsFunc(r.spans, func(s span) bool {
		return s.key == word && !slices.ContainsFunc(r.phrases, func(p phrase) bool { return s.isWithin(p.span) })
	})
}

// follows reports whether a span comes straight after a phrase of one of the classes.
func (r *reading) follows(s span, classes ...class) bool {
	return slices.ContainsFunc(r.phrases, func(p phrase) bool { return p.end == s.first && p.is(classes...) })
}

// coverCue accounts for a span and for the phrase before it, if that is of one of the classes.
func (r *reading) coverCue(s span, classes ...class) {
	r.cover(s)
	for _, p := range r.phrases {
		if p.end == s.first && p.is(classes...) {
			r.cover(p.span)
		}
	}
}

// startsAfresh reports whether the sentence speaks of another place than the known one, or asks about that one anew.
func (r *reading) startsAfresh(known Wish) bool {
	return known.Places != nil && slices.ContainsFunc(r.phrases, func(p phrase) bool {
		isOther := r.weightIn(p) == 0 && slices.ContainsFunc(p.votes, func(v vote) bool {
			return v.weight >= byHint && !r.isCovered(p.span) || v.weight == byName && !r.follows(p.span, goalCue, approachCue, startCue, nearCue)
		})
		isAnew := r.weightIn(p) == byName && r.wish.Versions != nil && known.Versions != nil && !r.wish.SaysGoal() && !r.wish.SaysStart()
		return isOther || isAnew
	})
}

// isOurs reports whether the sentence calls for a reply. A leader's or a version's name alone may be anything.
func (r *reading) isOurs() bool {
	w := r.wish
	isPlain := !slices.Contains(r.covered, false)
	isStuck := r.has(approachCue) || slices.ContainsFunc(r.words, func(word string) bool { return r.entries[word].is(scenery, kind) })
	switch {
	case w.Foreign, w.Braille != "", r.score >= byOtherName, slices.Contains(r.words, "pokemon"):
		return true
	case w.Places != nil || w.Hints != nil:
		return w.Versions != nil || w.Hack || isPlain || isStuck || w.Advice
	}
	// "Stuck in a gym" leaves only the place to ask for.
	isInside := slices.ContainsFunc(r.phrases, func(p phrase) bool { return p.is(kind) && r.follows(p.span, insideCue) })
	return isPlain && isInside || (w.Versions != nil || w.Hack) && (isStuck || w.Advice || isPlain && r.has(insideCue))
}
