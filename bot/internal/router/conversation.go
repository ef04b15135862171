package router

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"hintline/bot/chat"
	"hintline/bot/internal/typed"
	"hintline/games"
)

// readMessage turns a DM or a mention into a press of a control that its words name, or else into a command.
// If private is set, only the asker will see the answer, so the words may continue a private conversation.
func (r *Router) readMessage(req chat.Request, private bool) chat.Call {
	last := r.Memory.lastReply(req, private || req.Kind == chat.DirectMessage)
	if quoted := req.RepliesTo; quoted != nil && len(quoted.Controls.Menus)+len(slices.Concat(quoted.Controls.Buttons...)) > 0 {
		last = quoted.Controls
	} else if quoted != nil && !quoted.ByBot && len(req.Files) == 0 && !r.Games.IsPuzzle(req.Text) {
		// The other message's words are only its files' caption: they must not give a command in this person's name.
		if req.Files = quoted.Files; req.Text == "" && len(req.Files) > 0 {
			req.Name, req.Text = chat.SolveCommand, quoted.Text
			return chat.Call{Request: req}
		}
	}
	words := strings.TrimSpace(req.Text)
	if len(req.Files) > 0 || strings.HasPrefix(words, "/") || strings.Contains(words, "\n") {
		last = chat.Controls{}
	}
	if id, chosen, found := r.namedControl(last, words); found {
		req.Kind, req.Name, req.Values = chat.Press, id, map[string]string{chat.Chosen: chosen}
		return chat.Call{Request: req, Control: chat.ParseControl(id)}
	}
	call := chat.Call{Request: typed.Read(req, r.Commands(), r.Games)}
	if call.Name == chat.SolveCommand || r.Games.Find(call.Name) != nil {
		call.Answers = r.listener(last)
	}
	return call
}

// confirmWords answer a [chat.Confirmation], whatever its buttons say.
var confirmWords = map[string]string{chat.ConfirmVerb: "yes", chat.CancelVerb: "no"}

// namedControl finds a button or a menu's choice by its whole label, since "up" is not "Give up".
// Presets are also found by their number, or by part of their title. A game's links are left to the game.
func (r *Router) namedControl(controls chat.Controls, words string) (id, chosen string, found bool) {
	mayType := func(id string) bool {
		control := chat.ParseControl(id)
		return control.Verb != chat.LinkVerb && r.routeOf(control).Audience == ByChoice
	}
	isNamed := func(label string) bool {
		return label != "" && strings.EqualFold(strings.Trim(label, "‹› "), strings.TrimRight(words, "!"))
	}
	for _, button := range slices.Concat(controls.Buttons...) {
		if mayType(button.ID) && !button.Disabled && (isNamed(button.Label) || isNamed(confirmWords[chat.ParseControl(button.ID).Verb])) {
			return button.ID, "", true
		}
	}
	for _, menu := range controls.Menus {
		verb := chat.ParseControl(menu.ID).Verb
		ofPresets := verb == chat.PresetVerb || verb == chat.PlayPresetVerb
		var presets []games.Link
		for i, choice := range menu.Choices {
			if mayType(menu.ID) && (isNamed(choice.Label) || ofPresets && words == strconv.Itoa(i+1)) {
				return menu.ID, choice.Value, true
			}
			presets = append(presets, games.Link{Key: choice.Value, Label: choice.Label})
		}
		if preset, found := games.ChooseByWords(presets, words); found && ofPresets {
			return menu.ID, preset.Key, true
		}
	}
	return "", "", false
}

// listener returns the first control whose route has a Hear handler.
func (r *Router) listener(controls chat.Controls) chat.Control {
	var ids []string
	for _, menu := range controls.Menus {
		ids = append(ids, menu.ID)
	}
	for _, button := range slices.Concat(controls.Buttons...) {
		ids = append(ids, button.ID)
	}
	for _, id := range ids {
		if control := chat.ParseControl(id); r.routeOf(control).Hear != nil {
			return control
		}
	}
	return chat.Control{}
}

// hearFirst tries a message as an answer to the last reply. If it is none, the handler gets it as a new request.
func (r *Router) hearFirst(handle chat.Handler) chat.Handler {
	return func(ctx context.Context, call chat.Call) (chat.Reply, error) {
		if hear := r.routeOf(call.Answers).Hear; hear != nil {
			answer := call
			answer.Control = call.Answers
			if reply, err := hear(ctx, answer); !errors.Is(err, chat.ErrUnheard) {
				return reply, err
			}
		}
		return handle(ctx, call)
	}
}
