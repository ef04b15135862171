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
	drafts        expiringCache[map[string]string] // what was typed into a form that was refused
	held          expiringCache[heldCall]          // calls that wait for a press
	conversations expiringCache[conversation]      // by channel
}

// A conversation is what typed words can answer: the controls of the latest reply.
type conversation struct {
	controls chat.Controls
	private  bool
}

// NewMemory returns an empty memory.
func NewMemory(now func() time.Time) *Memory {
	return &Memory{newExpiringCache[map[string]string](maxDrafts, now), newExpiringCache[heldCall](maxDrafts, now), newExpiringCache[conversation](maxConversations, now)}
}

// Forget drops all that is kept about a user.
func (m *Memory) Forget(userID string) {
	m.drafts.forget(userID)
	m.held.forget(userID)
	m.conversations.forget(userID)
}

func (m *Memory) rememberReply(req chat.Request, reply chat.Reply, private bool) {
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

// rememberForm keeps a refused form's values, and forgets those of one that was taken.
func (m *Memory) rememberForm(call chat.Call, refused bool) {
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

// An expiringCache is a bounded cache of people's own values, which expire by the bot's clock.
type expiringCache[V any] struct {
	now     func() time.Time
	entries *lru.Cache[cacheKey, cacheEntry[V]]
}

type cacheKey struct{ userID, name string }

type cacheEntry[V any] struct {
	value V
	at    time.Time
}

func newExpiringCache[V any](size int, now func() time.Time) expiringCache[V] {
	entries, _ := lru.New[cacheKey, cacheEntry[V]](size) // fails only for a size below 1
	return expiringCache[V]{now, entries}
}

// put also drops the expired entries. Reading uses Peek, so the cache's order is by age and they are the oldest.
func (r expiringCache[V]) put(userID, name string, value V) {
	for key, oldest, found := r.entries.GetOldest(); found && r.expired(oldest); key, oldest, found = r.entries.GetOldest() {
		r.entries.Remove(key)
	}
	r.entries.Add(cacheKey{userID, name}, cacheEntry[V]{value, r.now()})
}

func (r expiringCache[V]) get(userID, name string) (none V, found bool) {
	if entry, found := r.entries.Peek(cacheKey{userID, name}); found && !r.expired(entry) {
		return entry.value, true
	}
	return none, false
}

func (r expiringCache[V]) expired(entry cacheEntry[V]) bool {
	return r.now().Sub(entry.at) >= memoryLifetime
}

func (r expiringCache[V]) remove(userID, name string) { r.entries.Remove(cacheKey{userID, name}) }

func (r expiringCache[V]) forget(userID string) {
	for _, key := range r.entries.Keys() {
		if key.userID == userID {
			r.entries.Remove(key)
		}
	}
}
