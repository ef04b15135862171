package discord

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"hintline/bot/chat"
	"hintline/games/text"
)

// A payload is a complete message. Sent as an edit, it replaces every part of the old one.
type payload struct {
	Content     string                   `json:"content"`
	Components  []component              `json:"components"`
	Embeds      []discordgo.MessageEmbed `json:"embeds"`
	Attachments []upload                 `json:"attachments"`
	Mentions    allowedMentions          `json:"allowed_mentions"`
	Flags       discordgo.MessageFlags   `json:"flags,omitempty"`

	// Only for a post in a channel.
	Nonce        string     `json:"nonce,omitempty"`
	EnforceNonce bool       `json:"enforce_nonce,omitempty"`
	Reference    *reference `json:"message_reference,omitempty"`

	reply chat.Reply // the reply that this payload was made from
	files []chat.Attachment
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

// allowedMentions lists who is pinged. Parse is always empty: nothing in the text pings by itself.
type allowedMentions struct {
	Parse [0]string `json:"parse"`
	Users []string  `json:"users,omitempty"`
	Roles []string  `json:"roles,omitempty"`
}

// newPayload makes a reply into one message, which pings only those whom the reply lists.
func newPayload(reply chat.Reply, uploadLimit int) payload {
	unique := func(ids []string) []string { return slices.Compact(slices.Sorted(slices.Values(ids))) }
	p := payload{
		Components: newRows(reply), Embeds: []discordgo.MessageEmbed{}, Attachments: []upload{}, reply: reply,
		Mentions: allowedMentions{Users: unique(reply.PingUsers), Roles: unique(reply.PingRoles)},
	}
	if reply.Embed != nil && embedFits(reply.Embed) {
		p.Embeds = append(p.Embeds, newEmbed(reply.Embed))
	} else {
		reply = withEmbedAsText(reply)
	}
	p.Content, p.files = fitMessage(reply, uploadLimit)
	for i, file := range p.files {
		p.Attachments = append(p.Attachments, upload{strconv.Itoa(i), file.Name, clip(text.PlainLine(file.Alt), maxAltLength)})
	}
	return p
}

// withoutPings is for edits, since Discord notifies nobody of an edit.
func withoutPings(reply chat.Reply) chat.Reply {
	reply.PingUsers, reply.PingRoles = nil, nil
	return reply
}

// pingsOf returns a message that does the pinging for a reply that has to go out as an edit.
func pingsOf(reply chat.Reply) []chat.Reply {
	var mentions []string
	for _, id := range reply.PingUsers {
		mentions = append(mentions, "<@"+id+">")
	}
	for _, id := range reply.PingRoles {
		mentions = append(mentions, "<@&"+id+">")
	}
	mentions = slices.DeleteFunc(mentions, func(mention string) bool { return !strings.Contains(reply.Text, mention) })
	if len(mentions) == 0 || reply.Private {
		return nil
	}
	return []chat.Reply{{Text: strings.Join(mentions, " ") + ", the message above is for you.", PingUsers: reply.PingUsers, PingRoles: reply.PingRoles}}
}

func choices(offered []chat.Choice) []*discordgo.ApplicationCommandOptionChoice {
	list := []*discordgo.ApplicationCommandOptionChoice{}
	for _, choice := range offered {
		if n := text.Length(choice.Value); 0 < n && n <= maxChoiceLength && len(list) < maxChoices { // a clipped value would be a different value
			list = append(list, &discordgo.ApplicationCommandOptionChoice{Name: clip(choice.Label, maxChoiceLength), Value: choice.Value})
		}
	}
	return list
}

// sendOrDropFiles sends a reply, and again without its files if Discord may have refused it for them.
func sendOrDropFiles(reply chat.Reply, uploadLimit int, send func(payload) error) error {
	p := newPayload(reply, uploadLimit)
	err := send(p)
	if len(p.files) > 0 && hasCode(err, codeRequestTooLarge, codeFileTooLarge, codeUploadsLimited, codeExplicitContent, codeMissingPermission) {
		return send(newPayload(reply, noFiles))
	}
	return err
}

// sendOrApologize sends a reply, or if it is malformed, an apology.
func (c *Client) sendOrApologize(reply chat.Reply, uploadLimit int, send func(payload) error) error {
	err := sendOrDropFiles(reply, uploadLimit, send)
	return c.apologizeIfMalformed(err, func(apology chat.Reply) error { return send(newPayload(apology, noFiles)) })
}

// apologizeIfMalformed sends an apology if the error says that a reply was malformed. Otherwise it returns the error.
func (c *Client) apologizeIfMalformed(err error, send func(chat.Reply) error) error {
	if hasCode(err, codeInvalidBody, codeEmptyMessage) {
		c.log.Error("a reply was malformed", "error", err)
		return send(faultReply)
	}
	return err
}

// sendPayload makes a request that Discord answers with the message, and tells the reply where that is.
func (c *Client) sendPayload(ctx context.Context, p payload, r request, tries int, shouldRetry func(error) bool) error {
	body, err := c.rest.send(ctx, r, tries, shouldRetry)
	if err == nil && p.reply.Sent != nil {
		var sent messageRef
		_ = json.Unmarshal(body, &sent) // it was sent, even if that cannot be read
		reportSent(ctx, p.reply, sent)
	}
	return err
}

// reportSent calls a reply's Sent if the message is public, which a server can forbid.
func reportSent(ctx context.Context, reply chat.Reply, m messageRef) {
	if reply.Sent != nil && !m.isPrivate() {
		reply.Sent(ctx, m.ChannelID, m.ID)
	}
}
