package sentence

import (
	"slices"
	"strings"

	"hintline/solvers/pokemon"
)

// versionPhrases finds none if any is denied, since the denial may reach further: "not gold or silver".
func (r *reading) versionPhrases() []phrase {
	isDenied := slices.ContainsFunc(r.phrases, func(p phrase) bool { return p.versions != nil && !p.is(ambiguous) && r.follows(p.span, negation) })
	return filter(r.phrases, func(p phrase) bool {
		switch {
		case p.versions == nil, isDenied:
			return false
		case p.is(town) && r.follows(p.span, startCue, goalCue, approachCue): // "from Violet"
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

// findVersions settles the versions, once the places are known.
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
}

// withRemakes adds the versions whose names end in those of some, as HeartGold's does in Gold's.
func withRemakes(versions pokemon.Versions) pokemon.Versions {
	return filter(AllVersions(), func(remade string) bool {
		return slices.ContainsFunc(versions, func(version string) bool { return strings.HasSuffix(remade, version) })
	})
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
