package spire

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hintline/internal/text"
	"hintline/solvers"
)

// countCharges is the choice that takes the charges left from the route. An
// empty box, which older forms can send, means the same.
const countCharges = "count"

// hereLink asks where the player is now. The charges are a choice and not a
// box, since a number left standing could not be told from one that was meant.
func (p plan) hereLink() solvers.Link {
	now := p.now()
	floor := solvers.Field{Name: floorOption, Label: "Your floor", Description: "As the game shows it", Value: strconv.Itoa(now.floor(now.here.y))}
	room := solvers.Field{Name: roomOption, Label: "Your room, from the left", Description: "Leave it empty if you are on the route"}
	if now.here != entrance {
		room.Value = strconv.Itoa(now.roomNumber(now.here))
	}
	charges := solvers.Field{Name: chargesOption, Label: "Wing Boots charges left", Value: countCharges, Choices: []solvers.Suggestion{
		{Label: fmt.Sprintf("%d, less the route's flights since", now.charges), Value: countCharges},
	}}
	if now.charges == 0 {
		charges.Value, charges.Choices = "0", nil
	}
	for left := range max(p.charges, defaultCharges) + 1 {
		charges.Choices = append(charges.Choices, solvers.Suggestion{Label: text.Count(left, "charge"), Value: strconv.Itoa(left)})
	}
	return solvers.Link{Key: "here", Label: "From here", Prompt: "Where are you now?", Fields: []solvers.Field{floor, room, charges}, Follow: p.goOn}
}

// goOn goes on from a point of the route, with all that was spent and met on
// the way there. From anywhere else it plans afresh, and needs the charges.
func (p plan) goOn(entered solvers.Options) (solvers.Query, error) {
	values := solvers.Options{}
	for _, name := range []string{floorOption, roomOption, chargesOption} {
		if value := strings.TrimSpace(text.Clean(entered[name])); value != "" && value != countCharges {
			values[name] = value
		}
	}
	if err := checkValues(values); err != nil {
		return solvers.Query{}, err
	}
	if now := p.now(); values[floorOption] == "" && (now.here != entrance || values[roomOption] == "") {
		values[floorOption] = strconv.Itoa(now.floor(now.here.y))
	}
	act, err := chooseAct(values)
	if err != nil {
		return solvers.Query{}, err
	}
	charges, chargesGiven := values.Number(chargesOption)
	floor, _ := values.Number(floorOption)
	room, roomGiven := values.Number(roomOption)

	moves := slices.Clone(p.made)
	for _, r := range p.routes {
		for _, step := range r.steps {
			moves = append(moves, step.move(step.here))
		}
	}
	// last is the route's last state at or below the floor.
	last, made := p.Start(), 0
	for _, s := range solvers.Steps(p.puzzle, last, moves) {
		if s.floor(s.here.y) > floor {
			break
		}
		last, made = s, made+1
	}
	atFloor := last.floor(last.here.y) == floor && last.here != entrance
	onRoute := atFloor && (!roomGiven || room == last.roomNumber(last.here))
	if onRoute && (!chargesGiven || charges == last.charges) {
		return p.query(moves[:made]...), nil
	}

	wishes := p.wishes
	switch {
	case onRoute && last.next == nil:
		wishes = last.wishes
	case onRoute || act > last.act:
		wishes = p.wishes.renewed(last.wishes)
	case floor >= p.now().floor(p.now().here.y):
		wishes = p.openWishes()
	}
	fresh := p.withWishes(wishes).from(act, charges)
	if onRoute {
		fresh.start = last.here
	} else if fresh.start, err = fresh.locate(values); err != nil {
		return solvers.Query{}, err
	}
	switch {
	case chargesGiven:
	case fresh.start.y <= 0 && act == p.act && p.start.y <= 0: // nobody has flown yet
		fresh.charges = p.charges
	case fresh.start.y <= 0 && act == last.act+1 && last.here.y == topRow, atFloor && act > p.act && fresh.start.y == 0:
		fresh.charges = last.charges
	case p.now().charges > 0:
		return solvers.Query{}, solvers.Invalid("that place is not on the route, so the flights cannot be counted; choose how many charges you have left")
	}
	return fresh.query(), nil
}
