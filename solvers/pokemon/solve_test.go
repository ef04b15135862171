package pokemon

import "testing"

type storedRoutes struct {
	ID              string
	Trips, Journeys []struct{ Route string }
}

func TestTheRoutesThatWerePlayedWin(t *testing.T) {
	check := func(id, name, route string, puzzle *Puzzle, err error) {
		if moves, _ := ParseMoves(route); err != nil || !puzzle.Start().WinsBy(moves) {
			t.Errorf("%s, %s: the route does not win (%v)", id, name, err)
		}
	}
	for _, source := range readSource[storedRoutes](t, "floors") {
		floor := FindFloor(source.ID)
		for i, trip := range floor.Trips {
			puzzle, err := floor.Puzzle(trip.Start(), trip.Goal)
			check(floor.ID, trip.Name, source.Trips[i].Route, puzzle, err)
		}
	}
	for _, source := range readSource[storedRoutes](t, "places") {
		place := FindPlace(source.ID)
		for i, journey := range place.Journeys {
			puzzle, err := place.Puzzle(journey.Start(), journey.Goal())
			check(place.ID, journey.Name, source.Journeys[i].Route, puzzle, err)
		}
	}
}
