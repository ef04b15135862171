package discord

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"

	"hintline/bot/chat"
)

// Post is the bot's [chat.Poster]. It paces itself, so many may run at once.
func (c *Client) Post(ctx context.Context, channelID, key string, message chat.Reply) error {
	nonce := fmt.Sprintf("%x", sha256.Sum256([]byte(key)))[:maxNonceLength] // which makes it safe to repeat
	return channelError(c.sendToChannel(ctx, channelID, message, func(p payload) request {
		p.Nonce, p.EnforceNonce = nonce, true
		return newRequest(http.MethodPost, "/channels/"+channelID+"/messages", p, p.files).inBackground()
	}))
}

// Edit is the bot's [chat.Editor]. It is paced together with Post.
func (c *Client) Edit(ctx context.Context, channelID, messageID string, message chat.Reply) error {
	err := c.sendToChannel(ctx, channelID, withoutPings(message), func(p payload) request {
		return newRequest(http.MethodPatch, "/channels/"+channelID+"/messages/"+messageID, p, p.files).inBackground()
	})
	if hasCode(err, codeUnknownMessage, codeUnknownChannel, codeUnknownGuild) {
		return chat.ErrMessageGone
	}
	return channelError(err)
}

// sendToChannel sends a message, as plain text where embeds are forbidden.
func (c *Client) sendToChannel(ctx context.Context, channelID string, message chat.Reply, toRequest func(payload) request) error {
	send := func(p payload) error { return c.sendPayload(ctx, p, toRequest(p), maxTries, isTransient) }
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
