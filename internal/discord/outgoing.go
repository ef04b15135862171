package discord

import (
	"crypto/rand"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/bwmarrin/discordgo"

	"hintline/bot"
	"hintline/internal/text"
)

// Discord's limits. One excess fails a whole request.
const (
	longestContent = 2000
	longestAlt     = 1024
	longestButton  = 80
	longestChoice  = 100
	longestHint    = 100 // a placeholder
	longestTitle   = 45  // of a form or its field
	longestField   = 4000
	longestOption  = 6000
	mostChoices    = 25
	mostFields     = 5
	mostFiles      = 10
	largestUpload  = 10<<20 - 64<<10 // for all of a message's files
)

// formSerial comes before what makes a form's ID unique. Phones would show an
// earlier form's text under an ID that they have seen.
const formSerial = "#"

// A payload is a whole message: as an edit, it leaves nothing of the old one.
type payload struct {
	Content     string                           `json:"content"`
	Components  []discordgo.MessageComponent     `json:"components"`
	Attachments []upload                         `json:"attachments"`
	Mentions    discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags       discordgo.MessageFlags           `json:"flags,omitempty"`

	// Only for a post in a channel.
	Nonce        string     `json:"nonce,omitempty"`
	EnforceNonce bool       `json:"enforce_nonce,omitempty"`
	Reference    *reference `json:"message_reference,omitempty"`

	reply bot.Reply // that it was made of
	files []bot.Attachment
}

type upload struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type reference struct {
	MessageID       string `json:"message_id"`
	FailIfNotExists bool   `json:"fail_if_not_exists"`
}

// newPayload fits a reply into one message that pings nobody, with at most room bytes of files.
func newPayload(reply bot.Reply, room int) payload {
	const overflowed, leftOut = "\n-# The whole message is in message.txt.", "\n-# A file was too large to attach."
	p := payload{
		Content: reply.Text, Components: components(reply), Attachments: []upload{}, reply: reply,
		Mentions: discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
	}
	files := reply.Attachments
	if text.Length(p.Content) > longestContent-len(leftOut) {
		files = slices.Insert(slices.Clip(files), 0, bot.Attachment{Name: "message.txt", Data: []byte(p.Content)})
		p.Content = clipMarkdown(p.Content, longestContent-len(leftOut)-len(overflowed)) + overflowed
	}
	for _, file := range files {
		if len(file.Data) <= room && len(p.files) < mostFiles {
			room -= len(file.Data)
			p.Attachments = append(p.Attachments, upload{strconv.Itoa(len(p.files)), file.Name, clip(file.Alt, longestAlt)})
			p.files = append(p.files, file)
		}
	}
	if len(p.files) < len(files) {
		p.Content += leftOut
	}
	return p
}

func components(reply bot.Reply) []discordgo.MessageComponent {
	rows := []discordgo.MessageComponent{}
	if reply.Menu != nil {
		menu := discordgo.SelectMenu{CustomID: reply.Menu.ID, Placeholder: clip(reply.Menu.Placeholder, longestHint)}
		for _, choice := range reply.Menu.Choices {
			menu.Options = append(menu.Options, discordgo.SelectMenuOption{Label: clip(choice.Label, longestChoice), Value: choice.Value})
		}
		rows = append(rows, row(menu))
	}
	for _, buttons := range reply.Buttons {
		var controls []discordgo.MessageComponent
		for _, b := range buttons {
			button := discordgo.Button{CustomID: b.ID, Label: clip(b.Label, longestButton), Style: discordgo.SecondaryButton, Disabled: b.Disabled}
			if b.Primary {
				button.Style = discordgo.PrimaryButton
			}
			controls = append(controls, button)
		}
		rows = append(rows, row(controls...))
	}
	return rows
}

func row(controls ...discordgo.MessageComponent) discordgo.MessageComponent {
	return discordgo.ActionsRow{Components: controls}
}

type modal struct {
	CustomID   string                       `json:"custom_id"`
	Title      string                       `json:"title"`
	Components []discordgo.MessageComponent `json:"components"`
}

func newModal(form *bot.Form) modal {
	m := modal{CustomID: form.ID + formSerial + rand.Text()[:10], Title: clip(form.Title, longestTitle)}
	for _, f := range form.Fields[:min(len(form.Fields), mostFields)] {
		input := discordgo.TextInput{
			CustomID: f.Name, Label: clip(f.Label, longestTitle), Placeholder: clip(f.Placeholder, longestHint),
			Value: clip(f.Value, longestField), Required: f.Required, MaxLength: longestField, Style: discordgo.TextInputShort,
		}
		if f.Multiline {
			input.Style = discordgo.TextInputParagraph
		}
		m.Components = append(m.Components, row(input))
	}
	return m
}

func choices(offered []bot.Choice) []*discordgo.ApplicationCommandOptionChoice {
	list := []*discordgo.ApplicationCommandOptionChoice{}
	for _, choice := range offered {
		if n := text.Length(choice.Value); 0 < n && n <= longestChoice && len(list) < mostChoices { // clipped, it would be another value
			list = append(list, &discordgo.ApplicationCommandOptionChoice{Name: clip(choice.Label, longestChoice), Value: choice.Value})
		}
	}
	return list
}

func clip(s string, longest int) string {
	if text.Length(s) <= longest {
		return s
	}
	units := 0
	for i, r := range s {
		if units += utf16.RuneLen(r); units >= longest {
			return s[:i] + "…"
		}
	}
	return s
}

// clipMarkdown drops the line that does not fit, unless it is the first, so
// that no mark is left without its pair. It closes a code block that it cuts.
func clipMarkdown(s string, longest int) string {
	const fence = "```"
	s = clip(s, longest-text.Length("…\n"+fence))
	if end := strings.LastIndexByte(s, '\n'); end > 0 {
		s = s[:end] + "\n…"
	}
	if strings.Count(s, fence)%2 == 1 {
		s += "\n" + fence
	}
	return s
}

// sendWhatFits sends a reply, without its files if Discord finds them too large.
func sendWhatFits(reply bot.Reply, room int, send func(payload) error) error {
	err := send(newPayload(reply, room))
	if hasCode(err, codeRequestTooLarge, codeFileTooLarge) {
		return send(newPayload(reply, 0))
	}
	return err
}

// deliver sends a reply, or if it is malformed, an apology.
func (c *Client) deliver(reply bot.Reply, room int, send func(payload) error) error {
	err := sendWhatFits(reply, room, send)
	if hasCode(err, codeInvalidBody, codeEmptyMessage) {
		c.log.Error("a reply was malformed", "error", err)
		return send(newPayload(faultReply, 0))
	}
	return err
}
