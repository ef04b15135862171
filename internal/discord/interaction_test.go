package discord

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/sync/errgroup"

	"hintline/bot/chat"
	"hintline/internal/standin"
)

var oneButton = [][]chat.Button{{{ID: "go", Label: "Go"}}}

func TestEveryWayOfAskingBecomesARequest(t *testing.T) {
	t.Parallel()
	r := connected(t)
	requests := make(chan chat.Request, 1)
	r.runs(func(_ context.Context, req chat.Request) []chat.Reply {
		requests <- req
		if req.Kind == chat.Press && req.Name == "go" {
			return []chat.Reply{{Form: &chat.Form{ID: "form", Title: "Form", Fields: []chat.Field{{Name: "grid", Label: "Grid", Multiline: true}}}}}
		}
		return []chat.Reply{{Text: "hello", Buttons: oneButton, Menus: []chat.Menu{{ID: "menu", Choices: []chat.Choice{{Label: "A", Value: "a"}}}}}}
	})
	ann, club := chat.User{ID: r.ann.ID(), Name: "Ann"}, chat.Place{ServerID: r.discord.Guilds()[0].ID(), ChannelID: r.ann.Channel().ID()}
	expect := func(want chat.Request) {
		t.Helper()
		if diff := cmp.Diff(want, <-requests, cmpopts.EquateEmpty()); diff != "" {
			t.Error(diff)
		}
	}

	typed := map[string]string{"text": "a b", "number": "7", "switch": "true"}
	answer := r.reply(r.sent(r.ann.Nicknamed("Annie").Slash(r.ctx(), "ask", typed)))
	expect(chat.Request{Kind: chat.SlashCommand, Name: "ask", Values: typed, User: chat.User{ID: ann.ID, Name: "Annie"}, Place: club})

	r.sent(r.ann.Autocomplete(r.ctx(), "ask", "text", standin.Options{"text": "a"}))
	expect(chat.Request{Kind: chat.Autocomplete, Name: "ask", Focused: "text", Values: map[string]string{"text": "a"}, User: ann, Place: club})

	r.sent(r.ann.Choose(r.ctx(), answer, "menu", "a"))
	expect(chat.Request{Kind: chat.Press, Name: "menu", Values: map[string]string{chat.Chosen: "a"}, User: ann, Place: club, MessageID: answer.ID})

	var forms []*standin.Modal
	for range 2 {
		forms = append(forms, r.sent(r.ann.Press(r.ctx(), answer, "Go")).Modal)
		expect(chat.Request{Kind: chat.Press, Name: "go", User: ann, Place: club, MessageID: answer.ID})
	}
	if forms[0].CustomID == forms[1].CustomID {
		t.Error("two forms share an ID")
	}
	r.sent(r.ann.Submit(r.ctx(), forms[0], map[string]string{"grid": "a\nb"}))
	expect(chat.Request{Kind: chat.FormSubmit, Name: "form", Values: map[string]string{"grid": "a\nb"}, User: ann, Place: club, MessageID: answer.ID})

	r.sent(r.ann.OnMessage(r.ctx(), "Look", answer))
	expect(chat.Request{Kind: chat.MessageCommand, Name: "Look", Text: "hello", User: ann, Place: club})

	r.reply(r.sent(r.ann.InDM().Say(r.ctx(), "hi")))
	expect(chat.Request{Kind: chat.DirectMessage, Text: "hi", User: ann, Place: chat.Place{ChannelID: r.ann.InDM().Channel().ID()}})

	elsewhere := r.discord.AddGuildWithoutBot("Elsewhere")
	r.sent(r.ann.In(elsewhere).Slash(r.ctx(), "ask", nil))
	expect(chat.Request{Kind: chat.SlashCommand, Name: "ask", User: ann, Place: chat.Place{ChannelID: elsewhere.General().ID()}})
	r.nothingRejected()
}

