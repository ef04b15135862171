package spire

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/spire"
)

// countCharges is the choice that takes the charges left from the route. An
// empty box, which older forms can send, means the same.
const countCharges = "count"

// hereLink asks where the player is now. The charges are a choice and not a
// box, since a number left standing could not be told from one that was meant.
func (p plan) hereLink() games.Link {
	now := p.now()
	floor := games.Field{Name: floorOption, Label: "Your floor", Description: "As the game shows it", Value: strconv.Itoa(now.Room.Floor)}
	room := games.Field{Name: roomOption, Label: "Your room, from the left", Description: "Leave it empty if you are on the route"}
	if !now.Room.IsEntrance() {
		room.Value = strconv.Itoa(now.Room.Number)
	}
	charges := games.Field{Name: chargesOption, Label: "Wing Boots charges left", Value: countCharges, Choices: []games.Suggestion{
		{Label: fmt.Sprintf("%d, less any flights on the route", now.Charges), Value: countCharges},
	}}
	for left := range max(p.run.Charges, bootsCharges) + 1 {
		charges.Choices = append(charges.Choices, games.Suggestion{Label: text.Count(left, "charge"), Value: strconv.Itoa(left)})
	}
	return games.Link{Key: games.HereKey, Label: "From here", Prompt: "Where are you now?", Fields: []games.Field{floor, room, charges}, Follow: p.goOn}
}

// goOn goes on from a point of the route, with all that was spent and met on
// the way there. From anywhere else it plans afresh, and needs the charges.
func (p plan) goOn(entered games.Options) (games.Query, error) {
	values, err := p.readHere(entered)
	if err != nil {
		return games.Query{}, err
	}
	floor, _ := values.Number(floorOption)
	room, roomGiven := values.Number(roomOption)
	charges, chargesGiven := values.Number(chargesOption)

	if s := now(p.upTo(floor)); !s.Room.IsEntrance() && s.Room.Floor == floor && (!roomGiven || room == s.Room.Number) {
		if !chargesGiven || charges == s.Charges {
			return overview(p.upTo(floor)), nil
		}
		s.Charges = charges
		return nextStep(restFrom(p.run, s)), nil
	}

	fresh, err := placed(p.run, values)
	if err != nil {
		return games.Query{}, err
	}
	fresh.Charges = charges
	start, from := now(fresh), p.now()
	onward := floor >= from.Room.Floor
	before := now(p.upTo(start.Map.Entrance().Floor)) // as the act begins, if the route knows
	if fresh.Act > from.Map.Act {
		fresh.Wishes.Burning = before.WishesLeft().Burning
	} else if onward {
		fresh.Wishes = restFrom(p.run, from).Wishes
	}
	knowsEntrance := before.Map.Act == fresh.Act && before.Room.Y <= 0 || before.Map.Act == fresh.Act-1 && before.AtBoss()
	switch {
	case chargesGiven, onward && from.Charges == 0:
	case start.Room.Y <= 0 && knowsEntrance: // an act's first room is free
		fresh.Charges = before.Charges
	default:
		return games.Query{}, solvers.Invalid("that place is not on the route, so the flights cannot be counted; choose how many charges you have left")
	}
	return nextStep(fresh), nil
}

// readHere checks what was entered. With no floor, the player has not moved on.
func (p plan) readHere(entered games.Options) (games.Options, error) {
	values := games.Options{}
	for _, name := range []string{floorOption, roomOption, chargesOption} {
		if value := strings.TrimSpace(text.Clean(entered[name])); value != "" && value != countCharges {
			values[name] = value
		}
	}
	if now := p.now(); values[floorOption] == "" && (!now.Room.IsEntrance() || values[roomOption] == "") {
		values[floorOption] = strconv.Itoa(now.Room.Floor)
	}
	return values, checkValues(values)
}

// upTo follows the moves made, and then the route, as far as a floor.
func (p plan) upTo(floor int) spire.Run {
	run := p.run.With(entering(p.Steps()...)...)
	run.History = slices.DeleteFunc(run.History, func(e spire.Event) bool { return e.Floor > floor })
	return run
}
