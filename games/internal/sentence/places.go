package sentence

import (
	"cmp"
	"maps"
	"slices"

	"hintline/solvers/pokemon"
)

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
	first        int              // the word at which it is first spoken of
	isDenied     bool             // "not the Ice Path"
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
			t := cmp.Or(tallies[place], &tally{first: p.first, named: versionsWith(place)})
			t.isDenied = t.isDenied || r.isDenied(p)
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
	// With no other place to go by, a denial is more likely of something else: "the leader is not in Olivine Gym".
	if slices.ContainsFunc(slices.Collect(maps.Values(tallies)), func(t *tally) bool { return !t.isDenied && t.score >= byNickname }) {
		maps.DeleteFunc(tallies, func(_ string, t *tally) bool { return t.isDenied })
	}
	return tallies
}

// isDenied reports whether a phrase is a place's name after a word such as "not".
func (r *reading) isDenied(p phrase) bool {
	return p.versions == nil && p.isTitle() && r.follows(p.span, negation)
}

// findPlaces keeps the places with the most votes. If some are known already, the votes can only choose among them.
func (r *reading) findPlaces(versions pokemon.Versions, known Wish) {
	if versions == nil {
		versions = known.Versions
	}
	tallies := r.tallyPlaces(versions)
	ranked := slices.SortedFunc(maps.Keys(tallies), func(a, b string) int {
		return cmp.Or(tallies[b].score-tallies[a].score, tallies[a].first-tallies[b].first, cmp.Compare(a, b))
	})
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
			// Of two that are both named in full, the first is the likelier.
			second := tallies[ranked[1]]
			mention.Likelier = i == 0 && (second.score < r.score || r.score >= byName && second.first > tallies[place].first)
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

// coverKinds accounts for "temple" in "the temple in Snowpoint".
func (r *reading) coverKinds() {
	for _, place := range r.wish.Places {
		own := r.normalise(place.Name)
		for i, word := range r.words {
			r.covered[i] = r.covered[i] || word == own[len(own)-1]
		}
	}
}
