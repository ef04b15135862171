package pokemon

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"hintline/games"
	"hintline/games/internal/input"
	"hintline/games/internal/sentence"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// matchesSentence reports whether a sentence is about the games. Words among
// figures, or on several lines, are more likely the title of a puzzle with a mistake in it.
func matchesSentence(words string) bool {
	const maxNumbers = 4
	if len(strings.FieldsFunc(words, func(r rune) bool { return !unicode.IsDigit(r) })) > maxNumbers {
		return false
	}
	wish, isOurs := sentence.Read(words)
	return isOurs && (wish.Places != nil || wish.Hints != nil || wish.Braille != "" || !strings.Contains(strings.TrimSpace(words), "\n"))
}

func wishSetting(wish *sentence.Wish) setting {
	const longest = 16 << 10
	return setting{wishKey, strings.TrimPrefix(asJSON(wish), "{}"), func(value string) error {
		if len(value) > longest || json.Unmarshal([]byte(value), wish) != nil {
			return solvers.Invalid("wish is for what a button remembers, and this is damaged; name a place instead")
		}
		return nil
	}}
}

// wishing returns the request for another wish, with the same options.
func (r request) wishing(wish sentence.Wish) request {
	return request{wish: wish, trip: r.trip, from: r.from, to: r.to, given: r.given, back: r.back}
}

// resolveWish leads from what a player's words said to a route, a hint or a question.
func resolveWish(r request) (puzzle, *games.Question, error) {
	if named := r.versions(); named != nil {
		r.wish, r.version = r.wish.In(named), ""
	}
	m := r.wish.Resolve()
	if m.Reply == sentence.GiveRoute || m.Reply == sentence.AskWay && m.Place != nil && (r.hasWay() || r.given != "") {
		return r.resolveRoute(m)
	}
	if m.Reply == sentence.AskWay && m.Hints == nil && m.From == nil && r.wish.Floor != "" && m.Floor != "" && !r.wish.Unclear {
		return guideFor(m).lost(m).resolve()
	}
	return nil, r.wishQuestion(m), nil
}

// resolveRoute lays the request's options over the way that its words asked for.
func (r request) resolveRoute(m sentence.Meaning) (puzzle, *games.Question, error) {
	place := m.Place
	if r.trip != "" && len(matching(place.Journeys, journeyName, r.trip)) == 0 {
		for _, floor := range place.Floors {
			if len(matching(floor.Trips, tripName, r.trip)) > 0 && (m.Floor == "" || m.Floor == floor.ID) {
				r.place = floor.ID
				return resolveFloor(r, pokemon.FindFloor(floor.ID))
			}
		}
	}
	g := guideFor(m)
	if r.wish.IsFresh && m.Journeys[0].Name == place.Journeys[0].Name && !r.wish.SaysStart() {
		g.Unsure = nil
	}
	if r.level = m.Floor; m.From == nil && r.trip+r.from == "" {
		g = g.lost(m)
	}
	g, err := g.withOptions(place, r)
	if err != nil {
		return nil, nil, err
	}
	return g.resolve()
}

// guideFor sets out on the likeliest way that some words mean.
func guideFor(m sentence.Meaning) guide {
	g := newGuide(m.Place, m.Journeys[0])
	if g.To != spot(*m.To) {
		g = newGuide(m.Place, m.Place.Journeys[0]).aimingAt(spot(*m.To))
	}
	if m.From != nil && g.From != spot(*m.From) {
		g = g.strayedTo(m.Place, spot(*m.From))
	}
	return g
}

// aimingAsMeant takes the goal that some words mean, as a journey's if the likeliest ends there.
func (g guide) aimingAsMeant(m sentence.Meaning) guide {
	if m.Journeys[0].To == *m.To {
		return g.aimingAs(m.Journeys[0])
	}
	return g.aimingAt(spot(*m.To))
}

// lost asks where the player is, on any floor that their words named.
func (g guide) lost(m sentence.Meaning) guide {
	g = g.strayed(m.Place).asking(askSpot)
	g.From, g.Layout, g.Floor = spot{}, nil, m.Floor
	return g
}

