package playground

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"

	"hintline/internal/standin"
)

// botName becomes a mention, as it does in Discord's client.
var botName = regexp.MustCompile(`(?i)\B@Hintline\b`)

// An action is one thing that a player does. Its kind says which fields count.
type action struct {
	Kind    string            `json:"kind"`
	Name    string            `json:"name"`    // a command's name, or a control's or form's custom ID
	Text    string            `json:"text"`    // a message, a menu's choice, a nickname, a place, a duration, or the option being typed
	Message string            `json:"message"` // the ID of the message acted on or replied to
	Fields  map[string]string `json:"fields"`  // a command's options, or a form's inputs

	files []standin.File
}

// An outcome is what only the page that acted learns. Messages come with the views.
type outcome struct {
	Refusal string           `json:"refusal,omitempty"`
	Form    *formView        `json:"form,omitempty"`
	Choices []standin.Choice `json:"choices,omitempty"`
}

type formView struct {
	ID         string              `json:"id"`
	Title      string              `json:"title"`
	Components []standin.Component `json:"components"`
}

func (c *chat) serveAction(w http.ResponseWriter, r *http.Request, at seat) {
	a, err := readAction(w, r)
	if err != nil {
		status := http.StatusBadRequest
		if errors.Is(err, errTooLarge) {
			status = http.StatusRequestEntityTooLarge
		}
		http.Error(w, err.Error(), status)
		return
	}
	result, err := c.act(r.Context(), at, a)
	if err != nil {
		result.Refusal = err.Error()
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(result) // it fails only if the page has left
}

func (c *chat) act(ctx context.Context, at seat, a action) (outcome, error) {
	if a.Kind == "suggest" { // comes with every key, and must not hold up the views
		x, err := c.person(at).Autocomplete(ctx, a.Name, a.Text, a.Fields)
		if err != nil {
			return outcome{}, err
		}
		return outcome{Choices: x.Choices}, nil
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	person := c.person(at).Nicknamed(c.nicknames[at.player])
	switch a.Kind {
	case "rename":
		return outcome{}, c.rename(at.player, a.Text)
	case "advance":
		return outcome{}, c.bot.advance(a.Text)
	case "restart":
		c.bot.restart()
		return outcome{}, nil
	case "delete", "forward":
		on, err := c.message(at, a.Message)
		if err == nil && a.Kind == "delete" {
			err = person.Delete(on)
		} else if err == nil {
			_, err = c.person(seat{at.player, a.Text == "dm"}).Forward(ctx, on)
		}
		return outcome{}, err
	case "say":
		if a.Message != "" {
			answered, err := c.message(at, a.Message)
			if err != nil {
				return outcome{}, err
			}
			person = person.ReplyingTo(answered, true)
		}
		_, err := person.Say(ctx, botName.ReplaceAllString(a.Text, "<@"+c.discord.Bot().ID+">"), a.files...)
		return outcome{}, err
	}

	before := person.Messages()
	x, command, err := c.interact(ctx, at, person, a)
	if err != nil {
		return outcome{}, err
	}
	switch x.Type {
	case standin.ModalResponse:
		c.forms[formKey{at, x.Modal.CustomID}] = openForm{x.Modal, command}
		return outcome{Form: &formView{x.Modal.CustomID, x.Modal.Title, x.Modal.Components}}, nil
	case standin.MessageResponse, standin.DeferredMessage:
		if id, ok := firstReply(ctx, x, before, person.Messages()); ok {
			c.invocations[id] = invocation{person.ID(), command}
		}
	}
	return outcome{}, nil
}

// interact sends an interaction, and names what the player used.
func (c *chat) interact(ctx context.Context, at seat, person standin.Person, a action) (*standin.Exchange, string, error) {
	switch a.Kind {
	case "slash":
		x, err := person.Slash(ctx, a.Name, a.Fields, a.files...)
		return x, "/" + a.Name, err
	case "submit":
		form := c.forms[formKey{at, a.Name}]
		x, err := person.Submit(ctx, form.modal, a.Fields, a.files...)
		return x, form.command, err
	}

	on, err := c.message(at, a.Message)
	if err != nil {
		return nil, "", err
	}
	switch a.Kind {
	case "apply":
		x, err := person.OnMessage(ctx, a.Name, on)
		return x, a.Name, err
	case "press":
		button, _ := on.Control(a.Name)
		x, err := person.Press(ctx, on, a.Name)
		return x, button.Label, err
	case "choose":
		x, err := person.Choose(ctx, on, a.Name, a.Text)
		return x, "", err
	}
	return nil, "", fmt.Errorf("there is no action %q", a.Kind)
}

// firstReply finds the message that answered x. An exchange lists only finished
// messages, but with one interaction at a time, a new thinking one must be its own.
func firstReply(ctx context.Context, x *standin.Exchange, before, after []standin.Message) (id string, ok bool) {
	for _, m := range after {
		if m.Thinking && !slices.ContainsFunc(before, func(old standin.Message) bool { return old.ID == m.ID }) {
			return m.ID, true
		}
	}
	finished, err := x.Messages(ctx, 0)
	if err != nil || len(finished) == 0 {
		return "", false
	}
	return finished[0].ID, true
}
