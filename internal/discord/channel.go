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

	"hintline/bot/chat"
)

// answerMessage replies to a DM.
func (c *Client) answerMessage(ctx context.Context, m message) {
	byPerson := m.Author.ID != "" && !m.Author.Bot && (m.Type == discordgo.MessageTypeDefault || m.Type == discordgo.MessageTypeReply)
	if !byPerson || m.GuildID != "" || c.isRepeat(m.ID) {
		return
	}
	text, files := m.contents()
	j := c.newJob(chat.Request{Kind: chat.DirectMessage, User: toUser(m.Author, ""), Place: chat.Place{ChannelID: m.ChannelID}, Text: text}, files)
	defer j.cancel()
	if j.mustDefer(&c.timing) {
		c.config.Acknowledged(j.kind, "deferred", time.Since(j.started))
		_, _ = c.rest.sendOnce(ctx, request{route: route{http.MethodPost, "/channels/" + m.ChannelID + "/typing"}}) // the answer does not depend on it
	} else {
		c.config.Acknowledged(j.kind, "at once", time.Since(j.started))
	}
	for i, reply := range j.wait() {
		err := c.sendOrApologize(reply, maxUpload, func(p payload) error {
			p.Nonce, p.EnforceNonce, p.Reference = m.ID+"-"+strconv.Itoa(i), true, &reference{MessageID: m.ID}
			return c.sendPayload(ctx, p, newRequest(http.MethodPost, "/channels/"+m.ChannelID+"/messages", p, p.files), maxTries, isTransient)
		})
		if err != nil {
			c.log.Warn("could not answer a DM", "error", err)
			return
		}
	}
}

// Post is the bot's [chat.Poster]. It paces itself, so many may run at once.
func (c *Client) Post(ctx context.Context, channelID, key string, message chat.Reply) error {
	nonce := fmt.Sprintf("%x", sha256.Sum256([]byte(key)))[:maxNonceLength] // which makes it safe to repeat
	return channelError(c.sendToChannel(ctx, channelID, message, func(p payload) request {
		p.Nonce, p.EnforceNonce = nonce, true
		return newRequest(http.MethodPost, "/channels/"+channelID+"/messages", p, p.files)
	}))
}

// Edit is the bot's [chat.Editor]. It is paced together with Post.
func (c *Client) Edit(ctx context.Context, channelID, messageID string, message chat.Reply) error {
	err := c.sendToChannel(ctx, channelID, withoutPings(message), func(p payload) request {
		return newRequest(http.MethodPatch, "/channels/"+channelID+"/messages/"+messageID, p, p.files)
	})
	if hasCode(err, codeUnknownMessage, codeUnknownChannel, codeUnknownGuild) {
		return chat.ErrMessageGone
	}
	return channelError(err)
}

// sendToChannel sends a message that nobody is waiting for, as plain text where embeds are forbidden.
func (c *Client) sendToChannel(ctx context.Context, channelID string, message chat.Reply, toRequest func(payload) request) error {
	send := func(p payload) error {
		r := toRequest(p)
		r.background = true
		return c.sendPayload(ctx, p, r, maxTries, isTransient)
	}
	if c.embedsDenied.Contains(channelID) {
		message = withEmbedAsText(message)
	}
	err := sendOrDropFiles(message, maxUpload, send)
	if message.Embed != nil && hasCode(err, codeMissingPermission) {
		err = sendOrDropFiles(withEmbedAsText(message), maxUpload, send)
		c.noteEmbedsDenied(channelID, err == nil)
	}
	return err
}

// noteEmbedsDenied remembers a missing Embed Links, so that the next post is not refused first. Refusals count toward a ban.
func (c *Client) noteEmbedsDenied(channelID string, denied bool) {
	if denied {
		c.embedsDenied.Add(channelID, struct{}{})
	} else {
		c.embedsDenied.Remove(channelID)
	}
}

// refusalReasons word Discord's usual refusals of a post for a moderator.
var refusalReasons = map[int]string{
	codeUnknownChannel:    "the channel is gone",
	codeUnknownGuild:      "the server is gone",
	codeMissingAccess:     "I cannot see the channel (View Channel)",
	codeMissingPermission: "I lack a permission in the channel (Send Messages)",
	codeThreadArchived:    "the thread is archived",
	codeThreadLocked:      "the thread is locked",
	codeAutoMod:           "this server's AutoMod blocked it",
}

// channelError tells the bot whether to give a channel up, or to try again.
func channelError(err error) error {
	failure, answered := errors.AsType[*apiError](err)
	switch {
	case answered && failure.code != 0 && !isTransient(err):
		return &chat.UndeliverableError{Reason: cmp.Or(refusalReasons[failure.code], fmt.Sprint("Discord refused it with error ", failure.code))}
	case err != nil && !errors.Is(err, errMayHaveArrived):
		return fmt.Errorf("%w: %w", chat.ErrTryLater, err)
	}
	return err
}
