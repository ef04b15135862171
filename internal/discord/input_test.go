package discord

import (
	"context"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hintline/bot/chat"
	"hintline/internal/standin"
)

// recording has the bot give a reply, and returns the requests that it gets.
func (r *rig) recording(reply chat.Reply) <-chan chat.Request {
	requests := make(chan chat.Request, 10)
	r.runs(func(_ context.Context, req chat.Request) []chat.Reply {
		requests <- req
		return []chat.Reply{reply}
	})
	return requests
}

func (r *rig) download(req chat.Request) string {
	r.Helper()
	if len(req.Files) != 1 {
		r.Fatalf("got %d files", len(req.Files))
	}
	data, err := req.Files[0].Download(r.ctx())
	r.check(err)
	return string(data)
}

func TestForwardsEmbedsAndTextDisplaysAreRead(t *testing.T) {
	t.Parallel()
	r := connected(t)
	requests := r.recording(chat.Reply{Text: "hello"})
	display := func(text string) standin.Component {
		return standin.Component{Type: standin.TextDisplay, Content: text}
	}
	for want, parts := range map[string]standin.Message{
		"S.F": {Content: "S.F"},
		"Look\nTitle\nS.F\nName\nValue": {Content: "Look", Embeds: []standin.Embed{
			{Type: "rich", Title: "Title", Description: "S.F", Fields: []standin.EmbedField{{Name: "Name", Value: "Value"}}},
			{Type: "article", Title: "A link's preview"},
		}},
		"S..\n..F": {Components: []standin.Component{display("S.."), {Type: standin.Container, Components: []standin.Component{display("..F")}}}},
	} {
		original := r.ann.SayRich(parts).Said
		r.sent(r.ann.OnMessage(r.ctx(), "Look", original))
		r.sent(r.ann.OnMessage(r.ctx(), "Look", r.sent(r.ann.Forward(r.ctx(), original)).Said))
		r.reply(r.sent(r.ann.InDM().Forward(r.ctx(), original)))
		for _, way := range []string{"itself", "its forward", "its forward in a DM"} {
			if got := (<-requests).Text; got != want {
				t.Errorf("%s: got %q, want %q", way, got, want)
			}
		}
	}
	withFile := r.sent(r.ann.Say(r.ctx(), "", standin.File{Name: "a.txt", Data: []byte("abc")})).Said
	r.sent(r.ann.InDM().Forward(r.ctx(), withFile))
	if got := r.download(<-requests); got != "abc" {
		t.Errorf("the forwarded file holds %q", got)
	}
	r.nothingRejected()
}

func TestAFormHasLabelsMenusAndAnUpload(t *testing.T) {
	t.Parallel()
	r := connected(t)
	menu := []chat.Choice{{Label: "A", Value: "a"}, {Label: "B", Value: "b"}}
	r.replies(chat.Reply{Form: &chat.Form{ID: "f", Title: "F", Fields: []chat.Field{
		{Name: "grid", Label: "Grid", Description: strings.Repeat("One row a line. ", 9), Value: "a\nb"},
		{Name: "huge", Label: "Huge", Value: strings.Repeat("a", 4001)},
		{Name: "kept", Label: "Kept", Choices: menu, Value: "b", Required: true},
		{Name: "free", Label: "Free", Choices: menu},
		{Name: "file", Label: "File", Upload: true},
	}}})
	form := r.ask().Modal
	if form == nil || form.Components[0].Type != standin.Label || !strings.HasPrefix(form.Components[0].Description, "One row a line.") {
		t.Fatalf("got %+v", form)
	}
	requests := r.recording(chat.Reply{Text: "hello"})
	r.sent(r.ann.Submit(r.ctx(), form, nil))
	if req := <-requests; !cmp.Equal(req.Values, map[string]string{"grid": "a\nb", "huge": "", "kept": "b", "free": ""}) || len(req.Files) > 0 {
		t.Errorf("as it came: %+v", req)
	}
	r.sent(r.ann.Submit(r.ctx(), form, map[string]string{"free": "a"}, standin.File{Name: "a.txt", Data: []byte("abc")}))
	if req := <-requests; req.Values["free"] != "a" || r.download(req) != "abc" {
		t.Errorf("filled in: %+v", req)
	}
	r.nothingRejected()
}

func TestChosenUsersAndRolesAreDescribed(t *testing.T) {
	t.Parallel()
	r := connected(t)
	requests, club := r.recording(chat.Reply{Text: "hello"}), r.discord.Guilds()[0]
	for user, role := range map[chat.User]standin.Role{
		{ID: r.discord.Person("Bob").ID(), Name: "Bob"}:       club.AddRole("Solvers", true),
		{ID: r.discord.Bot().ID, Name: "Hintline", Bot: true}: club.AddRole("Staff", false),
	} {
		r.sent(r.ann.Slash(r.ctx(), "ask", standin.Options{"user": user.ID, "role": role.ID}))
		req := <-requests
		if req.Users["user"] != user || req.Roles["role"] != (chat.Role{ID: role.ID, Name: role.Name, Pingable: role.Mentionable}) || req.Values["role"] != role.ID {
			t.Errorf("got %+v", req)
		}
	}
}

