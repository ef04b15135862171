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
	x, err := c.perform(ctx, at, a)
	switch {
	case err != nil || x == nil:
		return outcome{}, err
	case x.Modal == nil:
		return outcome{Choices: x.Choices}, nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.forms[at] = x.Modal
	return outcome{Form: &formView{x.Modal.CustomID, x.Modal.Title, x.Modal.Components}}, nil
}

// perform returns no exchange for an action that the bot does not see.
func (c *chat) perform(ctx context.Context, at seat, a action) (*standin.Exchange, error) {
	c.mu.Lock()
	person, form := c.person(at).Nicknamed(c.nicknames[at.player]), c.forms[at]
	c.mu.Unlock()
	var on standin.Message
	if messages := person.Messages(); a.Message != "" {
		i := slices.IndexFunc(messages, func(m standin.Message) bool { return m.ID == a.Message })
		if i < 0 {
			return nil, errors.New("that message is gone")
		}
		on = messages[i]
	}
	switch a.Kind {
	case "say":
		return person.ReplyingTo(on, on.ID != "").Say(ctx, botName.ReplaceAllString(a.Text, "<@"+c.discord.Bot().ID+">"), a.files...)
	case "slash":
		return person.Slash(ctx, a.Name, a.Fields, a.files...)
	case "suggest":
		return person.Autocomplete(ctx, a.Name, a.Text, a.Fields)
	case "submit":
		if form == nil || form.CustomID != a.Name {
			return nil, errors.New("that form is no longer open")
		}
		return person.Submit(ctx, form, a.Fields, a.files...)
	case "apply":
		return person.OnMessage(ctx, a.Name, on)
	case "press":
		return person.Press(ctx, on, a.Name)
	case "choose":
		return person.Choose(ctx, on, a.Name, a.Text)
	case "forward":
		return c.person(seat{at.player, a.Text == "dm"}).Forward(ctx, on)
	case "delete":
		return nil, person.Delete(on)
	case "rename":
		return nil, c.rename(at.player, a.Text)
	case "advance":
		c.mu.Lock()
		defer c.mu.Unlock()
		return nil, c.bot.advance(a.Text)
	case "restart":
		notify(c.bot.restarts)
		return nil, nil
	}
	return nil, fmt.Errorf("there is no action %q", a.Kind)
}
