package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"hintline/bot"
)

const (
	tokenLifetime = 15 * time.Minute

	// An upload above this might not arrive inside the response window.
	largestPromptUpload = 256 << 10

	userInstallFollowUps = 5
)

// A response is the answering of one interaction.
type response struct {
	client  *Client
	in      interaction
	kind    bot.Kind
	caller  caller
	arrived time.Time
	room    int // for uploads, in bytes
}

// answerInteraction sends an answer that is ready in time as the first
// response. Otherwise it defers, and sends the answer when it comes.
func (c *Client) answerInteraction(ctx context.Context, in interaction) {
	if in.Token == "" || c.seen.repeated(in.ID) {
		return
	}
	req, files := in.request()
	r := &response{c, in, req.Kind, c.rest.asInteraction(), time.Now(), min(cmp.Or(in.SizeLimit, largestUpload), largestUpload)}
	sending, stopSending := c.sending(ctx)
	defer stopSending()
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()

	downloading := make(chan struct{})
	req.Files = c.files.offer(files, sync.OnceFunc(func() { close(downloading) }))
	task, pending := c.start(ctx, req)

	patience := c.timing.promptly
	if req.Kind == bot.Autocomplete {
		patience = c.timing.window * 2 / 3 // it cannot be deferred
	}
	var replies []bot.Reply
	select {
	case replies = <-pending:
	case <-downloading:
	case <-time.After(patience - time.Since(r.arrived)):
	}

	var err error
	switch {
	case req.Kind == bot.Autocomplete:
		err = r.suggest(sending, replies)
	case len(replies) > 0 && uploadSize(replies[0]) <= largestPromptUpload:
		err = r.atOnce(sending, replies)
	default:
		if len(replies) > 0 {
			task.Private, task.Update = replies[0].Private, replies[0].Update
		}
		if err = r.postpone(sending, task); err == nil {
			if replies == nil {
				replies = <-pending
			}
			err = r.afterwards(sending, task, replies)
		}
	}
	if err != nil && !hasCode(err, codeUnknownMessage) {
		c.log.Warn("could not answer an interaction", "error", err, "advice", advice(err))
	}
}

func advice(err error) string {
	switch {
	case hasCode(err, codeAcknowledged):
		return "a second copy of the bot may be running"
	case hasCode(err, codeUnknownInteraction, codeUnknownWebhook, codeBadWebhookToken):
		return "it was too late"
	}
	return "none"
}

func uploadSize(reply bot.Reply) (size int) {
	for _, file := range reply.Attachments {
		size += len(file.Data)
	}
	return size
}

func flagsFor(private bool) discordgo.MessageFlags {
	if private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

// respond sends the first response. If that may have arrived it counts as sent,
// since giving up could leave the bot "thinking" for good.
func respond[Data any](ctx context.Context, r *response, kind discordgo.InteractionResponseType, data Data, files []bot.Attachment) error {
	ctx, cancel := context.WithDeadline(ctx, r.arrived.Add(r.client.timing.window))
	defer cancel()
	body := struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data Data                              `json:"data"`
	}{kind, data}
	mayHaveArrived := false
	callback := newRequest(http.MethodPost, discordgo.EndpointInteractionResponse(r.in.ID, r.in.Token), body, files)
	_, err := r.caller.repeat(ctx, callback, mostTries, func(err error) bool {
		mayHaveArrived = mayHaveArrived || isTransient(err) && !hadNoEffect(err)
		return isTransient(err)
	})
	if mayHaveArrived && hasCode(err, codeAcknowledged) {
		err = nil
	}
	how := "at once"
	if err != nil {
		how = "failed"
	} else if kind == discordgo.InteractionResponseDeferredChannelMessageWithSource || kind == discordgo.InteractionResponseDeferredMessageUpdate {
		how = "deferred"
	}
	r.client.config.Acknowledged(r.kind, how, time.Since(r.arrived))
	if err != nil && mayHaveArrived && (isTransient(err) || hasCode(err, codeUnknownInteraction)) {
		r.client.log.Warn("a first response may not have arrived", "error", err)
		return nil
	}
	return err
}

func (r *response) suggest(ctx context.Context, replies []bot.Reply) error {
	var offered []bot.Choice
	if len(replies) > 0 {
		offered = replies[0].Choices
	}
	data := map[string][]*discordgo.ApplicationCommandOptionChoice{"choices": choices(offered)}
	return respond(ctx, r, discordgo.InteractionApplicationCommandAutocompleteResult, data, nil)
}

