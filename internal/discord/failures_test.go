package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"hintline/bot/chat"
	"hintline/games"
	"hintline/internal/standin"
)

var passingFailures = map[string]standin.Failure{
	"429":           standin.RateLimit(300*time.Millisecond, false),
	"global 429":    standin.RateLimit(300*time.Millisecond, true),
	"429, not JSON": standin.Block(time.Second),
	"500":           standin.ServerError(http.StatusInternalServerError),
	"502":           standin.ServerError(http.StatusBadGateway),
	"503":           standin.ServerError(http.StatusServiceUnavailable),
	"a lost answer": standin.LostAnswer(),
}

// large is deferred, however soon it is ready.
var large = chat.Reply{Text: "hello", Attachments: []chat.Attachment{{Name: "a.txt", Data: make([]byte, maxUndeferredUpload+1)}}}

func TestAPassingFailureLosesAndDoublesNothing(t *testing.T) {
	t.Parallel()
	for name, failure := range passingFailures {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := connected(t)
			r.replies(large)
			r.discord.FailNext("/callback", failure)
			r.discord.FailNext("/messages/@original", failure, failure)
			r.discord.FailNext("/channels/", failure, failure)
			for _, x := range []*standin.Exchange{r.ask(), r.sent(r.ann.InDM().Say(r.ctx(), "hi"))} {
				if m := r.reply(x); len(m.Attachments) != 1 || m.Attachments[0].Size != maxUndeferredUpload+1 {
					t.Errorf("got %d files", len(m.Attachments))
				}
			}
			r.check(r.stop())
			if inServer, inDM := len(r.ann.Messages()), len(r.ann.InDM().Messages()); inServer != 1 || inDM != 2 || r.discord.Failing() > 0 {
				t.Errorf("%d messages in the server and %d in the DM, with %d failures to come", inServer, inDM, r.discord.Failing())
			}
		})
	}
}

func TestNothingIsLeftThinking(t *testing.T) {
	t.Parallel()
	r := connected(t)
	r.replies(large)
	outage := func(n int) []standin.Failure {
		return slices.Repeat([]standin.Failure{standin.ServerError(http.StatusBadGateway)}, n)
	}
	tooLarge, blocked := standin.Refusal(http.StatusRequestEntityTooLarge, codeRequestTooLarge), standin.Refusal(http.StatusBadRequest, 200000)
	for _, test := range []struct {
		name, path string
		failures   []standin.Failure
		want       string
	}{
		{"a defer that is never confirmed", "/callback", append([]standin.Failure{standin.LostAnswer()}, outage(maxTries-1)...), large.Text},
		{"a long outage", "/@original", outage(editTries - 1), large.Text},
		{"a longer one", "/@original", outage(editTries), faultReply.Text},
		{"a refusal", "/@original", []standin.Failure{blocked}, faultReply.Text},
		{"a refused fallback", "/@original", []standin.Failure{tooLarge, blocked}, faultReply.Text},
	} {
		r.discord.FailNext(test.path, test.failures...)
		if got := r.reply(r.ask()).Content; got != test.want {
			t.Errorf("after %s: got %q", test.name, got)
		}
	}
}

func TestAnOutageDoesNotHoldUpAShutdown(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	r.client.timing.jobGrace, r.client.timing.replyGrace, r.client.rest.http.Timeout = 0, 0, 0
	r.connect().replies(large)
	r.discord.FailNext("/@original", stall)
	r.ask()
	if r.check(r.stop()); !strings.Contains(r.logs(), "context canceled") {
		t.Errorf("the edit was not given up:\n%s", r.logs())
	}
}

func TestASpentRouteIsWaitedFor(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	defer r.client.rest.http.CloseIdleConnections()
	r.discord.FailNext("/channels/", lastAllowed)
	for i, to := range []standin.Person{r.ann, r.ann.InDM(), r.ann} {
		r.check(r.client.Post(r.ctx(), to.Channel().ID(), fmt.Sprint(i), chat.Reply{Text: "a"}))
		if waited := r.waitedSoFar(); (waited > 0) != (i == 2) {
			t.Errorf("by post %d it had waited %v", i, waited)
		}
	}
}

