package sentence

import (
	"cmp"
	"slices"
	"strings"

	"hintline/solvers/pokemon"
)

// chooseWay ranks the place's journeys, finds the start and the goal, and reports whether the words settle both.
func (w Wish) chooseWay(m *Meaning) (isSettled bool) {
	place, known := m.Place, termsOf(m.Place.ID)
	lookUp := func(key string) term { return *cmp.Or(known[key], &term{}) }
	usual, start, floors := place.Journeys[0], lookUp(w.Start), lookUp(w.Floor).floors
	if len(floors) == 1 {
		m.Floor = floors[0]
	} else if len(place.Floors) == 1 {
		m.Floor = place.Floors[0].ID
	}
	goals, isSettled := w.goalsIn(m, lookUp)
	m.IsGoalSettled = isSettled

	rank := func(i int) (score int) {
		j := place.Journeys[i]
		isReturn := strings.Contains(j.Name, "back") || leaves(place, j.To) && j.To != usual.To
		// Each counts for more than all that follow it.
		for _, holds := range []bool{
			slices.Contains(goals, j.To),
			slices.Contains(start.starts, i),
			w.Back && isReturn && (w.Start != "" || leaves(place, j.To)),
			w.Out && leaves(place, j.To),
			slices.ContainsFunc(w.Clauses, func(key string) bool { return slices.Contains(lookUp(key).clauses, i) }),
			slices.Contains(floors, j.From.Floor) && (j.To == usual.To || goals != nil),
			j.From == usual.From,
		} {
			if score *= 2; holds {
				score++
			}
		}
		return score
	}
	order := make([]int, len(place.Journeys))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return rank(b) - rank(a) })
	for _, i := range order {
		m.Journeys = append(m.Journeys, place.Journeys[i])
	}

	best := m.Journeys[0]
	from, to := best.From, best.To
	if goals != nil && !slices.Contains(goals, to) {
		from, to = usual.From, goals[0]
	}
	m.To, m.From = &to, &from
	cell, hasCell := pokemon.ParseCell(w.FromCell)
	wayIn := onlyWayIn(place, m.Floor)
	switch spots := onFloors(start.spots, floors); {
	case hasCell && m.Floor != "" && place.Floor(m.Floor).CanStand(cell):
		from = pokemon.Spot{Floor: m.Floor, At: cell}
	case slices.Contains(start.starts, order[0]):
		from = best.From
	case len(start.starts) > 0:
		from = place.Journeys[start.starts[0]].From
	case len(spots) == 1:
		from = spots[0]
	case wayIn != nil && w.Start == "" && !hasCell && !w.Back && !w.Out:
		from = *wayIn
	case hasCell, w.Start != "", w.Floor != "" && !slices.Contains(floors, usual.From.Floor), w.Underway,
		w.Back, w.Out && !leaves(place, to), from != usual.From && (w.Out || startsInside(best)):
		m.From = nil
		return false
	}
	return isSettled && (from != to || best.From == best.To)
}

// goalsIn returns the spots that the wish's goal may be, and whether that is settled.
func (w Wish) goalsIn(m *Meaning, lookUp func(string) term) (goals []pokemon.Spot, isSettled bool) {
	if cell, ok := pokemon.ParseCell(w.ToCell); ok && m.Floor != "" && m.Place.Floor(m.Floor).Contains(cell) {
		return []pokemon.Spot{{Floor: m.Floor, At: cell}}, true
	}
	if w.Goals == nil {
		return nil, w.ToCell == ""
	}
	// Of several goals, the one counts that a journey reaches by way of all the others.
	for _, j := range m.Place.Journeys {
		ends := filter(w.Goals, func(key string) bool { return slices.Contains(lookUp(key).goals, j.To) })
		passes := filter(w.Goals, func(key string) bool { return strings.Contains(theLexicon().key(j.Name), key) })
		if len(w.Goals) > 1 && ends != nil && len(appendNew(ends, passes...)) == len(w.Goals) {
			return []pokemon.Spot{j.To}, true
		}
	}
	for _, key := range w.Goals {
		if t := lookUp(key); t.goals != nil && (goals == nil || len(t.goals) < len(goals)) {
			goals, isSettled = onFloors(t.goals, lookUp(w.Floor).floors), t.isUsual
		}
	}
	return goals, len(w.Goals) == 1 && (isSettled || len(goals) == 1)
}

// onFloors keeps the spots that are on some floors, if any is.
func onFloors(spots []pokemon.Spot, floors []string) []pokemon.Spot {
	if kept := filter(spots, func(s pokemon.Spot) bool { return slices.Contains(floors, s.Floor) }); kept != nil {
		return kept
	}
	return spots
}

// onlyWayIn returns where a player comes to a floor that is only passed through, in a place where
// nothing done on earlier floors matters. Otherwise a floor's name does not tell the start, and it returns nil.
func onlyWayIn(place *pokemon.Place, floor string) *pokemon.Spot {
	var arrivals []*pokemon.Spot
	for _, other := range place.Floors {
		for _, l := range other.Landmarks {
			if l.LeadsTo != nil && l.LeadsTo.Floor == floor {
				arrivals = append(arrivals, l.LeadsTo)
			}
		}
		if other.ID == floor && (len(arrivals) != 1 || len(filter(other.Landmarks, pokemon.Landmark.IsWay)) > 2) {
			return nil
		}
	}
	if arrivals == nil || len(place.Facts) > 0 {
		return nil
	}
	return arrivals[0]
}

// startsInside reports whether a journey's name says that it is for someone who is under way.
func startsInside(j pokemon.Journey) bool { return strings.Contains(j.Name, "from ") }

// leaves reports whether a spot is a way out of the place.
func leaves(place *pokemon.Place, spot pokemon.Spot) bool {
	return slices.ContainsFunc(place.Floor(spot.Floor).Landmarks, func(l pokemon.Landmark) bool {
		return l.At == spot.At && l.IsWay() && (l.LeadsTo == nil || place.Floor(l.LeadsTo.Floor) == nil)
	})
}
