package icemaze

import (
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

func TestFromHereCarriesWhatWasSpent(t *testing.T) {
	const maze = "breaks:1 SB~~BF ##~##~ ##~##~ ##~~~~"
	type entered = games.Options
	for _, c := range []struct {
		steps []entered // one form after another
		want  string
	}{
		{[]entered{{"from": "C1"}}, "9 moves. From C1 to F1."},
		{[]entered{{"from": "b1", "to": "F1"}}, "10 moves. From B1 to F1."}, // broken open by the route
		{[]entered{{"from": "C1", "to": "B1"}}, "1 move. From C1 to B1."},
		{[]entered{{"to": "D1"}}, "3 moves, 1 boulder broken. From A1 to D1."},
		{[]entered{{"from": "C1"}, {"from": "D1"}}, "10 moves. From D1 to F1."},
		{[]entered{{"from": "D1"}}, "which boulders you have broken"},
		{[]entered{{"from": "D1", "broken": "B1"}}, "10 moves. From D1 to F1."},
		{[]entered{{"from": "D1", "broken": "None"}}, "2 moves, 1 boulder broken. From D1 to F1."},
		{[]entered{{"from": "D1", "broken": "B1, E1"}}, "2 boulders, but the maze allows 1 break"},
		{[]entered{{"from": "D1", "broken": "C1"}}, "C1 is land, not a boulder"},
		{[]entered{{"from": "A2"}}, "which is a wall"},
		{[]entered{{"from": "Z9"}}, "outside the maze"},
	} {
		req, got := conformance.Read(t, Game, maze, nil), ""
		for _, step := range c.steps {
			link, _ := req.View(conformance.Solve(t, req)).Links.Find("here")
			if link.Fields[1].Value != "F1" {
				t.Errorf("the form holds %+v", link.Fields)
			}
			query, err := link.Follow(step)
			if err != nil {
				got = err.Error()
				break
			}
			req = conformance.Read(t, Game, query.Text, nil)
			words := req.View(conformance.Solve(t, req))
			got = words.Figures + " " + strings.Join(words.Details, " ")
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%v: got %q, want %q", c.steps, got, c.want)
		}
	}
}
