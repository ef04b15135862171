package bot

import (
	"context"
	"maps"

	"hintline/solvers"
)

// formControl remembers what a form has no field for: privacy in the verb,
// and the game's flags as the bits of the number.
func formControl(c call, game *solvers.Game) control {
	form := control{verb: formVerb, subject: game.Name}
	if c.private {
		form.verb = privateFormVerb
	}
	for i, option := range game.Options {
		if option.Kind == solvers.Flag && c.Values[option.Name] == "true" {
			form.number |= 1 << i
		}
	}
	return form
}

func puzzleForm(c call, game *solvers.Game) Reply {
	form := &Form{ID: formControl(c, game).id(), Title: game.Title, Fields: []Field{
		{Name: mapOption, Label: "Puzzle", Placeholder: game.Example, Multiline: true, Required: true},
	}}
	for _, option := range game.Options {
		if option.Kind != solvers.Flag {
			form.Fields = append(form.Fields, fieldFor(option, c.Values[option.Name]))
		}
	}
	return Reply{Form: form}
}

func fieldFor(option solvers.Option, value string) Field {
	return Field{Name: option.Name, Label: capitalised(option.Name), Placeholder: option.Description, Value: value}
}

// useForm opens a game's form from a button, and solves it once it is submitted.
func (b *Bot) useForm(ctx context.Context, c call) (Reply, error) {
	game := b.games.Find(c.control.subject)
	if game == nil {
		return outdated(ctx, c)
	}
	values := map[string]string{}
	maps.Copy(values, c.Values)
	for i, option := range game.Options {
		if c.control.number&(1<<i) != 0 {
			values[option.Name] = "true"
		}
	}
	c.Values = values
	if c.Kind == Press {
		return puzzleForm(c, game), nil
	}
	return b.solveAs(ctx, c, game)
}
