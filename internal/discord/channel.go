package discord

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"hintline/bot"
)

// answerMessage answers a DM.
func (c *Client) answerMessage(ctx context.Context, m message) {
	written := m.Type == discordgo.MessageTypeDefault || m.Type == discordgo.MessageTypeReply
	if !written || m.GuildID != "" || m.Author.ID == "" || m.Author.Bot || c.seen.repeated(m.ID) {
		return
	}
	sending, stopSending := context.WithTimeout(context.WithoutCancel(ctx), tokenLifetime)
	defer stopSending()
	caller := c.rest.asBot()

	req := bot.Request{Kind: bot.DirectMessage, User: m.Author.named(""), Text: m.Content, Files: c.files.offer(m.Attachments, func() {})}
	_, pending := c.start(ctx, req)
	var replies []bot.Reply
	select {
	case replies = <-pending:
	case <-time.After(c.timing.promptly):
		_, _ = caller.once(ctx, request{method: http.MethodPost, url: discordgo.EndpointChannelTyping(m.ChannelID)}) // only a courtesy
		replies = <-pending
	}
	for i, reply := range replies {
		if err := c.post(sending, caller, m.ChannelID, reply, m.ID+"-"+strconv.Itoa(i), &reference{MessageID: m.ID}); err != nil {
			c.log.Warn("could not answer a DM", "error", err)
			return
		}
	}
}

// post sends a message to a channel. Its nonce makes it safe to repeat.
func (c *Client) post(ctx context.Context, caller caller, channelID string, reply bot.Reply, nonce string, answers *reference) error {
	return c.deliver(reply, largestUpload, func(p payload) error {
		p.Nonce, p.EnforceNonce, p.Reference = nonce, true, answers
		_, err := caller.do(ctx, newRequest(http.MethodPost, discordgo.EndpointChannelMessages(channelID), p, p.files))
		return err
	})
}