func (g guide) understood(place *pokemon.Place) games.Understanding {
	u := games.Understanding{Place: place.Name, Version: place.Versions.String()}
	if g.From != (spot{}) {
		u.From = g.From.String()
	}
	if g.To != (spot{}) {
		u.To = g.To.String()
	}
	return u
}

// hearWish lets typed words go on from a wish, unless they choose one of the links.
func (r request) hearWish(links games.Links, known sentence.Wish) func(string) (games.Query, bool) {
	return func(words string) (games.Query, bool) {
		next, isHeard := known.Continue(words)
		if _, chooses := games.ChooseByWords(links.All(), words); chooses && next.Versions.String() == known.Versions.String() && slices.Equal(next.Goals, known.Goals) {
			return games.Query{}, false
		}
		return r.wishing(next).query(), isHeard
	}
}

var saysLost = input.Matcher(`(?i)^(?:i\W?m |i am |i got )?(?:\w+ )?(?:lost|stuck)(?: again| now)?\W*$`)

// listening lets a further sentence change the guide that some links lead on from.
func (g guide) listening(place *pokemon.Place, links games.Links) games.Links {
	plain := links
	links.Hear = func(words string) (games.Query, bool) {
		if plain.Hear != nil {
			if query, isHeard := plain.Hear(words); isHeard {
				return query, true
			}
		}
		if elsewhere, isOffered := plain.Find("elsewhere"); isOffered && saysLost(words) {
			query, err := elsewhere.Follow(nil)
			return query, err == nil
		}
		wish, isHeard := sentence.Within(place.PlaceEntry).Continue(words)
		// A goal is surer than a label that only mentions it, but not than one of the spots that were asked about.
		if link, chooses := games.ChooseByWords(plain.All(), words); !isHeard || chooses && (wish.Goals == nil || strings.HasPrefix(link.Key, "at-")) {
			return games.Query{}, false
		}
		m := wish.Resolve()
		if m.Place != place || m.Hints != nil {
			return request{wish: wish, back: g.historyText()}.query(), true
		}
		next, isChanged := g.told(wish, m)
		// "Done" says that the player is under way, but only as far as the route led.
		return next.query(), isChanged && (wish.SaysGoal() || wish.SaysStart() || len(strings.Fields(words)) > 2)
	}
	return links
}

// told changes the goal or the start to what a sentence says. Where that is not settled, it asks.
func (g guide) told(wish sentence.Wish, m sentence.Meaning) (guide, bool) {
	if wish.SaysGoal() {
		g = g.aimingAsMeant(m)
	}
	switch {
	case wish.SaysStart() && m.From != nil && (wish.Start != "" || wish.FromCell != "") && !wish.Unclear:
		return g.strayedTo(m.Place, spot(*m.From)), true
	case wish.SaysStart(), wish.Underway:
		return g.lost(m), true
	case wish.SaysGoal() && (wish.Unclear || !m.IsGoalSettled || wish.Goals == nil && wish.Back):
		return g.asking(askGoal), true
	}
	return g, wish.SaysGoal()
}

// historyText is the value of the setting that lets a wish's question lead back to the guide.
func (g guide) historyText() string {
	if len(g.history) == 0 {
		return ""
	}
	return asJSON(g.history)
}

// related leads from one of the ice maze's rinks to its whole place, and to other versions'.
func related(title string) []games.Link {
	wish, _ := sentence.Read(title)
	if len(wish.Places) != 1 {
		return nil
	}
	name := wish.Places[0].Name
	links := []games.Link{request{wish: sentence.At(name, wish.Versions)}.link("whole-floor", "Whole place")}
	if slices.ContainsFunc(pokemon.Places(), func(p pokemon.PlaceEntry) bool { return p.Name == name && !p.Versions.Meets(wish.Versions) }) {
		links = append(links, request{wish: sentence.At(name, nil)}.link("version", "Another version"))
	}
	return links
}
