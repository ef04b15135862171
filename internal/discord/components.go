package discord

import (
	"crypto/rand"
	"strings"

	"github.com/bwmarrin/discordgo"

	"hintline/bot/chat"
	"hintline/games/text"
)

// formIDSeparator comes before the random part that makes a form's ID unique.
// Phones would show an earlier form's text under an ID that they have seen.
const formIDSeparator = "#"

type componentType int

const (
	rowComponent       componentType = 1
	buttonComponent    componentType = 2
	menuComponent      componentType = 3
	textInputComponent componentType = 4
	labelComponent     componentType = 18
	uploadComponent    componentType = 19
)

// A component is a control, or the row or label around one. discordgo has no labels or uploads.
type component struct {
	Type        componentType                `json:"type"`
	CustomID    string                       `json:"custom_id,omitempty"`
	Label       string                       `json:"label,omitempty"`
	Description string                       `json:"description,omitempty"`
	Style       int                          `json:"style,omitempty"`
	Disabled    bool                         `json:"disabled,omitempty"`
	Placeholder string                       `json:"placeholder,omitempty"`
	Options     []discordgo.SelectMenuOption `json:"options,omitempty"`
	Value       string                       `json:"value,omitempty"`
	MaxLength   int                          `json:"max_length,omitempty"`
	MinValues   *int                         `json:"min_values,omitempty"`
	Required    *bool                        `json:"required,omitempty"`
	Components  []component                  `json:"components,omitempty"` // of a row
	Component   *component                   `json:"component,omitempty"`  // of a label
}

// newRows returns a reply's menus, and under them its buttons.
func newRows(reply chat.Reply) []component {
	rows := []component{}
	for _, menu := range reply.Menus {
		rows = append(rows, component{Type: rowComponent, Components: []component{newMenu(menu, "")}})
	}
	for _, buttons := range reply.Buttons {
		row := component{Type: rowComponent, Components: make([]component, 0, len(buttons))}
		for _, button := range buttons {
			row.Components = append(row.Components, newButton(button))
		}
		rows = append(rows, row)
	}
	return rows
}

func newButton(b chat.Button) component {
	style := discordgo.SecondaryButton
	if b.Danger {
		style = discordgo.DangerButton
	} else if b.Primary {
		style = discordgo.PrimaryButton
	}
	return component{Type: buttonComponent, CustomID: b.ID, Label: clip(b.Label, maxButtonLength), Style: int(style), Disabled: b.Disabled}
}

func newMenu(menu chat.Menu, chosen string) component {
	c := component{Type: menuComponent, CustomID: menu.ID, Placeholder: clip(menu.Placeholder, maxPlaceholderLength)}
	for _, choice := range menu.Choices {
		c.Options = append(c.Options, discordgo.SelectMenuOption{Label: clip(choice.Label, maxChoiceLength), Value: choice.Value, Default: choice.Value == chosen})
	}
	return c
}

type modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

func newModal(form *chat.Form) modal {
	m := modal{CustomID: form.ID + formIDSeparator + rand.Text()[:10], Title: clip(form.Title, maxTitleLength)}
	for _, f := range form.Fields[:min(len(form.Fields), maxFields)] {
		input := newInput(f)
		input.CustomID, input.Required = f.Name, &f.Required
		if !f.Required && input.Type != textInputComponent {
			input.MinValues = new(0)
		}
		m.Components = append(m.Components, component{
			Type: labelComponent, Label: clip(f.Label, maxTitleLength), Description: clip(f.Description, maxDescriptionLength), Component: &input,
		})
	}
	return m
}

func newInput(f chat.Field) component {
	switch {
	case f.Upload:
		return component{Type: uploadComponent}
	case len(f.Choices) > 0:
		return newMenu(chat.Menu{Choices: f.Choices}, f.Value)
	}
	style := discordgo.TextInputShort
	if f.Multiline || strings.Contains(f.Value, "\n") {
		style = discordgo.TextInputParagraph
	}
	input := component{Type: textInputComponent, Style: int(style), Placeholder: clip(f.Placeholder, maxPlaceholderLength), MaxLength: maxFieldLength}
	if text.Length(f.Value) <= maxFieldLength { // a clipped puzzle would be a different puzzle
		input.Value = f.Value
	}
	return input
}
