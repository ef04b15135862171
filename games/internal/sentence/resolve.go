package sentence

import (
	"slices"
	"strings"

	"hintline/solvers/pokemon"
)

// A Reply is what a wish calls for.
type Reply int

// The replies.
const (
	GiveRoute Reply = iota
	GiveHint
	AskPlace   // which of the Choices, or with none, where the player is stuck
	AskVersion // the Choices group the versions that have the same answer
	AskPart
	AskHack // whether the game is the original
	AskWay  // which of the Journeys or Hints is wanted, or where the player is
	SayLacking
	SayUnknown
)

// A Meaning is a wish as the atlas and the hints meet it. What is unknown is left empty.
type Meaning struct {
	Reply    Reply
	Name     string           // the place's
	Versions pokemon.Versions // those that the words and the place leave possible
	Choices  []Choice
	Hints    []*Hint // those asked for

	Place    *pokemon.Place
	Journeys []pokemon.Journey // all the place's, the likeliest first
	Floor    string            // the ID of the one that the player is on
	From, To *pokemon.Spot

	IsGoalSettled bool
	IsAbsent      bool // the versions have no such place
	IsTypable     bool // a floor that the player types could serve
}

// A Choice is one answer to a question, and the wish with that answer.
type Choice struct {
	Label string // empty for the versions that have neither a route nor a hint
	Wish  Wish
}

// within returns the versions in which the place is meant, among any that were named.
func (m Mention) within(named pokemon.Versions) pokemon.Versions {
	versions := versionsWith(m.Name).And(m.Versions)
	if named != nil {
		return versions.And(named)
	}
	return versions
}

// Resolve says what to reply.
func (w Wish) Resolve() Meaning {
	m := Meaning{Versions: AllVersions().And(w.Versions)}
	w.Places = filter(w.Places, func(p Mention) bool { return len(versionsWith(p.Name)) > 0 })
	places := filter(w.Places, func(p Mention) bool { return len(p.within(w.Versions)) > 0 })
	if places == nil {
		places, m.IsAbsent = w.Places[:min(len(w.Places), 1)], w.Places != nil
	}
	if len(places) == 1 || len(places) > 1 && places[0].Likelier {
		m.Name = places[0].Name
	}
	w.Places = places
	m.IsTypable = w.Typable || theLexicon().entries[theLexicon().key(m.Name)].is(typable)
	switch {
	case w.Advice, w.Foreign:
		return Meaning{Reply: SayUnknown, Versions: m.Versions}
	case w.Hack:
		return m.as(SayLacking)
	case len(places) == 0 && w.Hints == nil:
		return w.resolveNowhere(m)
	}

	groups := w.groupVersions()
	switch {
	case len(groups) == 0, len(groups) == 1 && groups[0].Label == "":
		return m.as(SayLacking)
	case len(places) > 1 && (len(groups) == 1 || len(places) <= fewPlaces && places[0].Versions.Meets(places[1].Versions)):
		for _, place := range places {
			chosen := w
			chosen.Places, chosen.Unclear = []Mention{place}, w.Unclear && w.Goals != nil
			m.Choices = append(m.Choices, Choice{place.Name, chosen})
		}
		return m.as(AskPlace)
	case len(groups) > 1:
		m.Choices = groups
		return m.as(AskVersion)
	}
	m.Versions = groups[0].Wish.Versions
	return w.resolveIn(m)
}

const fewPlaces = 4

func (m Meaning) as(reply Reply) Meaning {
	m.Reply = reply
	return m
}

func (w Wish) resolveNowhere(m Meaning) Meaning {
	switch {
	case w.Braille != "":
		return m.as(SayUnknown)
	case w.Versions != nil && Served(w.Versions) == nil:
		return m.as(SayLacking)
	case w.Unclear || w.Underway || w.MaybeHack:
		return m.as(SayUnknown)
	}
	return m.as(AskPlace)
}

// hintsIn returns the hints that the wish asks for in some versions. A place with
// no route has those that are its way through, without their being asked for.
func (w Wish) hintsIn(name string, versions pokemon.Versions) []*Hint {
	asked := filter(hints(), func(h *Hint) bool {
		return slices.Contains(w.Hints, h.ID) && h.Versions.Meets(versions) && (h.Place == name || h.Place == "")
	})
	if asked != nil || name == "" || editions(name, versions) != nil {
		return asked
	}
	return filter(HintsAt(name, versions), func(h *Hint) bool {
		return !slices.ContainsFunc(theLexicon().asides, func(end string) bool { return strings.HasSuffix(h.ID, "-"+end) })
	})
}

// answersIn returns the IDs of what would answer the wish in one version, and whether the wish can be meant in it.
func (w Wish) answersIn(version string) (ids string, isPossible bool) {
	one := pokemon.Versions{version}
	places := w.Places
	if len(places) == 0 {
		places = []Mention{{Versions: one}}
	}
	for _, place := range filter(places, func(p Mention) bool { return p.Versions.Meets(one) }) {
		isPossible = true
		hints := w.hintsIn(place.Name, one)
		for _, hint := range hints {
			ids += " " + hint.ID
		}
		for _, edition := range editions(place.Name, one) {
			if hints == nil || w.Unclear || w.Underway {
				ids += " " + edition.ID
			}
		}
	}
	return ids, isPossible && (w.Versions == nil || w.Versions.Meets(one))
}

// groupVersions groups the possible versions by what would answer the wish. Those with nothing come last.
func (w Wish) groupVersions() (groups []Choice) {
	var answers []string
	versions := map[string]pokemon.Versions{}
	for _, version := range AllVersions() {
		if ids, isPossible := w.answersIn(version); isPossible {
			answers, versions[ids] = appendNew(answers, ids), append(versions[ids], version)
		}
	}
	for _, ids := range filter(answers, func(ids string) bool { return ids != "" }) {
		w.Versions = versions[ids]
		groups = append(groups, Choice{strings.Join(w.Versions, " / "), w})
	}
	if w.Versions = versions[""]; w.Versions != nil {
		groups = append(groups, Choice{"", w})
	}
	return groups
}

// resolveIn resolves a wish whose place and version are settled.
func (w Wish) resolveIn(m Meaning) Meaning {
	m.Hints = w.hintsIn(m.Name, m.Versions)
	entries := filter(editions(m.Name, m.Versions), func(e pokemon.PlaceEntry) bool { return w.Part == "" || partOf(e) == w.Part })
	isSure := !w.Unclear && !w.Underway
	if len(entries) > 0 && partOf(entries[0]) != partOf(entries[len(entries)-1]) {
		for _, entry := range entries {
			w.Part = partOf(entry)
			m.Choices = append(m.Choices, Choice{entry.Part, w})
		}
		return m.as(AskPart)
	} else if len(entries) > 0 {
		m.Place = pokemon.FindPlace(entries[0].ID)
		isSure = w.chooseWay(&m) && isSure
	}
	switch {
	case m.Place == nil && m.Hints == nil:
		return m.as(SayLacking)
	case w.MaybeHack:
		return m.as(AskHack)
	case len(m.Hints) == 1 && !w.Unclear && (m.Place == nil || w.Floor == ""):
		return m.as(GiveHint)
	case m.Hints == nil && isSure:
		return m.as(GiveRoute)
	}
	return m.as(AskWay)
}
