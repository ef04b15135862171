package discord

import (
	"regexp"
	"strings"

	"github.com/bwmarrin/discordgo"

	"hintline/bot/chat"
)

func newEmbed(from *chat.Embed) discordgo.MessageEmbed {
	e := discordgo.MessageEmbed{Title: from.Title, Description: from.Description, Color: from.Color}
	if from.Footer != "" {
		e.Footer = &discordgo.MessageEmbedFooter{Text: from.Footer}
	}
	for _, field := range from.Fields {
		e.Fields = append(e.Fields, &discordgo.MessageEmbedField{Name: field.Name, Value: field.Value})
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
