package discord

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hintline/bot/chat"
	"hintline/internal/standin"
)

var card = chat.Reply{Text: "Hello", Embed: &chat.Embed{
	Title: "2*3", Description: "*Best*", Fields: []chat.EmbedField{{Name: "Par", Value: "4"}}, Footer: "a_b", Color: 0x336699,
}}

const cardAsText = "Hello\n**2\\*3**\n*Best*\n\n**Par**\n4\n-# a\\_b"

func TestMenusComeAboveButtonsOfEachStyle(t *testing.T) {
	t.Parallel()
	r := connected(t)
	menu := func(id string) chat.Menu { return chat.Menu{ID: id, Choices: []chat.Choice{{Label: "A", Value: "a"}}} }
	r.replies(chat.Reply{Menus: []chat.Menu{menu("1"), menu("2"), menu("3")}, Buttons: [][]chat.Button{
		{{ID: "4", Label: "Go", Primary: true}, {ID: "5", Label: "Undo"}, {ID: "6", Label: "Give up", Danger: true}},
	}})
	var ids string
	var styles []int
	for _, control := range r.reply(r.ask()).Controls() {
		ids, styles = ids+control.CustomID, append(styles, control.Style)
	}
	if ids != "123456" || !slices.Equal(styles, []int{0, 0, 0, 1, 2, 4}) {
		t.Errorf("got %s in styles %v", ids, styles)
	}
}

func TestAnEmbedIsSentWholeOrAsText(t *testing.T) {
	t.Parallel()
	r := connected(t)
	r.replies(card)
	want := []standin.Embed{{
		Title: "2*3", Description: "*Best*", Color: 0x336699,
		Fields: []standin.EmbedField{{Name: "Par", Value: "4"}}, Footer: standin.EmbedFooter{Text: "a_b"},
	}}
	if diff := cmp.Diff(want, r.reply(r.ask()).Embeds); diff != "" {
		t.Error(diff)
	}
	long := func(n int) string { return strings.Repeat("a", n-3) + "END" }
	for _, test := range []struct {
		fits  bool
		embed chat.Embed
	}{
		{true, chat.Embed{Title: long(256), Description: long(4096), Fields: []chat.EmbedField{{Name: long(256), Value: long(1024)}}, Footer: long(368)}},
		{false, chat.Embed{Title: long(256), Description: long(4096), Fields: []chat.EmbedField{{Name: long(256), Value: long(1024)}}, Footer: long(369)}},
		{false, chat.Embed{Title: long(257)}},
		{false, chat.Embed{Description: long(4097)}},
		{false, chat.Embed{Fields: []chat.EmbedField{{Name: "A", Value: long(1025)}}}},
		{false, chat.Embed{Fields: []chat.EmbedField{{Name: "END"}}}},
		{false, chat.Embed{Fields: slices.Repeat([]chat.EmbedField{{Name: "A", Value: "END"}}, 26)}},
	} {
		r.replies(chat.Reply{Embed: &test.embed})
		m := r.reply(r.ask())
		if len(m.Attachments) > 0 {
			m.Content = string(m.Attachments[0].Data)
		}
		if (len(m.Embeds) == 1) != test.fits || strings.Contains(m.Content, "END") == test.fits {
			t.Errorf("%.60v: got %d embeds under %.60q", test, len(m.Embeds), m.Content)
		}
	}
	r.nothingRejected()
}

