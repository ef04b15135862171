package standin

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"time"
)

// errNoResponse is the client's "The application did not respond".
var errNoResponse = errors.New("the application did not respond")

// ErrNotDelivered ends the wait for an interaction that was sent while the bot was off the gateway.
var ErrNotDelivered = fmt.Errorf("%w: it is off the gateway", errNoResponse)

// A ResponseType is the kind of a first response.
type ResponseType int

// The response types, with Discord's numbers.
const (
	MessageResponse ResponseType = iota + 4
	DeferredMessage
	DeferredUpdate
	UpdateResponse
	ChoicesResponse
	ModalResponse
)

// An Exchange is one thing that a person did, and what the bot did about it.
type Exchange struct {
	Type    ResponseType // of the first response; 0 after Say
	Modal   *Modal       // after a ModalResponse
	Choices []Choice     // after a ChoicesResponse
	Said    Message      // after Say: the person's own message

	action
	person      Person
	id          string
	began       time.Time
	delivered   bool // the bot was on the gateway when it was sent
	userInstall bool // the app is installed for the user, and not in the guild
	original    *message
	messages    []*message // those that the bot sent or edited
	followUps   int
	changed     signal
}

// An action is an interaction before it is sent.
type action struct {
	kind     interactionType
	label    string // what the client shows as used
	data     interactionData
	installs []int    // that the command supports; nil without a command
	source   *message // holds the component that was used
}

// addMessage notes a message that the bot sent or edited.
func (x *Exchange) addMessage(m *message) {
	if !slices.Contains(x.messages, m) {
		x.messages = append(x.messages, m)
	}
	x.changed.fire()
}

// interact sends the action that prepare makes, and waits for the first response.
func (p Person) interact(ctx context.Context, prepare func() (action, error)) (*Exchange, error) {
	x, err := p.begin(prepare)
	if err != nil {
		return nil, err
	}
	s := p.server
	responded := func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return x.Type != 0
	}
	timeout := errNoResponse
	if !x.delivered {
		timeout = ErrNotDelivered
	}
	ctx, cancel := context.WithTimeoutCause(ctx, s.config.ResponseWindow, timeout)
	defer cancel()
	if err := s.await(ctx, &x.changed, responded); err != nil && !responded() {
		return nil, s.withLatestRejection(err)
	}
	return x, nil
}

func (p Person) begin(prepare func() (action, error)) (*Exchange, error) {
	s := p.server
	s.mu.Lock()
	defer s.mu.Unlock()
	a, err := prepare()
	if err != nil {
		return nil, err
	}
	if a.installs == nil {
		a.installs = []int{guildInstall, userInstall}
	}
	event := &wireInteraction{
		ID: s.newID(), ApplicationID: s.bot.ID, Type: a.kind, Token: rand.Text(), Data: a.data,
		GuildID: p.channel.guildID(), ChannelID: p.channel.id, Channel: p.channel.wire(), Context: p.channel.context,
		AppPermissions: p.channel.botPermissions(), Owners: p.owners(a.installs), SizeLimit: maxFileSize,
	}
	if p.channel.guild != nil {
		event.Member = &wireMember{User: &p.account.User, Nick: p.nick, Permissions: p.permissions}
	} else {
		event.User = &p.account.User
	}
	if a.source != nil {
		event.Message = new(a.source.wire())
	}
	x := &Exchange{action: a, person: p, id: event.ID, began: s.now(), userInstall: event.Owners["0"] == ""}
	s.exchanges.Add(event.Token, x)
	x.delivered = s.settings.EndpointURL == "" && s.dispatch("INTERACTION_CREATE", 0, event.GuildID, event)
	return x, nil
}

// withLatestRejection adds the latest rejection to a failed wait, since it is the usual cause.
func (s *Server) withLatestRejection(err error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.rejections) == 0 {
		return err
	}
	return fmt.Errorf("%w (latest rejection: %s)", err, s.rejections[len(s.rejections)-1])
}

// Messages waits until the bot has sent or edited at least n finished messages in
// this exchange, and returns all that there are. After Say those are the replies
// to the message, and other posts made while it was the channel's latest.
func (x *Exchange) Messages(ctx context.Context, n int) ([]Message, error) {
	s := x.person.server
	var finished []Message
	err := s.await(ctx, &x.changed, func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		finished = nil
		for _, m := range x.messages {
			if !m.Thinking {
				finished = append(finished, m.Message)
			}
		}
		return len(finished) >= n
	})
	if err != nil {
		return finished, s.withLatestRejection(fmt.Errorf("waiting for the bot, with %d finished: %w", len(finished), err))
	}
	return finished, nil
}

// Reply waits for the first finished message.
func (x *Exchange) Reply(ctx context.Context) (Message, error) {
	finished, err := x.Messages(ctx, 1)
	if err != nil {
		return Message{}, err
	}
	return finished[0], nil
}
