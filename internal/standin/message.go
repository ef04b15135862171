package standin

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// A Message is a snapshot, which later edits leave alone. Its lists are shared
// with other snapshots: do not change them.
type Message struct {
	ID          string
	ChannelID   string
	Author      User
	Time        time.Time
	Content     string
	Embeds      []Embed
	Components  []Component
	Attachments []Attachment
	ReplyTo     string     // the ID of the message that this one answers
	Forwarded   *Message   // what a forward shows; its own content is empty
	Invocation  Invocation // of an interaction's first reply
	Ephemeral   bool
	Edited      bool
	Thinking    bool // deferred, and not yet filled in
	// Pinged holds whom any version of the message would have notified, as
	// "<@user>", "<@&role>", "@everyone" and "@here", sorted.
	Pinged []string

	current *message
}

// An Invocation is the line above a reply: who asked for it, and with which command or button.
type Invocation struct {
	UserID  string `json:"userId"`
	Command string `json:"command"`
}

// Controls lists the message's buttons and selects.
func (m Message) Controls() []Component { return controls(m.Components) }

// Control finds a button or select by its custom ID, or else by its label.
func (m Message) Control(idOrLabel string) (Component, bool) {
	all := m.Controls()
	i := slices.IndexFunc(all, func(c Component) bool { return c.CustomID == idOrLabel })
	if i < 0 {
		i = slices.IndexFunc(all, func(c Component) bool { return c.Label == idOrLabel })
	}
	if i < 0 {
		return Component{}, false
	}
	return all[i], true
}

// A message is the current state behind the snapshots.
type message struct {
	Message
	channel   *Channel
	viewer    *account  // the one who sees it, if it is ephemeral
	exchange  *Exchange // a person's message starts one, which collects the replies
	nick      string    // its author's
	published bool
	deleted   bool
	forgotten bool // evicted from the history with its files; snapshots may still refer to it
}

func (m *message) visibleTo(a *account) bool { return !m.deleted && (!m.Ephemeral || m.viewer == a) }

func (m *message) files() []Attachment {
	return slices.Concat(m.Attachments, valueOr(m.Forwarded, Message{}).Attachments)
}

func (m *message) wire() wireMessage {
	w := wireMessage{
		ID: m.ID, ChannelID: m.ChannelID, GuildID: m.channel.guildID(), Author: m.Author,
		Content: m.Content, Timestamp: m.Time,
		Embeds: orEmpty(m.Embeds), Components: orEmpty(m.Components), Attachments: orEmpty(m.Attachments),
	}
	if m.Ephemeral {
		w.Flags |= flagEphemeral
	}
	if m.Thinking {
		w.Flags |= flagLoading
	}
	if m.ReplyTo != "" {
		const reply = 19
		w.Type, w.Reference = reply, &reference{MessageID: m.ReplyTo}
	}
	if f := m.Forwarded; f != nil {
		w.Snapshots = []wireSnapshot{{wireMessage{Content: f.Content, Embeds: f.Embeds, Components: f.Components, Attachments: f.Attachments}}}
	}
	return w
}

// newMessage makes a blank message, which nobody sees until it is published.
func (s *Server) newMessage(channel *Channel, author User) *message {
	m := &message{channel: channel}
	m.Message = Message{ID: s.newID(), ChannelID: channel.id, Author: author, Time: s.now(), current: m}
	return m
}

