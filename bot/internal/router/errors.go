package router

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/storage"
)

// errorView words an error, in private.
func (r *Router) errorView(call chat.Call, err error) chat.Reply {
	message, presets := r.explain(call, err)
	reply := chat.Reply{Text: underFileLabel(call, message), Menus: view.PresetMenu(presets), Private: true, KeepsConversation: presets == nil}
	if call.Kind == chat.FormSubmit {
		reply.Buttons = view.Rows(view.Primary(call.Control.Button("Edit what I typed")))
	}
	return reply
}

// isSmallTalk reports whether a message turned out to ask for nothing.
func isSmallTalk(reply chat.Reply, err error) bool {
	_, unknown := errors.AsType[*games.UnknownGameError](err)
	return unknown || reply.KeepsConversation
}

// explain returns what to say, and any presets to offer. Only faults are logged, and no one sees their text.
func (r *Router) explain(call chat.Call, err error) (string, []games.Preset) {
	if unmatched, ok := errors.AsType[*games.PresetError](err); ok {
		return view.Escape(text.Capitalised(unmatched.Reason)) + "\n" + view.PresetList(unmatched.Candidates), unmatched.Candidates
	}
	if refused, ok := errors.AsType[chat.Refusal](err); ok {
		return view.Escape(string(refused)), nil
	}
	if unknown, ok := errors.AsType[*games.UnknownGameError](err); ok {
		return whichGame(unknown), nil
	}
	if mistake, ok := errors.AsType[*solvers.InputError](err); ok {
		heading := "**I can't read that.**\n"
		if errors.Is(err, games.ErrForbiddenMove) {
			heading = "**That move can't be made.**\n"
		} else if errors.Is(err, games.ErrNothingToSolve) {
			heading = "**I can't solve that.**\n"
		}
		return heading + view.Escape(view.Sentence(mistake.Error())), nil
	}
	return r.explainFailure(cmp.Or(call.Control.Verb, call.Name), err), nil
}

func whichGame(unknown *games.UnknownGameError) string {
	if len(unknown.Candidates) == 0 {
		return "I can't tell which game this is" + view.Escape(strings.TrimSuffix(": it is "+unknown.Found, ": it is ")) + ". Use the game's own command and I'll say what is wrong, or see `/help`."
	}
	var commands []string
	for _, game := range unknown.Candidates {
		commands = append(commands, view.Code("/"+game.Name))
	}
	return "Which game is this? Send it again with " + text.Join(commands, "or") + "."
}

// explainFailure words what is no mistake of the asker's. The route's name holds nothing that they wrote.
func (r *Router) explainFailure(route string, err error) string {
	const stopped = "I stopped before finishing, so it may still have a solution. Try "
	switch {
	case errors.Is(err, solvers.ErrOutOfTime):
		return "**Out of time.** " + stopped + games.ShrinkAdvice(err) + "."
	case errors.Is(err, solvers.ErrOutOfMemory):
		return "**Out of memory.** " + stopped + games.ShrinkAdvice(err) + "."
	case errors.Is(err, solvers.ErrBusy):
		return "**I'm busy** with other puzzles. Try again in a few seconds."
	case errors.Is(err, context.Canceled):
		return "I had to stop before finishing. Try again in a minute."
	case errors.Is(err, storage.ErrUnavailable):
		r.Log.Error("the database failed", "request", route, "error", err)
		return "I can't reach my records just now, so **that was not recorded**. Nothing from before is lost, and I can still solve puzzles."
	case errors.Is(err, chat.ErrDownload):
		r.Log.Warn("download failed", "error", err)
		return "I couldn't download that file. Send it again, or paste the puzzle."
	}
	r.Log.Error("request failed", "request", route, "error", err)
	return "Something went wrong on my side, not yours. Try again in a minute."
}
