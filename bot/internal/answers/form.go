package answers

import (
	"context"
	"maps"

	"hintline/bot/internal/chat"
	"hintline/bot/internal/view"
	"hintline/solvers"
)

// Form opens a game's form from a button, and solves it once it is submitted.
func (h *Handlers) Form(ctx context.Context, call chat.Call) (chat.Reply, error) {
	game := h.Games.Find(call.Control.Subject)
	if game == nil {
		return chat.Reply{}, chat.ErrUnknown
	}
	options := solvers.Options{}
	maps.Copy(options, call.Values)
	for i, option := range game.Options {
		if call.Control.Number&(1<<i) != 0 { // see view.FormControl
			options[option.Name] = "true"
		}
	}
	if call.Kind == chat.Press {
		return puzzleForm(game, options, call.Private), nil
	}
	req, err := game.Read(options[chat.MapName], options)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.answer(ctx, call, req, call.Private)
}

func puzzleForm(game *solvers.Game, options solvers.Options, private bool) chat.Reply {
	form := &chat.Form{ID: view.FormControl(game, options, private).ID(), Title: game.Title, Fields: []chat.Field{
		{Name: chat.MapName, Label: "Puzzle", Placeholder: game.Example, Multiline: true, Required: true},
	}}
	for _, option := range game.Options {
		if option.Kind != solvers.Flag {
			form.Fields = append(form.Fields, optionField(option, options[option.Name]))
		}
	}
	if moves := options[checkOption.Name]; moves != "" {
		form.Fields = append(form.Fields, optionField(checkOption, moves))
	}
	return chat.Reply{Form: form}
}

func optionField(option solvers.Option, value string) chat.Field {
	return chat.Field{Name: option.Name, Label: view.Capitalised(option.Name), Placeholder: option.Description, Value: value}
}
