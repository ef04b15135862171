package spire

import (
	"fmt"

	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/spire"
)

// place returns the run that begins at the draft's act, floor and room. From a boss or its chest, the act is the next one.
func (d draft) place(run spire.Run) (spire.Run, error) {
	act, actGiven := d.number(actOption)
	floor, floorGiven := d.number(floorOption)
	number, roomGiven := d.number(roomOption)
	run.Floor, run.Room, run.History = 0, 0, nil
	if run.Sequel == nil && floorGiven {
		run.Act = min(spire.ActAhead(floor), spire.Acts)
	} else if run.Sequel == nil && actGiven {
		run.Act = act
	}
	s, err := run.Now()
	if err != nil {
		return run, err
	}
	switch m, rooms := s.Map, s.Map.Floor(floor); {
	case run.Sequel != nil && (actGiven && act != m.Act || floorGiven && rooms == nil && floor != s.Room.Floor):
		err = solvers.Invalid("this save has only the map of act %d, floors %d to %d; send it again once you are in another act", m.Act, s.Room.Floor, m.BossFloor()-1)
	case floor >= m.BossFloor():
		err = solvers.Invalid("floor %d is past the last choice of route: act 3's map ends on floor 49, and %s", floor, finalAct)
	case actGiven && act != m.Act:
		err = solvers.Invalid("floor %d is not on the map of act %d; leave out the act to plan act %d from there", floor, act, m.Act)
	case !floorGiven && roomGiven:
		err = solvers.Invalid("a room needs its floor; add the floor that the game shows, or leave out the room to plan the whole act")
	case rooms == nil && number > 1:
		err = solvers.Invalid("floor %d comes before the map of act %d and has only one room; leave out the room", floor, m.Act)
	case rooms == nil: // the entrance
	case !roomGiven && len(rooms) > 1:
		err = solvers.Invalid("add the room that you are in on floor %d. %s", floor, describeRooms(rooms, run.Ascension))
	case number > len(rooms):
		err = solvers.Invalid("floor %d has no room %d. %s", floor, number, describeRooms(rooms, run.Ascension))
	default:
		run.Floor, run.Room = floor, max(number, 1)
	}
	return run, err
}

const finalAct = "act 4 is always a rest site, a shop, an elite and the boss"

// describeRooms names the ascension too: a wrong one is why a floor would look wrong.
func describeRooms(rooms []spire.Room, ascension int) string {
	names := make([]string, len(rooms))
	for i, room := range rooms {
		names[i] = fmt.Sprintf("%d (%s)", room.Number, roomNames[room.Kind])
	}
	return fmt.Sprintf("From the left, at ascension %d, it can be %s", ascension, text.Join(names, "or"))
}
