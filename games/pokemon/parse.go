package pokemon

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"hintline/games"
	"hintline/games/internal/atlas"
	"hintline/solvers"
)

// parse reads a typed floor, settings or a sentence, and lays the options over it.
func parse(cleaned string, options games.Options) (games.OldPuzzle, error) {
	o, err := readText(cleaned)
	if err != nil {
		return nil, err
	}
	if place := options[placeKey]; place != "" {
		if o[gridKey] != "" {
			return nil, solvers.Invalid("give a place or a typed floor, not both")
		}
		o = o.only(versionKey).with(placeKey, place)
	}
	if place := o[placeKey]; place != "" {
		if o[placeKey] = strings.ToLower(place); atlas.Find(o[placeKey]) == nil {
			wish := atlas.Understand(place)
			if len(wish.Areas) == 0 || looksLikeID(place) && !wish.Sure {
				return nil, solvers.Invalid("there is no place called %s; name one such as \"Ice Path\" or crystal-ice-path-b1f", solvers.Quote(place))
			}
			o = o.with(placeKey, "").under(orderOf(wish))
		}
	}
	if options[fromKey] != "" || options[tripKey] != "" {
		o = o.with(afterKey, "", trainerKey, "", becauseKey, "")
	}
	for _, key := range []string{versionKey, tripKey, fromKey, toKey} {
		if value := strings.Join(strings.Fields(options[key]), " "); value != "" {
			o = o.with(key, value, routeKey, "", askKey, "")
		}
	}
	if err := o.check(); err != nil {
		return nil, err
	}
	if o[gridKey] != "" {
		return newTypedTrip(o)
	}
	return resolve(o)
}

func looksLikeID(place string) bool {
	return strings.Contains(place, "-") && !strings.Contains(place, " ")
}

// under fills in what an order lacks from another.
func (o order) under(other order) order {
	both := o.with()
	for key, value := range other {
		both[key] = cmp.Or(o[key], value)
	}
	return both
}

// check refuses the values that only a few words suit.
func (o order) check() error {
	allowed := map[string][]string{
		crackKey: {all}, fillKey: {all}, trainerKey: {yes}, unsureKey: {yes},
		askKey: {placeKey, versionKey, fromKey, toKey, droppedKey},
	}
	for _, key := range settingKeys {
		if words := allowed[key]; words != nil && o[key] != "" {
			if o[key] = strings.ToLower(o[key]); !slices.Contains(words, o[key]) {
				return solvers.Invalid("%s is %s, but can only be %s", key, solvers.Quote(o[key]), strings.Join(words, ", "))
			}
		}
	}
	if because := o[becauseKey]; because != "" && remarks[because] == "" {
		return solvers.Invalid("because is %s, which is no reason that I know; leave it out", solvers.Quote(because))
	}
	if version := o[versionKey]; version != "" {
		if o[versionKey] = o.versions().String(); o[versionKey] == "" {
			return solvers.Invalid("version is %s, but must be a Pokémon game, such as Crystal, FireRed or HGSS", solvers.Quote(version))
		}
	}
	if o[gridKey] == "" && o[crackKey]+o[fillKey] != "" {
		return solvers.Invalid("crack and fill are for a typed floor, and there is none")
	}
	return nil
}

// orderOf is what a sentence asks for.
func orderOf(w atlas.Wish) order {
	o := order{
		areaKey: strings.Join(areaNames(w.Areas), areaSeparator), versionKey: w.Versions.String(),
		levelKey: w.Level, wantKey: w.Landmark, fromKey: w.From, toKey: w.To,
	}
	if !w.Sure {
		o[askKey], o[becauseKey] = placeKey, unknownPlace
	}
	return o
}

// recognises reports whether a sentence is about a place in the games. Words
// among figures are more likely the title of a puzzle with a mistake in it.
func recognises(sentence string) bool {
	const maxNumbers = 4
	if len(strings.FieldsFunc(sentence, func(r rune) bool { return !unicode.IsDigit(r) })) > maxNumbers {
		return false
	}
	w := atlas.Understand(sentence)
	isVague := w.Pokemon || len(w.Areas) > 0 && len(w.Versions) > 0
	return w.Sure || isVague && !strings.Contains(strings.TrimSpace(sentence), "\n")
}
