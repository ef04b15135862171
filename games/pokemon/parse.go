package pokemon

import (
	"strings"
	"unicode"

	"hintline/games"
	"hintline/games/internal/atlas"
	"hintline/games/internal/input"
	"hintline/solvers"
)

// parse reads a typed floor, settings or a sentence, and lays the options over it.
func parse(doc *input.Document, options games.Options) (*trip, *games.Question, error) {
	r, err := readText(doc)
	if err != nil {
		return nil, nil, err
	}
	if r, err = r.withOptions(options); err != nil {
		return nil, nil, err
	}
	switch {
	case r.grid != "":
		return asPuzzle(newTypedTrip(r))
	case r.crack || r.fill:
		return nil, nil, solvers.Invalid("crack and fill are for a typed floor, and there is none")
	}
	return resolve(r)
}

func asPuzzle(t *trip, err error) (*trip, *games.Question, error) { return t, nil, err }

// withOptions also makes the place and the version canonical.
func (r request) withOptions(options games.Options) (request, error) {
	if place := options[placeKey]; place != "" {
		if r.grid != "" {
			return r, solvers.Invalid("give a place or a typed floor, not both")
		}
		r = request{place: place, version: r.version}
	}
	if place := r.place; place != "" {
		if r.place = strings.ToLower(place); atlas.Find(r.place) == nil {
			wish := atlas.Understand(place)
			if len(wish.Areas) == 0 || looksLikeID(place) && !wish.Sure {
				return r, solvers.Invalid("there is no place called %s; name one such as \"Ice Path\" or crystal-ice-path-b1f", solvers.Quote(place))
			}
			r.place = ""
			r = r.or(requestOf(wish))
		}
	}
	if options[fromKey] != "" || options[tripKey] != "" {
		r.after, r.trainer, r.because = nil, false, ""
	}
	for key, field := range map[string]*string{versionKey: &r.version, tripKey: &r.trip, fromKey: &r.from, toKey: &r.to} {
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
	r := request{areas: areaNames(w.Areas), version: w.Versions.String(), level: w.Level, want: w.Landmark, from: w.From, to: w.To}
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
