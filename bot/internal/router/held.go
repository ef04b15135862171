package router

import (
	"context"
	"crypto/rand"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
)

// A heldCall waits until its asker presses a button: to confirm it, or to see its private answer.
type heldCall struct {
	call     chat.Call
	declined string
}

// hold keeps a call, and returns a maker of buttons that refer to it.
func (m *Memory) hold(call chat.Call, declined string) func(verb, label string) chat.Button {
	call.ReserveInput = nil
	id := rand.Text()[:16]
	m.held.put(call.User.ID, id, heldCall{call, declined})
	return func(verb, label string) chat.Button {
		return chat.Control{Verb: verb, Subject: id, Owner: call.User.ID}.Button(label)
	}
}

// holdToConfirm returns the question that a call needs a yes to.
func (m *Memory) holdToConfirm(call chat.Call, question *chat.Confirmation) chat.Reply {
	call.Confirmed = question.Subjects
	button := m.hold(call, question.Declined)
	yes := button(chat.ConfirmVerb, question.Yes)
	yes.Danger = true
	return chat.Reply{Text: underFileLabel(call, question.Text), Buttons: view.Rows(view.Primary(button(chat.CancelVerb, question.No)), yes), Private: true}
}

// holdToShow stands in for a private answer to a mention, since only a press can be answered in private.
func (m *Memory) holdToShow(call chat.Call) chat.Reply {
	show := view.Primary(m.hold(call, "")(chat.ShowVerb, "Show me"))
	return chat.Reply{Text: underFileLabel(call, "My answer is for you alone."), Buttons: view.Rows(show), KeepsConversation: true}
}

// heldFor returns the call that a press with that verb is about. It stays held, so that a press that fails can be repeated.
func (m *Memory) heldFor(press chat.Call, verb string) (chat.Call, bool) {
	held, found := m.held.get(press.User.ID, press.Control.Subject)
	return held.call, found && press.Control.Verb == verb
}

// Release answers a press that cancels a held call, or whose call has expired or is someone else's.
// A press that runs a held call never comes here: [Router.Accept] swaps in that call.
func (m *Memory) Release(_ context.Context, call chat.Call) (chat.Reply, error) {
	held, found := m.held.get(call.User.ID, call.Control.Subject)
	switch {
	case call.Control.Owner != call.User.ID:
		return chat.Reply{}, chat.Refusal("That is for the person who asked. Ask me yourself, and I'll answer you too.")
	case !found:
		return chat.Reply{Text: "That question has expired, and nothing has changed. If you still want it, ask me again."}, nil
	}
	m.held.remove(call.User.ID, call.Control.Subject)
	return chat.Reply{Text: held.declined}, nil
}

func underFileLabel(call chat.Call, text string) string {
	if call.FileLabel == "" {
		return text
	}
	return view.Small(call.FileLabel) + "\n" + text
}
