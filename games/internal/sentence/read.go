package sentence

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"hintline/solvers/pokemon"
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
	inVersions := r.wish.Versions
	if inVersions == nil {
		inVersions = known.Versions
	}
	way := r.findWay(inVersions)
	r.findHints(inVersions, way)
	r.weighLeftovers(way)
	return r
}

func (r *reading) findPhrases() {
	var all []phrase
	for _, s := range r.spans {
		if e := r.entries[s.key]; e != nil {
			all = append(all, phrase{s, e})
			r.wish.Typable = r.wish.Typable || e.is(typable)
			r.wish.IsFresh = r.wish.IsFresh || e.is(fresh)
			if e.is(filler, scenery, fresh) {
				r.cover(s)
			}
		}
	}
	// Of two names that share a word, as in "soul silver cave", the longer counts, or else the first.
	isName := func(p phrase) bool {
		return p.versions != nil || p.is(hack) || slices.ContainsFunc(p.votes, func(v vote) bool { return v.weight >= byOtherName })
	}
	r.phrases = filter(all, func(p phrase) bool {
		return !slices.ContainsFunc(all, func(other phrase) bool {
			isBetter := !isName(p) && (p.votes != nil || p.hints != nil) || cmp.Or(len(other.key)-len(p.key), p.first-other.first) > 0
			isClue := other.classes == nil && !isName(other) // "Braille door" still asks for the hint on Braille
			return p.isWithin(other.span) && !(isClue && p.hints != nil) || isName(other) && other.overlaps(p.span) && !other.isWithin(p.span) && isBetter
		})
	})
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

// versionPhrases finds none if any is denied, since the denial may reach further: "not gold or silver".
func (r *reading) versionPhrases() []phrase {
	isDenied := slices.ContainsFunc(r.phrases, func(p phrase) bool { return p.versions != nil && !p.is(ambiguous) && r.follows(p.span, negation) })
	return filter(r.phrases, func(p phrase) bool {
		switch {
		case p.versions == nil, isDenied:
			return false
		case p.is(ambiguous):
			return r.follows(p.span, series, insideCue) || p.end == len(r.words) && !r.follows(p.span, startCue) || p.first == 0 && !p.isOrdinary()
		}
		return p.votes == nil || !r.follows(p.span, approachCue, fightCue) // "how do i get to red"
	})
}

// versionsOf takes "hgss, heartgold" for one version, and "gold or crystal" for either.
func versionsOf(phrases []phrase) pokemon.Versions {
	var either pokemon.Versions
	both := AllVersions()
	for _, p := range phrases {
		either, both = append(either, p.versions...), both.And(p.versions)
	}
	if either == nil {
		return nil
	} else if len(both) > 0 {
		return both
	}
	return AllVersions().And(either)
}

// votesOf returns a phrase's votes in the versions that were named. If it has none there, its
// names still count, so that a player can be told that their version has no such place, or that we lack it.
func (r *reading) votesOf(p phrase, versions pokemon.Versions) []vote {
	if p.versions != nil && !r.follows(p.span, approachCue, fightCue) {
		return nil
	}
	if within := filter(p.votes, func(v vote) bool { return versions == nil || v.versions.Meets(versions) }); within != nil {
		return within
	}
	return filter(p.votes, func(v vote) bool {
		return v.weight >= byNickname && v.narrows || v.weight == byClue && versionsWith(v.place).Meets(versions) && editions(v.place, versions) == nil
	})
}

// A tally is the votes for one place.
type tally struct {
	score        int
	isPassed     bool             // it is named only in passing, as in "the cave before the dragon gym"
	named, clued pokemon.Versions // where its names fit, and where its clues do
}

func (r *reading) tallyPlaces(versions pokemon.Versions) map[string]*tally {
	tallies := map[string]*tally{}
	for i, p := range r.phrases {
		if slices.ContainsFunc(r.phrases[:i], func(earlier phrase) bool { return earlier.key == p.key }) {
			continue
		}
		weights, fits := map[string]int{}, map[string]pokemon.Versions{}
		for _, v := range r.votesOf(p, versions) {
			weights[v.place] = max(weights[v.place], v.weight)
			fits[v.place] = append(fits[v.place], v.versions...)
		}
		for place, weight := range weights {
			t := cmp.Or(tallies[place], &tally{named: versionsWith(place)})
			if weight >= byNickname && r.follows(p.span, nearCue) {
				weight, t.isPassed = 0, true
			} else if weight == byName && r.follows(p.span, approachCue) {
				weight = byOtherName // a place that is sought yields to the one that the player is in
			}
			// The atlas's nicknames are listed only under its own versions, so they cannot rule others out.
			if narrowed := t.named.And(fits[place]); len(narrowed) > 0 && slices.ContainsFunc(p.votes, func(v vote) bool { return v.place == place && v.narrows }) {
				t.named = narrowed
			}
			t.score, t.clued, tallies[place] = t.score+weight, append(t.clued, fits[place]...), t
		}
	}
	for place, t := range tallies {
		words := r.normalise(place)
		if t.isPassed && (t.score > 0 || r.has(out)) {
			t.score += byHint
		} else if last := words[len(words)-1]; t.score > 0 && t.score < byOtherName && r.hasAlone(last) && (t.score >= byHint || last == gym && versions != nil) {
			t.score += byKind
		}
	}
	return tallies
}

func (r *reading) findPlaces(versions pokemon.Versions, known Wish) {
	if versions == nil {
		versions = known.Versions
	}
	tallies := r.tallyPlaces(versions)
	ranked := slices.SortedFunc(maps.Keys(tallies), func(a, b string) int { return cmp.Or(tallies[b].score-tallies[a].score, cmp.Compare(a, b)) })
	if len(ranked) > 0 && tallies[ranked[0]].score >= byHint {
		r.score = tallies[ranked[0]].score
	}
	if known.Places != nil {
		kept := filter(known.Places, func(m Mention) bool { return tallies[m.Name] != nil && tallies[m.Name].score >= min(r.score, byClue) })
		if r.wish.Places, r.score = known.Places, byName; kept != nil {
			r.wish.Places = kept
		}
		return
	}
	// Until the version is known, one place's other name is as good as another's own.
	lowest := r.score
	if versions == nil && r.score >= byName {
		lowest -= byName - byOtherName
	}
	ranked = filter(ranked, func(place string) bool { return r.score > 0 && tallies[place].score >= lowest })
	for i, place := range ranked {
		mention := Mention{Name: place, Versions: tallies[place].named}
		if len(ranked) > 1 {
			mention.Versions = mention.Versions.And(tallies[place].clued)
			mention.Likelier = i == 0 && tallies[ranked[1]].score < r.score
		}
		r.wish.Places = append(r.wish.Places, mention)
	}
}

// weightIn returns a phrase's weight for the places that were found.
func (r *reading) weightIn(p phrase) (weight int) {
	for _, v := range p.votes {
		if r.wish.Names(v.place) {
			weight = max(weight, v.weight)
		}
	}
	return weight
}

func (r *reading) findVersions(phrases []phrase) {
	// Where a place has a trainer or an item with a version's name, and is not in that version, they are meant.
	phrases = filter(phrases, func(p phrase) bool {
		return r.weightIn(p) == 0 || slices.ContainsFunc(r.wish.Places, func(m Mention) bool { return m.Versions.Meets(p.versions) })
	})
	r.wish.Versions = versionsOf(phrases)
	for _, p := range phrases {
		r.cover(p.span)
		r.named = append(r.named, p.span)
	}
	for _, p := range r.phrases {
		switch {
		case p.is(hack):
			r.wish.Hack = r.wish.Hack || !r.follows(p.span, negation)
			r.coverCue(p.span, negation)
		case p.versions != nil && phrases == nil && p.votes == nil:
			r.coverCue(p.span, negation)
		case p.is(remake):
			r.wish.Versions = withRemakes(r.wish.Versions)
			r.cover(p.span)
		case r.weightIn(p) >= byOtherName:
			r.named = append(r.named, p.span)
		}
	}
	for _, place := range r.wish.Places {
		own := r.normalise(place.Name)
		for i, word := range r.words {
			r.covered[i] = r.covered[i] || word == own[len(own)-1]
		}
	}
}

// withRemakes adds the versions whose names end in those of some, as HeartGold's does in Gold's.
func withRemakes(versions pokemon.Versions) pokemon.Versions {
	return filter(AllVersions(), func(remade string) bool {
		return slices.ContainsFunc(versions, func(version string) bool { return strings.HasSuffix(remade, version) })
	})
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

// isOurs reports whether the sentence is about the games. A leader's or a version's name alone may be anything.
func (r *reading) isOurs() bool {
	w := r.wish
	isPlain := !slices.Contains(r.covered, false)
	isStuck := r.has(approachCue) || slices.ContainsFunc(r.words, func(word string) bool { return r.entries[word].is(scenery, kind) })
	switch {
	case r.has(otherGame):
		return false
	case w.Braille != "", r.score >= byOtherName, slices.Contains(r.words, "pokemon"):
		return true
	case w.Places != nil || w.Hints != nil:
		return w.Versions != nil || w.Hack || isPlain || isStuck || w.Advice
	}
	return (w.Versions != nil || w.Hack) && (isStuck || w.Advice || isPlain && r.has(insideCue))
}
