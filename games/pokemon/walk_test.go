package pokemon

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"hintline/games"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// placesToWalk leaves out those whose searches take a second or so. HINTLINE_HEAVY has them all, several times.
func placesToWalk() []pokemon.PlaceEntry {
	if os.Getenv("HINTLINE_HEAVY") != "" {
		return slices.Repeat(pokemon.Places(), 3)
	}
	slow := []string{"tanoby", "rb-victory", "firered-victory", "ice-path", "seafoam", "emerald-mossdeep", "emerald-trick-house-7", "seafloor", "blackthorn", "ember"}
	return slices.DeleteFunc(slices.Clone(pokemon.Places()), func(p pokemon.PlaceEntry) bool { return containsAny(p.ID, slow) })
}

func (p *player) isAsked() bool { return p.req.Question != nil || p.view.Asks }

// enter opens the guide to a place.
func enter(t *testing.T, id string) *player {
	place := pokemon.FindPlace(id)
	return ask(t, newGuide(place, place.Journeys[0]).asking(askJourney).String())
}

// wander presses any link. What it types may be refused, with a reason.
func (p *player) wander(random *rand.Rand) {
	links := p.view.Links.Buttons
	if menus := p.view.Links.Menus; len(menus) > 0 && (len(links) == 0 || random.IntN(3) == 0) {
		links = menus[random.IntN(len(menus))].Links
	}
	link := links[random.IntN(len(links))]
	cell := pokemon.Cell{Row: random.IntN(20), Column: random.IntN(20)}.String()
	query, err := link.Follow(games.Options{fromKey: cell, toKey: cell})
	if err == nil {
		_, err = catalog.ReadQuery(query)
	}
	if len(link.Fields) == 0 || !errors.As(err, new(*solvers.InputError)) {
		p.follow(query, err)
	}
}

// followStages presses Next to the end. It returns the moves that the replies showed, after any reset.
func (p *player) followStages() (moves []pokemon.Move) {
	p.Helper()
	for p.req.Job.Page > 0 {
		p.press("back")
	}
	for {
		if !strings.Contains(strings.Join(p.view.Intro, " ")+p.view.Headline, ", to reset") {
			shown, err := Game.ReadMoves(p.view.Headline)
			if err != nil {
				p.Fatalf("%v:\n%s", err, p.words())
			}
			moves = append(moves, arrows(shown)...)
		} else {
			moves = nil
		}
		if _, ok := p.view.Links.Find("next"); !ok {
			return moves
		}
		if p.press("next"); !p.answer.Cached && !p.answer.Unproven || p.isAsked() {
			p.Fatalf("Next searched again, or asked:\n%s", p.words())
		}
	}
}

// planned returns the plan of a journey's answer.
func (p *player) planned() plan {
	j := p.req.Puzzle.(*journey)
	a := answer{Puzzle: j, Result: result{Outcome: p.answer.Outcome}}
	if !p.answer.Solved || j.guide.Room == roomUnknown { // an answer hides its details
		a.Result, _ = j.solve(p.Context(), games.Job{})
	}
	return j.plan(a)
}

func TestAWalkOverTheButtonsEndsAtTheGoalOrAtAReason(t *testing.T) {
	arrived, refused := 0, 0
	for seed, entry := range placesToWalk() {
		random := rand.New(rand.NewPCG(uint64(seed), 21))
		p := enter(t, entry.ID)
		for range 3 + seed%5 {
			p.wander(random)
		}
		for asked := 0; p.isAsked(); asked++ {
			answers := slices.DeleteFunc(everyLink(p.view.Links), func(l games.Link) bool { return !isAnswer(l.Key) || p.view.Asks && strings.HasPrefix(l.Key, "to-") })
			switch {
			case asked > 20:
				t.Fatalf("the questions never end:\n%s", p.words())
			case len(answers) == 0:
				p.press("back")
			default:
				p.press(answers[random.IntN(len(answers))].Key)
			}
		}
		switch plan := p.planned(); {
		case len(plan.stages) == 0 && len(p.answer.Why.Lines) == 0:
			t.Errorf("no reason is given:\n%s", p.words())
		case len(plan.stages) == 0:
			refused++
		case p.view.Headline == "You are there already":
		case !plan.from.WinsBy(p.followStages()):
			t.Errorf("the stages do not lead to the goal:\n%s", p.req.Text())
		default:
			arrived++
		}
	}
	if t.Logf("%d walks ended at the goal, and %d at a reason", arrived, refused); arrived < 4*refused {
		t.Error("too few walks had a route")
	}
}

// isAnswer reports whether a link under a question answers it.
func isAnswer(key string) bool {
	prefixes := []string{"start", "fresh", "fact-", "untouched", "disturbed", "floor-", "at-", "to-", "hole-", "level-"}
	return key != "to-cell" && slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

// A player who has gone part of the way along another journey says where they are, and answers truly.
func TestTheRouteWorksWhateverThePlayerHasDone(t *testing.T) {
	followed := 0
	for seed, entry := range placesToWalk() {
		place, random := pokemon.FindPlace(entry.ID), rand.New(rand.NewPCG(uint64(seed), 4))
		if len(place.Facts) == 0 {
			continue
		}
		earlier := enter(t, entry.ID).press("start")
		for earlier.isAsked() {
			earlier.answerFrom(earlier.req.Puzzle.(*journey).opening)
		}
		steps := earlier.planned().steps()
		truth := steps[random.IntN(len(steps))].Before
		query, _ := earlier.view.Links.Hear(truth.Spot().Floor + ":" + truth.At().String())
		p := earlier.follow(query, nil)
		for p.isAsked() {
			p.answerFrom(truth)
		}
		plan := p.planned()
		if len(plan.stages) == 0 {
			t.Errorf("there is a way from %v under %v, but:\n%s\n%s", truth.Spot(), truth.Facts(), p.words(), p.req.Text())
			continue
		} else if plan.stages[0].resets {
			state := pokemon.State{Spot: plan.from.Spot(), Facts: p.req.Puzzle.(*journey).lasting(truth.Facts())}
			truth, _ = truth.Puzzle().At(state)
		}
		if state := truth.State(); !plan.stages[0].resets && len(state.Layout.Removed) > 0 && !p.req.Puzzle.(*journey).has("Oo") {
			// The player skips the press for a rock that is gone, which comes to the same as its being there.
			state.Layout.Removed = plan.from.State().Layout.Removed
			truth, _ = truth.Puzzle().At(state)
		}
		if !truth.AtGoal() && !truth.WinsBy(p.followStages()) {
			t.Errorf("from %v under %v, this fails:\n%s", truth.Spot(), truth.Facts(), p.req.Text())
		}
		followed++
	}
	if followed < 50 {
		t.Errorf("only %d routes were followed", followed)
	}
}

// answerFrom answers a question about a fact or about the room as it truly is.
func (p *player) answerFrom(truth pokemon.Position) {
	if p.offers("level-on") {
		p.press(levelKey(truth))
		return
	}
	j := p.req.Puzzle.(*journey)
	for _, fact := range j.place.Facts {
		if strings.HasPrefix(fact.Ask, p.view.Headline) {
			p.press("fact-" + string(rune('0'+truth.Facts()[fact.Name])))
			return
		}
	}
	if asJSON(j.opening.State().Layout) == asJSON(truth.State().Layout) {
		p.press("untouched")
	} else {
		p.press("disturbed")
	}
}
