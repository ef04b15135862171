package sentence

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"hintline/games/internal/input"
	"hintline/games/text"
	"hintline/solvers/pokemon"
)

// A term is all that a phrase can mean inside one place of the atlas.
type term struct {
	goals   []pokemon.Spot // where journeys for it end or, if there are none, its spots
	spots   []pokemon.Spot // the landmarks that it names
	floors  []string
	starts  []int // the journeys that begin there
	clauses []int // the journeys whose names have it as a condition, such as "after a fall"

	needsCue bool // a door or a bystander is a goal only after a word such as "to"
	isUsual  bool // the first journey begins or ends there
	isLast   bool // it is a floor that the first journey ends on, and does not begin on
}

// terms are a place's terms, by key.
type terms map[string]*term

var termsByPlace sync.Map

func termsOf(id string) terms {
	made, ok := termsByPlace.Load(id)
	if !ok {
		made, _ = termsByPlace.LoadOrStore(id, newTerms(pokemon.FindPlace(id)))
	}
	return made.(terms)
}

// These take apart the names of the atlas, such as "from the Card Key to your rival" or "man with TM02 Headbutt".
var (
	goalInName  = input.Pattern(`^(?:.* )?to ([^,]+?)(?:,| after |$)`)
	startInName = input.Pattern(`from ([^,]+?)(?: (?:back|on|out|through|to)\b|,|$)|^([^,]+?) (?:back |through )?to `)
	afterHead   = input.Pattern(`,| \(| (?:to|by|who|with|in|on|at) `)
	properName  = input.Pattern(`[\p{Lu}\d][\pL\d'.-]*(?: [\p{Lu}\d][\pL\d'.-]*)*`)
	machineName = input.Pattern(`([TH]M)(\d+) ([^,)]+)`)
)

// shortNames returns the ways to ask for something: "Elder Li (HM05 Flash)" is also "Elder Li", "Li", "HM05" and "Flash".
func shortNames(name string) []string {
	name = strings.TrimPrefix(name, "hidden ")
	short := []string{name, afterHead().Split(name, 2)[0]}
	for _, proper := range properName().FindAllString(name, -1) {
		short = append(short, proper)
		if last := proper[strings.LastIndex(proper, " ")+1:]; len(last) > 2 {
			short = append(short, last)
		}
		if first, _, _ := strings.Cut(proper, " "); theLexicon().entries[theLexicon().key(first)].is(town) {
			short = append(short, first)
		}
	}
	if machine := machineName().FindStringSubmatch(name); machine != nil {
		short = append(short, machine[1]+machine[2], machine[1]+" "+machine[2], machine[3], machine[1]+" "+machine[3], machine[3]+" "+machine[1])
	}
	return short
}

// IsCalled reports whether some words are the landmark's name or a short form of it, such as HM07.
func IsCalled(l pokemon.Landmark, words string) bool {
	letters := func(s string) string { return strings.Join(text.Keywords(s), "") }
	short := []string{l.Name, strings.TrimPrefix(l.Name, "hidden ")}
	if machine := machineName().FindStringSubmatch(l.Name); machine != nil && l.Kind == pokemon.Item {
		short = append(short, machine[1]+machine[2], machine[1]+strings.TrimPrefix(machine[2], "0"), machine[3])
	}
	return slices.ContainsFunc(short, func(name string) bool { return letters(name) == letters(words) })
}

// each visits the term of each phrase that is more than everyday language.
func (all terms) each(phrases []string, visit func(*term)) {
	l := theLexicon()
	for _, phrase := range phrases {
		if key := l.key(phrase); key != "" && !l.entries[key].isOrdinary() {
			if all[key] == nil {
				all[key] = &term{}
			}
			visit(all[key])
		}
	}
}

