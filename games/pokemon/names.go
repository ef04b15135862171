package pokemon

import (
	"cmp"
	"slices"
	"strings"

	"hintline/games/internal/input"
	"hintline/games/text"
	"hintline/solvers/pokemon"
)

// titleOf names a place and its versions, such as "Trick House, puzzle 4 (Emerald)".
func titleOf(place pokemon.PlaceEntry) string {
	return nameWithPart(place) + " (" + place.Versions.String() + ")"
}

func nameWithPart(place pokemon.PlaceEntry) string {
	return strings.Join(nonEmpty(place.Name, place.Part), ", ")
}

// floorName is a floor's name within a place, such as "5F". It is "" where there is no other floor.
func floorName(place *pokemon.Place, floor *pokemon.Floor) string {
	if place == nil || len(place.Floors) == 1 {
		return ""
	}
	return cmp.Or(strings.TrimLeft(strings.TrimPrefix(floor.Place, place.Name), ", "), "main floor")
}

func inBrackets(words string) string {
	if words == "" {
		return ""
	}
	return " (" + words + ")"
}

func nonEmpty(lines ...string) []string {
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

// landmarksOf lists a floor's landmarks for people: one with several cells, such as a wide door, once.
func landmarksOf(floor *pokemon.Floor) (list []pokemon.Landmark) {
	for _, l := range floor.Landmarks {
		if !strings.HasSuffix(l.Name, " half") && !slices.ContainsFunc(list, func(earlier pokemon.Landmark) bool { return earlier.Name == l.Name }) {
			list = append(list, l)
		}
	}
	return list
}

func landmarkAt(floor *pokemon.Floor, at pokemon.Cell) (pokemon.Landmark, bool) {
	if i := slices.IndexFunc(floor.Landmarks, func(l pokemon.Landmark) bool { return l.At == at }); i >= 0 {
		return floor.Landmarks[i], true
	}
	return pokemon.Landmark{}, false
}

// landmarkBeside returns an item, a person or the like that a player on a cell can face.
func landmarkBeside(floor *pokemon.Floor, at pokemon.Cell) (pokemon.Landmark, bool) {
	for _, l := range floor.Landmarks {
		if floor.Letter(l.At) == pokemon.Wall && at.Distance(l.At) == 1 && !floor.Fenced(at, l.At) {
			return l, true
		}
	}
	return pokemon.Landmark{}, false
}

// labelOf gives a cell's label, and the landmark there or beside it.
func labelOf(floor *pokemon.Floor, at pokemon.Cell) string {
	if l, ok := landmarkAt(floor, at); ok {
		return at.String() + inBrackets(l.Name)
	} else if l, ok := landmarkBeside(floor, at); ok {
		return at.String() + inBrackets("beside "+l.Name)
	}
	return at.String()
}

var (
	// lesserPart is what a name says besides the thing itself, for a player who has its picture.
	lesserPart = input.Pattern(`, \w+ half$|^[\w-]+ room, `)
	ownArticle = input.Pattern(`^(?:the |your |where |in front |switch \d|[TH]M\d+ ?[A-Z]?[\w-]*(?: [A-Z]\w+)?$)`)
	properName = input.Pattern(`^(?:\p{Lu}[\pL.'-]*(?: |$))+(?:\(|$)|^\p{Lu}\pL+,`)
)

// called is a landmark's name as a sentence has it: "the north ladder to 2F", but "Giovanni".
func called(l pokemon.Landmark) string {
	name := lesserPart().ReplaceAllString(l.Name, "")
	if ownArticle().MatchString(name) || l.Kind == pokemon.Person && properName().MatchString(name) {
		return name
	}
	return "the " + name
}

// wordSpot names a start or a goal in the first line of a reply: briefly, and by its landmark where it has one. The only
// way to somewhere outside is known by that. Any other loses where it leads, since "from the stairs to 2F to Pryce" misleads.
func wordSpot(place *pokemon.Place, floor *pokemon.Floor, at pokemon.Cell) string {
	level := floorName(place, floor)
	l, ok := landmarkAt(floor, at)
	if !ok {
		if l, ok = landmarkBeside(floor, at); !ok {
			return at.String() + inBrackets(level)
		}
	}
	name, beyond, _ := strings.Cut(called(l), " to ")
	if !l.IsWay() {
		name = called(l)
	} else if place != nil && l.LeadsTo == nil && beyond >= "A" && beyond < "a" && countWaysTo(place, beyond) == 1 {
		return beyond
	}
	if l.Kind != pokemon.Pad {
		name = asideInName().ReplaceAllString(name, "")
	}
	if name = plainWay().ReplaceAllString(name, "the entrance"); hasWords(level, strings.TrimPrefix(name, "the ")) {
		return name
	}
	return name + inBrackets(level)
}

var (
	asideInName = input.Pattern(`(?:,| \().*`)
	plainWay    = input.Pattern(`^the way(?: back| out)?$`)
)

func countWaysTo(place *pokemon.Place, beyond string) (count int) {
	for _, floor := range place.Floors {
		count += len(slices.DeleteFunc(landmarksOf(floor), func(l pokemon.Landmark) bool { return !strings.HasSuffix(l.Name, " to "+beyond) }))
	}
	return count
}

// compass names the direction from one cell to another, or is "" if they are the same.
func compass(from, to pokemon.Cell) string {
	down, right := to.Row-from.Row, to.Column-from.Column
	side := func(along, across int, before, after string) string {
		switch {
		case 2*max(along, -along) <= max(across, -across):
			return ""
		case along < 0:
			return before
		}
		return after
	}
	return strings.Join(nonEmpty(side(down, right, "north", "south"), side(right, down, "west", "east")), "-")
}

// A skill is a field move or the bike.
type skill struct {
	name, label string
	mark        string // beside the arrow that uses it
	letters     string // of the cells that call for it
}

var skills = []skill{
	{pokemon.Strength, "Strength", "", "P"},
	{pokemon.Surf, "Surf", "Surf", "W"},
	{pokemon.Cut, "Cut", "Cut", "C"},
	{pokemon.RockSmash, "Rock Smash", "Smash", "B"},
	{pokemon.ClimbFalls, "Waterfall", "Waterfall", "Y"},
	{pokemon.CrossWhirls, "Whirlpool", "Whirlpool", "@"},
	{pokemon.MachBike, "the Mach Bike", "", "X"},
}

func (k skill) isUsedBy(s pokemon.Step) bool {
	return slices.Contains(s.Skills, k.name) || k.name == pokemon.MachBike && s.Stopped || k.name == pokemon.Surf && s.Before.IsWater(s.Before.At())
}

func (k skill) isOfUseIn(place *pokemon.Place) bool {
	return slices.ContainsFunc(place.Floors, func(f *pokemon.Floor) bool {
		return strings.Contains(strings.Join(f.Grid, ""), k.letters) || k.name == pokemon.Surf && f.Currents
	})
}

var destination = input.Pattern(`(?:^| )to ([^,]+)`)

// wordGoal names a goal as its journey does, which is how players ask for it, or else by its landmark.
// A goal that is more than a spot is the whole name, unless that has a start in it.
func wordGoal(place *pokemon.Place, journey string, to spot, want pokemon.Facts) (words string, isTask bool) {
	if len(want) > 0 && journey != text.Capitalised(journey) && !strings.Contains(journey, "from ") {
		return journey, true
	} else if match := destination().FindStringSubmatch(journey); match != nil && !strings.Contains(journey, "you to ") {
		return match[1], false
	}
	return wordSpot(place, place.Floor(to.Floor), to.At), false
}
