package atlas

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hintline/solvers/pokemon"
)

// A Wish is what a player's own words ask for. Any part may be missing.
type Wish struct {
	Areas    []*Area // those that fit best
	Sure     bool    // the words name the areas, and not just their kind, such as "gym"
	Versions pokemon.Versions
	Level    string // a floor, such as "B1F" or "room 2"
	Landmark string // the name of an item or a person in the areas
	From, To string // labels of cells
	Pokemon  bool   // the words speak of the games, whatever else they say
}

// Understand reads a sentence such as "stuck in ice path on soul silver, pls help".
func Understand(typed string) Wish {
	s := readSentence(typed)
	w := Wish{Versions: s.versions(), Pokemon: s.says("pokemon") || s.says("pkmn") || s.says("ポケモン")}
	w.chooseAreas(s)
	if len(w.Areas) == 1 && w.Areas[0].Name == "Rocket Warehouse" { // where both are things to find
		w.Versions = without(w.Versions, "Sapphire", "Pearl")
	}
	w.Level, w.Landmark = s.level(), s.landmark(w.Areas, w.Versions)
	if len(w.Areas) == 1 && w.Areas[0].Name == "Ice Path" && w.Level+w.Landmark == "" && slices.ContainsFunc([]string{"boulder", "strength", "hole"}, s.says) {
		w.Level = "B1F"
	}
	w.findCells(typed)
	// Juan took over Wallace's gym in Emerald.
	if len(w.Versions) == 0 && s.says("juan") && slices.Contains(w.Areas, FindArea("Sootopolis Gym")) {
		w.Versions = pokemon.Versions{"Emerald"}
	}
	return w
}

func (w *Wish) chooseAreas(s sentence) {
	votes, most := map[*Area]int{}, 0
	for i, m := range s.found {
		if slices.ContainsFunc(s.found[:i], func(earlier match) bool { return earlier.phrase == m.phrase }) {
			continue
		}
		for area, weight := range m.votes {
			votes[area] += weight
			most = max(most, votes[area])
			w.Sure = w.Sure || weight >= hintVote
		}
	}
	w.Areas = slices.DeleteFunc(slices.Clone(knownAreas()), func(a *Area) bool { return most == 0 || votes[a] < most })
	if inVersions := slices.DeleteFunc(slices.Clone(w.Areas), func(a *Area) bool { return !a.Versions().Meets(w.Versions) }); len(inVersions) > 0 {
		w.Areas = inVersions
	}
}

var levelNames = [][2]string{
	{"1F", "first floor, 1st floor, ground floor"}, {"2F", "second floor, 2nd floor"}, {"3F", "third floor, 3rd floor"},
	{"room 1", "first room, 1st room"}, {"room 2", "second room, 2nd room"}, {"room 3", "third room, 3rd room"},
	{"Blackthorn side", "blackthorn side"},
}

// numberedLevels are the ways to write a level's number, surest first, each with the level's name.
var numberedLevels = []struct {
	written *regexp.Regexp
	name    string
}{
	{regexp.MustCompile(`\b(b?[1-9])f\b`), "%sF"},
	{regexp.MustCompile(`\b(?:b|basement (?:floor )?)([1-9])\b`), "B%sF"},
	{regexp.MustCompile(`\bfloor ([1-9])\b`), "%sF"},
	{regexp.MustCompile(`\broom ?([1-9])\b`), "room %s"},
}

func (s sentence) level() string {
	words := strings.Join(s.words, " ")
	for _, level := range numberedLevels {
		if found := level.written.FindStringSubmatch(words); found != nil {
			name := fmt.Sprintf(level.name, strings.ToUpper(found[1]))
			if name == "B2F" && s.says("blackthorn") {
				return "Blackthorn side"
			}
			return name
		}
	}
	for _, level := range levelNames {
		if slices.ContainsFunc(strings.Split(level[1], ", "), s.says) {
			return level[0]
		}
	}
	return ""
}

// landmark returns the item or person whose name the sentence says the most of.
func (s sentence) landmark(areas []*Area, versions pokemon.Versions) (name string) {
	most := 0
	for _, area := range areas {
		for _, floor := range area.Floors(versions) {
			for _, landmark := range floor.Landmarks {
				for _, part := range shortNames(landmark) {
					if len(part) > most && s.says(part) {
						name, most = landmark.Name, len(part)
					}
				}
			}
		}
	}
	return name
}

// shortNames are those by which an item or a person is asked for: "HM07 Waterfall" is also "HM07" and "Waterfall".
func shortNames(l pokemon.Landmark) []string {
	if l.Kind != pokemon.Item && l.Kind != pokemon.Person {
		return nil
	}
	names := []string{l.Name, strings.TrimPrefix(l.Name, "hidden ")}
	if number, move, ok := strings.Cut(l.Name, " "); ok && (strings.HasPrefix(number, "TM") || strings.HasPrefix(number, "HM")) {
		names = append(names, number, number[:2]+strings.TrimPrefix(number[2:], "0"), move)
	}
	for _, class := range []string{"Skier ", "Boarder ", "Ace Trainer ", "Cooltrainer "} {
		if name, ok := strings.CutPrefix(l.Name, class); ok {
			names = append(names, name)
		}
	}
	return names
}

// IsCalled reports whether some words are the landmark's name, or a short form of it.
func IsCalled(l pokemon.Landmark, words string) bool {
	return slices.ContainsFunc(append(shortNames(l), l.Name), func(name string) bool { return run(name) == run(words) })
}

// findCells takes a label after "from", "at" or "to". It leaves B1 to B5, which may be floors, and the likes of HM07.
func (w *Wish) findCells(typed string) {
	words := strings.FieldsFunc(strings.ToLower(typed), func(r rune) bool { return strings.ContainsRune(" \t\n,.:;!?", r) })
	for i := 1; i < len(words); i++ {
		cell, ok := pokemon.ParseCell(words[i])
		if !ok || cell.Column >= 3*26 || cell.Column == 1 && cell.Row < 5 {
			continue
		}
		switch words[i-1] {
		case "from", "at":
			w.From = cell.String()
		case "to":
			w.To = cell.String()
		}
	}
}

// FindLandmark returns the name of the item or person in some areas that a sentence asks for, if any.
func FindLandmark(typed string, areas []*Area) string {
	return readSentence(typed).landmark(areas, nil)
}
