package spire

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hintline/games/internal/input"
	"hintline/solvers"
	"hintline/solvers/spire"
)

// A sequelSave is the few members of Slay the Spire 2's current_run.save that a plan needs.
type sequelSave struct {
	RNG       struct{ Seed string }
	Ascension int
	ActIndex  int `json:"current_act_index"`
	Acts      []struct {
		Map struct{ Points []point } `json:"saved_map"`
	}
	Visited   []coordinate `json:"visited_map_coords"`
	History   [][]struct{} `json:"map_point_history"` // the rooms of each act that the player is done with
	Modifiers []identified
	Players   []struct{ Relics []identified }
}

// A coordinate counts rows from the act's one starting room, which comes before our row 0.
type coordinate struct{ Col, Row int }

type point struct {
	Coord    coordinate
	Type     string
	Children []coordinate
}

// identified is a relic or a modifier.
type identified struct {
	ID    string
	Props struct {
		Ints []struct {
			Name  string
			Value int
		}
	}
}

var pointKinds = map[string]spire.Kind{
	"monster": spire.Monster, "elite": spire.Elite, "rest_site": spire.RestSite, "shop": spire.Shop, "unknown": spire.Unknown, "treasure": spire.Treasure,
}

var (
	isTypeName = input.Matcher(`^\w+$`)
	notInSeed  = input.Pattern(`[^0-9A-Z]`)
)

func readSequelSave(content []byte) (run spire.Run, err error) {
	var s sequelSave
	if err := decodeMembers(content, &s); err != nil {
		return run, err
	}
	if s.ActIndex < 0 || s.ActIndex >= len(s.Acts) || len(s.Acts[s.ActIndex].Map.Points) == 0 {
		return run, noMap("this save of Slay the Spire 2 has no map of its act; enter a room, so that the game saves again, and send the new file")
	}
	m, err := s.readMap()
	if err != nil {
		return run, solvers.Invalid("the map in this save is damaged, or a mod has changed it: %v", err)
	}
	seed := fmt.Sprintf("%.32s", notInSeed().ReplaceAllString(strings.ToUpper(s.RNG.Seed), ""))
	run = spire.Run{Sequel: &spire.Sequel{Seed: cmp.Or(seed, "0"), Map: m}, Ascension: s.Ascension, Act: m.Act, Charges: s.charges()}
	var previous, room spire.Room
	for _, at := range s.Visited {
		next, found := m.At(at.Col, at.Row-1)
		if at.Row > len(m.Rows) {
			return run, noMap("no map lies ahead: this save is at the boss, and Slay the Spire 2 saves an act's map only once that act begins")
		} else if !found && at.Row > 0 {
			return run, damaged("list of visited rooms")
		}
		previous, room = room, next
	}
	run.Floor, run.Room = room.Floor, room.Number
	// The game saves on entering a room, before it charges for the flight there.
	if isDone := s.ActIndex < len(s.History) && len(s.History[s.ActIndex]) >= len(s.Visited); !isDone && !previous.LeadsTo(room) {
		run.Charges = max(run.Charges-1, 0)
	}
	if run.FreeFlight = slices.ContainsFunc(s.Modifiers, func(m identified) bool { return m.ID == "MODIFIER.FLIGHT" }); run.FreeFlight {
		run.Charges = spire.MaxCharges
	}
	_, err = run.Now()
	return run, err
}

func (s sequelSave) readMap() (*spire.Map, error) {
	points := s.Acts[s.ActIndex].Map.Points
	slices.SortFunc(points, func(a, b point) int { return cmp.Compare(a.Coord.Row, b.Coord.Row) })
	var rows [][]spire.Room
	for _, p := range points {
		if p.Coord.Row == len(rows)+1 {
			rows = append(rows, nil)
		}
		room := spire.Room{X: p.Coord.Col}
		if name := strings.ToLower(strings.TrimSpace(p.Type)); isTypeName(name) { // else it has no kind, which the map refuses
			room.Kind = cmp.Or(pointKinds[name], spire.Other)
		}
		for _, child := range p.Children {
			room.Exits = append(room.Exits, child.Col)
		}
		if p.Coord.Row != len(rows) || rows == nil || slices.ContainsFunc(p.Children, func(c coordinate) bool { return c.Row != len(rows)+1 }) {
			return nil, solvers.Invalid("its rows do not follow each other")
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], room)
	}
	firstFloor := 2 // the starting room has a floor of its own
	for _, act := range s.History[:min(s.ActIndex, len(s.History))] {
		firstFloor += len(act)
	}
	return spire.NewMap(s.ActIndex+1, firstFloor, rows)
}

// charges is what the boots have left. They do not come up in co-op.
func (s sequelSave) charges() (left int) {
	if len(s.Players) != 1 {
		return 0
	}
	for _, relic := range s.Players[0].Relics {
		if relic.ID != "RELIC.WINGED_BOOTS" {
			continue
		}
		left += bootsCharges
		for _, counter := range relic.Props.Ints {
			if counter.Name == "TimesUsed" {
				left -= min(max(counter.Value, 0), bootsCharges)
			}
		}
	}
	return min(max(left, 0), spire.MaxCharges)
}
