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

// answerMessage replyTo a DM.
func (c *Client) answerMessage(ctx context.Context, m message) {
	byPerson := m.Author.ID != "" && !m.Author.Bot && (m.Type == discordgo.MessageTypeDefault || m.Type == discordgo.MessageTypeReply)
	if !byPerson || m.GuildID != "" || c.isRepeat(m.ID) {
		return
	}
	j := c.startJob(bot.Request{Kind: bot.DirectMessage, User: m.Author.toUser(""), Text: m.Content}, m.Attachments)
	defer j.cancel()
	if j.mustDefer(&c.timing) {
		c.config.Acknowledged(j.kind, "deferred", time.Since(j.started))
		_, _ = c.rest.sendOnce(ctx, request{route: route{http.MethodPost, "/channels/" + m.ChannelID + "/typing"}}) // only a courtesy
	} else {
		c.config.Acknowledged(j.kind, "at once", time.Since(j.started))
	}
	for i, reply := range j.wait() {
		if err := c.post(ctx, m.ChannelID, reply, m.ID+"-"+strconv.Itoa(i), &reference{MessageID: m.ID}); err != nil {
			c.log.Warn("could not answer a DM", "error", err)
			return
		}
	}
}

// undeliverableReasons are the refusals that no further post would get past, in a moderator's words.
var undeliverableReasons = map[int]string{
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
	nonce := fmt.Sprintf("%x", sha256.Sum256([]byte(key)))[:maxNonceLength]
	err := c.post(ctx, channelID, message, nonce, nil)
	if refusal, ok := errors.AsType[*apiError](err); ok && !isTransient(err) {
		return &bot.UndeliverableError{Reason: cmp.Or(undeliverableReasons[refusal.code], fmt.Sprintf("Discord refused the post with code %d", refusal.code))}
	}
	return err
}

// post sends a message to a channel. Its nonce makes it safe to repeat.
func (c *Client) post(ctx context.Context, channelID string, reply bot.Reply, nonce string, replyTo *reference) error {
	return c.sendOrApologize(reply, maxUpload, func(p payload) error {
		p.Nonce, p.EnforceNonce, p.Reference = nonce, true, replyTo
		_, err := c.rest.send(ctx, newRequest(http.MethodPost, "/channels/"+channelID+"/messages", p, p.files), maxTries, isTransient)
		return err
	})
}
