package pokemon

import (
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/pokemon"
)

// paragraphs parts groups of lines by an empty one.
func paragraphs(groups ...[]string) string {
	var parts []string
	for _, lines := range groups {
		parts = append(parts, strings.Join(nonEmpty(lines...), "\n"))
	}
	return strings.Join(nonEmpty(parts...), "\n\n") + "\n"
}

func (j *journey) print(a answer) string {
	p, g := j.plan(a), j.guide
	top := []string{
		titleOf(j.place.PlaceEntry),
		fmt.Sprintf("From %s to %s.", labelSpot(j.place, g.From), labelSpot(j.place, g.To)),
		figures(true, a.Unproven, len(a.Job.Moves)+len(p.moves), fromHere(a.Job), ""),
		"Given: " + formatFacts(g.Facts) + ".",
		j.place.Note, p.padList(),
	}
	if g.Room == roomSupposed {
		top = slices.Insert(top, 3, "That holds only if nothing on this floor has been moved, turned or cracked.")
	}
	groups, n := [][]string{top}, newNarrator(p)
	for i, s := range p.stages {
		where := strings.Join(nonEmpty(floorName(j.place, s.from.Floor()), "from "+s.from.At().String()), ", ")
		caption := fmt.Sprintf("Stage %d of %d (%s): %s", i+1, len(p.stages), where, p.caption(i))
		caption = strings.NewReplacer("the star.", s.end().At().String()+".", "the yellow square", s.end().At().String()).Replace(caption)
		groups = append(groups, append([]string{caption, arrowLines(s.steps, true)}, n.needed(i)...))
	}
	return paragraphs(append(groups, []string{j.confirmation(a.Details.Reset != nil)})...)
}

// A leg is the part of a route from coming to a floor until leaving it, as --json gives it.
type leg struct {
	Floor string         `json:"floor"`
	From  pokemon.Cell   `json:"from"`
	To    pokemon.Cell   `json:"to"`
	Moves int            `json:"moves"`
	Route games.Solution `json:"route"`
	Way   string         `json:"way,omitempty"`
}

func (p plan) legs() []leg {
	legs := []leg{}
	if len(p.moves) == 0 {
		return legs
	}
	for _, s := range splitAfter(stageOf(replay(p.from, p.moves)), func(s pokemon.Step) bool { return s.Arrived }) {
		l := leg{Floor: s.from.Floor().ID, From: s.from.At(), To: s.end().At(), Moves: len(s.steps), Route: games.SolutionOf(movesIn(s.steps))}
		if way := s.last().Way; way != nil {
			l.Way = way.Name
		}
		legs = append(legs, l)
	}
	return legs
}

func movesMember(a answer) *int {
	if !a.Solved {
		return nil
	}
	return new(len(a.Job.Moves) + len(a.Best()))
}

func (j *journey) members(a answer) any {
	if !a.Solved {
		a.Details.Reset = nil
	}
	g, p := j.guide, j.plan(a)
	return struct {
		Moves *int          `json:"moves"`
		From  spot          `json:"from"`
		Place string        `json:"place"`
		To    spot          `json:"to"`
		Trip  string        `json:"trip,omitempty"`
		Given pokemon.Facts `json:"given"`
		Legs  []leg         `json:"legs"`
	}{movesMember(a), spot(p.from.Spot()), g.Place, g.To, g.Journey, p.from.Facts(), p.legs()}
}

func (t *trip) members(a answer) any {
	members := struct {
		Moves *int          `json:"moves"`
		From  pokemon.Cell  `json:"from"`
		Place string        `json:"place,omitempty"`
		To    *pokemon.Cell `json:"to,omitempty"`
		Trip  string        `json:"trip,omitempty"`
		Legs  []leg         `json:"legs,omitempty"`
	}{Moves: movesMember(a), From: t.opening.At(), Place: t.shown.ID, To: t.goal().To, Trip: t.request.trip}
	// A few trips are also the journeys of a place with the same ID.
	if place := pokemon.FindPlace(t.shown.ID); place != nil && slices.ContainsFunc(place.Journeys, func(j pokemon.Journey) bool { return j.Name == t.request.trip }) {
		members.Legs = t.plan(a).legs()
	}
	return members
}

func (t *trip) print(a answer) string {
	p := t.plan(a)
	top := []string{t.title(), t.aim(), figures(true, a.Unproven, len(a.Job.Moves)+len(a.Best()), fromHere(a.Job), "")}
	groups, n := [][]string{append(top, t.advice(p)...)}, newNarrator(p)
	for i, s := range p.stages {
		lines := []string{p.printedCaption(i), arrowLines(s.steps, false)}
		if !t.isTyped() && len(t.shown.Trips) == 0 { // the floors with trips have their own notes on what is in the way
			lines = append([]string{lines[0], arrowLines(s.steps, true)}, without(n.needed(i), lastPress(s))...)
		}
		groups = append(groups, lines)
	}
	ending := append([]string{lastPress(p.stages[len(p.stages)-1])}, notes(a)...)
	if !t.isTyped() {
		ending = append(ending, t.confirmation())
	}
	return paragraphs(append(groups, ending)...)
}

