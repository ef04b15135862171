package discord

import (
	"crypto/rand"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"hintline/bot"
	"hintline/internal/text"
)

// formIDSeparator comes before the random part that makes a form's ID unique.
// Phones would show an earlier form's text under an ID that they have seen.
const formIDSeparator = "#"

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

// newPayload makes a reply into one message that pings nobody.
func newPayload(reply bot.Reply, uploadLimit int) payload {
	p := payload{
		Components: components(reply), Attachments: []upload{}, reply: reply,
		Mentions: discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
	}
	p.Content, p.files = fitMessage(reply.Text, reply.Attachments, uploadLimit)
	for i, file := range p.files {
		p.Attachments = append(p.Attachments, upload{strconv.Itoa(i), file.Name, clip(file.Alt, maxAltLength)})
	}
	return p
}

func components(reply bot.Reply) []discordgo.MessageComponent {
	rows := []discordgo.MessageComponent{}
	if reply.Menu != nil {
		menu := discordgo.SelectMenu{CustomID: reply.Menu.ID, Placeholder: clip(reply.Menu.Placeholder, maxPlaceholderLength)}
		for _, choice := range reply.Menu.Choices {
			menu.Options = append(menu.Options, discordgo.SelectMenuOption{Label: clip(choice.Label, maxChoiceLength), Value: choice.Value})
		}
		rows = append(rows, row(menu))
	}
	for _, buttons := range reply.Buttons {
		var controls []discordgo.MessageComponent
		for _, b := range buttons {
			button := discordgo.Button{CustomID: b.ID, Label: clip(b.Label, maxButtonLength), Style: discordgo.SecondaryButton, Disabled: b.Disabled}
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
	m := modal{CustomID: form.ID + formIDSeparator + rand.Text()[:10], Title: clip(form.Title, maxTitleLength)}
	for _, f := range form.Fields[:min(len(form.Fields), maxFields)] {
		input := discordgo.TextInput{
			CustomID: f.Name, Label: clip(f.Label, maxTitleLength), Placeholder: clip(f.Placeholder, maxPlaceholderLength),
			Value: clip(f.Value, maxFieldLength), Required: f.Required, MaxLength: maxFieldLength, Style: discordgo.TextInputShort,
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
		if n := text.Length(choice.Value); 0 < n && n <= maxChoiceLength && len(list) < maxChoices { // clipped, it would be another value
			list = append(list, &discordgo.ApplicationCommandOptionChoice{Name: clip(choice.Label, maxChoiceLength), Value: choice.Value})
		}
	}
	return list
}

// sendWhatFits sends a reply, without its files if Discord finds them too large.
func sendWhatFits(reply bot.Reply, uploadLimit int, send func(payload) error) error {
	err := send(newPayload(reply, uploadLimit))
	if hasCode(err, codeRequestTooLarge, codeFileTooLarge) {
		return send(newPayload(reply, 0))
	}
	return err
}

// sendOrApologize sends a reply, or if it is malformed, an apology.
func (c *Client) sendOrApologize(reply bot.Reply, uploadLimit int, send func(payload) error) error {
	err := sendWhatFits(reply, uploadLimit, send)
	if hasCode(err, codeInvalidBody, codeEmptyMessage) {
		c.log.Error("a reply was malformed", "error", err)
		return send(newPayload(faultReply, 0))
	}
	return err
}
