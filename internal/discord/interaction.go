package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"hintline/bot/chat"
)

const editTries = 8 // about two minutes, since the asker sees "thinking" until an edit succeeds

// A responder answers one interaction.
type responder struct {
	*Client
	in          interaction
	job         *job
	uploadLimit int  // in bytes
	replayed    bool // it came after a resume, and may be too old to answer
	unconfirmed bool // the first response may not have arrived
}

// answerInteraction sends an answer that is ready in time as the first
// response. Otherwise it defers, and sends the answer when it comes.
func (c *Client) answerInteraction(ctx context.Context, in interaction, replayed bool) {
	if in.Token == "" || c.isRepeat(in.ID) {
		return
	}
	req, files := in.request(&c.servers, c.files)
	if req.Place.ServerID != "" {
		c.noteEmbedsDenied(in.ChannelID, !in.AppPermissions.has(embedLinks))
	}
	// Discord shows a managers' command only to them, and to those who were granted it under Integrations.
	if req.Kind == chat.SlashCommand && !req.Place.CanManage && req.Place.ServerID != "" {
		req.Place.CanManage = slices.ContainsFunc(c.config.Bot.Commands(), func(c chat.Command) bool { return c.ForManagers && c.Name == req.Name })
	}
	j := c.newJob(req, files)
	defer j.cancel()
	if !in.hasOrigin() {
		j.task = replyWith(faultReply)
	}
	r := &responder{Client: c, in: in, job: j, uploadLimit: min(cmp.Or(in.SizeLimit, maxUpload), maxUpload), replayed: replayed}

	var err error
	switch {
	case j.kind == chat.Autocomplete:
		err = r.sendChoices(ctx)
	case replayed || j.mustDefer(&c.timing):
		err = r.sendDeferred(ctx)
	default:
		err = r.sendAtOnce(ctx, j.wait())
	}
	if !errors.Is(err, errMayHaveArrived) || isGone(err) {
		j.reportUnsent(ctx)
	}
	if hasCode(err, codeAcknowledged) {
		c.log.Warn("an interaction was already answered: a second copy of the bot may be running")
	} else if err != nil && !hasCode(err, codeUnknownMessage) {
		c.log.Warn("could not answer an interaction", "error", err)
	}
	if scope := in.Data.GuildID; scope != "" && scope != c.config.GuildID {
		c.clearCommands(ctx, in.AppID, scope)
	}
}

func flagsFor(private bool) discordgo.MessageFlags {
	if private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

// respond sends the first response. If that may have arrived it counts as sent,
// since giving up could leave the bot "thinking" for good.
func respond[Data any](ctx context.Context, r *responder, kind discordgo.InteractionResponseType, data Data, files []chat.Attachment) error {
	ctx, cancel := context.WithDeadline(ctx, r.job.started.Add(r.timing.responseWindow))
	defer cancel()
	body := struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data Data                              `json:"data"`
	}{kind, data}
	callback := newRequest(http.MethodPost, "/interactions/"+r.in.ID+"/"+r.in.Token+"/callback", body, files)
	_, err := r.rest.send(ctx, callback, maxTries, isTransient)
	mayHaveArrived := errors.Is(err, errMayHaveArrived)
	if mayHaveArrived && hasCode(err, codeAcknowledged) {
		err = nil
	}
	how := "at once"
	if err != nil {
		how = "failed"
	} else if kind == discordgo.InteractionResponseDeferredChannelMessageWithSource || kind == discordgo.InteractionResponseDeferredMessageUpdate {
		how = "deferred"
	}
	r.config.Acknowledged(r.job.kind, how, time.Since(r.job.started))
	if err == nil {
		r.failedResponses.Store(0)
	} else if !r.replayed && !hasCode(err, codeAcknowledged) {
		r.failedResponses.Add(1)
	}
	if r.unconfirmed = err != nil && mayHaveArrived && (isTransient(err) || hasCode(err, codeUnknownInteraction)); r.unconfirmed {
		r.log.Warn("a first response may not have arrived", "error", err)
		return nil
	}
	return err
}

func (r *responder) sendChoices(ctx context.Context) error {
	var offered []chat.Choice
	if tooSlow := r.job.mustDefer(&r.timing); !tooSlow {
		offered = r.job.wait()[0].Choices
	}
	data := map[string][]*discordgo.ApplicationCommandOptionChoice{"choices": choices(offered)}
	return respond(ctx, r, discordgo.InteractionApplicationCommandAutocompleteResult, data, nil)
}

func (r *responder) sendAtOnce(ctx context.Context, replies []chat.Reply) error {
	var sent chat.Reply
	err := r.sendOrApologize(replies[0], r.uploadLimit, func(p payload) error {
		switch sent = p.reply; {
		case sent.Form != nil:
			return respond(ctx, r, discordgo.InteractionResponseModal, newModal(sent.Form), nil)
		case r.updates(sent.Update):
			p.Mentions = allowedMentions{}
			return respond(ctx, r, discordgo.InteractionResponseUpdateMessage, p, p.files)
		}
		p.Flags = flagsFor(sent.Private)
		return respond(ctx, r, discordgo.InteractionResponseChannelMessageWithSource, p, p.files)
	})
	switch {
	case r.updates(sent.Update) && hasCode(err, codeUnknownMessage):
		return r.sendAtOnce(ctx, withoutUpdate(replies))
	case err != nil:
		return err
	case r.updates(sent.Update):
		reportSent(ctx, sent, *r.in.Message)
	case sent.Sent != nil && !sent.Private && sent.Form == nil:
		var original messageRef
		if original, err = get[messageRef](ctx, r.rest, r.originalPath()); err == nil {
			reportSent(ctx, sent, original)
		} else if !r.unconfirmed || !isGone(err) {
			err = fmt.Errorf("look up the response: %s; %w", err.Error(), errMayHaveArrived)
		}
	}
	return errors.Join(err, r.followUp(ctx, &sent, replies[1:]))
}