func TestSlowAnswersAreDeferred(t *testing.T) {
	t.Parallel()
	r := deferring(t)
	type shown struct {
		Text    string
		Private bool
	}
	for name, test := range map[string]struct {
		task  chat.Task
		reply chat.Reply
		kind  standin.ResponseType
		want  []shown
	}{
		"public":                   {chat.Task{}, chat.Reply{Text: "a"}, standin.DeferredMessage, []shown{{"a", false}}},
		"private":                  {chat.Task{Private: true}, chat.Reply{Text: "a", Private: true}, standin.DeferredMessage, []shown{{"a", true}}},
		"an error, in public":      {chat.Task{}, chat.Reply{Text: "a", Private: true}, standin.DeferredMessage, []shown{{"-# I answered in private.", false}, {"a", true}}},
		"a post, begun in private": {chat.Task{Private: true}, chat.Reply{Text: "a"}, standin.DeferredMessage, []shown{{"-# I answered in the channel.", true}, {"a", false}}},
		"an update":                {chat.Task{Update: true}, chat.Reply{Text: "a", Update: true}, standin.DeferredUpdate, []shown{{"a", false}}},
		"an error, in an update":   {chat.Task{Update: true}, chat.Reply{Text: "a", Private: true}, standin.DeferredUpdate, []shown{{"a", true}}},
		"a form":                   {chat.Task{}, chat.Reply{Form: &chat.Form{ID: "f", Title: "F"}}, standin.DeferredMessage, []shown{{"Your form is ready.", false}}},
	} {
		x := r.pressedSlowly(test.task, test.reply)
		var got []shown
		for _, m := range r.messages(x, len(test.want)) {
			got = append(got, shown{m.Content, m.Ephemeral})
		}
		if x.Type != test.kind || !slices.Equal(got, test.want) {
			t.Errorf("%s: response %d showed %v, want %d and %v", name, x.Type, got, test.kind, test.want)
		}
	}
	r.nothingRejected()
}

// A form's answer replaces the message that opened it.
func TestALateFormUnderAPrivateMessageStaysPrivate(t *testing.T) {
	t.Parallel()
	r := deferring(t)
	r.does(func(chat.Request) chat.Task {
		return replyWith(chat.Reply{Text: "first", Buttons: oneButton, Private: true})
	})
	source, release := r.reply(r.ask()), make(chan struct{})
	r.does(func(chat.Request) chat.Task {
		return chat.Task{Update: true, Run: func(context.Context) []chat.Reply {
			<-release
			return []chat.Reply{{Form: &chat.Form{ID: "f", Title: "F"}}}
		}}
	})
	x := r.sent(r.ann.Press(r.ctx(), source, "Go"))
	close(release)
	if m := r.messages(x, 1)[0]; m.Content != "Your form is ready." || !m.Ephemeral {
		t.Errorf("got %+v", m)
	}
}

func echoFiles(ctx context.Context, req chat.Request) (replies []chat.Reply) {
	for _, file := range req.Files {
		data, err := file.Download(ctx)
		replies = append(replies, chat.Reply{Text: fmt.Sprintf("%d bytes, %v", len(data), err)})
	}
	return replies
}

func TestTransfersAreDeferred(t *testing.T) {
	t.Parallel()
	r := connected(t)
	if x := r.ask(); x.Type != standin.MessageResponse {
		t.Errorf("a quick answer came as response %d", x.Type)
	}
	r.replies(chat.Reply{Attachments: []chat.Attachment{{Name: "a.txt", Data: make([]byte, maxUndeferredUpload+1)}}, Private: true})
	if x := r.ask(); x.Type != standin.DeferredMessage || !r.reply(x).Ephemeral || len(r.reply(x).Attachments) != 1 {
		t.Errorf("a large upload came as response %d: %+v", x.Type, r.reply(x))
	}
	release := make(chan struct{})
	r.runs(func(ctx context.Context, req chat.Request) []chat.Reply {
		defer func() { <-release }()
		return echoFiles(ctx, req)
	})
	x := r.ask(standin.File{Name: "a.txt", Data: []byte("abc")})
	close(release)
	if got := r.reply(x).Content; x.Type != standin.DeferredMessage || got != "3 bytes, <nil>" {
		t.Errorf("a download came as response %d: %q", x.Type, got)
	}
	r.nothingRejected()
}

func TestRepliesFitAndPingNobody(t *testing.T) {
	t.Parallel()
	r := connected(t)
	long := "@everyone " + r.ann.Mention() + strings.Repeat("🧊", 1500)
	r.replies(chat.Reply{
		Text:        long,
		Attachments: []chat.Attachment{{Name: "a.png", Alt: long, Data: []byte("a")}, {Name: "huge.png", Data: make([]byte, 11<<20)}},
		Buttons:     [][]chat.Button{{{ID: "go", Label: long}}},
		Menus:       []chat.Menu{{ID: "menu", Placeholder: long, Choices: []chat.Choice{{Label: long, Value: "a"}}}},
	}, chat.Reply{Text: long})
	for _, x := range []*standin.Exchange{r.ask(), r.sent(r.ann.InDM().Say(r.ctx(), "hi"))} {
		messages := r.messages(x, 2)
		for _, m := range messages {
			if len(m.Pinged) > 0 || string(m.Attachments[0].Data) != long {
				t.Errorf("pinged %v, or lost some text", m.Pinged)
			}
		}
		if m := messages[0]; len(m.Attachments) != 2 || !strings.Contains(m.Content, "too large to attach") {
			t.Errorf("%d files under %q", len(m.Attachments), m.Content)
		}
	}
	r.nothingRejected()
}

