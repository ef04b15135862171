package standin

import (
	"strconv"
	"strings"
	"unicode/utf16"
)

const (
	maxContent     = 2000
	maxInput       = 4000
	maxOptionText  = 6000
	maxFiles       = 10
	maxFileSize    = 10 << 20
	maxRequestSize = 25 << 20
	maxInteger     = 1<<53 - 1
)

// length counts UTF-16 units, the strictest reading of Discord's "characters".
func length(text string) int {
	n := 0
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

func indexed(field string, index int) string { return field + "." + strconv.Itoa(index) }

// A checker keeps the first fault found in a body.
type checker struct{ fault *refusal }

func (c *checker) require(ok bool, field, fault string) {
	if !ok && c.fault == nil {
		c.fault = invalid(field, "%s", fault)
	}
}

func (c *checker) between(field string, n, least, most int) {
	if (n < least || n > most) && c.fault == nil {
		c.fault = invalid(field, "must be from %d to %d, and is %d", least, most, n)
	}
}

func (c *checker) size(field string, n, least, most int) {
	c.between(field+".length", n, least, most)
}

// text checks a string's length, and returns it so that the caller can add it to a total.
func (c *checker) text(field, text string, least, most int) int {
	n := length(text)
	c.size(field, n, least, most)
	return n
}

func (c *checker) unique(field, value string, seen map[string]bool) {
	c.require(!seen[value], field, "is used twice")
	seen[value] = true
}

func (c *checker) message(m Message) {
	c.text("content", m.Content, 0, maxContent)
	c.size("attachments", len(m.Attachments), 0, maxFiles)
	for i, a := range m.Attachments {
		c.text(indexed("attachments", i)+".description", a.Description, 0, 1024)
	}
	c.embeds(m.Embeds)
	c.rows(m.Components)
}

func (c *checker) embeds(embeds []Embed) {
	c.size("embeds", len(embeds), 0, 10)
	total := 0
	for i, e := range embeds {
		field, before := indexed("embeds", i), total
		count := func(name, text string, least, most int) {
			total += c.text(field+name, strings.TrimSpace(text), least, most)
		}
		count(".title", e.Title, 0, 256)
		count(".description", e.Description, 0, 4096)
		count(".footer.text", e.Footer.Text, 0, 2048)
		c.size(field+".fields", len(e.Fields), 0, 25)
		for j, f := range e.Fields {
			count(indexed(".fields", j)+".name", f.Name, 1, 256)
			count(indexed(".fields", j)+".value", f.Value, 1, 1024)
		}
		c.between(field+".color", e.Color, 0, 0xFFFFFF)
		c.require(total > before, field, "is empty")
	}
	c.size("embeds", total, 0, 6000)
}

func (c *checker) rows(rows []Component) {
	c.size("components", len(rows), 0, 5)
	ids := map[string]bool{}
	for i, row := range rows {
		field := indexed("components", i)
		c.require(row.Type == Row, field+".type", "must be a row")
		c.size(field+".components", len(row.Components), 1, 5)
		for j, control := range row.Components {
			field := indexed(field+".components", j)
			if control.Type == Select {
				c.require(len(row.Components) == 1, field, "must be alone in its row")
				c.menu(field, control, ids)
			} else {
				c.button(field, control, ids)
			}
		}
	}
}

func (c *checker) customID(field, id string, ids map[string]bool) {
	c.text(field+".custom_id", id, 1, 100)
	c.unique(field+".custom_id", id, ids)
}

func (c *checker) button(field string, b Component, ids map[string]bool) {
	c.require(b.Type == Button, field+".type", "must be a button or a string select")
	c.between(field+".style", b.Style, 1, 4)
	c.text(field+".label", b.Label, 1, 80)
	c.customID(field, b.CustomID, ids)
}

func (c *checker) menu(field string, menu Component, ids map[string]bool) {
	c.customID(field, menu.CustomID, ids)
	c.text(field+".placeholder", menu.Placeholder, 0, 150)
	c.size(field+".options", len(menu.Options), 1, 25)
	values, defaults := map[string]bool{}, 0
	for i, option := range menu.Options {
		field := indexed(field+".options", i)
		c.text(field+".label", option.Label, 1, 100)
		c.text(field+".value", option.Value, 1, 100)
		c.unique(field+".value", option.Value, values)
		if option.Default {
			defaults++
		}
	}
	c.require(defaults <= 1, field+".options", "has more than one default")
}

func (c *checker) modal(m *Modal) {
	c.text("title", m.Title, 1, 45)
	c.text("custom_id", m.CustomID, 1, 100)
	c.size("components", len(m.Components), 1, 5)
	ids := map[string]bool{}
	for i, label := range m.Components {
		field, input := indexed("components", i), valueOr(label.Component, Component{})
		c.require(label.Type == Label, field+".type", "must be a label, since rows are deprecated here")
		c.text(field+".label", label.Label, 1, 45)
		c.text(field+".description", label.Description, 0, 100)
		c.formField(field+".component", input, ids)
	}
}

func (c *checker) formField(field string, input Component, ids map[string]bool) {
	c.require(input.Label == "", field+".label", "belongs on the label")
	c.require(!input.Disabled, field+".disabled", "is not allowed in a modal")
	c.require(valueOr(input.MinValues, 1) > 0 || !valueOr(input.Required, true), field+".min_values", "can be 0 only with required false")
	switch input.Type {
	case Select:
		c.menu(field, input, ids)
	case FileUpload:
		c.customID(field, input.CustomID, ids)
	default:
		c.textInput(field, input, ids)
	}
}

func (c *checker) textInput(field string, input Component, ids map[string]bool) {
	c.require(input.Type == TextInput, field+".type", "must be a text input, a string select or a file upload")
	c.customID(field, input.CustomID, ids)
	c.between(field+".style", input.Style, 1, 2)
	c.text(field+".placeholder", input.Placeholder, 0, 100)
	most := valueOr(input.MaxLength, maxInput)
	c.between(field+".max_length", most, 1, maxInput)
	c.text(field+".value", input.Value, 0, most)
}

// choices checks an option's choices, and returns their length.
func (c *checker) choices(field string, choices []Choice) int {
	c.size(field, len(choices), 0, 25)
	total := 0
	for i, choice := range choices {
		field := indexed(field, i)
		total += c.text(field+".name", choice.Name, 1, 100) + c.text(field+".value", choice.Value, 1, 100)
	}
	return total
}