func TestExactlyTheListedUsersAndRolesArePinged(t *testing.T) {
	t.Parallel()
	for _, r := range []*rig{connected(t), deferring(t)} {
		club, bob, unmentioned := r.discord.Guilds()[0], r.discord.Person("Bob"), r.discord.Person("Cy")
		chosen, other := club.AddRole("Chosen", true), club.AddRole("Other", true)
		reply := chat.Reply{
			Text:      "@everyone <@&" + chosen.ID + "> <@&" + other.ID + "> " + bob.Mention() + r.ann.Mention(),
			PingUsers: []string{bob.ID(), unmentioned.ID()}, PingRoles: []string{chosen.ID},
		}
		r.check(r.post("key", reply))
		var answer []standin.Message
		if r.client.timing.deferAfter == 0 { // filling a deferred response in is an edit, which notifies nobody
			answer = r.messages(r.pressedSlowly(chat.Task{}, reply), 2)
			if answer[0].Content != reply.Text || len(answer[0].Pinged) > 0 {
				t.Errorf("the deferred response is %+v", answer[0])
			}
		} else {
			r.replies(reply)
			answer = r.messages(r.ask(), 1)
		}
		for _, m := range []standin.Message{r.ann.Messages()[0], answer[len(answer)-1]} {
			if want := []string{"<@&" + chosen.ID + ">", bob.Mention()}; !slices.Equal(m.Pinged, want) {
				t.Errorf("%q pinged %v, want %v", m.Content, m.Pinged, want)
			}
		}
		r.nothingRejected()
	}
}

func TestAPublicReplyLearnsWhereItIs(t *testing.T) {
	t.Parallel()
	r := connected(t)
	places := make(chan string, 10)
	tracked := func(reply chat.Reply) chat.Reply {
		reply.Sent = func(_ context.Context, channelID, messageID string) { places <- channelID + "/" + messageID }
		return reply
	}
	expect := func(name string, m standin.Message) {
		if got := <-places; got != m.ChannelID+"/"+m.ID {
			t.Errorf("%s: told %s of %+v", name, got, m)
		}
	}
	r.replies(tracked(chat.Reply{Text: "a", Buttons: oneButton}), tracked(chat.Reply{Text: "b", Private: true}), tracked(chat.Reply{Text: "c"}))
	messages := r.messages(r.ask(), 3)
	expect("a first response", messages[0])
	expect("a follow-up", messages[2])
	r.replies(tracked(chat.Reply{Text: "d", Update: true}))
	expect("an update", r.reply(r.sent(r.ann.Press(r.ctx(), messages[0], "Go"))))
	r.replies(tracked(large))
	expect("a deferred response", r.reply(r.ask()))

	r.replies(tracked(chat.Reply{Text: "e"}))
	r.reply(r.sent(r.ann.In(r.discord.AddGuildWithoutBot("Strict")).Without(standin.UseExternalApps).Slash(r.ctx(), "ask", nil)))
	if r.check(r.stop()); len(places) > 0 {
		t.Error("it was told of a reply that Discord made private")
	}
}

func TestAPrivateFollowUpComesAfterAnUpdateEvenOfADeletedMessage(t *testing.T) {
	t.Parallel()
	for _, r := range []*rig{connected(t), deferring(t)} {
		slow := r.client.timing.deferAfter == 0
		for _, deleted := range []bool{false, true} {
			r.replies(chat.Reply{Text: "open", Buttons: oneButton})
			post, release := r.reply(r.ask()), make(chan struct{})
			r.does(func(chat.Request) chat.Task {
				return chat.Task{Update: true, Run: func(context.Context) []chat.Reply {
					if slow {
						<-release
					}
					if deleted {
						_ = r.ann.With(standin.ManageMessages).Delete(post)
					}
					return []chat.Reply{{Text: "closed", Update: true}, {Text: "yours", Private: true}}
				}}
			})
			x := r.sent(r.ann.Press(r.ctx(), post, "Go"))
			close(release)
			seen := r.messages(x, 1)
			if !deleted {
				if seen = r.messages(x, 2); seen[0].ID != post.ID || seen[0].Content != "closed" {
					t.Errorf("slow %v: the update is %+v", slow, seen[0])
				}
			}
			if last := seen[len(seen)-1]; last.Content != "yours" || !last.Ephemeral {
				t.Errorf("slow %v, deleted %v: got %+v", slow, deleted, last)
			}
		}
	}
}

