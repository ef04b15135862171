package spire

import (
	"slices"

	"hintline/games"
	"hintline/solvers/spire"
)

// A plan is a run with its analysis, at the page that is shown.
type plan struct {
	run spire.Run
	analysis
	page int
}

// listPages is added to the page of an act's map, for the same map with a list of its floors.
const listPages = 10

// now is where the player stands.
func (p plan) now() spire.State { return p.Routes[0].From }

func (p plan) isCurrent(r spire.Route) bool { return r.From.Map.Act == p.now().Map.Act }

// spansActs reports whether later acts are planned together with this one.
func (p plan) spansActs() bool { return p.run.WholeRun && p.now().Map.Act < p.run.LastAct() }

func (p plan) canFly() bool { return p.now().Charges > 0 || p.run.FreeFlight }

// total counts what lies ahead.
func (p plan) total() spire.Tally { return spire.Count(p.Steps()...) }

// allRoutes has a route for each act that can be shown.
func (p plan) allRoutes() []spire.Route { return slices.Concat(p.Routes, p.Later) }

// shown returns the route of the page. Once a run has a history, the first page
// is a close-up of the next step, and the acts' maps follow it.
func (p plan) shown() (_ spire.Route, closeUp bool) {
	routes, page := p.allRoutes(), max(p.page, 0)%listPages
	if len(p.run.History) > 0 {
		closeUp, page = page == 0 && p.Found && !p.now().Room.IsEntrance(), max(page-1, 0)
	}
	return routes[min(page, len(routes)-1)], closeUp
}

// planOf returns the plan to show with a route. That of a later act, which is only looked at, is the route alone.
func (p plan) planOf(r spire.Route) plan {
	if !p.isCurrent(r) {
		p.analysis = analysis{Plan: spire.Plan{Found: hasRoute(r), Routes: []spire.Route{r}}}
	}
	return p
}

// nextStep asks for the close-up of a run's next step.
func nextStep(run spire.Run) games.Query { return games.Query{Game: gameName, Text: run.String()} }

// overview asks for the map of the act that the player is in.
func overview(run spire.Run) games.Query {
	return games.Query{Game: gameName, Text: run.String(), Page: min(len(run.History), 1)}
}

// lookAt asks for the map of an act, and leaves the run as it is.
func (p plan) lookAt(act int) games.Query {
	query := overview(p.run)
	query.Page += act - p.now().Map.Act
	return query
}

// followedTo returns the run once the player has kept to the routes as far as a floor.
func (p plan) followedTo(floor int) spire.Run {
	var events []spire.Event
	for _, r := range p.allRoutes() {
		if events = append(events, entering(r.Steps...)...); r.From.Map.Act < p.run.LastAct() && hasRoute(r) {
			events = append(events, beatingBoss(r.From.Map))
		}
	}
	return p.run.With(slices.DeleteFunc(events, func(e spire.Event) bool { return e.Floor > floor })...)
}

// hasRoute reports whether a route reaches its boss.
func hasRoute(r spire.Route) bool { return len(r.Steps) > 0 || r.From.AtBoss() }

func isSameRoom(a, b spire.Room) bool { return a.Floor == b.Floor && a.Number == b.Number }

func enters(steps []spire.Step, room spire.Room) bool {
	return slices.ContainsFunc(steps, func(s spire.Step) bool { return isSameRoom(s.Room, room) })
}
