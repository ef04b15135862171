package sentence

import (
	_ "embed"
	"slices"
	"strings"

	"hintline/games/internal/input"
	"hintline/solvers/pokemon"
)

// The names of places and versions are from kwsch/PKHeX's location lists and PokeAPI, and leaders' names from
// PokéRogue's translations. Nicknames, badge numbers, hacks and words.txt are model-written. Each hint names
// the scripts of the pret projects' decompilations that it was read from.
var (
	//go:embed data/names.json
	namesFile []byte
	//go:embed data/hints.json
	hintsFile []byte
	//go:embed data/words.txt
	wordsFile string
)

// A Hint is the answer to something that stops players and is no route.
type Hint struct {
	ID       string
	Place    string           // empty if it belongs to none
	Versions pokemon.Versions `json:"games"`
	Title    string
	About    []string // words that ask for it
	Nudge    string
	Answer   string
}

type nameList struct {
	Versions []struct {
		Name  string
		Short []string
		Names map[string]string // by language
	}
	Places []struct {
		Place string
		Games pokemon.Versions
		Gym   int // its badge's number
		Also  []string
		Names map[string][]string // by language; for a gym, its town and its leader
	}
	Hacks []string
}

var (
	names = input.EmbeddedJSON[nameList](namesFile)
	hints = input.EmbeddedJSON[[]*Hint](hintsFile)
)

// AllVersions returns every version that can be named, in the order of release.
func AllVersions() (all pokemon.Versions) {
	for _, version := range names().Versions {
		all = append(all, version.Name)
	}
	return all
}

// versionsWith returns the versions that have a place of that name, whether or not the atlas does.
func versionsWith(name string) (versions pokemon.Versions) {
	for _, entry := range names().Places {
		if entry.Place == name {
			versions = append(versions, entry.Games...)
		}
	}
	return AllVersions().And(versions)
}

// HintsAt returns the hints of the place with that name, in any of some versions.
func HintsAt(name string, versions pokemon.Versions) []*Hint {
	return filter(hints(), func(h *Hint) bool { return h.Place == name && h.Versions.Meets(versions) })
}

// Served returns the names of the places that have a route or a hint in any of some versions, in alphabetical order.
func Served(versions pokemon.Versions) (served []string) {
	for _, place := range pokemon.Places() {
		if place.Versions.Meets(versions) {
			served = appendNew(served, place.Name)
		}
	}
	for _, hint := range hints() {
		if hint.Place != "" && hint.Versions.Meets(versions) {
			served = appendNew(served, hint.Place)
		}
	}
	slices.Sort(served)
	return served
}

// editions returns the atlas's places with that name, in any of some versions.
func editions(name string, versions pokemon.Versions) []pokemon.PlaceEntry {
	return filter(pokemon.Places(), func(p pokemon.PlaceEntry) bool { return p.Name == name && p.Versions.Meets(versions) })
}

// A section is a list of words.txt. Its heading is its kind, and then any argument.
type section struct {
	heading string
	phrases []string
}

func readSections(file string) (sections []section) {
	for line := range strings.Lines(file) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			sections = append(sections, section{heading: strings.Trim(line, "[]")})
		default:
			last := &sections[len(sections)-1]
			last.phrases = append(last.phrases, strings.Split(line, ", ")...)
		}
	}
	return sections
}

func filter[S ~[]E, E any](all S, keep func(E) bool) (kept S) {
	for _, element := range all {
		if keep(element) {
			kept = append(kept, element)
		}
	}
	return kept
}

func appendNew[S ~[]E, E comparable](list S, elements ...E) S {
	for _, element := range elements {
		if !slices.Contains(list, element) {
			list = append(list, element)
		}
	}
	return list
}