func TestTheBotIsToldWhereItCannotPost(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	club, bare := r.discord.Guilds()[0], r.discord.AddGuildWithCommandsOnly("Bare")
	requests := r.connect().recording(chat.Reply{Text: "hello"})
	expect := func(g *standin.Guild, noBotUser bool, reason string) {
		t.Helper()
		r.sent(r.ann.In(g).Slash(r.ctx(), "ask", standin.Options{"channel": g.General().ID()}))
		req := <-requests
		if want := (chat.Place{ServerID: g.ID(), ChannelID: g.General().ID(), NoBotUser: noBotUser}); req.Place != want {
			t.Errorf("got %+v, want %+v", req.Place, want)
		}
		if got := req.CannotPost["channel"]; got != req.CannotPost[chat.ThisChannel] || !strings.Contains(got, reason) || (got == "") != (reason == "") {
			t.Errorf("got %q, want %q", got, reason)
		}
	}
	expect(club, false, "")
	club.General().DenyBot(standin.EmbedLinks)
	expect(club, false, "")
	club.General().DenyBot(standin.ViewChannel | standin.SendMessages)
	expect(club, false, "View Channel and Send Messages")
	expect(bare, true, "without my bot user")
	bare.AddBot()
	expect(bare, false, "")
}

func TestAFileLongerThanItsStatedSizeIsRead(t *testing.T) {
	t.Parallel()
	r := connected(t)
	r.runs(echoFiles)
	if got := r.reply(r.ask(standin.File{Name: "a.png", Data: make([]byte, 100_000), StatedSize: 70})).Content; got != "100000 bytes, <nil>" {
		t.Errorf("got %q", got)
	}
}

func TestAFieldOfAnotherTypeIsSurvived(t *testing.T) {
	t.Parallel()
	r := connected(t)
	requests, manager := r.recording(chat.Reply{Text: "hello"}), r.ann.With(standin.ManageServer)
	for pattern, with := range map[string]string{
		`"0":"(\d+)"`:                 `"0":$1`,
		`permissions":"(\d+)"`:        `permissions":$1`,
		`"attachment_size_limit":\d+`: `"attachment_size_limit":"big"`,
		`"size":3`:                    `"size":3.0`,
		`"username":"ann"`:            `"username":7`,
		`"resolved":\{`:               `"resolved":{"users":[],`,
	} {
		r.discord.RewriteNext(replacing(pattern, with))
		r.sent(manager.Slash(r.ctx(), "ask", standin.Options{"text": "a"}, standin.File{Name: "a.txt", Data: []byte("abc")}))
		if req := <-requests; req.Values["text"] != "a" || req.Place.ServerID == "" || !req.Place.CanManage || r.download(req) != "abc" {
			t.Errorf("with %s: got %+v", with, req)
		}
	}
	r.discord.RewriteNext(replacing(`"flags":0`, `"flags":"0"`))
	r.reply(r.sent(r.ann.InDM().Say(r.ctx(), "hi")))
	<-requests

	// Without knowing who asks, or where, the bot would record it for the wrong person or server.
	for _, field := range []string{`"guild_id"`, `"user":\{"id"`} {
		r.discord.RewriteNext(replacing(`(`+field+`):"\d+"`, `$1:{}`))
		if m := r.reply(r.ask()); m.Content != faultReply.Text || len(requests) > 0 {
			t.Errorf("with no %s: got %q", field, m.Content)
		}
	}
}

func TestAGrantUnderIntegrationsIsTrusted(t *testing.T) {
	t.Parallel()
	r := connected(t)
	requests := r.recording(chat.Reply{Text: "hello"})
	if _, err := r.ann.Slash(r.ctx(), "manage", nil); err == nil {
		t.Fatal("the command is offered to everyone")
	}
	for command, want := range map[string]bool{"manage": true, "ask": false} {
		if r.sent(r.ann.Granted(command).Slash(r.ctx(), command, nil)); (<-requests).Place.CanManage != want {
			t.Errorf("/%s: CanManage is not %v", command, want)
		}
	}
}

func TestTheBotIsToldWhereItCannotEditLater(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	club, bare := r.discord.Guilds()[0], r.discord.AddGuildWithCommandsOnly("Bare")
	requests := r.connect().recording(chat.Reply{Text: "hello"})
	expect := func(channel *standin.Channel, reason string) {
		t.Helper()
		r.sent(r.ann.InChannel(channel).Slash(r.ctx(), "ask", nil))
		if got := (<-requests).CannotEdit; !strings.Contains(got, reason) || (got == "") != (reason == "") {
			t.Errorf("got %q, want %q", got, reason)
		}
	}
	expect(club.General(), "")
	expect(club.AddThread(), "thread")
	expect(bare.General(), "without my bot user")
	club.General().DenyBot(standin.SendMessages)
	expect(club.General(), "")
	club.General().DenyBot(standin.ViewChannel)
	expect(club.General(), "View Channel")
}
