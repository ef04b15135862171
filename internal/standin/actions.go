package standin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
)

// Slash runs a command, such as "megaman", and waits for the first response.
// What the client would not let through is an error, and is not sent.
// Files fill the attachment options in order.
func (p Person) Slash(ctx context.Context, command string, options Options, files ...File) (*Exchange, error) {
	return p.interact(ctx, func() (action, error) { return p.slashAction(command, "", options, files) })
}

// Autocomplete asks for suggestions while the focused option is being typed.
func (p Person) Autocomplete(ctx context.Context, command, focused string, options Options) (*Exchange, error) {
	return p.interact(ctx, func() (action, error) {
		if focused == "" {
			return action{}, errors.New("no option is focused")
		}
		return p.slashAction(command, focused, options, nil)
	})
}

// OnMessage runs a message command on a message.
func (p Person) OnMessage(ctx context.Context, name string, target Message) (*Exchange, error) {
	return p.interact(ctx, func() (action, error) {
		command, err := p.command(MessageCommand, name)
		if err != nil {
			return action{}, err
		}
		m, err := p.visibleMessage(target)
		if err != nil {
			return action{}, err
		}
		a := commandAction(command)
		a.data.TargetID = m.ID
		a.data.Resolved.Messages = map[string]wireMessage{m.ID: m.wire()}
		return a, nil
	})
}

// Press presses a button, named by its custom ID or label. The button is taken
// from the snapshot, so an old snapshot acts as a screen that has not caught up.
func (p Person) Press(ctx context.Context, on Message, button string) (*Exchange, error) {
	return p.interact(ctx, func() (action, error) {
		a, _, err := p.controlAction(on, Button, button)
		return a, err
	})
}

// Choose picks a value in the select with the given custom ID.
func (p Person) Choose(ctx context.Context, on Message, customID, value string) (*Exchange, error) {
	return p.interact(ctx, func() (action, error) {
		a, menu, err := p.controlAction(on, Select, customID)
		a.data.Values = []string{value}
		return a, cmp.Or(err, checkChosen(menu, value))
	})
}

func checkChosen(menu Component, value string) error {
	if !slices.ContainsFunc(menu.Options, func(o SelectOption) bool { return o.Value == value }) {
		return fmt.Errorf("%q takes one of its own values, not %q", menu.CustomID, value)
	}
	return nil
}

func (p Person) controlAction(on Message, kind ComponentType, name string) (action, Component, error) {
	control, found := on.Control(name)
	m, err := p.visibleMessage(on)
	switch {
	case err != nil:
	case !found || control.Type != kind:
		err = fmt.Errorf("the message has no such control as %q", name)
	case control.Disabled:
		err = fmt.Errorf("%q is disabled", name)
	}
	data := interactionData{CustomID: control.CustomID, ComponentType: kind}
	return action{kind: componentInteraction, label: control.Label, source: m, data: data}, control, err
}

func (p Person) visibleMessage(snapshot Message) (*message, error) {
	if m := snapshot.current; m != nil && m.channel == p.channel && m.visibleTo(p.account) {
		return m, nil
	}
	return nil, fmt.Errorf("%s does not see that message here", p.account.GlobalName)
}
