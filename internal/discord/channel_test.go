package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/time/rate"

	"hintline/bot/chat"
	"hintline/internal/standin"
)

// posting returns a rig that is not on the gateway, which posts do not need.
func posting(t testing.TB, config standin.Config) *rig {
	t.Helper()
	r := newRig(t, config)
	t.Cleanup(r.client.rest.http.CloseIdleConnections)
	return r
}

func (r *rig) post(key string, message chat.Reply) error {
	return r.client.Post(r.ctx(), r.ann.Channel().ID(), key, message)
}

func TestAFailedPostSaysWhatToDo(t *testing.T) {
	t.Parallel()
	const pause, retry, unknown = "pause", "try later", "may have arrived"
	refused := func(codes ...int) (each [][]standin.Failure) {
		for _, code := range codes {
			each = append(each, []standin.Failure{standin.Refusal(http.StatusForbidden, code)})
		}
		return each
	}
	always := func(f standin.Failure) []standin.Failure { return slices.Repeat([]standin.Failure{f}, maxTries) }
	for want, cases := range map[string][][]standin.Failure{
		pause: refused(10003, 10004, 50001, 50013, 50083, 160005, 200000, 50007, 50035),
		retry: append(refused(40004, 40333), []standin.Failure{standin.ServerError(http.StatusForbidden)},
			[]standin.Failure{standin.Block(time.Hour)}, always(standin.ServerError(http.StatusServiceUnavailable))),
		unknown: {
			always(standin.ServerError(http.StatusBadGateway)), always(standin.ServerError(http.StatusInternalServerError)),
			{standin.ServerError(http.StatusBadGateway), standin.Block(time.Hour)},
		},
	} {
		for i, failures := range cases {
			r := posting(t, standin.Config{})
			r.discord.FailNext("/channels/", failures...)
			got, err := unknown, r.post("key", chat.Reply{Text: "a"})
			if errors.As(err, new(*chat.UndeliverableError)) {
				got = pause
			} else if errors.Is(err, chat.ErrTryLater) {
				got = retry
			}
			if err == nil || got != want || len(r.ann.Messages()) > 0 {
				t.Errorf("%s, case %d: got %s for %v", want, i, got, err)
			}
		}
	}
}

func TestAnEmbedIsPlainTextWhereItIsForbidden(t *testing.T) {
	t.Parallel()
	r := connected(t)
	r.ann.Channel().DenyBot(standin.EmbedLinks)
	r.check(r.post("1", card))
	r.check(r.post("2", card))
	r.check(r.client.Edit(r.ctx(), r.ann.Channel().ID(), r.ann.Messages()[0].ID, card))
	for _, m := range r.ann.Messages() {
		if m.Content != cardAsText || len(m.Embeds) > 0 {
			t.Errorf("got %+v", m)
		}
	}
	if refusals := r.discord.Rejections(); len(refusals) != 1 {
		t.Errorf("it should learn from one refusal, and got %v", refusals)
	}
	r.ann.Channel().DenyBot(0)
	r.reply(r.ask()) // which shows the permission
	r.check(r.post("3", card))
	if m := r.ann.Messages()[3]; len(m.Embeds) != 1 {
		t.Errorf("once allowed: %+v", m)
	}
}

func TestAnEditReplacesAMessageOrSaysWhyNot(t *testing.T) {
	t.Parallel()
	r := posting(t, standin.Config{})
	var edit func(chat.Reply) error
	r.check(r.post("key", chat.Reply{
		Embed: card.Embed, Buttons: oneButton, Attachments: []chat.Attachment{{Name: "old.png", Data: []byte("a")}},
		Sent: func(_ context.Context, channelID, messageID string) {
			edit = func(m chat.Reply) error { return r.client.Edit(r.ctx(), channelID, messageID, m) }
		},
	}))
	closed := chat.Reply{Text: r.ann.Mention(), PingUsers: []string{r.ann.ID()}, Attachments: []chat.Attachment{{Name: "new.png", Data: []byte("b")}}}
	r.discord.FailNext("/messages/", standin.LostAnswer())
	r.check(edit(closed))
	if edit(chat.Reply{}) == nil {
		t.Error("an empty edit was taken")
	}
	m := r.ann.Messages()[0]
	if m.Content != closed.Text || len(m.Embeds)+len(m.Components)+len(m.Pinged) > 0 || len(m.Attachments) != 1 || m.Attachments[0].Name != "new.png" {
		t.Errorf("got %+v", m)
	}
	r.ann.Channel().DenyBot(standin.ViewChannel)
	if err := edit(closed); !errors.As(err, new(*chat.UndeliverableError)) {
		t.Errorf("with no access: %v", err)
	}
	r.ann.Channel().DenyBot(0)
	r.check(r.ann.With(standin.ManageMessages).Delete(m))
	if err := edit(closed); !errors.Is(err, chat.ErrMessageGone) {
		t.Errorf("once deleted: %v", err)
	}
}

// flood sends one post to each of so many new servers, all at once.
func (r *rig) flood(ctx context.Context, servers int) (sent *atomic.Int64, wait func()) {
	var posts sync.WaitGroup
	sent = new(atomic.Int64)
	for i := range servers {
		channel := r.discord.AddGuild("Another").General()
		posts.Go(func() {
			if err := r.client.Post(ctx, channel.ID(), fmt.Sprint(i), chat.Reply{Text: "a"}); err == nil {
				sent.Add(1)
			} else if ctx.Err() == nil {
				r.Error(err)
			}
		})
	}
	return sent, posts.Wait
}

func TestPostsKeepToTheGlobalLimit(t *testing.T) {
	t.Parallel()
	// Over any stretch the pace is below the limit, but a busy machine can bunch a few requests up.
	r := posting(t, standin.Config{GlobalLimit: 60, Latency: 200 * time.Millisecond})
	r.client.rest.limiter = newRateLimiter(&r.client.timing)
	_, wait := r.flood(r.ctx(), 90)
	wait()
	r.nothingRejected()
	if globalRate+globalBurst > 50 || globalRate < 40 {
		t.Error("the pace must be from 40 a second to Discord's 50")
	}
}

func TestADMDoesNotWaitBehindPosts(t *testing.T) {
	t.Parallel()
	r := connected(t)
	r.client.rest.limiter.global.SetLimit(globalRate)
	ctx, cancel := context.WithCancel(t.Context())
	sent, wait := r.flood(ctx, 400)
	r.check(r.discord.Wait(r.ctx(), func() bool { return sent.Load() > 2*globalBurst }))
	r.reply(r.sent(r.ann.InDM().Say(r.ctx(), "hi")))
	if sent.Load() > 300 {
		t.Errorf("the answer came after %d of 400 posts", sent.Load())
	}
	cancel()
	wait()
}

func TestPostsStopShortOfTooManyRefusals(t *testing.T) {
	t.Parallel()
	r := posting(t, standin.Config{})
	r.client.rest.limiter.refusals = rate.NewLimiter(rate.Every(time.Hour), 2)
	r.ann.Channel().DenyBot(standin.SendMessages)
	var err error
	for range 5 {
		err = r.post("key", chat.Reply{Text: "a"})
	}
	if !errors.Is(err, chat.ErrTryLater) || len(r.discord.Rejections()) != 3 {
		t.Errorf("got %v after %v", err, r.discord.Rejections())
	}
}
