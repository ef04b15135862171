package discord

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hintline/bot/chat"
	"hintline/internal/standin"
)

var aFile = standin.File{Name: "a.png", Data: []byte("abc")}

func (r *rig) atBot() string { return "<@" + r.discord.Bot().ID + ">" }

func (r *rig) says(p standin.Person, text string, files ...standin.File) *standin.Exchange {
	r.Helper()
	return r.sent(p.Say(r.ctx(), text, files...))
}

func TestOnlyAMentionIsHeardInAServer(t *testing.T) {
	t.Parallel()
	r := connected(t)
	requests := r.recording(chat.Reply{Text: "hello", Buttons: oneButton})
	bob := r.discord.Person("Bob").InChannel(r.ann.Channel())
	hidden := r.says(bob, "not for "+r.ann.Mention()+" or @everyone", aFile).Said

	asked := r.says(r.ann.Nicknamed("Annie"), r.atBot()+", stuck in rock tunnel", aFile)
	answer, req := r.reply(asked), <-requests
	place := chat.Place{ServerID: r.discord.Guilds()[0].ID(), ChannelID: r.ann.Channel().ID()}
	if req.Kind != chat.Mention || !req.Addressed || req.Text != "stuck in rock tunnel" || req.Place != place || req.User.Name != "Annie" || r.download(req) != "abc" {
		t.Errorf("got %+v", req)
	}
	if answer.ReplyTo != asked.Said.ID || len(answer.Pinged) > 0 {
		t.Errorf("the answer is %+v", answer)
	}

	r.says(bob.ReplyingTo(answer, false), "with the ping off, Discord withholds this")
	r.reply(r.says(bob.ReplyingTo(answer, true), "next"))
	want := &chat.Quoted{ByBot: true, Controls: chat.Controls{Buttons: oneButton}}
	if req := <-requests; req.Text != "next" || req.Addressed || !cmp.Equal(req.RepliesTo, want) {
		t.Errorf("a reply to the bot: %+v, to %+v", req, req.RepliesTo)
	}

	r.reply(r.says(r.ann.ReplyingTo(hidden, true), r.atBot()))
	if req := <-requests; !cmp.Equal(req.RepliesTo, &chat.Quoted{}) {
		t.Errorf("a reply to a message that Discord withholds: %+v", req.RepliesTo)
	}
	r.reply(r.says(bob.ReplyingTo(asked.Said, false), r.atBot()))
	if quoted := (<-requests).RepliesTo; quoted.Text != "stuck in rock tunnel" || r.download(chat.Request{Files: quoted.Files}) != "abc" {
		t.Errorf("a reply to a mention: %+v", quoted)
	}
	r.nothingRejected()
}

func TestAPersonsMessagesAreAnsweredInOrder(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	r.client.timing.turnTimeout = window
	r.connect()
	heard, release := make(chan string, 3), make(chan struct{})
	r.runs(func(_ context.Context, req chat.Request) []chat.Reply {
		if req.Text == "slow" {
			<-release
		}
		heard <- req.Text
		return []chat.Reply{{Text: "hello"}}
	})
	r.says(r.ann.InDM(), "slow")
	second := r.says(r.ann.InDM(), "second")
	r.reply(r.says(r.discord.Person("Bob"), "another's"))
	close(release)
	r.reply(second)
	if got := []string{<-heard, <-heard, <-heard}; !cmp.Equal(got, []string{"another's", "slow", "second"}) {
		t.Errorf("answered %q", got)
	}
}

func TestAMentionIsAnsweredWithWhatTheChannelAllows(t *testing.T) {
	t.Parallel()
	r := connected(t)
	r.replies(chat.Reply{Text: "hello", Attachments: []chat.Attachment{{Name: "a.png", Data: []byte("abc")}}, Embed: &chat.Embed{Title: "Card"}})
	club := r.discord.Guilds()[0]
	for _, denied := range []standin.Permissions{
		0, standin.ReadMessageHistory, standin.AttachFiles, standin.EmbedLinks, standin.ReadMessageHistory | standin.AttachFiles | standin.EmbedLinks,
	} {
		thread := club.AddThread()
		thread.DenyBot(denied)
		got := r.reply(r.says(r.ann.InChannel(thread), r.atBot()))
		for permission, used := range map[standin.Permissions]bool{
			standin.ReadMessageHistory: got.ReplyTo != "", standin.AttachFiles: len(got.Attachments) > 0, standin.EmbedLinks: len(got.Embeds) > 0,
		} {
			if used == (denied&permission != 0) {
				t.Errorf("without %d, the answer is %+v", denied, got)
			}
		}
	}
	r.replies(chat.Reply{Form: &chat.Form{ID: "form", Title: "Where are you?"}})
	if button, _ := r.reply(r.says(r.ann, r.atBot())).Control("Where are you?"); button.CustomID != "form" {
		t.Errorf("a form came as %+v", button)
	}
}

