package router

import (
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"hintline/bot/chat"
)

const (
	maxDrafts        = 1000
	maxConversations = 10_000
	memoryLifetime   = time.Hour
)

// Memory keeps for an hour, and never on disk, what people should not have to say again.
type Memory struct {
	drafts        recent[map[string]string] // what was typed into a form that was refused
	held          recent[heldCall]          // calls that wait for a press
	conversations recent[conversation]      // by channel
}

// A conversation is what typed words can answer: the controls of the latest reply.
type conversation struct {
	controls chat.Controls
	private  bool
}

// NewMemory returns an empty memory.
func NewMemory(now func() time.Time) *Memory {
	return &Memory{newRecent[map[string]string](maxDrafts, now), newRecent[heldCall](maxDrafts, now), newRecent[conversation](maxConversations, now)}
}

// Forget drops all that is kept about a user.
func (m *Memory) Forget(userID string) {
	m.drafts.forget(userID)
	m.held.forget(userID)
	m.conversations.forget(userID)
}

func (m *Memory) noteReply(req chat.Request, reply chat.Reply, private bool) {
	if reply.Form == nil && !reply.KeepsConversation {
		m.conversations.put(req.User.ID, req.Place.ChannelID, conversation{chat.Controls{Menus: reply.Menus, Buttons: reply.Buttons}, private})
	}
}

func (m *Memory) lastReply(req chat.Request, evenPrivate bool) chat.Controls {
	if last, _ := m.conversations.get(req.User.ID, req.Place.ChannelID); evenPrivate || !last.private {
		return last.controls
	}
	return chat.Controls{}
}

// draftKey leaves out the control's number, which for a play changes with every move.
// A form's ID is also that of a button that opens it, so no handler need know of drafts.
func draftKey(form chat.Control) string { return form.Subject + ":" + form.Detail }

// noteForm keeps a refused form's values, and forgets those of one that was taken.
func (m *Memory) noteForm(call chat.Call, refused bool) {
	if refused {
		m.drafts.put(call.User.ID, draftKey(call.Control), call.Values)
	} else {
		m.drafts.remove(call.User.ID, draftKey(call.Control))
	}
}

// withDraft returns the form filled in as the user last had it refused, if they did lately.
func (m *Memory) withDraft(userID string, form chat.Form) *chat.Form {
	if values, found := m.drafts.get(userID, draftKey(chat.ParseControl(form.ID))); found {
		form.Fields = slices.Clone(form.Fields)
		for i, field := range form.Fields {
			form.Fields[i].Value = values[field.Name]
		}
	}
	return &form
}

// A recent is a bounded cache of people's own values, which expire by the bot's clock.
type recent[V any] struct {
	now     func() time.Time
	entries *lru.Cache[recentKey, recentEntry[V]]
}

type recentKey struct{ userID, name string }

type recentEntry[V any] struct {
	value V
	at    time.Time
}

func newRecent[V any](size int, now func() time.Time) recent[V] {
	entries, _ := lru.New[recentKey, recentEntry[V]](size) // fails only for a size below 1
	return recent[V]{now, entries}
}

// put also drops what has expired. Nothing is moved by being read, so that is at the front.
func (r recent[V]) put(userID, name string, value V) {
	for key, oldest, found := r.entries.GetOldest(); found && r.expired(oldest); key, oldest, found = r.entries.GetOldest() {
		r.entries.Remove(key)
	}
	r.entries.Add(recentKey{userID, name}, recentEntry[V]{value, r.now()})
}

func (r recent[V]) get(userID, name string) (none V, found bool) {
	if entry, found := r.entries.Peek(recentKey{userID, name}); found && !r.expired(entry) {
		return entry.value, true
	}
	return none, false
}

func (r recent[V]) expired(entry recentEntry[V]) bool { return r.now().Sub(entry.at) >= memoryLifetime }

func (r recent[V]) remove(userID, name string) { r.entries.Remove(recentKey{userID, name}) }

func (r recent[V]) forget(userID string) {
	for _, key := range r.entries.Keys() {
		if key.userID == userID {
			r.entries.Remove(key)
		}
	}
}
