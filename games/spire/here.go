package spire

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
)

// countCharges is the choice that takes the charges left from the route. An
// empty box, which older forms can send, means the same.
const countCharges = "count"

// hereLink asks where the player is now. The charges are a choice and not a
// box, since a number left standing could not be told from one that was meant.
func (p plan) hereLink() games.Link {
	now := p.now()
	floor := games.Field{Name: floorOption, Label: "Your floor", Description: "As the game shows it", Value: strconv.Itoa(now.floor(now.here.y))}
	room := games.Field{Name: roomOption, Label: "Your room, from the left", Description: "Leave it empty if you are on the route"}
	if now.here != entrance {
		room.Value = strconv.Itoa(now.roomNumber(now.here))
	}
	charges := games.Field{Name: chargesOption, Label: "Wing Boots charges left", Value: countCharges, Choices: []games.Suggestion{
		{Label: fmt.Sprintf("%d, less any flights on the route", now.charges), Value: countCharges},
	}}
	for left := range max(p.charges, defaultCharges) + 1 {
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
	act, err := chooseAct(values)
	if err != nil {
		return games.Query{}, err
	}
	floor, _ := values.Number(floorOption)
	room, roomGiven := values.Number(roomOption)
	charges, chargesGiven := values.Number(chargesOption)

	if s, moves := p.upTo(floor); s.here != entrance && s.floor(s.here.y) == floor && (!roomGiven || room == s.roomNumber(s.here)) {
		if !chargesGiven || charges == s.charges {
			return p.overview(moves), nil
		}
		s.charges = charges
		return p.restFrom(s).query(), nil
	}

	fresh := p.from(act, charges)
	if fresh.start, err = fresh.locate(values); err != nil {
		return games.Query{}, err
	}
	now := p.now()
	onward := floor >= now.floor(now.here.y)
	before, _ := p.upTo(fresh.floor(entrance.y)) // as the act begins, if the route knows
	if act > now.act {
		fresh.wishes = p.wishes.renewed(before.wishes)
	} else if onward {
		fresh.wishes = p.restFrom(now).wishes
	}
	knowsEntrance := before.act == act && before.here.y <= 0 || before.act == act-1 && before.here.y == topRow
	switch {
	case chargesGiven, onward && now.charges == 0:
	case fresh.start.y <= 0 && knowsEntrance: // an act's first room is free
		fresh.charges = before.charges
	default:
		return games.Query{}, solvers.Invalid("that place is not on the route, so the flights cannot be counted; choose how many charges you have left")
	}
	return fresh.query(), nil
}

// readHere checks what was entered. With no floor, the player has not moved on.
func (p plan) readHere(entered games.Options) (games.Options, error) {
	values := games.Options{}
	for _, name := range []string{floorOption, roomOption, chargesOption} {
		if value := strings.TrimSpace(text.Clean(entered[name])); value != "" && value != countCharges {
			values[name] = value
		}
	}
	if now := p.now(); values[floorOption] == "" && (now.here != entrance || values[roomOption] == "") {
		values[floorOption] = strconv.Itoa(now.floor(now.here.y))
	}
	return values, checkValues(values)
}

// upTo follows the moves made, and then the route, as far as a floor.
func (p plan) upTo(floor int) (state, []games.Move) {
	moves := slices.Clone(p.made)
	for _, r := range p.routes {
		for _, step := range r.steps {
			moves = append(moves, step.move(step.here))
		}
	}
	last, made := p.Start(), 0
	for _, s := range games.Steps(p.puzzle, last, moves) {
		if s.floor(s.here.y) > floor {
			break
		}
		last, made = s, made+1
	}
	return last, moves[:made]
}
