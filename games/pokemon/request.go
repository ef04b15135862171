package pokemon

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/sentence"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// A request is what was typed or given as options, before it is resolved into a guide or a trip.
// It is also the canonical text of a trip, and of a question that comes before the place is known.
type request struct {
	// Until the floor is known.
	wish              sentence.Wish
	area, level, want string  // the release's words for a wish
	seen              []guide // one for each spot that a picture may show

	guide, back string // a guide's own text, which needs no other setting

	place       string // the ID of a place or a floor
	version     string
	trip        string
	from, to    string // a cell's label, or words for a landmark
	given       string // all the skills and facts that hold
	crack, fill bool

	// How the floor of a trip differs from its first state.
	dropped []drop
	after   []pokemon.Move // from the start, before this trip
	trainer bool           // has walked into the way
	unsure  bool           // the boulders from the floor above may not all be here

	route   []pokemon.Move // one that was found before, but not proven
	because reason
	ask     string // the key of the setting to ask for

	grid string // a typed floor's rows, which come last
}

// The keys of the settings that are also options, or can be asked for.
const (
	placeKey   = "place"
	versionKey = "version"
	tripKey    = "trip"
	fromKey    = "from"
	toKey      = "to"
	givenKey   = "given"
	guideKey   = "guide"
	seenKey    = "seen"
	wishKey    = "wish"
	backKey    = "back"
	crackKey   = "crack"
	fillKey    = "fill"
	droppedKey = "dropped"

	yes, all = "yes", "all"
)

// A setting is one line of the canonical text. Its value is "" where the text has no such line.
type setting struct {
	key, value string
	set        func(value string) error
}

// settings lists the request's fields in canonical order.
func (r *request) settings() []setting {
	return []setting{
		wishSetting(&r.wish),
		textSetting("area", &r.area),
		textSetting("level", &r.level),
		textSetting("want", &r.want),
		seenSetting(&r.seen),
		textSetting(placeKey, &r.place),
		textSetting(versionKey, &r.version),
		textSetting(tripKey, &r.trip),
		textSetting(fromKey, &r.from),
		textSetting(toKey, &r.to),
		textSetting(givenKey, &r.given),
		textSetting(guideKey, &r.guide),
		textSetting(backKey, &r.back),
		flagSetting(crackKey, &r.crack, all),
		flagSetting(fillKey, &r.fill, all),
		{droppedKey, spaced(r.dropped), func(value string) (err error) { r.dropped, err = readDrops(value); return err }},
		movesSetting("after", &r.after),
		flagSetting("trainer", &r.trainer, yes),
		flagSetting("unsure", &r.unsure, yes),
		movesSetting("route", &r.route),
		{"because", string(r.because), func(value string) error {
			r.because = reason(value)
			if _, ok := remarks[r.because]; !ok {
				return solvers.Invalid("because is %s, which is no reason that I know; leave it out", solvers.Quote(value))
			}
			return nil
		}},
		{"ask", r.ask, func(value string) error {
			r.ask = strings.ToLower(value)
			return checkChoice("ask", r.ask, placeKey, versionKey, fromKey, toKey, droppedKey)
		}},
	}
}

func textSetting(key string, field *string) setting {
	return setting{key, *field, func(value string) error { *field = value; return nil }}
}

func flagSetting(key string, field *bool, word string) setting {
	s := setting{key: key, set: func(value string) error { *field = true; return checkChoice(key, strings.ToLower(value), word) }}
	if *field {
		s.value = word
	}
	return s
}

func movesSetting(key string, field *[]pokemon.Move) setting {
	const maxArrows = 10_000
	return setting{key, pokemon.FormatMoves(*field), func(value string) error {
		var ok bool
		if *field, ok = pokemon.ParseMoves(value); !ok || len(*field) > maxArrows {
			return solvers.Invalid("%s must be at most %d arrows, with nothing between them", key, maxArrows)
		}
		return nil
	}}
}

func checkChoice(key, value string, choices ...string) error {
	if !slices.Contains(choices, value) {
		return solvers.Invalid("%s is %s, but can only be %s", key, solvers.Quote(value), strings.Join(choices, ", "))
	}
	return nil
}

func spaced[T any](items []T) string { return strings.Trim(fmt.Sprint(items), "[]") }

func isSettingKey(key string) bool { return slices.Contains(settingKeys, key) }

var settingKeys = func() (keys []string) {
	for _, s := range new(request).settings() {
		keys = append(keys, s.key)
	}
	return keys
}()

// readSettings reads the values of settings, by their keys.
func readSettings(values map[string]string) (r request, err error) {
	for _, s := range r.settings() {
		if value := values[s.key]; value != "" {
			err = cmp.Or(err, s.set(value))
		}
	}
	return r, err
}

func (r request) String() string {
	var lines []string
	for _, s := range r.settings() {
		if s.value != "" {
			lines = append(lines, s.key+": "+s.value)
		}
	}
	return strings.Join(nonEmpty(append(lines, r.grid)...), "\n")
}

func (r request) asking(key string) request { r.ask = key; return r }

func (r request) inVersions(versions pokemon.Versions) request {
	r.version = versions.String()
	return r
}

// hasWay reports whether the request names a trip, a start or a target.
func (r request) hasWay() bool { return r.trip+r.from+r.to != "" }

func (r request) versions() pokemon.Versions { return sentence.ParseVersions(r.version) }

func (r request) query() games.Query { return games.Query{Game: gameName, Text: r.String()} }

func (r request) link(key, label string) games.Link { return games.LinkTo(key, label, r.query()) }

// A drop is a boulder that has gone down a hole, by the cell where it first stood.
type drop struct{ boulder, hole pokemon.Cell }

func (d drop) String() string { return d.boulder.String() + ">" + d.hole.String() }

func readDrops(typed string) (drops []drop, err error) {
	for word := range strings.FieldsSeq(typed) {
		from, to, _ := strings.Cut(word, ">")
		boulder, isCell := pokemon.ParseCell(from)
		hole, isCellToo := pokemon.ParseCell(to)
		if !isCell || !isCellToo || len(drops) == pokemon.MaxBoulders || slices.ContainsFunc(drops, func(d drop) bool { return d.boulder == boulder }) {
			return nil, badDrop(word)
		}
		drops = append(drops, drop{boulder, hole})
	}
	slices.SortFunc(drops, func(a, b drop) int { return cmp.Compare(a.String(), b.String()) })
	return drops, nil
}

func badDrop(word string) error {
	return solvers.Invalid("dropped has %s, but must give each boulder's cell once, with its hole, as in H9>E8", solvers.Quote(word))
}
