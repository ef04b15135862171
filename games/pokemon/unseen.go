package pokemon

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/internal/grid"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// askBeforeSearch asks about a room of which a screenshot shows too little. It is a question
// of its own, since the command line must not print a route from a guess either.
func (j *journey) askBeforeSearch() *games.Question {
	view, _ := j.doubt(answer{}, plan{})
	q := &games.Question{
		State: j.String(), Title: titleOf(j.place.PlaceEntry), View: view,
		Draw:    func(string) (games.Picture, error) { return j.drawSeen(nil) },
		Refusal: "The picture does not show all that may have moved or cracked on this floor. ",
	}
	if j.guide.Layout == nil {
		q.Refusal += "If nothing has, give --from " + j.guide.From.At.String()
	} else {
		q.Refusal += "Leave it and come back, or send one that shows more"
	}
	return q
}

// lacksBoulder reports whether one has left its place in a screenshot, and is nowhere in view.
func (j *journey) lacksBoulder() bool {
	return j.guide.Seen != nil && len(j.opening.State().Layout.Boulders) < len(j.floor().Under(j.guide.Facts).CellsWith(pokemon.Boulder))
}

// askUnseen asks about the boulders or the thin ice that a screenshot does not show.
func (j *journey) askUnseen(next guide) (view games.View) {
	lost, followed, seen := next, next, *next.Seen
	seen.Followed = true
	lost.Room, followed.Room, followed.Seen = roomUnknown, roomUnknown, &seen
	// Darkness or a text box may hide cells inside the dashes, so no question is put in terms of them.
	view.Headline, view.Figures = "Have you pushed any boulders that your picture does not show?", "What I could not see, I drew as it is first found."
	view.Links.Buttons = []games.Link{
		primary(j.withRoomKnown(next).link("untouched", "No")), followed.link("followed", "Yes, by your arrows"), lost.link("disturbed", "Yes, my own way"),
	}
	boulders := j.opening.State().Layout.Boulders
	switch {
	case len(j.floor().CellsWith(pokemon.ThinIce)) > 0:
		view.Headline = "Have you cracked any ice that I have drawn whole?"
	case slices.ContainsFunc(seen.unseen(boulders), func(c pokemon.Cell) bool { return slices.Contains(switchesOf(j.floor()), c) }):
		view.Headline, view.Figures = "Are the boulders as I have drawn them?", "I could not see them all, and guessed that the missing ones are on switches."
		view.Links.Buttons = []games.Link{
			primary(j.withRoomKnown(next).knowingSwitches(j.floor(), boulders).link("untouched", "Yes")),
			followed.link("followed", "No, I followed your arrows"), lost.link("disturbed", "No"),
		}
	case j.lacksBoulder():
		view.Headline, view.Figures = "Have you followed my arrows so far?", "A boulder has left its place, and I cannot see where it is."
		view.Links.Buttons = []games.Link{followed.link("followed", "Yes"), lost.link("disturbed", "No, my own way")}
	}
	view.Links.Buttons = append(view.Links.Buttons, j.mendLinks(next)...)
	return view
}

// findOnRoute returns the state in which our route from the usual start passes the screenshot's
// spot with the same things in view, if there is just one.
func (j *journey) findOnRoute(ctx context.Context) (*pokemon.State, error) {
	g := j.guide
	if g.Seen == nil {
		return nil, nil
	}
	usual := j.place.Journeys[max(slices.IndexFunc(j.place.Journeys, func(known pokemon.Journey) bool { return known.Name == g.Journey }), 0)]
	p, err := j.place.Puzzle(usual.Start(), usual.Goal())
	if err != nil {
		return nil, err
	}
	route, err := pokemon.Solve(ctx, p)
	var found *pokemon.State
	for _, step := range replay(p.Start(), route.Moves) {
		if spot(step.After.Spot()) != g.From || !j.looksLike(step.After) {
			continue
		}
		state := step.After.State()
		if found == nil {
			found = &state
		} else if !reflect.DeepEqual(*found, state) {
			return nil, err
		}
	}
	return found, err
}

// looksLike reports whether a position has the boulders and cracks that were seen, and the facts that are known.
func (j *journey) looksLike(at pokemon.Position) bool {
	g := j.guide
	for c := range g.Seen.Screen.Cells() {
		if letter := at.Letter(c); g.Seen.shows(c) &&
			((letter == pokemon.Boulder) != slices.Contains(g.Seen.Boulders, c) || (letter == pokemon.Cracked) != slices.Contains(g.Seen.Cracked, c)) {
			return false
		}
	}
	return !slices.ContainsFunc(j.place.Facts, func(f pokemon.Fact) bool {
		return !slices.Contains(g.Unsure, f.Name) && at.Facts()[f.Name] != g.Facts[f.Name]
	})
}

