package spire

import (
	"fmt"
	"slices"

	"hintline/games"
	"hintline/games/internal/input"
	"hintline/solvers/spire"
)

var (
	typedMove = input.Pattern(`^(?:floor )?0*(\d+)(?:\.|:? (?:fly to )?room )(\d+)`)
	padding   = input.Pattern(`^(?:floor \d+: boss|fly(?: to)?|monster|elite|rest site|shop|unknown|treasure|\(burning\))`)
)

// notation reads "7.1", and an answer's own "Floor 7: FLY to room 1, ELITE".
var notation = games.Notation{
	Hint: "a floor and a room, such as 7.2",
	Read: func(typed string) (games.Move, int) {
		if match := typedMove().FindStringSubmatch(typed); match != nil {
			return games.Move(match[1] + "." + match[2]), len(match[0])
		}
		return "", len(padding().FindString(typed))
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
		return run
	case last >= 0 && run.History[last].Action == e.Action:
		run.History = run.History[:last]
	}
	return run.With(e)
}

func isTold(e spire.Event) bool { return e.Action == spire.SetCharges || e.Action == spire.SetKey }

// undoAfter keeps so many of a run's events. What the player has told since stays true.
func undoAfter(run spire.Run, kept int) spire.Run {
	since := run.History[kept:]
	run.History = run.History[:kept]
	for _, e := range since {
		if isTold(e) {
			run = told(run, e)
		}
	}
	return run
}

// stepBack undoes the last thing that the player did, if there is one.
func stepBack(run spire.Run) (_ spire.Run, undone bool) {
	for i, e := range slices.Backward(run.History) {
		if !isTold(e) {
			return undoAfter(run, i), true
		}
	}
	return run, false
}

// backTo undoes all that the player did since they were last on a floor, or below it.
func backTo(run spire.Run, floor int) spire.Run {
	kept, at := 0, run.Floor
	for i, e := range run.History {
		if e.Action == spire.Enter || e.Action == spire.Jump {
			at = e.Floor
		}
		if at <= floor {
			kept = i + 1
		}
	}
	return undoAfter(run, kept)
}
