package standin

import "time"

const nonceLifetime = 5 * time.Minute

// botChannel finds the channel that a request names, if the bot can see it.
func (s *Server) botChannel(r *request) (*Channel, *refusal) {
	channel := s.channels[r.PathValue("channel")]
	switch {
	case channel == nil:
		return nil, unknownChannel
	case !channel.hasBot() || !channel.botPermissions().has(ViewChannel):
		return nil, missingAccess
	}
	return channel, nil
}

func (s *Server) postMessage(channel *Channel, d draft, uploads []File) (any, *refusal) {
	send := SendMessages
	if channel.kind == publicThread {
		send = SendInThreads
	}
	if !channel.botPermissions().has(send | neededFor(d, uploads)) {
		return nil, missingPermissions
	} else if d.Reference != nil && !channel.botPermissions().has(ReadMessageHistory) {
		return nil, noHistory
	}
	m, asker := s.newMessage(channel, s.bot), channel.lastSaid
	var c checker
	c.text("nonce", d.Nonce, 0, 25)
	c.require(d.Flags&flagEphemeral == 0, "flags", "can be ephemeral only in answer to an interaction")
	if d.Reference != nil {
		if answered := s.message(channel, d.Reference.MessageID); answered != nil {
			m.ReplyTo, asker = answered.ID, answered.exchange
		} else {
			c.require(!valueOr(d.Reference.FailIfNotExists, true), "message_reference", "names no message of the channel")
		}
	}
	if c.fault != nil {
		return nil, c.fault
	}
	// A nonce belongs to its author, whatever the channel.
	for _, first := range s.messages.Values() {
		if d.EnforceNonce && d.Nonce != "" && first.nonce == d.Nonce && s.now().Sub(first.Time) < nonceLifetime {
			return first.wire(), nil
		}
	}
	if refused := s.write(m, d, uploads); refused != nil {
		return nil, refused
	}
	m.nonce = d.Nonce
	s.publish(m)
	if asker != nil {
		asker.addMessage(m)
	}
	return m.wire(), nil
}

// botMessage finds the message that a request names, if the bot may edit it.
func (s *Server) botMessage(r *request) (*message, *refusal) {
	channel, refused := s.botChannel(r)
	switch m := s.message(channel, r.PathValue("message")); {
	case refused != nil:
		return nil, refused
	case m == nil || m.Ephemeral:
		return nil, unknownMessage
	case m.Author.ID != s.bot.ID:
		return nil, notTheAuthor
	default:
		return m, nil
	}
}

func (s *Server) patchMessage(m *message, d draft, uploads []File) (any, *refusal) {
	if !m.channel.botPermissions().has(neededFor(d, uploads)) {
		return nil, missingPermissions
	}
	refused := s.write(m, d, uploads)
	return m.wire(), refused
}

// neededFor returns the permissions that a message's parts need in a channel.
func neededFor(d draft, uploads []File) (needed Permissions) {
	if len(d.Embeds) > 0 {
		needed |= EmbedLinks
	}
	if len(uploads) > 0 {
		needed |= AttachFiles
	}
	return needed
}
