package standin

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Say sends a plain message, and does not wait: the exchange collects the bot's
// replies to it. As in the client, a long paste becomes the file message.txt.
func (p Person) Say(ctx context.Context, text string, files ...File) (*Exchange, error) {
	if length(text) > maxContent {
		text, files = "", append(slices.Clip(files), File{Name: "message.txt", Data: []byte(text)})
	}
	text = strings.TrimSpace(text)
	s := p.server
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case text == "" && len(files) == 0:
		return nil, errors.New("the message is empty")
	case len(files) > maxFiles:
		return nil, fmt.Errorf("a message holds at most %d files", maxFiles)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	m := s.newMessage(p.channel, p.account.User)
	m.Content = text
	for _, f := range files {
		m.Attachments = append(m.Attachments, s.newAttachment(p.channel, f, false))
	}
	return p.say(m), nil
}

// SayRich is Say for the content, embeds and components that another app's message may hold.
func (p Person) SayRich(parts Message) *Exchange {
	p.server.mu.Lock()
	defer p.server.mu.Unlock()
	m := p.server.newMessage(p.channel, p.account.User)
	m.Content, m.Embeds, m.Components = parts.Content, parts.Embeds, parts.Components
	return p.say(m)
}

// Forward sends a copy of a public message, from any channel, to the person's.
func (p Person) Forward(ctx context.Context, original Message) (*Exchange, error) {
	s := p.server
	s.mu.Lock()
	defer s.mu.Unlock()
	if original.current == nil || original.current.deleted || original.Ephemeral {
		return nil, errors.New("that message cannot be forwarded")
	} else if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	original = valueOr(original.Forwarded, original)
	m := s.newMessage(p.channel, p.account.User)
	m.Forwarded = &Message{Content: original.Content, Embeds: original.Embeds, Components: original.Components}
	for _, a := range original.Attachments {
		m.Forwarded.Attachments = append(m.Forwarded.Attachments, s.newAttachment(p.channel, File{a.Name, a.Data, a.Size}, false))
	}
	return p.say(m), nil
}

func (p Person) say(m *message) *Exchange {
	m.nick, m.ReplyTo, m.Pinged = p.nick, p.replyTo.ID, p.channel.pings(m.Content)
	if p.replyPings {
		m.Pinged = append(m.Pinged, mentionOf(p.replyTo.Author.ID))
	}
	m.exchange = &Exchange{Said: m.Message, person: p}
	p.channel.lastSaid = m.exchange
	p.server.publish(m)
	return m.exchange
}

// Delete removes the person's own message, a private reply, or with [ManageMessages] any.
func (p Person) Delete(target Message) error {
	p.server.mu.Lock()
	defer p.server.mu.Unlock()
	m, err := p.visibleMessage(target)
	if err != nil {
		return err
	}
	if m.Author.ID != p.ID() && !m.Ephemeral && (p.channel.guild == nil || !p.can(ManageMessages)) {
		return fmt.Errorf("%s may not delete that message", p.account.GlobalName)
	}
	m.deleted = true
	p.server.changed.fire()
	return nil
}