func (p plan) printedCaption(index int) string {
	if len(p.stages) == 1 {
		return p.labelledCaption(index)
	}
	return fmt.Sprintf("Stage %d of %d. %s", index+1, len(p.stages), p.labelledCaption(index))
}

// aim says what the question was taken to be, by the labels of cells.
func (t *trip) aim() string {
	goal := t.goal()
	parts := []string{"From " + labelOf(t.shown, t.opening.At())}
	if goal.Fall {
		parts[0] += " to a fall at " + goal.To.String()
	} else if goal.To != nil {
		parts[0] += " to " + labelOf(t.shown, *goal.To)
	}
	list := func(task, many string, holes bool) {
		var labels []string
		for _, c := range goal.Boulders {
			if (t.shown.Letter(c) == pokemon.Hole) == holes {
				labels = append(labels, c.String())
			}
		}
		if len(labels) > 4 {
			labels = []string{many}
		}
		if len(labels) > 0 {
			parts = append(parts, task+text.Join(labels, "and"))
		}
	}
	list("with a boulder down ", "each hole", true)
	list("with a boulder on ", "each switch", false)
	if len(goal.Crack) > 0 {
		parts = append(parts, "cracking "+text.Count(len(goal.Crack), "cell")+" of thin ice")
	}
	return strings.Join(parts, ", ") + "."
}

// advice is all that a player must know before a trip, for where it comes in one piece.
func (t *trip) advice(p plan) []string {
	route := stage{steps: p.steps()}
	var advice []string
	tip := func(applies bool, cue string) {
		if applies {
			advice = append(advice, tipFor(cue, t.shown, t.shown.Note))
		}
	}
	tip(route.count(pushes) > 0, "push")
	tip(route.count(disturbs) > 0 && !t.isTyped(), "change")
	tip(true, "start")
	tip(true, "trainers")
	if t.opening.Letter(t.opening.At()) == pokemon.ThinIce {
		advice = append(advice, "The thin ice under you is taken to be whole.")
	}
	return nonEmpty(t.shown.Note, strings.Join(nonEmpty(advice...), " "))
}

// A listing is what a floor or a place offers, for the command line.
type listing struct {
	Landmarks []listedLandmark `json:"landmarks"`
	Place     string           `json:"place"`
	Trips     []string         `json:"trips"`
	Versions  []string         `json:"versions"`

	Journeys []string     `json:"journeys,omitempty"`
	Facts    []listedFact `json:"facts,omitempty"`
}

type listedLandmark struct {
	Name string `json:"name"`
	At   string `json:"at"`
}

type listedFact struct {
	Name   string   `json:"name"`
	Ask    string   `json:"ask"`
	Values []string `json:"values"`
}

// listingOf lists a floor, a place, or both where they have one ID. Either may be nil.
func listingOf(floor *pokemon.Floor, place *pokemon.Place) (l listing) {
	l.Trips = []string{}
	if floor != nil {
		l.Place, l.Versions = floor.ID, floor.Versions
		for _, trip := range floor.Trips {
			l.Trips = append(l.Trips, trip.Name)
		}
		for _, landmark := range floor.Landmarks {
			l.Landmarks = append(l.Landmarks, listedLandmark{landmark.Name, landmark.At.String()})
		}
	}
	if place == nil {
		return l
	}
	for _, journey := range place.Journeys {
		l.Journeys = append(l.Journeys, journey.Name)
	}
	for _, fact := range place.Facts {
		l.Facts = append(l.Facts, listedFact{fact.Name, fact.Ask, fact.Values})
	}
	if floor == nil {
		l.Place, l.Versions, l.Trips = place.ID, place.Versions, l.Journeys
		for _, f := range place.Floors {
			for _, landmark := range landmarksOf(f) {
				l.Landmarks = append(l.Landmarks, listedLandmark{landmark.Name, spot{f.ID, landmark.At}.String()})
			}
		}
	}
	return l
}

func (l listing) print(title, note string) string {
	section := func(heading string, lines []string) []string {
		if len(lines) == 0 {
			return nil
		}
		return []string{heading + ":\n  " + strings.Join(lines, "\n  ")}
	}
	var landmarks, facts []string
	for _, landmark := range l.Landmarks {
		landmarks = append(landmarks, fmt.Sprintf("%-4s  %s", landmark.At, landmark.Name))
	}
	for _, fact := range l.Facts {
		line := fact.Name + ": " + fact.Ask
		for value, answer := range fact.Values {
			line += fmt.Sprintf("  %d: %s", value, answer)
		}
		facts = append(facts, line)
	}
	if slices.Equal(l.Trips, l.Journeys) {
		l.Trips = nil
	}
	return paragraphs([]string{title, note}, section("Trips", l.Trips), section("Landmarks", landmarks), section("Journeys", l.Journeys), section("Facts", facts))
}
