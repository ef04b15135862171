package discord

import (
	"regexp"
	"strings"

	"hintline/bot/chat"
)

type embed struct {
	Type        string       `json:"type,omitempty"` // only read: anything but "rich" is the preview of a link
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description,omitempty"`
	Color       int          `json:"color,omitempty"`
	Fields      []embedField `json:"fields,omitempty"`
	Footer      embedFooter  `json:"footer,omitzero"`
}

type embedField struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline,omitempty"`
}

type embedFooter struct {
	Text string `json:"text"`
}

func newEmbed(from *chat.Embed) embed {
	e := embed{Title: from.Title, Description: from.Description, Color: from.Color, Footer: embedFooter{from.Footer}}
	for _, field := range from.Fields {
		e.Fields = append(e.Fields, embedField(field))
	}
	return e
}

var markdownMark = regexp.MustCompile("[\\\\*_~`|\\[\\]<]")

// withEmbedAsText moves a reply's embed, if it has one, to the end of its text.
func withEmbedAsText(reply chat.Reply) chat.Reply {
	e := reply.Embed
	if e == nil {
		return reply
	}
	var lines []string
	add := func(before, text, after string) {
		if text = strings.TrimSpace(text); text != "" {
			lines = append(lines, before+text+after)
		}
	}
	escape := func(plain string) string { return markdownMark.ReplaceAllString(plain, `\$0`) }
	add("", reply.Text, "")
	add("**", escape(e.Title), "**")
	add("", e.Description, "")
	for _, field := range e.Fields {
		add("\n**", escape(field.Name), "**")
		add("", field.Value, "")
	}
	add("-# ", escape(e.Footer), "")
	reply.Text, reply.Embed = strings.Join(lines, "\n"), nil
	return reply
}