func TestAPictureComesAsALinkAnEmbedOrAGallery(t *testing.T) {
	t.Parallel()
	r := connected(t)
	requests, dm := r.recording(chat.Reply{Text: "hello"}), r.ann.InDM()
	link := r.says(r.ann, "", aFile).Said.Attachments[0].URL
	unsigned, _, _ := strings.Cut(link, "?")
	media := standin.Media{URL: link}
	gallery := standin.Component{Type: standin.Gallery, Items: []standin.GalleryItem{{Media: media}}}
	for name, parts := range map[string]standin.Message{
		"link":           {Content: "crystal " + link},
		"smaller copy":   {Content: link + "=&format=webp&width=40 crystal"},
		"no preview":     {Content: "crystal <" + link + ">"},
		"behind words":   {Content: "[this](" + link + ") crystal"},
		"renewed":        {Content: "crystal " + unsigned, Embeds: []standin.Embed{{Type: "image", Thumbnail: media}}},
		"embed":          {Embeds: []standin.Embed{{Description: "crystal", Image: media}}},
		"gallery":        {Content: "crystal", Components: []standin.Component{{Type: standin.Container, Components: []standin.Component{gallery}}}},
		"the same twice": {Content: link + " crystal " + link},
	} {
		r.reply(dm.SayRich(parts))
		if req := <-requests; req.Text != "crystal" || r.download(req) != "abc" || req.Files[0].ContentType != "image/png" {
			t.Errorf("%s: got %+v", name, req)
		}
	}
	r.reply(r.says(dm.ReplyingTo(r.says(dm, "", aFile).Said, true), "this one"))
	for range 2 {
		if req := <-requests; req.RepliesTo != nil && r.download(chat.Request{Files: req.RepliesTo.Files}) != "abc" || (req.RepliesTo == nil) != (req.Text == "") {
			t.Errorf("a reply to a picture: %+v", req)
		}
	}
	r.nothingRejected()
}

func TestOnlyDiscordsOwnAttachmentsAreTakenFromLinks(t *testing.T) {
	d := newDownloader("https://discord.com", nil, nil) // it fetches nothing here
	for link, isFile := range map[string]bool{
		"https://cdn.discordapp.com/attachments/1/2/a.png?ex=1&is=2&hm=3&": true,
		"https://media.discordapp.net/ephemeral-attachments/1/2/a.png":     true,
		"http://cdn.discordapp.com/attachments/1/2/a.png":                  false,
		"https://cdn.discordapp.com.example/attachments/1/2/a.png":         false,
		"https://cdn.discordapp.com@files.example/attachments/1/2/a.png":   false,
		"https://cdn.discordapp.com/emojis/1.png":                          false,
		"https://discord.com/attachments/1/2/../../../api/v10/users":       false,
	} {
		if text, files := d.contents(message{Content: link}); (len(files) == 1) != isFile || (text == link) == isFile {
			t.Errorf("%s: got %q and %v", link, text, files)
		}
	}
}

func TestCommandsInAReplyCanBeTapped(t *testing.T) {
	t.Parallel()
	r := connected(t)
	for ctx := r.ctx(); r.client.commandMentions.Load() == nil; {
		r.check(sleep(ctx, 1))
	}
	r.replies(chat.Reply{Text: "`/ask`, `/ask text:a`, `/other` and \\`/ask\\`"})
	if got, want := r.reply(r.ask()).Content, "</ask:"+r.ann.Commands()[0].ID+">, `/ask text:a`, `/other` and \\`/ask\\`"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkDroppingAServersMessage(b *testing.B) {
	client := New(Config{})
	data, _ := json.Marshal(map[string]any{"id": "1", "guild_id": "2", "author": map[string]string{"id": "3"}, "padding": strings.Repeat("a", 800)})
	for b.Loop() {
		client.receive(b.Context(), "MESSAGE_CREATE", data)
	}
}

// Two bots that answered each other's mentions would never stop.
func TestAnotherBotsMentionIsIgnored(t *testing.T) {
	t.Parallel()
	r := connected(t)
	requests := r.recording(chat.Reply{Text: "hello"})
	r.discord.RewriteNext(func(frame []byte) [][]byte {
		return [][]byte{[]byte(strings.Replace(string(frame), `"author":{`, `"author":{"bot":true,`, 1))}
	})
	r.says(r.ann, r.atBot()+" from a bot")
	r.reply(r.says(r.ann, r.atBot()+" from a person")) // one author's messages are answered in order
	if req := <-requests; req.Text != "from a person" {
		t.Errorf("the bot was asked %q", req.Text)
	}
}

func TestAnOverloadedBotSaysNothingToAMention(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	r.client.jobs.Store(maxJobs)
	for kind, want := range map[chat.Kind]int{chat.Mention: 0, chat.DirectMessage: 1} {
		if replies := r.client.accept(t.Context(), chat.Request{Kind: kind}).Run(t.Context()); len(replies) != want {
			t.Errorf("a %v got %+v", kind, replies)
		}
	}
}
