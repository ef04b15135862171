package spire

import (
	"fmt"
	"regexp"

	"hintline/games"
	"hintline/solvers"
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

// rules let typed moves be replayed, and their mistakes worded, as any game's are.
type rules struct{ run spire.Run }

func (r rules) Start() spire.State { return now(r.run) }

func (rules) Choices(spire.State) []games.Choice { return nil } // the Spire is not played

func (r rules) Apply(s spire.State, move games.Move) (spire.State, error) {
	return r.run.Apply(s, eventsOf(move)[0])
}

func (r rules) Status(s spire.State) (solvers.Status, string) {
	if s.AtBoss() && (!r.run.WholeRun || s.Map.Act == r.run.LastAct()) {
		return solvers.Won, "Only the boss is left."
	}
	return solvers.Playing, ""
}
