package pokemon

import (
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/sentence"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// A sighting is a floor that a picture may show, and where the player stands if it shows that.
type sighting struct {
	floor *pokemon.Floor
	at    *pokemon.Cell
}

func (s sighting) String() string {
	if s.at == nil {
		return s.floor.ID
	}
	return s.floor.ID + "@" + s.at.String()
}

func (s sighting) cell() string {
	_, label, _ := strings.Cut(s.String(), "@")
	return label
}

// seen returns the request for a picture that may show any of some sightings, or none, and the words that came with it.
func seen(words string, sightings ...sighting) games.Query {
	wish, _ := sentence.Read(words)
	r := request{wish: wish, version: wish.Versions.String(), seen: sightings}
	if len(sightings) == 0 && wish.Places == nil {
		r = request{version: r.version, because: seenNothing}
	}
	return r.query()
}

func readSightings(typed string) (sightings []sighting, err error) {
	const maxSightings = 8
	for word := range strings.FieldsSeq(typed) {
		id, label, placed := strings.Cut(word, "@")
		s := sighting{floor: pokemon.FindFloor(id)}
		if at, ok := pokemon.ParseCell(label); ok {
			s.at = &at
		}
		if s.floor == nil || placed && s.at == nil || len(sightings) == maxSightings {
			return nil, solvers.Invalid("seen has %s, but must be at most %d floors, each perhaps with a cell after an @", solvers.Quote(word), maxSightings)
		}
		sightings = append(sightings, s)
	}
	return sightings, nil
}

// resolveSightings takes the one sighting that suits the request's words, or asks which.
func resolveSightings(r request) (puzzle, *games.Question, error) {
	sightings := r.seen
	narrow := func(keep func(sighting) bool) bool {
		kept := slices.DeleteFunc(slices.Clone(sightings), func(s sighting) bool { return !keep(s) })
		if len(kept) > 0 {
			sightings = kept
		}
		return len(kept) > 0
	}
	named := r.versions()
	agrees := len(named) == 0 || narrow(func(s sighting) bool { return s.floor.Versions.Meets(named) })
	narrow(func(s sighting) bool { return r.wish.Names(pokemon.PlacesWith(s.floor.ID)[0].Name) })
	if agrees && len(sightings) == 1 {
		return resolveSighting(r, sightings[0])
	}

	title := ""
	q := games.View{Description: games.Description{Headline: "Which of these is it?", Figures: "Your picture fits each of them."}}
	if !agrees {
		q.Description = games.Description{
			Headline: "Your picture does not look like " + strings.Join(named, " or "),
			Figures:  "It fits what is below. A route for one version may not work in another.",
		}
	}
	// A phone cuts a long label, so it holds only what differs.
	differ := func(part func(sighting) string) bool {
		return !agrees || slices.ContainsFunc(sightings, func(s sighting) bool { return part(s) != part(sightings[0]) })
	}
	placesDiffer, cellsDiffer := differ(func(s sighting) string { return s.floor.Place }), differ(sighting.cell)
	if !placesDiffer {
		title, q.Figures = sightings[0].floor.Place, "Your picture shows "+sightings[0].floor.Place+", and fits each of them."
	}
	var labels []string
	for i, s := range sightings {
		label := s.floor.Versions.String()
		if placesDiffer {
			label = s.floor.Title()
		}
		if cellsDiffer && s.at != nil {
			label += ", at " + s.cell()
		}
		chosen := r
		chosen.seen = []sighting{s}
		if !agrees {
			chosen.version = ""
		}
		labels, q.Links.Buttons = append(labels, label), append(q.Links.Buttons, chosen.link(fmt.Sprint("seen-", i), label))
	}
	q.Links.Buttons = append(q.Links.Buttons, request{version: r.version}.link("area", "None of these"))
	return nil, r.question(title, q, strings.Join(labels, "; ")+"."), nil
}

func resolveSighting(r request, s sighting) (puzzle, *games.Question, error) {
	g := guideOn(r, s.floor).because(seenHere)
	if m := r.wish.In(s.floor.Versions).Resolve(); r.wish.SaysGoal() && m.To != nil && m.Place.ID == g.Place {
		g = g.aimingAt(spot(*m.To))
	}
	if g.Floor = s.floor.ID; s.at == nil || !s.floor.CanStand(*s.at) {
		return g.because(seenFloor).asking(askSpot).resolve()
	}
	return g.standingAt(spot{s.floor.ID, *s.at}).resolve()
}
