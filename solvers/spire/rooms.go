package spire

import "slices"

const (
	treasureRow = 8
	firstHard   = 5 // the lowest row with elites or rest sites
)

// fixedKinds holds the rows whose rooms are all alike.
var fixedKinds = [rows]kind{0: monster, treasureRow: treasure, topRow: restSite}

func (c *chart) dealRooms(random *stream, ascension int) {
	var open []place
	counted := 0
	for _, p := range c.places() {
		if c.at(p).kind = fixedKinds[p.y]; fixedKinds[p.y] == noRoom {
			open = append(open, p)
		}
		if p.y != topRow-1 { // the game's count misses this row
			counted++
		}
	}
	bag := fillBag(counted, len(open), ascension)
	for i := len(bag); i >= 2; i-- {
		j := random.below(i)
		bag[i-1], bag[j] = bag[j], bag[i-1]
	}

	var blanks []place
	for _, p := range open {
		if i := slices.IndexFunc(bag, func(k kind) bool { return c.allows(p, k) }); i >= 0 {
			c.at(p).kind = bag[i]
			bag = slices.Delete(bag, i, i+1)
		} else {
			blanks = append(blanks, p)
		}
	}
	// Only now, since a blank must not stop a sibling from being a monster.
	for _, p := range blanks {
		c.at(p).kind = monster
	}
}

// fillBag returns each kind's share of the counted rooms, and enough monsters for the open ones.
func fillBag(counted, open, ascension int) []kind {
	elitesPerMille := 80
	if ascension > 0 {
		elitesPerMille = 128
	}
	share := func(k kind, perMille int) []kind { return slices.Repeat([]kind{k}, (perMille*counted+500)/1000) }
	bag := slices.Concat(share(shop, 50), share(restSite, 120), share(elite, elitesPerMille), share(unknown, 220))
	for len(bag) < open {
		bag = append(bag, monster)
	}
	return bag
}

// allows reports whether a room that is still empty may be of a kind.
func (c *chart) allows(p place, k kind) bool {
	if (k == elite || k == restSite) && p.y < firstHard || k == restSite && p.y == topRow-1 {
		return false
	}
	for x := max(p.x-1, 0); x <= min(p.x+1, columns-1); x++ {
		parent := &c.cells[p.y-1][x]
		if !slices.Contains(parent.exits, p.x) {
			continue
		}
		if parent.kind == k && (k == elite || k == restSite || k == shop) {
			return false
		}
		if slices.ContainsFunc(parent.exits, func(sibling int) bool { return c.cells[p.y][sibling].kind == k }) {
			return false
		}
	}
	return true
}

// lightElite picks the elite that guards the emerald key, and its bonus.
func (c *chart) lightElite(random *stream) {
	elites := slices.DeleteFunc(c.places(), func(p place) bool { return c.at(p).kind != elite })
	if len(elites) > 0 {
		at := elites[random.below(len(elites))]
		c.burning = &burningElite{at, random.between(0, 3)}
	}
}
