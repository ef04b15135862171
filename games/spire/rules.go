package spire

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"hintline/games"
	"hintline/solvers"
)

// A tally is what a route, or a part of one, meets and spends.
type tally struct{ elites, monsters, rests, shops, unknowns, flights int }

func tallyOf(kind roomKind) (t tally) {
	switch kind {
	case elite:
		t.elites = 1
	case monster:
		t.monsters = 1
	case restSite:
		t.rests = 1
	case shop:
		t.shops = 1
	case unknown:
		t.unknowns = 1
	}
	return t
}

func (t tally) plus(u tally) tally {
	return tally{t.elites + u.elites, t.monsters + u.monsters, t.rests + u.rests, t.shops + u.shops, t.unknowns + u.unknowns, t.flights + u.flights}
}

// A state is where a player stands. The room that they began in is not counted.
type state struct {
	*actMap
	here    place
	flew    bool   // to get here
	charges int    // left
	wishes  wishes // what is left of them
	hasKey  bool   // from an earlier act, so this one has no burning elite
	total   tally
}

// step is what the last move added to the total.
func (s state) step() tally {
	t := tallyOf(s.at(s.here).kind)
	if s.flew {
		t.flights = 1
	}
	return t
}

// enter moves to a room of the next row. A player may go against their wishes.
func (s state) enter(to place) state {
	flights := s.flights(s.here, to)
	s.here, s.flew, s.charges, s.wishes = to, flights > 0, s.charges-flights, s.wishes.after(s.actMap, to)
	s.total = s.total.plus(s.step())
	return s
}

// reachable lists the rooms of the next row that a path or a charge leads to.
func (s state) reachable() []place {
	if s.here.y == topRow {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.rooms[s.here.y+1]), func(to place) bool { return s.flights(s.here, to) > s.charges })
}

// pastBoss goes from the top row to the entrance of the next act, if that is planned too.
func (p *puzzle) pastBoss(s state) state {
	if s.here.y < topRow || s.next == nil {
		return s
	}
	// Only a wish tells us that the run has burning elites at all.
	s.hasKey = s.wishes.burning != p.wishes.burning
	s.actMap, s.here, s.flew, s.wishes = s.next, entrance, false, p.wishes.renewed(s.wishes)
	return s
}

func (p *puzzle) Start() state {
	return state{actMap: p.actMap, here: p.start, charges: p.charges, wishes: p.wishes}
}

func (p *puzzle) Apply(s state, move games.Move) (state, error) {
	if s = p.pastBoss(s); s.here.y == topRow {
		return s, errors.New("comes after the last floor before the boss")
	}
	next := s.rooms[s.here.y+1]
	i := slices.IndexFunc(next, func(to place) bool { return s.move(to) == move })
	if i < 0 {
		return s, fmt.Errorf("is not a room of the next floor, which has %s to %s", s.move(next[0]), s.move(next[len(next)-1]))
	}
	if s.flights(s.here, next[i]) > s.charges {
		return s, errors.New("needs a charge, and none is left")
	}
	return s.enter(next[i]), nil
}

func (p *puzzle) Status(s state) (solvers.Status, string) {
	if s.here.y == topRow && s.next == nil {
		return solvers.Won, "Only the boss is left."
	}
	return solvers.Playing, ""
}

var (
	typedMove = regexp.MustCompile(`^(?:floor )?0*(\d+)(?:\.|:? (?:fly to )?room )(\d+)`)
	padding   = regexp.MustCompile(`^(?:floor \d+: boss|fly(?: to)?|monster|elite|rest site|shop|unknown|treasure|\(burning\))`)
)

// notation reads "7.1", and an answer's own "Floor 7: FLY to room 1, ELITE".
var notation = games.Notation{
	Hint: "a floor and a room, such as 7.2",
	Read: func(typed string) (games.Move, int) {
		if match := typedMove.FindStringSubmatch(typed); match != nil {
			return games.Move(match[1] + "." + match[2]), len(match[0])
		}
		return "", len(padding.FindString(typed))
	},
}