// askOnRoute shows the state that our own arrows lead to, since the player may have had others.
func (j *journey) askOnRoute(next guide, state pokemon.State) (view games.View) {
	followed := next
	followed.Seen, followed.Room, followed.Because = j.wholeGlimpse(state.Layout), roomKnown, seenChanged
	for _, fact := range j.place.Facts {
		followed.Facts = followed.Facts.With(pokemon.Facts{fact.Name: state.Facts[fact.Name]})
	}
	next.Seen = nil
	view.Headline, view.Figures = "Is this how you have left the floor?", "My arrows from the entrance lead to this. If not, I will show you how to reset the room."
	view.Links.Buttons = []games.Link{primary(followed.link("on-route", "Yes")), next.link("disturbed", "No, or I can't tell")}
	return view
}

// wholeGlimpse holds a layout that the player has vouched for, which then outlasts any change of facts.
func (j *journey) wholeGlimpse(layout *pokemon.Layout) *glimpse {
	return &glimpse{From: j.guide.From, Screen: wholeFloor(j.floor()), Boulders: layout.Boulders, Cracked: layout.Cracked, Cleared: layout.Removed}
}

// mendLinks holds the link that lets a player list the floor's boulders or its cracked ice, if it has either.
func (j *journey) mendLinks(next guide) []games.Link {
	if !j.has("PTc") && j.guide.Seen == nil || j.has("KZOo") {
		return nil
	}
	told := j.wholeGlimpse(j.opening.State().Layout)
	cells, field := &told.Boulders, games.Field{Name: "cells", Label: "Every boulder on this floor"}
	if len(j.floor().CellsWith(pokemon.ThinIce)) > 0 {
		cells, field.Label = &told.Cracked, "All the cracked ice on this floor"
	}
	field.Value, field.Description, field.Multiline = spaced(*cells), "Their cells, as the picture labels them: C7 D2", true
	follow := func(entered games.Options) (games.Query, error) {
		*cells = nil
		for label := range strings.FieldsSeq(strings.ReplaceAll(entered[field.Name], ",", " ")) {
			c, isCell := pokemon.ParseCell(label)
			if !isCell || slices.Contains(*cells, c) {
				return games.Query{}, solvers.Invalid("%s is no cell, or is there twice; give cells such as C7 D2", solvers.Quote(label))
			}
			*cells = append(*cells, c)
		}
		floor, mended := j.floor().Under(next.Facts), next
		if most := len(floor.CellsWith(pokemon.Boulder)) + len(boulderFacts(j.floor())); len(told.Boulders) > most {
			return games.Query{}, solvers.Invalid("this floor has at most %d boulders", most)
		}
		for _, fact := range j.place.Facts {
			if j.isToldByRoom(fact) {
				mended = mended.knowing(fact.Name, 0)
			}
		}
		mended = mended.knowingSwitches(floor, told.Boulders)
		mended.Seen, mended.Room, mended.Route = told, roomKnown, ""
		_, err := j.opening.Puzzle().At(pokemon.State{Spot: pokemon.Spot(next.From), Facts: mended.Facts, Layout: told.layout(floor)})
		return mended.query(), err
	}
	return []games.Link{{Key: "mend", Label: "Correct the picture", Prompt: "Correct the picture", Fields: []games.Field{field}, Follow: follow}}
}

// drawSeen shows the floor as we suppose it, or in some state, with dashes round what the screenshot showed.
func (j *journey) drawSeen(state *pokemon.State) (games.Picture, error) {
	at := j.opening
	if state != nil {
		at, _ = at.Puzzle().At(*state) // it came from a route through the same place
	}
	view, whole := plan{}.views(stage{from: at})
	key := canvas.Key{grid.Player("").Key("you")}
	if j.guide.Seen != nil {
		key = append(key, grid.Mark(func(c *canvas.Canvas, centre canvas.Point, r float64) {
			c.Dashes(2, canvas.Yellow, centre.Add(-r, 0), centre.Add(r, 0))
		}).Key("your screen"))
	}
	m := sceneAt(at).newMap(view, whole, key)
	m.Title(at.Floor().Place, "")
	if j.guide.Seen != nil {
		drawDashes(m, j.guide.Seen.Screen.Grown(0, 0, view))
	}
	m.Put(grid.Player(""), at.At())
	return m.Picture("The floor, with the player at " + at.At().String() + ".")
}

func drawDashes(m grid.Map, screen grid.Box) {
	a, c := m.Centre(screen.First).Add(-m.Side/2, -m.Side/2), m.Centre(screen.Last).Add(m.Side/2, m.Side/2)
	corners := []canvas.Point{a, {X: c.X, Y: a.Y}, c, {X: a.X, Y: c.Y}, a}
	m.Line(4, canvas.Background, corners...)
	for i, corner := range corners[1:] {
		m.Dashes(2, canvas.Yellow, corners[i], corner)
	}
}
