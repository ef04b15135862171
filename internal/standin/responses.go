package standin

import "time"

const (
	tokenLifetime        = 15 * time.Minute
	userInstallFollowUps = 5
)

// unanswered finds the interaction that a callback names, if it can still take its first response.
func (s *Server) unanswered(r *request) (*Exchange, *refusal) {
	x, found := s.exchanges.Peek(r.PathValue("token"))
	switch {
	case !found || x.id != r.PathValue("id"):
		return nil, unknownInteraction
	case x.Type != 0:
		return nil, acknowledged
	case s.now().Sub(x.began) > s.config.ResponseWindow:
		return nil, unknownInteraction
	}
	return x, nil
}

func (s *Server) postCallback(x *Exchange, response callback, uploads []File) (any, *refusal) {
	if !x.accepts(response.Type) {
		return nil, invalid("type", "%d does not answer an interaction of type %d", response.Type, x.kind)
	}
	if refused := s.respond(x, response, uploads); refused != nil {
		return nil, refused
	}
	x.Type = response.Type
	x.changed.fire()
	return nil, nil
}

func (x *Exchange) accepts(response ResponseType) bool {
	switch response {
	case MessageResponse, DeferredMessage:
		return x.kind != autocompleteInteraction
	case UpdateResponse, DeferredUpdate:
		return x.source != nil
	case ChoicesResponse:
		return x.kind == autocompleteInteraction
	case ModalResponse:
		return x.kind == commandInteraction || x.kind == componentInteraction
	}
	return false
}

// respond carries out a first response of a type that the interaction accepts.
func (s *Server) respond(x *Exchange, response callback, uploads []File) *refusal {
	var c checker
	switch data := response.Data; response.Type {
	case MessageResponse:
		x.original, c.fault = s.reply(x, data.draft, uploads)
	case DeferredMessage:
		if data.Flags&^flagEphemeral != 0 {
			return invalid("flags", "can only be ephemeral on a deferred response")
		}
		x.original = s.newReply(x, data.Flags)
		x.original.Thinking = true
		s.publish(x.original)
		x.addMessage(x.original)
	case DeferredUpdate:
		x.original = x.source
	case UpdateResponse:
		if c.fault = s.write(x.source, data.draft, uploads); c.fault == nil {
			x.original = x.source
			x.addMessage(x.source)
		}
	case ChoicesResponse:
		if c.choices("choices", data.Choices); c.fault == nil {
			x.Choices = data.Choices
		}
	case ModalResponse:
		modal := &Modal{CustomID: data.CustomID, Title: data.Title, Components: data.Components, openedBy: x.action}
		if c.modal(modal); c.fault == nil {
			x.Modal = modal
		}
	}
	return c.fault
}

func (s *Server) newReply(x *Exchange, flags int) *message {
	m := s.newMessage(x.person.channel, s.bot)
	m.viewer = x.person.account
	if x.Type == 0 {
		m.Invocation = Invocation{x.person.ID(), x.label}
	}
	m.Ephemeral = flags&flagEphemeral != 0 || x.userInstall && !x.person.can(UseExternalApps)
	return m
}

func (s *Server) reply(x *Exchange, d draft, uploads []File) (*message, *refusal) {
	m := s.newReply(x, d.Flags)
	if refused := s.write(m, d, uploads); refused != nil {
		return nil, refused
	}
	s.publish(m)
	x.addMessage(m)
	return m, nil
}

// webhook finds the interaction whose token a request uses.
func (s *Server) webhook(r *request) (*Exchange, *refusal) {
	x, found := s.exchanges.Peek(r.PathValue("token"))
	switch {
	case !found || s.now().Sub(x.began) > tokenLifetime:
		return nil, badWebhookToken
	case r.PathValue("app") != s.bot.ID || x.original == nil:
		return nil, unknownWebhook
	}
	return x, nil
}

func (s *Server) postFollowUp(x *Exchange, d draft, uploads []File) (any, *refusal) {
	if x.original.Thinking {
		return s.patchOriginal(x, d, uploads)
	}
	if x.userInstall && x.followUps == userInstallFollowUps {
		return nil, tooManyFollowUps
	}
	m, refused := s.reply(x, d, uploads)
	if refused != nil {
		return nil, refused
	}
	x.followUps++
	return m.wire(), nil
}

func getOriginal(x *Exchange, _ *request) (any, *refusal) {
	if x.original.deleted {
		return nil, unknownMessage
	}
	return x.original.wire(), nil
}

func (s *Server) patchOriginal(x *Exchange, d draft, uploads []File) (any, *refusal) {
	if refused := s.write(x.original, d, uploads); refused != nil {
		return nil, refused
	}
	x.addMessage(x.original)
	return x.original.wire(), nil
}
