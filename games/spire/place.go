package spire

import (
	"fmt"
	"strconv"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/spire"
)

// moved returns a run that begins where some values put the player, if they speak of that.
func moved(run spire.Run, values games.Options) (spire.Run, error) {
	if act, given := values.Number(actOption); values[floorOption] == "" && values[roomOption] == "" && (!given || act == run.Act) {
		return run, nil
	}
	if values[floorOption] == "" && run.Floor > 0 { // the rest of the place stays
		values = games.Options{floorOption: strconv.Itoa(run.Floor), actOption: values[actOption], roomOption: values[roomOption]}
	}
	return placed(run, values)
}

// placed returns the run that begins at the act, floor and room among some values.
func placed(run spire.Run, values games.Options) (_ spire.Run, err error) {
	run.Floor, run.Room, run.History = 0, 0, nil
	if run.Act, err = chooseAct(values); err != nil {
		return run, err
	}
	room, err := locate(run, values)
	if !room.IsEntrance() {
		run.Floor, run.Room = room.Floor, room.Number
	}
	return run, err
}

// chooseAct returns the act to plan. From a boss or its chest, that is the next one.
func chooseAct(values games.Options) (int, error) {
	act, actGiven := values.Number(actOption)
	floor, floorGiven := values.Number(floorOption)
	if !floorGiven {
		return max(act, 1), nil
	}
	ahead := spire.ActAhead(floor)
	if ahead > spire.Acts {
		return 0, solvers.Invalid("floor %d is past the last choice of route: act 3's map ends on floor 49, "+
			"and act 4 is always a rest site, a shop, an elite and the boss", floor)
	}
	if actGiven && act != ahead {
		m := spire.Generate(0, act, 0) // any seed's has these floors
		return 0, solvers.Invalid("floor %d is not on the map of act %d, which has floors %d to %d; leave out the act to plan act %d from there",
			floor, act, m.Entrance().Floor+1, m.BossFloor()-1, ahead)
	}
	return ahead, nil
}

// locate finds the player's room on the map of a run's act.
func locate(run spire.Run, values games.Options) (spire.Room, error) {
	m := now(run).Map
	floor, floorGiven := values.Number(floorOption)
	number, roomGiven := values.Number(roomOption)
	switch rooms := m.Floor(floor); {
	case !floorGiven && roomGiven:
		return spire.Room{}, solvers.Invalid("a room needs its floor; add the floor that the game shows, or leave out the room to plan the whole act")
	case rooms == nil && number > 1:
		return spire.Room{}, solvers.Invalid("floor %d comes before the map of act %d and has only one room; leave out the room", floor, m.Act)
	case rooms == nil:
		return m.Entrance(), nil
	case !roomGiven && len(rooms) > 1:
		return spire.Room{}, solvers.Invalid("add the room that you are in on floor %d. %s", floor, describeRooms(rooms, run.Ascension))
	case number > len(rooms):
		return spire.Room{}, solvers.Invalid("floor %d has no room %d. %s", floor, number, describeRooms(rooms, run.Ascension))
	default:
		return rooms[max(number, 1)-1], nil
	}
}

// describeRooms names the ascension too: a wrong one is why a floor would look wrong.
func describeRooms(rooms []spire.Room, ascension int) string {
	names := make([]string, len(rooms))
	for i, room := range rooms {
		names[i] = fmt.Sprintf("%d (%s)", room.Number, roomNames[room.Kind])
	}
	return fmt.Sprintf("From the left, at ascension %d, it can be %s", ascension, text.Join(names, "or"))
}
