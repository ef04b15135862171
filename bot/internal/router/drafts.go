package router

import (
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"hintline/bot/chat"
)

const (
	maxDrafts     = 1000
	draftLifetime = time.Hour
)

// Drafts keeps, in memory only, what people should not have to send again: what they typed into forms that were
// refused, and calls that wait for a yes. A form's ID is also that of a button that opens it, so no handler need know.
type Drafts struct {
	now   func() time.Time
	typed *lru.Cache[draftKey, draft]
	held  *lru.Cache[string, heldCall]
}

// A draftKey leaves out the control's number, which for a play changes with every move.
type draftKey struct{ userID, subject, detail string }

type draft struct {
	values map[string]string
	at     time.Time
}

// NewDrafts returns an empty set of drafts.
func NewDrafts(now func() time.Time) *Drafts {
	typed, _ := lru.New[draftKey, draft](maxDrafts) // fails only for a size below 1
	held, _ := lru.New[string, heldCall](maxDrafts)
	return &Drafts{now, typed, held}
}

func keyOf(userID string, form chat.Control) draftKey {
	return draftKey{userID, form.Subject, form.Detail}
}

// submitted keeps a refused form's values, and forgets those of one that was taken.
func (d *Drafts) submitted(call chat.Call, refused bool) {
	if key := keyOf(call.User.ID, call.Control); refused {
		d.typed.Add(key, draft{call.Values, d.now()})
	} else {
		d.typed.Remove(key)
	}
}

// Forget drops all that a user sent.
func (d *Drafts) Forget(userID string) {
	for _, key := range d.typed.Keys() {
		if key.userID == userID {
			d.typed.Remove(key)
		}
	}
	for _, id := range d.held.Keys() {
		if held, _ := d.held.Peek(id); held.call.User.ID == userID {
			d.held.Remove(id)
		}
	}
}

// restore returns the form filled in as the user last had it refused, if they did lately.
func (d *Drafts) restore(userID string, form chat.Form) *chat.Form {
	saved, found := d.typed.Get(keyOf(userID, chat.ParseControl(form.ID)))
	if found && d.now().Sub(saved.at) < draftLifetime {
		form.Fields = slices.Clone(form.Fields)
		for i, field := range form.Fields {
			form.Fields[i].Value = saved.values[field.Name]
		}
	}
	return &form
}
