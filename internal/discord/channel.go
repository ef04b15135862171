package discord

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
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
	sending, stopSending := c.sending(ctx)
	defer stopSending()
	caller, arrived := c.rest.asBot(), time.Now()

	req := bot.Request{Kind: bot.DirectMessage, User: m.Author.named(""), Text: m.Content, Files: c.files.offer(m.Attachments, func() {})}
	_, pending := c.start(ctx, req)
	var replies []bot.Reply
	select {
	case replies = <-pending:
		c.config.Acknowledged(req.Kind, "at once", time.Since(arrived))
	case <-time.After(c.timing.promptly):
		c.config.Acknowledged(req.Kind, "deferred", time.Since(arrived))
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

// postObstacles are the refusals that no further post would get past, in a moderator's words.
var postObstacles = map[int]string{
	10003:  "the channel is gone",
	10004:  "the server is gone",
	50001:  "I cannot see the channel (View Channel)",
	50013:  "I lack a permission in the channel (Send Messages or Attach Files)",
	50083:  "the thread is archived",
	160005: "the thread is locked",
	200000: "AutoMod blocked the post",
}

// Post is the bot's [bot.Poster].
func (c *Client) Post(ctx context.Context, channelID, key string, message bot.Reply) error {
	const longestNonce = 25
	nonce := fmt.Sprintf("%x", sha256.Sum256([]byte(key)))[:longestNonce]
	err := c.post(ctx, c.rest.asBot(), channelID, message, nonce, nil)
	if refusal, ok := errors.AsType[*refusalError](err); ok {
		return &bot.UndeliverableError{Reason: cmp.Or(postObstacles[refusal.code], fmt.Sprintf("Discord refused the post with code %d", refusal.code))}
	}
	return err
}

// post sends a message to a channel. Its nonce makes it safe to repeat.
func (c *Client) post(ctx context.Context, caller caller, channelID string, reply bot.Reply, nonce string, answers *reference) error {
	return c.deliver(reply, largestUpload, func(p payload) error {
		p.Nonce, p.EnforceNonce, p.Reference = nonce, true, answers
		_, err := caller.do(ctx, newRequest(http.MethodPost, discordgo.EndpointChannelMessages(channelID), p, p.files))
		return err
	})
}