// write applies a draft to a message: all of it, or if it is refused, none.
func (s *Server) write(m *message, d draft, uploads []upload, byDefault allowedMentions) *refusal {
	if m.deleted {
		return unknownMessage
	} else if len(uploads) > 0 && m.channel.noFiles != nil {
		return m.channel.noFiles
	}
	var c checker
	next := m.Message
	next.Thinking, next.Edited = false, m.published && !m.Thinking
	next.Content = d.Content.or(m.Content)
	next.Embeds = d.Embeds.or(m.Embeds)
	next.Components = d.Components.or(m.Components)
	next.Attachments = s.attachmentsAfter(&c, m, d.Attachments, uploads)
	allowed := valueOr(d.AllowedMentions, byDefault)
	c.require(d.Flags&^flagEphemeral == 0, "flags", "holds a flag that cannot be set")
	c.mentions(allowed)
	c.message(next)
	if c.fault != nil {
		return c.fault
	}
	next.Content = strings.TrimSpace(next.Content)
	if next.Content == "" && len(next.Embeds)+len(next.Components)+len(next.Attachments) == 0 {
		return emptyMessage
	}
	next.Pinged = slices.Concat(m.Pinged, allowed.pings(next.Content, m.channel))
	if answered := s.message(m.channel, m.ReplyTo); answered != nil && allowed.RepliedUser {
		next.Pinged = append(next.Pinged, mentionOf(answered.Author.ID))
	}
	slices.Sort(next.Pinged)
	next.Pinged = slices.Compact(next.Pinged)

	s.removeFiles(m.Attachments)
	if !m.forgotten {
		s.addFiles(next.Attachments)
	}
	m.Message = next
	s.changed.fire()
	return nil
}

// attachmentsAfter works out a message's files. Uploads are added to the old ones,
// unless there is a list: that is then the whole set.
func (s *Server) attachmentsAfter(c *checker, m *message, list []draftAttachment, uploads []upload) []Attachment {
	var files []Attachment
	if list == nil {
		files = slices.Clone(m.Attachments)
		for _, u := range uploads {
			files = append(files, s.newAttachment(m.channel, u.File, m.Ephemeral))
		}
		return files
	}
	seen := map[string]bool{}
	for i, entry := range list {
		field, id := indexed("attachments", i)+".id", entry.ID.Text
		c.unique(field, id, seen)
		var file Attachment
		if j := slices.IndexFunc(uploads, func(u upload) bool { return u.index == id }); j >= 0 {
			sent := uploads[j].File
			sent.Name = cmp.Or(entry.Filename, sent.Name)
			file = s.newAttachment(m.channel, sent, m.Ephemeral)
		} else if j := slices.IndexFunc(m.Attachments, func(a Attachment) bool { return a.ID == id }); j >= 0 {
			file = m.Attachments[j]
		}
		c.require(file.ID != "", field, "names neither an upload nor a file of the message")
		file.Description = valueOr(entry.Description, file.Description)
		files = append(files, file)
	}
	return files
}

func (s *Server) publish(m *message) {
	m.published = true
	s.messages.Add(m.ID, m)
	s.changed.fire()
	if m.Ephemeral || !m.channel.hasBot() || !m.channel.botPermissions().has(ViewChannel) {
		return
	}
	event, intent := s.asBotSees(m), intentDirectMessages
	if answered := s.message(m.channel, m.ReplyTo); answered != nil {
		event.Answered = new(s.asBotSees(answered))
	}
	if m.channel.guild != nil {
		event.Member, intent = &wireMember{Nick: m.nick}, intentGuildMessages
	}
	s.dispatch("MESSAGE_CREATE", intent, event.GuildID, event)
}

// asBotSees returns a message for a bot without the privileged intent. In a guild,
// that has contents only if it is the bot's own or mentions the bot.
func (s *Server) asBotSees(m *message) wireMessage {
	w := m.wire()
	if slices.Contains(m.Pinged, mentionOf(s.bot.ID)) {
		w.Mentions = []User{s.bot}
	} else if m.channel.guild != nil && m.Author.ID != s.bot.ID {
		w.Content, w.Embeds, w.Components, w.Attachments, w.Snapshots = "", []Embed{}, []Component{}, []Attachment{}, nil
	}
	return w
}

// message finds a channel's message, or returns nil.
func (s *Server) message(channel *Channel, id string) *message {
	if m, found := s.messages.Peek(id); found && m.channel == channel && !m.deleted {
		return m
	}
	return nil
}
