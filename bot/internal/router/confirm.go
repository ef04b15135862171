package router

import (
	"context"
	"crypto/rand"
	"time"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
)

// A heldCall waits for its asker's yes, with all that they would then have confirmed.
type heldCall struct {
	call     chat.Call
	declined string
	at       time.Time
}

// hold keeps a call that needs confirming, and returns the question.
func (d *Drafts) hold(call chat.Call, question *chat.Confirmation) chat.Reply {
	call.Confirmed, call.ReserveInput = question.Subjects, nil
	id := rand.Text()[:16]
	d.held.Add(id, heldCall{call, question.Declined, d.now()})
	button := func(verb, label string) chat.Button {
		return chat.Control{Verb: verb, Subject: id, Owner: call.User.ID}.Button(label)
	}
	yes := button(chat.ConfirmVerb, question.Yes)
	yes.Danger = true
	reply := chat.Reply{Text: question.Text, Buttons: view.Rows(view.Primary(button(chat.CancelVerb, question.No)), yes), Private: true}
	if call.FileLabel != "" {
		reply.Text = view.Small(call.FileLabel) + "\n" + reply.Text
	}
	return reply
}

// heldFor returns the call that a press on a question is about. It stays held, so that a yes that fails can be pressed again.
func (d *Drafts) heldFor(press chat.Call) (heldCall, bool) {
	held, found := d.held.Get(press.Control.Subject)
	return held, found && held.call.User.ID == press.User.ID && d.now().Sub(held.at) < draftLifetime
}

// Cancel answers a no, and a yes whose call is no longer held. The router itself takes any other yes.
func (d *Drafts) Cancel(_ context.Context, call chat.Call) (chat.Reply, error) {
	held, found := d.heldFor(call)
	if !found {
		return chat.Reply{Text: "That question has expired, and nothing has changed. If you still want it, ask me again."}, nil
	}
	d.held.Remove(call.Control.Subject)
	return chat.Reply{Text: held.declined}, nil
}
