package wingboots

import (
	"fmt"
	"iter"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/wingboots"
)

// rules puts an act's rules into a player's words.
type rules struct {
	act  *wingboots.Act
	goal int // how many elites win
}

// anyRoute is the rules for when the longest route is not known, or does not matter.
func anyRoute(a *wingboots.Act) rules { return rules{a, wingboots.MaxElites} }

func (rules) Start() wingboots.State { return wingboots.State{} }

func (r rules) Choices(s wingboots.State) (choices []games.Choice) {
	for _, e := range r.act.Elites() {
		if next, err := r.act.Apply(s, e); err == nil {
			choices = append(choices, games.Choice{Move: games.Move(e.String()), Label: stepLabel(next)})
		}
	}
	return choices
}

func (r rules) Apply(s wingboots.State, move games.Move) (wingboots.State, error) {
	e, length, ok := scanElite(string(move))
	if !ok || length != len(move) {
		return s, wingboots.ErrNoElite
	}
	return r.act.Apply(s, e)
}

func (r rules) Status(s wingboots.State) (status solvers.Status, why string) {
	switch status = r.act.Status(s, r.goal); status {
	case solvers.Won:
		return status, ""
	case solvers.Lost:
		return status, fmt.Sprintf("Your route ends after %s, but %d can be met.", text.Count(s.Visited, "elite"), r.goal)
	default:
		return status, fmt.Sprintf("%d of %s met; %s left.", s.Visited, text.Count(r.goal, "elite"), text.Count(r.act.Charges()-s.Used, "charge"))
	}
}

// follow yields the states along a legal route, which goes on from the moves made.
func follow(a *wingboots.Act, made, route []games.Move) iter.Seq2[games.Move, wingboots.State] {
	return games.Steps(anyRoute(a), games.After(anyRoute(a), made), route)
}
