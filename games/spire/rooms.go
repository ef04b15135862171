package spire

import "slices"

const (
	treasureRow   = 8
	firstEliteRow = 5 // the lowest row with elites or rest sites
)

// fixedRows holds the rows whose rooms are all alike.
var fixedRows = [rows]roomKind{0: monster, treasureRow: treasure, topRow: restSite}

func (m *actMap) assignRooms(random *rng, ascension int) {
	var open []place
	counted := 0
	for _, p := range m.places() {
		if m.at(p).kind = fixedRows[p.y]; fixedRows[p.y] == noRoom {
			open = append(open, p)
		}
		if p.y != topRow-1 { // the game's count misses this row
			counted++
		}
	}
	bag := fillBag(counted, len(open), ascension)
	for i := len(bag); i >= 2; i-- {
		j := random.intN(i)
		bag[i-1], bag[j] = bag[j], bag[i-1]
	}

	var blanks []place
	for _, p := range open {
		if i := slices.IndexFunc(bag, func(k roomKind) bool { return m.allows(p, k) }); i >= 0 {
			m.at(p).kind = bag[i]
			bag = slices.Delete(bag, i, i+1)
		} else {
			blanks = append(blanks, p)
		}
	}
	// Only now, since a blank must not stop a sibling from being a monster.
	for _, p := range blanks {
		m.at(p).kind = monster
	}
}

// fillBag returns each kind's share of the counted rooms, and enough monsters for the open ones.
func fillBag(counted, open, ascension int) []roomKind {
	elitesPerMille := 80
	if ascension > 0 {
		elitesPerMille = 128
	}
	share := func(k roomKind, perMille int) []roomKind {
		return slices.Repeat([]roomKind{k}, (perMille*counted+500)/1000)
	}
	bag := slices.Concat(share(shop, 50), share(restSite, 120), share(elite, elitesPerMille), share(unknown, 220))
	for len(bag) < open {
		bag = append(bag, monster)
	}
	return bag
}

// allows reports whether a room that is still empty may be of a kind.
func (m *actMap) allows(p place, k roomKind) bool {
	if (k == elite || k == restSite) && p.y < firstEliteRow || k == restSite && p.y == topRow-1 {
		return false
	}
	for x := max(p.x-1, 0); x <= min(p.x+1, columns-1); x++ {
		parent := &m.cells[p.y-1][x]
		if !slices.Contains(parent.exits, p.x) {
			continue
		}
		if parent.kind == k && (k == elite || k == restSite || k == shop) {
			return false
		}
		if slices.ContainsFunc(parent.exits, func(sibling int) bool { return m.cells[p.y][sibling].kind == k }) {
			return false
		}
	}
	return true
}

// pickBurningElite picks the elite that guards the emerald key, and its bonus.
func (m *actMap) pickBurningElite(random *rng) {
	elites := slices.DeleteFunc(m.places(), func(p place) bool { return m.at(p).kind != elite })
	if len(elites) > 0 {
		at := elites[random.intN(len(elites))]
		m.burning = &burningElite{at, random.intBetween(0, 3)}
	}
}