func TestAnUpdateLeavesNothingOfTheOldMessage(t *testing.T) {
	t.Parallel()
	r := connected(t)
	r.replies(chat.Reply{Text: "old", Buttons: oneButton, Attachments: []chat.Attachment{{Name: "old.png", Data: []byte("a")}}})
	old := r.reply(r.ask())
	r.replies(chat.Reply{Text: "new", Update: true, Attachments: []chat.Attachment{{Name: "new.png", Alt: "N\u202eew", Data: []byte("b")}}})
	m := r.reply(r.sent(r.ann.Press(r.ctx(), old, "Go")))
	if m.ID != old.ID || len(m.Components) > 0 || len(m.Attachments) != 1 || m.Attachments[0].Description != "New" {
		t.Errorf("got %+v", m)
	}
}

func TestAUserInstallGetsEveryAnswerInFiveFollowUps(t *testing.T) {
	t.Parallel()
	r := connected(t)
	var replies []chat.Reply
	for i := range 10 {
		replies = append(replies, chat.Reply{Text: fmt.Sprint("answer ", i)})
	}
	r.replies(replies...)
	messages := r.messages(r.sent(r.ann.InChannel(r.discord.AddGroupDM()).Slash(r.ctx(), "ask", nil)), 6)
	if got := messages[5].Content; !strings.HasPrefix(got, "answer 5") || !strings.HasSuffix(got, "answer 9") {
		t.Errorf("the last follow-up is %q", got)
	}
	r.nothingRejected()
}

func TestFaultsInTheBotStillGetAnAnswer(t *testing.T) {
	t.Parallel()
	r := connected(t)
	r.sendsMalformed.Store(true)
	for name, breakIt := range map[string]func(){
		"a panic in Accept": func() { r.does(func(chat.Request) chat.Task { panic("oops") }) },
		"a panic in Run":    func() { r.runs(func(context.Context, chat.Request) []chat.Reply { panic("oops") }) },
		"no reply":          func() { r.replies() },
		"a malformed form":  func() { r.replies(chat.Reply{Form: &chat.Form{ID: "f", Title: "No fields"}}) },
		"an ID too long":    func() { r.replies(chat.Reply{Buttons: [][]chat.Button{{{ID: strings.Repeat("a", 101), Label: "A"}}}}) },
		"an empty reply":    func() { r.replies(chat.Reply{}) },
		"a malformed reply": func() { r.replies(chat.Reply{Text: "a", Buttons: slices.Repeat(oneButton, 2)}) },
	} {
		breakIt()
		if m := r.reply(r.ask()); m.Content != faultReply.Text || !m.Ephemeral {
			t.Errorf("%s: got %+v", name, m)
		}
	}
}

func TestAMalformedUpdateLeavesTheMessageAlone(t *testing.T) {
	t.Parallel()
	malformed := chat.Reply{Text: "a", Update: true, Buttons: slices.Repeat(oneButton, 2)}
	quick, slow := connected(t), deferring(t)
	quick.replies(chat.Reply{Text: "first", Buttons: oneButton})
	source := quick.reply(quick.ask())
	quick.replies(malformed)
	for r, x := range map[*rig]*standin.Exchange{
		quick: quick.sent(quick.ann.Press(quick.ctx(), source, "Go")),
		slow:  slow.pressedSlowly(chat.Task{Update: true}, malformed),
	} {
		if m := r.reply(x); m.Content != faultReply.Text || !m.Ephemeral || r.ann.Messages()[0].Content != "first" {
			t.Errorf("after response %d: %+v", x.Type, r.ann.Messages())
		}
	}
}

func TestOnlySuggestionsThatFitAreOffered(t *testing.T) {
	t.Parallel()
	r := connected(t)
	unfit := []chat.Choice{{Label: "Long", Value: strings.Repeat("a", 101)}, {Label: "Empty"}}
	r.replies(chat.Reply{Choices: append(unfit, slices.Repeat([]chat.Choice{{Label: "A", Value: "a"}}, 30)...)})
	if got := r.sent(r.ann.Autocomplete(r.ctx(), "ask", "text", standin.Options{"text": "a"})).Choices; len(got) != 25 || got[0].Name != "A" {
		t.Errorf("got %v", got)
	}
}

