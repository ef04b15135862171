package discord

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"hintline/bot/chat"
)

// onMessage answers a DM or a mention. It first waits for the author's previous message, since this one may continue it.
// Of any other message it reads only who wrote it and whom it mentions, since every message of every server arrives here.
func (c *Client) onMessage(ctx context.Context, data []byte) {
	type user struct {
		ID  string
		Bot bool
	}
	var m struct {
		GuildID  string `json:"guild_id"`
		Author   user
		Mentions []user
	}
	_ = json.Unmarshal(data, &m) // a field of another type is skipped
	botID := c.userID
	if m.Author.ID == "" || m.Author.Bot || m.GuildID != "" && !slices.ContainsFunc(m.Mentions, func(u user) bool { return u.ID == botID }) {
		return
	}
	previous, waits := c.answering.Peek(m.Author.ID)
	done := make(chan struct{})
	c.answering.Add(m.Author.ID, done)
	c.inBackground(func() {
		defer close(done)
		if waits {
			select {
			case <-previous:
			case <-time.After(c.timing.turnTimeout):
			}
		}
		c.answerMessage(ctx, readEvent[message](c, data), botID)
	})
}

// answerMessage replies to a DM, or to a server's message that mentions the bot's user.
func (c *Client) answerMessage(ctx context.Context, m message, botID string) {
	if m.Type != discordgo.MessageTypeDefault && m.Type != discordgo.MessageTypeReply || c.isRepeat(m.ID) {
		return
	}
	req := chat.Request{Kind: chat.DirectMessage, User: toUser(m.Author, m.Member.Nick), Place: chat.Place{ServerID: m.GuildID, ChannelID: m.ChannelID}}
	if m.GuildID != "" {
		req.Kind = chat.Mention
	}
	m.Content, req.Addressed = cutMention(m.Content, botID)
	text, files := c.files.contents(m)
	req.Text = text
	if quoted := m.RepliesTo; quoted != nil && quoted.Author.ID == botID {
		req.RepliesTo = &chat.Quoted{ByBot: true, Controls: quoted.controls()}
	} else if quoted != nil {
		quoted.Content, _ = cutMention(quoted.Content, botID)
		text, files := c.files.contents(*quoted)
		req.RepliesTo = &chat.Quoted{Text: text, Files: c.files.describe(files, func() {})}
	}
	j := c.newJob(req, files)
	defer j.cancel()
	if j.mustDefer(&c.timing) {
		c.config.Acknowledged(j.kind, "deferred", time.Since(j.started))
		typing := request{route: route{http.MethodPost, "/channels/" + m.ChannelID + "/typing"}, background: req.Kind == chat.Mention}
		_, _ = c.rest.sendOnce(ctx, typing) // the answer does not depend on it
	} else {
		c.config.Acknowledged(j.kind, "at once", time.Since(j.started))
	}
	for i, reply := range j.wait() {
		if err := c.replyTo(ctx, m, i, reply.WithFormAsButton()); err != nil {
			c.log.Warn("could not answer a message", "kind", j.kind, "error", err)
			return
		}
	}
}

// cutMention takes the bot's name out of a message, with a comma or a colon after it.
func cutMention(content, botID string) (rest string, found bool) {
	var forms []string
	for _, mention := range []string{"<@" + botID + ">", "<@!" + botID + ">"} {
		forms = append(forms, mention+", ", "", mention+": ", "", mention+" ", "", mention, "")
	}
	rest = strings.NewReplacer(forms...).Replace(content)
	return rest, rest != content
}

// replyTo sends a message's nth reply. Where the bot may not read the channel's history, it is a plain post.
func (c *Client) replyTo(ctx context.Context, m message, n int, reply chat.Reply) error {
	to := &reference{MessageID: m.ID}
	toRequest := func(p payload) request {
		p.Nonce, p.EnforceNonce, p.Reference = m.ID+"-"+strconv.Itoa(n), true, to
		r := newRequest(http.MethodPost, "/channels/"+m.ChannelID+"/messages", p, p.files)
		r.background = m.GuildID != "" // anyone can cause a 403 there, and only background requests pause when there have been too many
		return r
	}
	send := func(reply chat.Reply) error { return c.sendToChannel(ctx, m.ChannelID, reply, toRequest) }
	err := send(reply)
	if hasCode(err, codeNoHistory, codeMissingPermission) {
		to = nil
		err = send(reply)
	}
	return c.apologizeIfMalformed(err, send)
}

// controls returns the menus and buttons of a message of the bot's.
func (m message) controls() (controls chat.Controls) {
	var buttons []chat.Button
	for _, c := range flatten(m.Components) {
		switch c.Type {
		case buttonComponent:
			buttons = append(buttons, chat.Button{ID: c.CustomID, Label: c.Label, Disabled: c.Disabled})
		case menuComponent:
			controls.Menus = append(controls.Menus, chat.Menu{ID: c.CustomID, Choices: c.Options})
		}
	}
	controls.Buttons = [][]chat.Button{buttons}
	return controls
}
