package pokemon

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/pokemon"
)

// restingMarks numbers, in reading order, the cells where the player can come to rest without changing anything.
func restingMarks(from pokemon.Position) (marks []int32) {
	for _, c := range from.RestingCells() {
		marks = append(marks, int32(c.Row*from.Floor().Width()+c.Column))
	}
	return marks
}

func (t *trip) explain(ctx context.Context, a answer) (why games.Explanation, err error) {
	from := games.After(t, a.Job.Moves)
	why.Marks = restingMarks(from)
	reason, err := pokemon.Explain(ctx, from)
	if why.Unfinished = errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled); why.Unfinished {
		return why, nil
	}
	why.Lines = []string{t.sentenceFor(reason, from.At())}
	return why, err
}

func (t *trip) sentenceFor(reason pokemon.Reason, here pokemon.Cell) string {
	switch cause := reason.Cause; {
	case cause == pokemon.WalledOff && t.isTyped():
		return fmt.Sprintf("Walls part %s from %s.", here, t.goal().To)
	case cause == pokemon.WalledOff:
		return fmt.Sprintf("%s is in another part of this floor than %s: the way there, if any, is by other floors.", t.goal().To, here)
	case cause == pokemon.NoStop:
		return fmt.Sprintf("From %s, no moves stop at %s, whatever is moved on the way.", here, labelOf(t.shown, *t.goal().To))
	case cause == pokemon.IceOutOfReach:
		return fmt.Sprintf("The thin ice at %s cannot be reached from %s.", reason.At, here)
	case cause == pokemon.NoBoulderCanArrive:
		return fmt.Sprintf("No boulder can be pushed to %s.", reason.At)
	case cause == pokemon.TooFewBoulders:
		return fmt.Sprintf("%s are needed, and the floor has %d within reach.", text.Count(reason.Needed, "boulder"), reason.Boulders)
	case cause == pokemon.GateShut:
		return fmt.Sprintf("The way leads through the barrier at %s, and no route from %s both opens it and gets there.", reason.At, here)
	case len(t.goal().Crack) > 0:
		return "Every path over the thin ice was tried: each leaves some of it whole, or is cut off."
	case t.has(changeable):
		return "Every order of moves was tried: what can be moved or cracked is never as the way needs it."
	}
	return "Every order of moves was tried."
}

// explain says what would open a way.
func (j *journey) explain(ctx context.Context, a answer) (why games.Explanation, err error) {
	if j.waitsForRoom() {
		return why, nil
	} else if a.Details.Reset != nil {
		if a.Job.Page == 0 {
			why.Lines = []string{"There is no way on as the room stands, but there is one if you go out and come back in."}
		}
		return why, nil
	}
	from := games.After(j, a.Job.Moves)
	why.Marks = restingMarks(from)
	remedies, err := pokemon.Remedies(ctx, from)
	for _, facts := range remedies[:min(len(remedies), 3)] {
		why.Lines = append(why.Lines, j.wordRemedy(facts))
	}
	if why.Unfinished = ctx.Err() != nil; why.Unfinished {
		return why, nil
	}
	if len(remedies) == 0 {
		why.Lines = []string{"No skill, key or switch would open a way. You may have to go outside, and in by another entrance."}
	}
	return why, err
}

func (j *journey) wordRemedy(facts pokemon.Facts) string {
	var changes []string
	for _, skill := range skills {
		if value, ok := facts[skill.name]; ok {
			changes = append(changes, [...]string{"without ", "with "}[value]+skill.label)
		}
	}
	for _, fact := range j.place.Facts {
		if value, ok := facts[fact.Name]; ok {
			question, _, _ := strings.Cut(fact.Ask, "?")
			changes = append(changes, "once your answer to “"+question+"?” is “"+fact.Values[value]+"”")
		}
	}
	return "There is a way " + text.Join(changes, "and") + "."
}
