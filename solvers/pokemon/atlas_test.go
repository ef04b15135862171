package pokemon

import "testing"

func TestFloorsHangTogether(t *testing.T) {
	trips := 0
	for _, floor := range FloorsWithTrips() {
		for _, row := range floor.Grid {
			if len(row) != floor.Width() {
				t.Errorf("%s has a ragged row", floor.ID)
			}
		}
		for _, trip := range floor.Trips {
			trips++
			if !floor.CanStand(trip.From) {
				t.Errorf("%s: %s starts where nobody can stand", floor.ID, trip.Name)
			}
		}
	}
	if len(FloorsWithTrips()) != 45 || trips != 205 {
		t.Errorf("%d floors and %d trips, want 45 and 205", len(FloorsWithTrips()), trips)
	}
}

func TestLandBeyondTheWallsIsOutside(t *testing.T) {
	floor := FindFloor("crystal-ice-path-1f")
	if corner := (Cell{}); floor.Letter(corner) != Land || floor.CanStand(corner) {
		t.Errorf("A1 is %c, and CanStand gives %t", floor.Letter(corner), floor.CanStand(corner))
	}
}

func TestLabels(t *testing.T) {
	for label, want := range map[string]Cell{"A1": {Row: 0, Column: 0}, "C7": {Row: 6, Column: 2}, "Z10": {Row: 9, Column: 25}, "AB12": {Row: 11, Column: 27}, "BH60": {Row: 59, Column: 59}} {
		if got, ok := ParseCell(label); !ok || got != want || want.String() != label {
			t.Errorf("%s reads as %#v, and %#v is written %s", label, got, want, want)
		}
	}
	for _, label := range []string{"", "7", "C", "C0", "7C", "TM07", "door"} {
		if cell, ok := ParseCell(label); ok {
			t.Errorf("%q reads as %s", label, cell)
		}
	}
}

func TestPlacesHangTogether(t *testing.T) {
	for _, entry := range Places() {
		place := FindPlace(entry.ID)
		if len(place.Facts) > maxFacts {
			t.Errorf("%s has %d facts, and a layout has room for %d", place.ID, len(place.Facts), maxFacts)
		}
		for _, fact := range place.Facts {
			if len(fact.Values) > 1<<factBits {
				t.Errorf("%s: %s has too many values", place.ID, fact.Name)
			}
		}
		for _, floor := range place.Floors {
			for name := range factsIn(floor) {
				if err := place.world.check(Facts{name: 0}); err != nil {
					t.Errorf("%s: %v", floor.ID, err)
				}
			}
			for _, landmark := range floor.Landmarks {
				if to := landmark.LeadsTo; to != nil && !FindFloor(to.Floor).Contains(to.At) {
					t.Errorf("%s: %s leads off the grid", floor.ID, landmark.Name)
				}
			}
		}
	}
	if len(Places()) != 142 || len(Floors()) != 449 {
		t.Errorf("%d places and %d floors, want 142 and 449", len(Places()), len(Floors()))
	}
}

func TestOnlyAnIDIsFound(t *testing.T) {
	for _, id := range []string{"", "ice path", "../index", "../floors/rb-viridian-gym"} {
		if FindPlace(id) != nil || FindFloor(id) != nil {
			t.Errorf("%q is found", id)
		}
	}
}
