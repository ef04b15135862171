package pokemon

import (
	"errors"
	"slices"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

func TestEveryJourneyIsFoundByItsName(t *testing.T) {
	for _, entry := range pokemon.Places() {
		for _, known := range pokemon.FindPlace(entry.ID).Journeys {
			p := read(t, "", games.Options{placeKey: entry.ID, tripKey: known.Name}).Puzzle.(puzzle)
			start, goal := p.Start(), p.Start().Puzzle().Goal()
			if same, isTrip := p.(*trip); start.Spot() != known.From || isTrip && same.request.trip != known.Name ||
				!isTrip && (!sameFacts(start.Facts(), known.Given) || !sameFacts(goal.Want, known.Want) || *goal.To != known.To.At) {
				t.Errorf("%s, %s is read as %v to %+v", entry.ID, known.Name, start.State(), goal)
			}
		}
	}
}

// A guide's text can be typed, so anything in it must be refused or answered.
func TestADamagedGuideIsRefusedOrAnswered(t *testing.T) {
	const sound = `"place":"ruby-trick-house-4","from":"ruby-trick-house-4:A22","to":"ruby-trick-house-4:B22"`
	for _, state := range []string{
		`{`, `[]`, `{}`, `{"place":"narnia"}`, `{"from":"A1"}`, `{"floor":"rb-mt-moon-1f"}`, `{"place":"rb-mt-moon","ask":"fall"}`,
		`{"place":"rb-mt-moon","ask":"spot","floor":"rb-mt-moon-1f","zoom":-3}`, `{"place":"rb-mt-moon","from":"rb-mt-moon-1f:ZZ99"}`,
		`{"place":"rb-mt-moon","ask":"facts","unsure":["fossil"],"facts":{"fossil":9}}`, `{"place":"rb-mt-moon","ask":"facts","unsure":["x"]}`,
		`{` + sound + `,"journey":"to the moon"}`, `{` + sound + `,"layout":{"Boulders":["ZZ99"]}}`, `{` + sound + `,"layout":{"Turnstiles":[1]}}`,
		`{` + sound + `,"room":"odd","ask":"odd","because":"odd","route":"odd","unsure":["odd"]}`, `{` + sound + `,"want":{"odd":1}}`,
	} {
		req, err := Game.Read("guide: "+state, nil)
		if err == nil {
			p := (&player{T: t}).show(req)
			_, err = runner.Draw(t.Context(), p.req, p.answer)
		}
		if err != nil && !errors.As(err, new(*solvers.InputError)) && !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("%s: %v", state, err)
		}
	}
}

func TestMovedBouldersStayOnTheirFloor(t *testing.T) {
	place := pokemon.FindPlace("rb-victory-road")
	g := newGuide(place, place.Journeys[0])
	g.Layout = &pokemon.Layout{Boulders: []pokemon.Cell{g.From.At.Add(-1, 0)}}
	if here := g.standingAt(spot{g.From.Floor, g.From.At.Add(0, 1)}); here.Layout == nil || here.Room != roomSupposed {
		t.Errorf("a step aside gives %s", here)
	}
	if above := g.standingAt(spot{place.Floors[1].ID, place.Floors[1].Landmarks[0].At}); above.Layout != nil || above.Room != roomSupposed {
		t.Errorf("another floor gives %s", above)
	}
}

func TestTheStagesOfAnUnprovenJourneyAreOfOneRoute(t *testing.T) {
	req := read(t, "", games.Options{placeKey: "gsc-cianwood-gym", tripKey: "to Chuck"})
	answer := conformance.Solve(t, req)
	longer := slices.Concat([]games.Move{"↑", "↑", "↓", "↑"}, answer.Best()[2:])
	answer.Solutions, answer.Unproven = []games.Solution{longer}, true
	if p := ask(t, req.Pinned(answer).Text()).sees("Not proven shortest: 26 moves"); !slices.Equal(p.answer.Best(), longer) {
		t.Errorf("it searched again, and found %v", p.answer.Best())
	}
}
