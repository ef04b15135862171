package cli

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"hintline/games"
	"hintline/games/all"
	"hintline/solvers/pokemon"
)

// A labelledQuestion is a player's words, and the first replies that would be right.
type labelledQuestion struct {
	Text, Place, Best string
	Allowed, Hints    []string
	Routes            []struct {
		Place    string
		From, To []labelledSpot // with no From, the start of the place's first journey
	}
}

// A labelledSpot is written [floor, row, column], and held as FLOOR:CELL.
type labelledSpot string

func (s *labelledSpot) UnmarshalJSON(data []byte) error {
	var spot pokemon.Spot
	err := json.Unmarshal(data, &[]any{&spot.Floor, &spot.At.Row, &spot.At.Column})
	*s = labelOf(spot)
	return err
}

func labelOf(s pokemon.Spot) labelledSpot { return labelledSpot(s.Floor + ":" + s.At.String()) }

type askJSON struct {
	Reply, Place, From, To, Hint string
}

// scoreQuestions prints the figures of docs/questions.md, and fails below their targets.
func scoreQuestions(t *testing.T, lines string, ask func(words string) askJSON) {
	var total, wrong, allowed, answerable, understood, atOnce int
	for line := range strings.Lines(lines) {
		q := decode[labelledQuestion](t, line)
		got := ask(q.Text)
		from, to := labelledSpot(got.From), labelledSpot(got.To)
		hasGoal, hasRoute, hasHint := false, false, slices.Contains(q.Hints, got.Hint)
		for _, route := range q.Routes {
			if route.From == nil {
				route.From = []labelledSpot{labelOf(pokemon.FindPlace(route.Place).Journeys[0].From)}
			}
			hasGoal = hasGoal || slices.Contains(route.To, to)
			hasRoute = hasRoute || slices.Contains(route.To, to) && slices.Contains(route.From, from)
		}
		if total++; got.Reply == "route" && !hasRoute || got.Reply == "hint" && !hasHint {
			wrong++
			t.Errorf("%q gets a wrong answer: %+v", q.Text, got)
		}
		if slices.Contains(q.Allowed, got.Reply) && got.Place == q.Place {
			allowed++
		} else {
			t.Logf("%q: got %+v, want %v at %q", q.Text, got, q.Allowed, q.Place)
		}
		if q.Best != "route" && q.Best != "hint" {
			continue
		}
		if answerable++; hasGoal || hasHint {
			understood++
		} else {
			t.Logf("%q: the goal is not understood: %+v", q.Text, got)
		}
		if got.Reply == "route" || got.Reply == "hint" {
			atOnce++
		}
	}
	t.Logf("Wrong routes or hints: %d of %d", wrong, total)
	t.Logf("An allowed reply and the right place: %d of %d (%d%%)", allowed, total, 100*allowed/total)
	t.Logf("The right goal or hint understood: %d of %d (%d%%), and %d given at once", understood, answerable, 100*understood/answerable, atOnce)
	if 100*allowed < 95*total || 100*understood < 85*answerable {
		t.Error("want 95% with an allowed reply and the right place, and 85% understood")
	}
}

func askCommandLine(t *testing.T) func(string) askJSON {
	return func(words string) askJSON {
		got := run(t, "", "ask", "--json", words)
		if got.status != exitAnswered {
			t.Fatalf("%q: %v", words, got)
		}
		return decode[askJSON](t, got.stdout)
	}
}

func TestQuestionsOfTheReference(t *testing.T) {
	scoreQuestions(t, referenceFile(t, "cases/questions.jsonl"), askCommandLine(t))
}

// The questions are model-written and model-labelled. Unless HINTLINE_HEAVY is set, no route is
// searched for, so a route counts as given even where the guide would first ask about a switch.
func TestQuestions(t *testing.T) {
	lines, err := os.ReadFile("testdata/questions.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	ask := askCommandLine(t)
	if os.Getenv("HINTLINE_HEAVY") == "" {
		inFull := ask
		ask = func(words string) askJSON {
			req, err := all.Games.ReadMessage(games.Message{Text: words})
			if err != nil || req.Question != nil {
				return inFull(words)
			}
			u := req.Understood()
			return askJSON{Reply: "route", Place: u.Place, From: u.From, To: u.To}
		}
	}
	scoreQuestions(t, string(lines), ask)
}