func TestAFollowUpIsNeverDoubledAndCostsNoOther(t *testing.T) {
	t.Parallel()
	r := connected(t)
	r.replies(chat.Reply{Text: "one"}, chat.Reply{Text: "two"}, chat.Reply{Text: "three"})
	r.discord.FailNext("/webhooks/", standin.RateLimit(time.Second, false), standin.LostAnswer())
	r.messages(r.ask(), 3)
	if r.check(r.stop()); len(r.ann.Messages()) != 3 {
		t.Errorf("got %+v", r.ann.Messages())
	}
}

func TestRateLimitsAreWaitedOutWithinReason(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	defer r.client.rest.http.CloseIdleConnections()
	post := func(key string) error {
		return r.client.Post(r.ctx(), r.ann.Channel().ID(), key, chat.Reply{Text: "a"})
	}
	r.discord.FailNext("/channels/", standin.RateLimit(7500*time.Millisecond, false))
	if err := post("1"); err != nil || r.waitedSoFar() != 7500*time.Millisecond {
		t.Errorf("got %v after %v", err, r.waitedSoFar())
	}
	r.discord.FailNext("/channels/", standin.Block(time.Hour))
	for _, key := range []string{"2", "3"} {
		if err := post(key); err == nil || errors.As(err, new(*chat.UndeliverableError)) || len(r.ann.Messages()) != 1 {
			t.Errorf("while blocked: %v", err)
		}
	}
}

func TestARefusalIsNotRepeated(t *testing.T) {
	t.Parallel()
	r := connected(t)
	r.replies(chat.Reply{Text: "hello", Attachments: []chat.Attachment{{Name: "a.png", Data: []byte("a")}}})
	r.discord.FailNext("/callback", standin.Refusal(http.StatusRequestEntityTooLarge, codeRequestTooLarge))
	if m := r.reply(r.ask()); len(m.Attachments) > 0 || !strings.HasPrefix(m.Content, "hello") {
		t.Errorf("after 40005: %+v", m)
	}
	r.discord.FailNext("/channels/", standin.Refusal(http.StatusUnauthorized, 0))
	r.sent(r.ann.InDM().Say(r.ctx(), "hi"))
	<-r.ended
	if err := r.stop(); !errors.Is(err, ErrBadToken) {
		t.Errorf("after a 401: %v", err)
	}
}

func TestALateOrExpiredInteractionIsGivenUp(t *testing.T) {
	t.Parallel()
	r := deferring(t)
	release := make(chan struct{})
	r.runs(func(context.Context, chat.Request) []chat.Reply {
		<-release
		return []chat.Reply{{Text: "a"}, {Text: "b"}}
	})
	r.ask()
	r.discord.Advance(16 * time.Minute)
	close(release)
	r.awaitLog("Invalid Webhook Token")

	cancelled := make(chan struct{})
	r.does(func(chat.Request) chat.Task {
		r.discord.Advance(2 * window)
		return chat.Task{Run: func(ctx context.Context) []chat.Reply {
			<-ctx.Done()
			close(cancelled)
			return []chat.Reply{{Text: "a"}}
		}}
	})
	r.askAndLeave()
	<-cancelled
	if got := r.discord.Rejections(); len(got) != 2 || got[0].Code != codeBadWebhookToken || got[1].Code != codeUnknownInteraction {
		t.Errorf("got %v", got)
	}
}

