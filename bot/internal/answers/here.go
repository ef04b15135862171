package answers

import (
	"context"
	"maps"

	"hintline/bot/internal/chat"
	"hintline/internal/text"
	"hintline/solvers"
)

// FromHere asks in a form where the player is now, and then answers in place of the earlier answer.
func (h *Handlers) FromHere(ctx context.Context, call chat.Call) (chat.Reply, error) {
	req, err := h.Puzzles.Load(ctx, call)
	if err != nil {
		return chat.Reply{}, err
	}
	if call.Kind == chat.Press {
		return hereForm(call.Control, req), nil
	}
	options := solvers.Options{}
	maps.Copy(options, call.Values)
	for _, flag := range req.Job.Flags {
		options[flag] = "true"
	}
	if req, err = req.Game.Read(req.Puzzle.Text(), options); err != nil {
		return chat.Reply{}, err
	}
	return h.answer(ctx, call, req, true) // the earlier answer may have been private
}

func hereForm(control chat.Control, req solvers.Request) chat.Reply {
	form := &chat.Form{ID: control.ID(), Title: "Where are you now?"}
	for _, option := range req.Game.Options {
		if option.Here && option.Kind == solvers.Moves {
			form.Fields = append(form.Fields, optionField(option, text.Runs(req.Job.Moves)))
		} else if option.Here {
			form.Fields = append(form.Fields, optionField(option, ""))
		}
	}
	return chat.Reply{Form: form}
}
