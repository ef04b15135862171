package answers

import (
	"context"
	"maps"
	"slices"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/games/text"
)

// Form opens a game's form from a button, and solves it once it is submitted.
func (h *Handlers) Form(ctx context.Context, call chat.Call) (chat.Reply, error) {
	game := h.Games.Find(call.Control.Subject)
	if game == nil {
		return chat.Reply{}, chat.ErrUnknown
	}
	options := games.Options{}
	maps.Copy(options, call.Values)
	for i, option := range game.Options {
		if call.Control.Number&(1<<i) != 0 { // see view.FormControl
			options[option.Name] = "true"
		}
	}
	if call.Kind == chat.Press {
		return puzzleForm(game, options, call.Private), nil
	}
	call.Values = options
	return h.solveBrought(ctx, call, game)
}

// maxFields is Discord's limit on a form.
const maxFields = 5

func puzzleForm(game *games.Game, options games.Options, private bool) chat.Reply {
	fields := []chat.Field{{
		Name: chat.MapKey, Label: "Puzzle", Description: "Type or paste it, or name a preset. For example:", Placeholder: game.Example, Multiline: true,
	}}
	if game.Input == games.OnlyOptions {
		fields = nil
	}
	for _, option := range append(slices.Clip(game.Options), checkOption) {
		if option.Kind != games.Flag && (option != checkOption || options[option.Name] != "") {
			fields = append(fields, chat.Field{Name: option.Name, Label: text.Capitalised(option.Name), Description: option.Description, Value: options[option.Name]})
		}
	}
	upload := chat.Field{Name: chat.FileKey, Label: "Or a file", Description: "In place of typing the puzzle", Upload: true}
	if game.Sight != nil {
		upload.Label = "Or a screenshot or a file"
	} else if game.Import != nil {
		upload.Label, upload.Description = "Or a file that the game saved", "/help says where to find it"
	}
	fields = append(fields, upload)
	for i := len(fields) - 2; i > 0 && len(fields) > maxFields; i-- {
		if fields[i].Value == "" { // an option that was given must not be lost
			fields = slices.Delete(fields, i, i+1)
		}
	}
	control := view.FormControl(game, options, private)
	if !private {
		control.Detail = "false" // that is settled now, whatever the server prefers
	}
	return chat.Reply{Form: &chat.Form{ID: control.ID(), Title: game.Title, Fields: fields[:min(len(fields), maxFields)]}}
}
