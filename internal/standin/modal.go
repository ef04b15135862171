package standin

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Submit sends a modal. Text and a select's value go by custom ID, and fields
// that are not named keep what the bot put there. Files fill the uploads in order.
func (p Person) Submit(ctx context.Context, modal *Modal, fields map[string]string, files ...File) (*Exchange, error) {
	return p.interact(ctx, func() (action, error) {
		if modal == nil {
			return action{}, errors.New("no modal is open")
		}
		inputs := controls(modal.Components)
		for id := range fields {
			if !slices.ContainsFunc(inputs, func(c Component) bool { return c.CustomID == id && c.Type != FileUpload }) {
				return action{}, fmt.Errorf("the modal has no field %q", id)
			}
		}
		data := interactionData{CustomID: modal.CustomID}
		for _, input := range inputs {
			value, typed := fields[input.CustomID]
			if !typed {
				value = input.defaultValue()
			}
			if input.Type == FileUpload && len(files) > 0 {
				value, files = p.attach(files[0], &data.Resolved), files[1:]
			}
			filled, err := fillField(input, value)
			if err != nil {
				return action{}, fmt.Errorf("field %q %w", input.CustomID, err)
			}
			data.Components = append(data.Components, submitted{Type: Label, Component: &filled})
		}
		if len(files) > 0 {
			return action{}, fmt.Errorf("no field takes the file %q", files[0].Name)
		}
		return action{kind: submitInteraction, label: modal.openedBy.label, source: modal.openedBy.source, data: data}, nil
	})
}

func (c Component) defaultValue() string {
	if i := slices.IndexFunc(c.Options, func(o SelectOption) bool { return o.Default }); i >= 0 {
		return c.Options[i].Value
	}
	return c.Value
}

// fillField checks a value as the client does. An upload's is its attachment's ID.
func fillField(input Component, value string) (submitted, error) {
	filled := submitted{Type: input.Type, CustomID: input.CustomID}
	switch {
	case input.Type == TextInput:
		filled.Value = &value
	case value == "":
		filled.Values = []string{}
	default:
		filled.Values = []string{value}
	}
	switch {
	case value == "" && valueOr(input.Required, true):
		return filled, errors.New("is required")
	case value == "" || input.Type == FileUpload:
		return filled, nil
	case input.Type == Select:
		return filled, checkChosen(input, value)
	case input.Style == oneLineStyle && strings.Contains(value, "\n"):
		return filled, errors.New("takes one line")
	}
	return filled, checkLength(value, valueOr(input.MaxLength, maxInput))
}

func checkLength(value string, most int) error {
	if n := length(value); n == 0 || n > most {
		return fmt.Errorf("takes from 1 to %d characters, not %d", most, n)
	}
	return nil
}