func (r *response) atOnce(ctx context.Context, replies []bot.Reply) error {
	var sent bot.Reply
	err := r.client.deliver(replies[0], r.room, func(p payload) error {
		switch sent = p.reply; {
		case sent.Form != nil:
			return respond(ctx, r, discordgo.InteractionResponseModal, newModal(sent.Form), nil)
		case sent.Update && r.in.Message != nil:
			return respond(ctx, r, discordgo.InteractionResponseUpdateMessage, p, p.files)
		}
		p.Flags = flagsFor(sent.Private)
		return respond(ctx, r, discordgo.InteractionResponseChannelMessageWithSource, p, p.files)
	})
	if err != nil {
		return err
	}
	return r.followUp(ctx, &sent, replies[1:])
}

func (r *response) postpone(ctx context.Context, task bot.Task) error {
	if task.Update && r.in.Message != nil {
		return respond(ctx, r, discordgo.InteractionResponseDeferredMessageUpdate, struct{}{}, nil)
	}
	data := map[string]discordgo.MessageFlags{"flags": flagsFor(task.Private)}
	return respond(ctx, r, discordgo.InteractionResponseDeferredChannelMessageWithSource, data, nil)
}

// afterwards sends the replies to a task that was deferred.
func (r *response) afterwards(ctx context.Context, task bot.Task, replies []bot.Reply) error {
	if form := replies[0].Form; form != nil { // too late to open it
		replies = []bot.Reply{{Text: "Your form is ready.", Buttons: [][]bot.Button{{{ID: form.ID, Label: form.Title}}}, Private: task.Private}}
	}
	original, rest := replies[0], replies[1:]
	updating := task.Update && r.in.Message != nil
	switch {
	case updating && !original.Update:
		return r.followUp(ctx, nil, replies)
	case !updating && original.Private && !task.Private:
		// Everyone can see what was deferred, and nothing can change that now.
		original, rest = bot.Reply{Text: "-# I answered in private."}, replies
	}
	err := r.edit(ctx, original)
	switch {
	case err == nil:
		return r.followUp(ctx, &original, rest)
	case hasCode(err, codeUnknownMessage, codeUnknownWebhook, codeBadWebhookToken):
		return err
	case updating: // the message keeps its controls
		return errors.Join(err, r.followUp(ctx, nil, []bot.Reply{faultReply}))
	}
	return errors.Join(err, r.edit(ctx, faultReply))
}

// edit replaces the original. If Discord will not have it, the message stays as it was.
func (r *response) edit(ctx context.Context, reply bot.Reply) error {
	url := discordgo.EndpointInteractionResponseActions(r.in.AppID, r.in.Token)
	return sendWhatFits(reply, r.room, func(p payload) error {
		_, err := r.caller.repeat(ctx, newRequest(http.MethodPatch, url, p, p.files), editTries, isTransient)
		return err
	})
}

// followUp sends more replies after the original, which is nil if it is no part of the answer.
func (r *response) followUp(ctx context.Context, original *bot.Reply, replies []bot.Reply) (failed error) {
	if r.in.userInstallOnly() && len(replies) > userInstallFollowUps {
		last := userInstallFollowUps - 1
		replies = append(slices.Clip(replies[:last]), merged(replies[last:]))
	}
	url := discordgo.EndpointFollowupMessage(r.in.AppID, r.in.Token)
	for i, reply := range replies {
		err := r.client.deliver(reply, r.room, func(p payload) error {
			p.Flags = flagsFor(p.reply.Private)
			_, err := r.caller.repeat(ctx, newRequest(http.MethodPost, url, p, p.files), mostTries, hadNoEffect) // it has no nonce
			return err
		})
		switch {
		case hasCode(err, codeNoMoreFollowUps) && original != nil:
			all := merged(append([]bot.Reply{*original}, replies[i:]...))
			if hidden := original.Private && !original.Update; all.Private && !hidden {
				return err
			}
			all.Buttons, all.Menu = original.Buttons, original.Menu
			return r.edit(ctx, all)
		case err != nil && !isTransient(err):
			return err
		}
		failed = cmp.Or(failed, err) // the others may still get through
	}
	return failed
}

// merged makes one message of several, without their controls.
func merged(replies []bot.Reply) (all bot.Reply) {
	for _, reply := range replies {
		all.Text += reply.Text + "\n\n"
		all.Attachments = append(all.Attachments, reply.Attachments...)
		all.Private = all.Private || reply.Private
	}
	return all
}
