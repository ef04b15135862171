package pokemon

import (
	"strings"

	"hintline/games"
	"hintline/games/internal/input"
	"hintline/games/internal/sentence"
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
		return resolveSeen(r)
	case r.place != "":
		return resolveID(r)
	}
	return resolveWish(r)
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
			r.place = ""
			if r.wish, _ = sentence.Read(place); r.wish.Places == nil && r.wish.Hints == nil || looksLikeID(place) && r.wish.Unclear {
				return r, noSuchPlace(place)
			}
		}
	}
	if r.area != "" { // under the release's buttons
		r.wish, _ = sentence.Read(r.area + " " + r.level + " " + r.want)
		r.area, r.level, r.want = "", "", ""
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