func TestAnAnswerIsSentAgainWithoutARefusedFile(t *testing.T) {
	t.Parallel()
	picture := []chat.Attachment{{Name: "a.png", Data: []byte("a")}}
	for _, code := range []int{400001, 20009, 50013} {
		r := connected(t)
		r.ann.Channel().RefuseFiles(code)
		r.ann.InDM().Channel().RefuseFiles(code)
		r.replies(chat.Reply{Text: "route", Attachments: picture, Buttons: oneButton}, chat.Reply{Text: "route", Attachments: picture})
		got := append(r.messages(r.ask(), 2), r.messages(r.sent(r.ann.InDM().Say(r.ctx(), "hi")), 2)...)
		got = append(got, r.reply(r.sent(r.ann.Press(r.ctx(), got[0], "Go"))))
		r.replies(chat.Reply{Text: "route", Attachments: large.Attachments})
		for _, m := range append(got, r.reply(r.ask())) {
			if !strings.HasPrefix(m.Content, "route\n") || !strings.Contains(m.Content, "Discord refused") {
				t.Errorf("%d: got %q", code, m.Content)
			}
		}

		r.replies(chat.Reply{Text: "turn", Attachments: picture, Update: true, WithoutFiles: "It needs its picture."})
		if m := r.reply(r.sent(r.ann.Press(r.ctx(), got[0], "Go"))); m.ID != got[0].ID || m.Content != "turn\nIt needs its picture." {
			t.Errorf("%d: the game says %q", code, m.Content)
		}
		r.replies(chat.Reply{Text: strings.Repeat("a line\n", 400)})
		if m := r.reply(r.ask()); strings.Contains(m.Content, "is in message.txt") || !strings.Contains(m.Content, "cut short") {
			t.Errorf("%d: a long text ends in %q", code, m.Content[1800:])
		}
	}
}

func TestAReplyLearnsThatItNeverAppeared(t *testing.T) {
	t.Parallel()
	refusal := func(code int) standin.Failure { return standin.Refusal(http.StatusNotFound, code) }
	outage := func(n int) []standin.Failure {
		return slices.Repeat([]standin.Failure{standin.ServerError(http.StatusBadGateway)}, n)
	}
	small := chat.Reply{Text: "a"}
	for name, test := range map[string]struct {
		reply    chat.Reply
		path     string
		failures []standin.Failure
		want     string
	}{
		"too late":                  {small, "/callback", []standin.Failure{refusal(10062)}, "unsent"},
		"a bare 404":                {small, "/callback", []standin.Failure{standin.ServerError(http.StatusNotFound)}, "unsent"},
		"answered by another":       {small, "/callback", []standin.Failure{refusal(40060)}, "unsent"},
		"AutoMod":                   {small, "/callback", []standin.Failure{refusal(200000)}, "unsent"},
		"an apology in its place":   {small, "/callback", []standin.Failure{refusal(50035)}, "unsent"},
		"an outage":                 {small, "/callback", outage(maxTries), "unsent"},
		"an outage, then too late":  {small, "/callback", append(outage(1), refusal(10062)), "unsent"},
		"a deferral too late":       {large, "/callback", []standin.Failure{refusal(10062)}, "unsent"},
		"a deferral in an outage":   {large, "/callback", outage(maxTries), "unsent"},
		"a deferral in doubt":       {large, "/callback", append(outage(1), refusal(0)), "unsent"},
		"a refused edit":            {large, "/@original", []standin.Failure{refusal(200000)}, "unsent"},
		"an outage, then a fault":   {large, "/@original", outage(editTries), "unsent"},
		"a lost confirmation":       {small, "/callback", append([]standin.Failure{standin.LostAnswer()}, outage(maxTries-1)...), "sent"},
		"sent, but not found":       {small, "/@original", []standin.Failure{refusal(10015)}, ""},
		"an edit that may be there": {large, "/@original", append([]standin.Failure{standin.LostAnswer()}, outage(2*editTries-1)...), ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, told := connected(t), ""
			test.reply.Sent = func(context.Context, string, string) { told += "sent" }
			test.reply.Unsent = func(ctx context.Context) {
				if ctx.Err() == nil {
					told += "unsent"
				}
			}
			requests := r.recording(test.reply)
			r.discord.FailNext(test.path, test.failures...)
			r.askAndLeave()
			<-requests
			if r.check(r.stop()); told != test.want {
				t.Errorf("it was told %q, want %q\n%s", told, test.want, r.logs())
			}
		})
	}
}