func TestOnlyASoundAttachmentFromDiscordIsRead(t *testing.T) {
	t.Parallel()
	var visits atomic.Int64
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { visits.Add(1) }))
	defer elsewhere.Close()
	r := connected(t)
	r.runs(echoFiles)
	home := standin.Redirect(r.discord.URL())
	for want, failures := range map[string][]standin.Failure{
		"3 bytes, <nil>":                         {home},
		"too many redirects":                     {home, home, home, home, home, home},
		"not on Discord's":                       {standin.Redirect(elsewhere.URL)},
		"HTTP 404":                               {standin.ServerError(http.StatusNotFound)},
		fmt.Sprint(games.MaxPicture+1, " bytes"): {endless},
	} {
		r.discord.FailNext("attachments/", failures...)
		if got := r.reply(r.ask(standin.File{Name: "a.txt", Data: []byte("abc")})).Content; !strings.Contains(got, want) || strings.Contains(got, "hm=") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if _, err := r.client.files.fetch(r.ctx(), attachment{URL: elsewhere.URL}); !errors.Is(err, errForeignHost) || visits.Load() > 0 || len(r.discord.Rejections()) > 0 {
		t.Errorf("got %v after %d visits elsewhere", err, visits.Load())
	}
	// These are only compared, and nothing is fetched.
	for link, want := range map[string]bool{
		"https://cdn.discordapp.com/a": true, "https://media.discordapp.net/a": true,
		"http://cdn.discordapp.com/a": false, "https://cdn.discordapp.com.example/a": false, "https://cdn.discordapp.com@example/a": false,
	} {
		if parsed, _ := url.Parse(link); (r.client.files.checkHost(parsed) == nil) != want {
			t.Errorf("%s: allowed is not %v", link, want)
		}
	}
}

func TestAStalledDownloadIsGivenUp(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	r.client.timing.downloadTimeout = 50 * time.Millisecond
	r.connect().runs(echoFiles)
	r.discord.FailNext("attachments/", stall)
	if got := r.reply(r.ask(standin.File{Name: "a.txt", Data: []byte("abc")})).Content; !strings.Contains(got, "deadline exceeded") {
		t.Errorf("got %q", got)
	}
}

// inNewLayout holds a component that discordgo cannot decode.
func inNewLayout(text string) standin.Message {
	return standin.Message{Content: text, Components: []standin.Component{{Type: standin.Container}}}
}

func TestOddEventsAreSurvived(t *testing.T) {
	t.Parallel()
	r := connected(t)
	r.runs(func(_ context.Context, req chat.Request) []chat.Reply {
		return []chat.Reply{{Text: fmt.Sprint("saw ", req.Text)}}
	})
	for _, event := range []string{"INTERACTION_CREATE", "MESSAGE_CREATE", "GUILD_DELETE", "SOMETHING_NEW"} {
		for _, data := range []string{`{}`, `{"id":7,"data":[]}`} {
			r.discord.Dispatch(event, data)
		}
	}
	r.discord.Inject(standin.SendOp(1))
	first, second := r.ann.InDM().SayRich(inNewLayout("first")), r.sent(r.ann.InDM().Say(r.ctx(), "second"))
	r.discord.RewriteNext(twice)
	third := r.sent(r.ann.OnMessage(r.ctx(), "Look", r.ann.SayRich(inNewLayout("third")).Said))
	if got := r.reply(first).Content + r.reply(second).Content + r.reply(third).Content; got != "saw firstsaw secondsaw third" {
		t.Errorf("got %q", got)
	}
	r.awaitGateway(func(now standin.GatewayStats) bool { return now.Heartbeats >= 2 })
	r.nothingRejected()
}

func TestRegistrationOutlastsAnOutageAndALimit(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	for range 2 * maxTries {
		r.discord.FailNext("/commands", standin.ServerError(http.StatusServiceUnavailable))
	}
	r.check(r.connect().stop())
	r.renew(r.discord.Token())
	r.discord.FailNext("/commands", standin.Refusal(http.StatusBadRequest, 30034))
	r.connect().awaitLog("could not register")
	r.ask()
}

func TestALongErrorKeepsItsCode(t *testing.T) {
	t.Parallel()
	r := connected(t)
	r.discord.FailNext("/callback", longRefusal)
	if m := r.reply(r.ask()); m.Content != faultReply.Text || !strings.Contains(r.logs(), "code 50035: Invalid Form Body") || len(r.logs()) > 5000 {
		t.Errorf("got %q, and the log:\n%.5000s", m.Content, r.logs())
	}
}
