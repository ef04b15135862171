package spire

import "slices"

const (
	treasureRow   = 8
	firstEliteRow = 5 // the lowest row with elites or rest sites
)

// fixedRows holds the rows whose rooms are all alike.
var fixedRows = [rows]Kind{0: Monster, treasureRow: Treasure, topRow: RestSite}

func (g *grid) assignRooms(random *rng, ascension int) {
	var open []place
	counted := 0
	for _, p := range g.places() {
		if g.at(p).kind = fixedRows[p.y]; fixedRows[p.y] == 0 {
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
		if i := slices.IndexFunc(bag, func(k Kind) bool { return g.allows(p, k) }); i >= 0 {
			g.at(p).kind = bag[i]
			bag = slices.Delete(bag, i, i+1)
		} else {
			blanks = append(blanks, p)
		}
	}
	// Only now, since a blank must not stop a sibling from being a monster.
	for _, p := range blanks {
		g.at(p).kind = Monster
	}
}

// fillBag returns each kind's share of the counted rooms, and enough monsters for the open ones.
func fillBag(counted, open, ascension int) []Kind {
	elitesPerMille := 80
	if ascension > 0 {
		elitesPerMille = 128
	}
	share := func(k Kind, perMille int) []Kind {
		return slices.Repeat([]Kind{k}, (perMille*counted+500)/1000)
	}
	bag := slices.Concat(share(Shop, 50), share(RestSite, 120), share(Elite, elitesPerMille), share(Unknown, 220))
	for len(bag) < open {
		bag = append(bag, Monster)
	}
	return bag
}

// allows reports whether a room that is still empty may be of a kind.
func (g *grid) allows(p place, k Kind) bool {
	if (k == Elite || k == RestSite) && p.y < firstEliteRow || k == RestSite && p.y == topRow-1 {
		return false
	}
	for x := max(p.x-1, 0); x <= min(p.x+1, Columns-1); x++ {
		parent := &g.cells[p.y-1][x]
		if !slices.Contains(parent.exits, p.x) {
			continue
		}
		if parent.kind == k && (k == Elite || k == RestSite || k == Shop) {
			return false
		}
		if slices.ContainsFunc(parent.exits, func(sibling int) bool { return g.cells[p.y][sibling].kind == k }) {
			return false
		}
	}
	return true
}

// pickBurningElite picks the elite that guards the emerald key, and its bonus.
func (g *grid) pickBurningElite(random *rng) (bonus int) {
	elites := slices.DeleteFunc(g.places(), func(p place) bool { return g.at(p).kind != Elite })
	if len(elites) == 0 {
		return 0
	}
	g.at(elites[random.intN(len(elites))]).burning = true
	return random.intBetween(0, 3)
}
