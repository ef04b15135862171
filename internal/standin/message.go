package standin

import (
	"cmp"
	"slices"
	"strconv"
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
	// Pinged holds whom any version of the message would have notified, as "<@user>" and "<@&role>", sorted.
	Pinged []string

	current *message
}

// An Invocation is the line above a reply: who asked for it, and with which command or button.
type Invocation struct {
	UserID  string `json:"userId"`
	Command string `json:"command"`
}

// Words returns what the message says, in its text and in its embeds, but for their footers.
func (m Message) Words() string {
	lines := []string{m.Content}
	for _, embed := range m.Embeds {
		lines = append(lines, embed.Title, embed.Description)
		for _, field := range embed.Fields {
			lines = append(lines, field.Name, field.Value)
		}
	}
	return strings.Join(lines, "\n")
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
	nonce     string
	published bool
	deleted   bool
}

func (m *message) visibleTo(a *account) bool { return !m.deleted && (!m.Ephemeral || m.viewer == a) }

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
func (s *Server) write(m *message, d draft, uploads []File) *refusal {
	if m.deleted {
		return unknownMessage
	} else if len(uploads) > 0 && m.channel.noFiles != nil {
		return m.channel.noFiles
	}
	next := m.Message
	next.Thinking, next.Edited = false, m.published && !m.Thinking
	next.Content, next.Embeds, next.Components, next.Attachments = valueOr(d.Content, ""), d.Embeds, d.Components, nil
	var c checker
	c.require(!next.Edited || d.isWhole(), "", "must replace content, embeds, components and attachments")
	c.require(d.Flags&^flagEphemeral == 0, "flags", "holds a flag that cannot be set")
	c.size("attachments", len(d.Attachments), len(uploads), len(uploads))
	for i, entry := range d.Attachments[:min(len(d.Attachments), len(uploads))] {
		c.require(entry.ID.String() == strconv.Itoa(i), indexed("attachments", i)+".id", "must be the n of its files[n]")
		file := s.newAttachment(m.channel, File{Name: cmp.Or(entry.Filename, uploads[i].Name), Data: uploads[i].Data}, m.Ephemeral)
		file.Description = entry.Description
		next.Attachments = append(next.Attachments, file)
	}
	c.mentions(d.AllowedMentions)
	c.message(next)
	if c.fault != nil {
		return c.fault
	}
	next.Content = strings.TrimSpace(next.Content)
	if next.Content == "" && len(next.Embeds)+len(next.Components)+len(next.Attachments) == 0 {
		return emptyMessage
	}
	next.Pinged = slices.Concat(m.Pinged, slices.DeleteFunc(m.channel.pings(next.Content), d.AllowedMentions.forbids))
	slices.Sort(next.Pinged)
	next.Pinged = slices.Compact(next.Pinged)
	m.Message = next
	s.changed.fire()
	return nil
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
