package pokemon

import (
	"strings"
	"unicode"

	"hintline/games"
	"hintline/games/internal/atlas"
	"hintline/games/internal/input"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// parse reads a typed floor, settings or a sentence, and lays the options over it.
func parse(doc *input.Document, options games.Options) (puzzle, *games.Question, error) {
	r, err := readText(doc)
	if err != nil {
		return nil, nil, err
	}
	if r, err = r.withOptions(options); err != nil {
		return nil, nil, err
	}
	switch {
	case r.grid != "":
		t, err := newTypedTrip(r)
		return t, nil, err
	case r.crack || r.fill:
		return nil, nil, solvers.Invalid("crack and fill are for a typed floor, and there is none")
	case r.guide != "":
		g, err := readGuide(r.guide, r.back)
		if place := pokemon.FindPlace(g.Place); err == nil && place != nil {
			g, err = g.withOptions(place, r)
		}
		if err != nil {
			return nil, nil, err
		}
		return g.resolve()
	case r.seen != nil:
		return resolveSightings(r)
	case r.place != "":
		return resolveID(r)
	}
	return resolveNames(r)
}

// withOptions also makes the place and the version canonical.
func (r request) withOptions(options games.Options) (request, error) {
	if place := options[placeKey]; place != "" {
		if r.grid != "" {
			return r, solvers.Invalid("give a place or a typed floor, not both")
		}
		r = request{place: place, version: r.version}
	}
	if place := r.place; place != "" {
		if r.place = strings.ToLower(place); pokemon.FindPlace(r.place) == nil && pokemon.FindFloor(r.place) == nil {
			wish := atlas.Understand(place)
			if len(wish.Areas) == 0 || looksLikeID(place) && !wish.Sure {
				return r, noSuchPlace(place)
			}
			r.place = ""
			r = r.or(requestOf(wish))
		}
	}
	if options[fromKey] != "" || options[tripKey] != "" {
		r.after, r.trainer, r.because = nil, false, ""
	}
	for key, field := range map[string]*string{versionKey: &r.version, tripKey: &r.trip, fromKey: &r.from, toKey: &r.to, givenKey: &r.given} {
		if value := strings.Join(strings.Fields(options[key]), " "); value != "" {
			*field, r.route, r.ask = value, nil, ""
		}
	}
	if version := r.version; version != "" {
		if r = r.inVersions(r.versions()); r.version == "" {
			return r, solvers.Invalid("version is %s, but must be a Pokémon game, such as Crystal, FireRed or HGSS", solvers.Quote(version))
		}
	}
	return r, nil
}

func looksLikeID(place string) bool {
	return strings.Contains(place, "-") && !strings.Contains(place, " ")
}

// requestOf is what a sentence asks for.
func requestOf(w atlas.Wish) request {
	r := request{version: w.Versions.String(), level: w.Level, want: w.Landmark, from: w.From, to: w.To}
	for _, area := range w.Areas {
		r.areas = append(r.areas, area.Name)
	}
	if !w.Sure {
		r.ask, r.because = placeKey, unknownPlace
	}
	return r
}

// matchesSentence reports whether a sentence is about a place in the games. Words
// among figures are more likely the title of a puzzle with a mistake in it.
func matchesSentence(sentence string) bool {
	const maxNumbers = 4
	if len(strings.FieldsFunc(sentence, func(r rune) bool { return !unicode.IsDigit(r) })) > maxNumbers {
		return false
	}
	w := atlas.Understand(sentence)
	isVague := w.Pokemon || len(w.Areas) > 0 && len(w.Versions) > 0
	return w.Sure || isVague && !strings.Contains(strings.TrimSpace(sentence), "\n")
}
