package spire

import (
	"fmt"
	"regexp"
	"slices"

	"hintline/games"
	"hintline/solvers/spire"
)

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

func eventsOf(moves ...games.Move) []spire.Event {
	events := make([]spire.Event, len(moves))
	for i, move := range moves {
		_, _ = fmt.Sscanf(string(move), "%d.%d", &events[i].Floor, &events[i].Room) // the rules refuse room 0
	}
	return events
}

func entering(steps ...spire.Step) []spire.Event {
	events := make([]spire.Event, len(steps))
	for i, step := range steps {
		events[i] = spire.Event{Floor: step.Floor, Room: step.Number}
	}
	return events
}

func beatingBoss(m *spire.Map) spire.Event { return spire.Event{Floor: m.BossFloor(), Room: 1} }

// told returns a run with what the player has said of their charges or their key.
func told(run spire.Run, e spire.Event) spire.Run {
	switch last := len(run.History) - 1; {
	case last < 0 && e.Action == spire.SetCharges:
		run.Charges = e.Charges
	case last < 0:
		run.Key = e.Key
	case run.History[last].Action == e.Action:
		run.History = append(slices.Clone(run.History[:last]), e)
	default:
		return run.With(e)
	}
	return run
}

// stepBack undoes the last thing that the player did, if there is one. What they have told since stays true.
func stepBack(run spire.Run) (_ spire.Run, undone bool) {
	for i, e := range slices.Backward(run.History) {
		if e.Action == spire.SetCharges || e.Action == spire.SetKey {
			continue
		}
		since := run.History[i+1:]
		run.History = run.History[:i]
		for _, e := range since {
			run = told(run, e)
		}
		return run, true
	}
	return run, false
}

// backTo takes steps back until the player is no higher than a floor.
func backTo(run spire.Run, floor int) spire.Run {
	for more := true; more && now(run).Room.Floor > floor; {
		run, more = stepBack(run)
	}
	return run
}