func TestClippedMarkdownLeavesNoMarkOpen(t *testing.T) {
	for text, want := range map[string]string{
		"Hint:\n||" + strings.Repeat("a", 30) + "||":       "Hint:\n…",
		"```\n" + strings.Repeat("....\n", 9) + "```":      "```\n....\n....\n…\n```",
		"```\n.\n```\n**" + strings.Repeat("a", 30) + "**": "```\n.\n```\n…",
		strings.Repeat("a", 30):                            strings.Repeat("a", 14) + "…",
	} {
		if got := clipMarkdown(text, 20); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWithNoFollowUpsLeftTheOriginalGrows(t *testing.T) {
	t.Parallel()
	for want, second := range map[string]chat.Reply{"one\n\ntwo": {Text: "two"}, "one": {Text: "secret", Private: true}} {
		r := connected(t)
		r.replies(chat.Reply{Text: "one", Buttons: oneButton}, second)
		r.discord.FailNext("/webhooks/", standin.Refusal(http.StatusBadRequest, codeNoMoreFollowUps))
		r.ask()
		r.check(r.stop())
		if seen := r.ann.Messages(); len(seen) != 1 || seen[0].Content != want || len(seen[0].Controls()) != 1 {
			t.Errorf("got %+v, want %q", seen, want)
		}
	}
}

func TestTooMuchWorkIsToldBusy(t *testing.T) {
	t.Parallel()
	r := connected(t)
	r.client.jobs.Add(maxJobs)
	if m := r.reply(r.ask()); m.Content != busyReply.Text || !m.Ephemeral {
		t.Errorf("got %+v", m)
	}
}

func TestARushIsQueuedNotRefused(t *testing.T) {
	t.Parallel()
	const people = 300
	r := deferring(t)
	r.check(r.post("daily", chat.Reply{Text: "Daily", Buttons: oneButton}))
	post, release := r.ann.Messages()[0], make(chan struct{})
	r.runs(func(_ context.Context, req chat.Request) []chat.Reply {
		<-release
		return []chat.Reply{{Text: req.User.Name}}
	})
	var pressing errgroup.Group
	exchanges := make([]*standin.Exchange, people)
	for i := range people {
		pressing.Go(func() (err error) {
			exchanges[i], err = r.discord.Person(fmt.Sprint(i)).InChannel(r.ann.Channel()).Press(t.Context(), post, "Go")
			return err
		})
	}
	err := pressing.Wait() // all are acknowledged while none has its answer
	close(release)
	r.check(err)
	for i, x := range exchanges {
		if got := r.reply(x).Content; got != fmt.Sprint(i) {
			t.Errorf("person %d got %q", i, got)
		}
	}
	r.nothingRejected()
}

func TestRepeatedEventsAreAnsweredOnce(t *testing.T) {
	t.Parallel()
	r := connected(t)
	var asked atomic.Int64
	r.runs(func(context.Context, chat.Request) []chat.Reply { asked.Add(1); return []chat.Reply{{Text: "hello"}} })
	r.discord.RewriteNext(twice)
	r.reply(r.sent(r.ann.InDM().Say(r.ctx(), "hi"))) // which comes back to the bot, and must not be answered
	r.discord.RewriteNext(twice)
	r.ask()
	r.discord.RewriteNext(compressed)
	r.ask()
	r.check(r.stop())
	if asked.Load() != 3 {
		t.Errorf("the bot was asked %d times, want 3", asked.Load())
	}
	r.nothingRejected()
}

func TestStoppingAnswersWhatIsInFlight(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	r.client.timing.deferAfter, r.client.timing.jobGrace = 0, time.Millisecond
	r.connect().runs(func(ctx context.Context, _ chat.Request) []chat.Reply {
		<-ctx.Done()
		return []chat.Reply{{Text: "I had to stop"}}
	})
	r.ask()
	r.check(r.stop())
	if seen := r.ann.Messages(); len(seen) != 1 || seen[0].Content != "I had to stop" {
		t.Errorf("got %+v", seen)
	}
}

func TestCommandsCanBeRegisteredInOneServer(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	r.client.config.GuildID = r.discord.Guilds()[0].ID()
	r.connect().ask()
	if len(r.discord.Commands()) > 0 || !strings.Contains(r.logs(), inviteURL(r.discord.Bot().ID)) {
		t.Errorf("global commands %v, log:\n%s", r.discord.Commands(), r.logs())
	}

	r = newRig(t, standin.Config{})
	r.client.config.GuildID = "1"
	r.run()
	if r.awaitLog("DISCORD_GUILD_ID"); !strings.Contains(r.client.Problem(), "no commands") {
		t.Errorf("for an unknown server the problem is %q", r.client.Problem())
	}
	r.awaitGateway(func(now standin.GatewayStats) bool { return now.Connected })
	r.reply(r.sent(r.ann.InDM().Say(r.ctx(), "hi")))
}