// updates reports whether there is a message to update, if that is wanted.
func (r *responder) updates(wanted bool) bool { return wanted && r.in.Message != nil }

// withoutUpdate returns what is left to say when the message to be updated has been deleted.
func withoutUpdate(replies []chat.Reply) []chat.Reply {
	if len(replies) == 1 {
		return []chat.Reply{{Text: "That message was deleted.", Private: true}}
	}
	return replies[1:]
}

// sendDeferred acknowledges the interaction, and sends the job's replies when they come.
func (r *responder) sendDeferred(ctx context.Context) error {
	private, updating := r.job.task.Private, r.updates(r.job.task.Update)
	kind, data := discordgo.InteractionResponseDeferredChannelMessageWithSource, map[string]discordgo.MessageFlags{"flags": flagsFor(private)}
	if updating {
		kind = discordgo.InteractionResponseDeferredMessageUpdate
		clear(data)
	}
	err := respond(ctx, r, kind, data, nil)
	if r.replayed && (err != nil || r.unconfirmed) { // its task has not started, and must change nothing
		r.job.task = replyWith(faultReply)
	}
	if err != nil {
		r.job.reportUnsent(ctx) // whatever became of the deferral, no reply follows it
		return err
	}

	replies := r.job.wait()
	if replies[0].Form != nil {
		replies = []chat.Reply{replies[0].WithFormAsButton()}
		// The form's answer will replace the message with this button, so that must be as private as the one that was pressed.
		replies[0].Private = private || updating && r.in.Message.isPrivate()
	}
	original, rest := replies[0], replies[1:]
	switch {
	case updating && !original.Update:
		return r.followUp(ctx, nil, replies)
	case updating:
	case original.Private && !private: // who sees a deferred response is fixed for good
		original, rest = chat.Reply{Text: "-# I answered in private."}, replies
	case !original.Private && !original.Update && private:
		original, rest = chat.Reply{Text: "-# I answered in the channel.", Private: true}, replies
	default:
		rest = append(pingsOf(original), rest...)
	}
	switch err = r.editOriginal(ctx, original); {
	case err == nil:
		return r.followUp(ctx, &original, rest)
	case updating && hasCode(err, codeUnknownMessage):
		return r.followUp(ctx, nil, withoutUpdate(replies))
	case isGone(err) || hasCode(err, codeBadWebhookToken):
		return err
	case updating: // the message keeps its controls
		return errors.Join(err, r.followUp(ctx, nil, []chat.Reply{faultReply}))
	}
	if again := r.editOriginal(ctx, faultReply); again != nil {
		return errors.Join(err, again)
	}
	r.log.Warn("an apology took the place of an answer", "error", err)
	return nil
}

func (r *responder) webhookPath() string { return "/webhooks/" + r.in.AppID + "/" + r.in.Token }

func (r *responder) originalPath() string { return r.webhookPath() + "/messages/@original" }

// editOriginal replaces the first response. If Discord will not have it, the message stays as it was.
func (r *responder) editOriginal(ctx context.Context, reply chat.Reply) error {
	return sendOrDropFiles(withoutPings(reply), r.uploadLimit, func(p payload) error {
		return r.sendPayload(ctx, p, newRequest(http.MethodPatch, r.originalPath(), p, p.files), editTries, isTransient)
	})
}

// followUp sends more replies. The original is the answer's first reply, or nil if the first response did not hold one.
func (r *responder) followUp(ctx context.Context, original *chat.Reply, replies []chat.Reply) (failed error) {
	if r.in.userInstallOnly() && len(replies) > maxUserInstallFollowUps {
		last := maxUserInstallFollowUps - 1
		replies = append(slices.Clip(replies[:last]), mergeReplies(replies[last:]))
	}
	for i, reply := range replies {
		err := r.sendOrApologize(reply, r.uploadLimit, func(p payload) error {
			p.Flags = flagsFor(p.reply.Private)
			return r.sendPayload(ctx, p, newRequest(http.MethodPost, r.webhookPath(), p, p.files), maxTries, isTransientAndUnsent) // it has no nonce
		})
		switch {
		case hasCode(err, codeNoMoreFollowUps) && original != nil:
			all := mergeReplies(append([]chat.Reply{*original}, replies[i:]...))
			if hidden := original.Private && !original.Update; all.Private && !hidden {
				return err
			}
			all.Buttons, all.Menus = original.Buttons, original.Menus
			return r.editOriginal(ctx, all)
		case err != nil && !isTransient(err):
			return err
		}
		failed = cmp.Or(failed, err) // the others may still get through
	}
	return failed
}

// mergeReplies makes one message of several, without their controls.
func mergeReplies(replies []chat.Reply) (all chat.Reply) {
	for _, reply := range replies {
		all.Text += withEmbedAsText(reply).Text + "\n\n"
		all.Attachments = append(all.Attachments, reply.Attachments...)
		all.Private = all.Private || reply.Private
	}
	return all
}
