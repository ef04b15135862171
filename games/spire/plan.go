package spire

import (
	"slices"
	"strconv"

	"hintline/solvers/spire"
)

// A plan is a run with its analysis, at the page that is shown.
type plan struct {
	run spire.Run
	analysis
	page int
}

// now is where the player stands.
func (p plan) now() spire.State { return p.Routes[0].From }

func (p plan) isCurrent(r spire.Route) bool { return r.From.Map.Act == p.now().Map.Act }

// spansActs reports whether later acts are planned together with this one.
func (p plan) spansActs() bool { return p.run.WholeRun && p.now().Map.Act < p.run.LastAct() }

// total counts what lies ahead.
func (p plan) total() spire.Tally { return spire.Count(p.Steps()...) }

// shown returns the route of the page. Once a move is made, the first page
// is a close-up of the next step, and the acts' maps follow it.
func (p plan) shown() (_ spire.Route, closeUp bool) {
	page := p.page
	if len(p.run.History) > 0 && p.Found {
		closeUp, page = page == 0, max(page-1, 0)
	}
	return p.Routes[min(page, len(p.Routes)-1)], closeUp
}

func enters(steps []spire.Step, room spire.Room) bool {
	return slices.ContainsFunc(steps, func(s spire.Step) bool { return s.Floor == room.Floor && s.Number == room.Number })
}

// floors lists the floors of some steps.
func floors(steps []spire.Step, keep func(spire.Step) bool) (floors []string) {
	for _, step := range steps {
		if keep(step) {
			floors = append(floors, strconv.Itoa(step.Floor))
		}
	}
	return floors
}
