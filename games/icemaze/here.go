package icemaze

import (
	"cmp"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
)

const brokenField = "broken"

// Links offers to go on from another cell, with what has been spent on the way there.
func (m *maze) Links(job games.Job, answer games.OldAnswer) games.Links {
	here := games.Link{
		Key: games.HereKey, Label: "From here", Prompt: "Where are you now?",
		Fields: []games.Field{
			{Name: fromOption, Label: "From", Description: fromDescription, Value: m.label(games.After(m, job.Moves).at)},
			{Name: toOption, Label: "To", Description: toDescription, Value: m.label(m.target)},
		},
		Follow: func(entered games.Options) (games.Query, error) {
			next, err := m.fromHere(job.Moves, answer.Best(), entered)
			if err != nil {
				return games.Query{}, err
			}
			return games.Query{Game: Game.Name, Text: next.canonical()}, nil
		},
	}
	if m.canBreak() {
		here.Fields = append(here.Fields, games.Field{
			Name: brokenField, Label: "Boulders broken",
			Description: `Only if you have left the route shown: which of its boulders you broke, such as B1 E1, or "none"`,
		})
	}
	return games.Links{Buttons: []games.Link{here}}
}

func (m *maze) canBreak() bool { return m.breaks > 0 && slices.Contains(m.tiles, boulder) }

// fromHere returns the maze as the player now has it: the boulders that they
// broke are land, and those breaks are gone.
func (m *maze) fromHere(made, route []games.Move, entered games.Options) (*maze, error) {
	typed := func(field string) string { return strings.TrimSpace(text.Clean(entered[field])) }
	now, stops := m.stops(made, route)
	from, broken := cmp.Or(typed(fromOption), m.label(now.at)), typed(brokenField)
	at, err := m.readCell(fromOption, from)
	if err != nil {
		return nil, err
	}
	switch stop := slices.Index(stops, at); {
	case broken != "":
		now, err = m.withBroken(now, broken)
	case stop >= 0:
		now = games.After(m, slices.Concat(made, route[:stop]))
	case m.canBreak() && m.tiles[at] != wall && m.tiles[at] != hole:
		err = solvers.Invalid("the route shown does not stop on %s, so I can't tell which boulders you have broken; "+
			`name them under "Boulders broken", or write none`, m.label(at))
	}
	if err != nil {
		return nil, err
	}
	next := &maze{grid: now.grid, target: m.target, breaks: now.breaksLeft}
	options := games.Options{fromOption: from, toOption: typed(toOption)}
	return next, cmp.Or(next.choose(&next.start, fromOption, options), next.choose(&next.target, toOption, options))
}

// withBroken returns a position with the boulders of a typed list broken too.
func (m *maze) withBroken(p position, typed string) (position, error) {
	p.tiles = slices.Clone(p.tiles)
	allowed := p.breaksLeft
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(typed), ",", " ")) {
		if slices.Contains([]string{"none", "no", "0", "and"}, word) {
			continue
		}
		switch cell, err := m.readCell("a broken boulder", word); {
		case err != nil:
			return p, err
		case m.tiles[cell] != boulder:
			return p, solvers.Invalid("%s is %s, not a boulder", m.label(cell), tileNames[m.tiles[cell]])
		case p.tiles[cell] == boulder:
			p.tiles[cell] = land
			p.breaksLeft--
		}
	}
	if p.breaksLeft < 0 {
		return p, solvers.Invalid("that is %s, but the maze allows %s", text.Count(allowed-p.breaksLeft, "boulder"), text.Count(allowed, "break"))
	}
	return p, nil
}
