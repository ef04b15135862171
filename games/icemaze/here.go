package icemaze

import (
	"cmp"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/grid"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/icemaze"
)

const brokenField = "broken"

// links offers to go on from another cell, and to correct a maze that was read from a picture.
func links(a answer) games.Links {
	m := a.Puzzle
	here := games.Link{
		Key: games.HereKey, Label: "From here", Prompt: "Where are you now?",
		Fields: []games.Field{
			{Name: fromOption, Label: "From", Description: fromDescription, Value: m.after(a.Job.Moves).Start.String()},
			{Name: toOption, Label: "To", Description: toDescription, Value: m.Finish.String()},
		},
		Follow: func(entered games.Options) (games.Query, error) {
			next, err := m.fromHere(a.Job.Moves, a.Best(), entered)
			return games.Query{Game: gameName, Text: next.String()}, err
		},
	}
	if m.CanBreak() {
		here.Fields = append(here.Fields, games.Field{
			Name: brokenField, Label: "Boulders broken",
			Description: `Only if you have left the route shown: which of its boulders you broke, such as B1 E1, or "none"`,
		})
	}
	buttons := []games.Link{here}
	if m.guess != nil {
		buttons = append(buttons, games.LinkTo("mend", "Not my maze?", m.guess.query(false)))
	}
	return games.Links{Buttons: buttons}
}

// fromHere returns the maze as the player now has it: the boulders that they
// broke are land, and those breaks are gone.
func (m maze) fromHere(made, route []games.Move, entered games.Options) (maze, error) {
	typed := func(field string) string { return strings.TrimSpace(text.Clean(entered[field])) }
	now := m.after(made)
	from, broken := cmp.Or(typed(fromOption), now.Start.String()), typed(brokenField)
	at, err := m.box().Read(fromOption, from)
	if err != nil {
		return m, err
	}
	switch stop := slices.Index(now.stops(route), at); {
	case broken != "":
		now, err = m.withBroken(now, broken)
	case stop >= 0:
		now = now.after(route[:stop])
	case m.CanBreak() && m.At(at) != wall && m.At(at) != hole:
		err = solvers.Invalid("the route shown does not stop on %s, so I can't tell which boulders you have broken; "+
			`name them under "Boulders broken", or write none`, at)
	}
	err = cmp.Or(err, now.choose(&now.Start, fromOption, from), now.choose(&now.Finish, toOption, typed(toOption)))
	return now, err
}

// withBroken returns what is left of m now, with the boulders of a typed list broken too.
func (m maze) withBroken(now maze, typed string) (maze, error) {
	broken := map[grid.Cell]bool{}
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(typed), ",", " ")) {
		if slices.Contains([]string{"none", "no", "0", "and"}, word) {
			continue
		}
		switch cell, err := m.box().Read("a broken boulder", word); {
		case err != nil:
			return now, err
		case m.At(cell) != boulder:
			return now, solvers.Invalid("%s is %s, not a boulder", cell, tileNames[m.At(cell)])
		case now.At(cell) == boulder:
			broken[cell] = true
		}
	}
	if len(broken) > now.Breaks {
		return now, solvers.Invalid("that is %s, but the maze allows %s", text.Count(len(broken), "boulder"), text.Count(now.Breaks, "break"))
	}
	return maze{Maze: now.From(icemaze.State{At: now.Start, Broken: broken})}, nil
}

// choose sets the start or the finish to the cell that was typed for an option, if one was.
func (m maze) choose(end *grid.Cell, option, typed string) (err error) {
	if typed == "" {
		return nil
	}
	if *end, err = m.box().Read(option, typed); err == nil && !m.At(*end).CanStand() {
		return solvers.Invalid("%s is %s, which is %s; choose a cell of ice or land", option, *end, tileNames[m.At(*end)])
	}
	return err
}