func newTerms(place *pokemon.Place) terms {
	all := terms{}
	ends := map[pokemon.Spot]pokemon.Landmark{}
	for _, floor := range place.Floors {
		all.each(floorNames(floor, place), func(t *term) { t.floors = appendNew(t.floors, floor.ID) })
		for i, landmark := range floor.Landmarks {
			spot := pokemon.Spot{Floor: floor.ID, At: landmark.At}
			ends[spot] = landmark
			if slices.IndexFunc(floor.Landmarks, func(l pokemon.Landmark) bool { return l.Name == landmark.Name }) < i {
				continue
			}
			short := shortNames(landmark.Name)
			if machine := machineName().FindStringSubmatch(landmark.Name); machine != nil && landmark.Name[1] == 'M' {
				short = append(short, machine[1])
			} else if !isThing(landmark) && !leaves(place, spot) {
				short = short[:2] // the ladder to B1F is not B1F
			}
			all.each(short, func(t *term) {
				t.spots, t.needsCue = appendNew(t.spots, spot), t.needsCue || landmark.Kind != pokemon.Item
			})
		}
	}
	// What a journey ends at counts for more than what its name mentions on the way.
	all.addGoals(place, ends, func(j pokemon.Journey) string { return ends[j.To].Name })
	all.addGoals(place, ends, func(j pokemon.Journey) string { return submatch(goalInName(), j.Name) })
	for i, journey := range place.Journeys {
		starts := shortNames(submatch(startInName(), journey.Name))
		if way := ends[journey.From]; leaves(place, journey.From) {
			starts = append(starts, shortNames(way.Name)...)
		}
		all.each(starts, func(t *term) { t.starts, t.isUsual = appendNew(t.starts, i), t.isUsual || i == 0 })
		clauses := strings.Split(journey.Name, ", ")
		clauses[0] = journey.Name
		for _, clause := range clauses {
			if len(clauses) > 1 && (clause == journey.Name || !strings.HasPrefix(clause, "to ")) {
				all.each([]string{strings.TrimPrefix(clause, "on ")}, func(t *term) { t.clauses = append(t.clauses, i) })
			}
		}
	}
	for _, t := range all {
		if t.goals == nil {
			t.goals = t.spots
		}
		t.isUsual = t.isUsual || slices.Contains(t.floors, place.Journeys[0].From.Floor)
		t.isLast = !t.isUsual && slices.Contains(t.floors, place.Journeys[0].To.Floor)
	}
	all.addTowns(place)
	return all
}

// addTowns lets a town stand for the way out that leads toward it, where the atlas calls that something else.
func (all terms) addTowns(place *pokemon.Place) {
	l := theLexicon()
	for _, end := range l.ends {
		name, way, _ := strings.Cut(end.heading, ": ")
		if t := all[l.key(way)]; name == place.Name && t != nil {
			for _, town := range end.phrases {
				all[l.key(town)], all[l.key(town+" side")] = t, t
			}
		}
	}
}

// addGoals gives goals to the terms that have none yet.
func (all terms) addGoals(place *pokemon.Place, ends map[pokemon.Spot]pokemon.Landmark, nameOf func(pokemon.Journey) string) {
	isNew := map[*term]bool{}
	for i, journey := range place.Journeys {
		all.each(shortNames(nameOf(journey)), func(t *term) {
			if isNew[t] = isNew[t] || t.goals == nil; isNew[t] {
				t.goals, t.isUsual = appendNew(t.goals, journey.To), t.isUsual || i == 0
				t.needsCue = ends[journey.To].IsWay() || t.floors != nil
			}
		})
	}
}

func isThing(l pokemon.Landmark) bool { return l.Kind == pokemon.Item || l.Kind == pokemon.Person }

// floorNames returns the ways to name a floor: "Ice Path B2F, Mahogany side" is "B2F" and "Mahogany side".
func floorNames(floor *pokemon.Floor, place *pokemon.Place) (short []string) {
	title := strings.Trim(strings.TrimPrefix(floor.Place, place.Name), " ,")
	if len(place.Floors) == 1 {
		return nil
	}
	for part := range strings.SplitSeq(title, ", ") {
		short = append(short, part)
		if strings.HasSuffix(part, "F") {
			short = append(short, part[strings.LastIndex(part, " ")+1:])
		}
	}
	return append(short, title)
}

// submatch returns what the pattern's groups match.
func submatch(pattern *regexp.Regexp, s string) string {
	if match := pattern.FindStringSubmatch(s); match != nil {
		return strings.Join(match[1:], "")
	}
	return ""
}
