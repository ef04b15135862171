package bot

import (
	"strings"
	"testing"
	"time"

	"hintline/bot/chat"
	"hintline/internal/testkit/screens"
)

const (
	vague    = "stuck in the ice path, pls help"
	unheard  = "I didn't understand that"
	greeting = "Stuck in a game?"
)

func (p person) mention(text string, files ...chat.File) seen {
	p.w.t.Helper()
	return p.ask(chat.Request{Kind: chat.Mention, Addressed: true, Text: text, Files: files})
}

func (p person) replyTo(s seen, text string) []seen {
	p.w.t.Helper()
	quoted := &chat.Quoted{ByBot: true, Controls: chat.Controls{Menus: s.Menus, Buttons: s.Buttons}}
	return p.askAll(chat.Request{Kind: chat.Mention, Text: text, RepliesTo: quoted})
}

// sameAs checks that typing did what a press did.
func (s seen) sameAs(pressed seen) seen {
	s.t.Helper()
	if len(s.Buttons) == 0 || s.Buttons[0][0].ID != pressed.Buttons[0][0].ID {
		s.t.Errorf("typing gave:\n%s\nand a press:\n%s", s.Text, pressed.Text)
	}
	return s
}

func TestTypedWordsAnswerTheLastReply(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "")
	route := ann.press(ann.dm(vague), "SoulSilver")
	label := route.Buttons[0][0].Label
	next := ann.press(route, label)

	ann.dm(vague)
	ann.dm("blah blah").says(unheard)
	ann.dm("/icemaze\nS.?\n..F").says("Line 2")
	ann.dm("soulsilver").sameAs(route).appears(inPublic)
	ann.dm(strings.ToLower(label)).sameAs(next)
	w.person("Bob", "").dm("next").says(greeting)
	ann.dm("x.2.x").says("Mega Man")
	ann.dm("animate").shows(aGIF)
}

func TestAConversationEnds(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "")
	for name, end := range map[string]func(){
		"after an hour": func() { w.pass(time.Hour) },
		"at /forget-me": func() {
			elsewhere := ann
			elsewhere.place.ChannelID = "another"
			elsewhere.forgetMe()
		},
	} {
		ann.dm("x.2.x")
		w.pass(50 * time.Minute)
		ann.dm("animate").shows(aGIF)
		if end(); ann.dm("animate").Attachments != nil {
			t.Errorf("the conversation goes on %s", name)
		}
	}
}

func TestAGameCanBePlayedByTyping(t *testing.T) {
	ann := newWorld(t).person("Ann", "")
	ann.dm("x.2.x")
	ann.dm("play it")
	ann.dm("w").says("W")
	ann.dm("undo")
	ann.dm("up").says(unheard)
	ann.dm("w r2 r2").says("Par!", "1 undo")
}

func TestAPresetIsChosenByItsNumber(t *testing.T) {
	ann := newWorld(t).person("Ann", "")
	second := ann.dm("play ice").says("2) ").Menus[0].Choices[1].Label
	ann.dm("2").says(second).omits("proven").button("Hint")
}

func TestATypedAnswerObeysFairPlay(t *testing.T) {
	w := newWorld(t)
	ann, inServer := w.person("Ann", ""), w.person("Ann", "server")
	inServer.place.ChannelID = "general"
	ann.dm(otherLevel)
	inServer.dailyOf("megaman")
	ann.dm(otherLevel)
	ann.dm("no").says("Nothing has changed")

	held := inServer.mention(otherLevel).appears(inPublic).omits("ranked", "proven")
	inServer.press(held, "Show me").asks()

	w.pass(24 * time.Hour)
	inServer.dailyOf("megaman")
	ann.dm(otherLevel).asks()
	ann.dm("yes").says("Proven")
}

func TestATypedLinkAsksAsItsPressDoes(t *testing.T) {
	w := newWorld(t)
	ann, inServer := w.person("Ann", ""), w.person("Ann", "server")
	inServer.place.ChannelID = "general"
	ann.dm("...#.... .S....#. ..#..... #....#.. ...#.F.. .#...... ....#...")
	inServer.press(w.person("Host", "server").slash("challenge", "game", "icemaze"), "Play")
	ann.dm("thanks").asksNothing()
	ann.dm("from here").asks()
	ann.dm("yes").field("from")
}

func TestAMentionIsAConversationToo(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	question := ann.mention(vague).appears(inPublic)
	route := ann.press(question, "SoulSilver")
	ann.mention(vague)
	ann.replyTo(ann.mention("blah blah").says(unheard), "soulsilver")[0].sameAs(route)
	ann.mention("ok, thanks!").says("welcome")
	ann.mention("").says(greeting)
	ann.mention("", attached("level.txt", "x.2.x")).says("W R2×2")
	ann.mention("/icemaze\nS.?\n..F").appears(inPublic).says("Line 2")
	ann.mention("challenge").says("only as a command")
	ann.press(ann.mention("settings duels:off"), "Show me").says("only as a command")

	w.restart() // a reply needs no memory
	bob.replyTo(question, "soulsilver")[0].appears(inPublic).says(route.Text[:20])
	if replies := bob.replyTo(route, "thanks, that worked"); len(replies) > 0 {
		t.Errorf("a remark got %q", replies[0].Text)
	}
}

func TestAMentionObeysTheServer(t *testing.T) {
	w := newWorld(t)
	ann, bob, moderator := w.person("Ann", "server"), w.person("Bob", "server"), w.moderator("server")

	ann.slash("megaman", "map", "x.2.x", "private", "true")
	ann.mention("animate").says(greeting) // it would show the private answer to everyone
	ann.press(ann.mention("megaman x.2.x private:true").omits("proven"), "Show me").appears(inPrivate).says("Proven")
	ann.press(ann.mention("daily").omits("par"), "Show me").appears(inPrivate).button("Hint")

	moderator.slash("settings", "private-replies", "true")
	held := bob.mention("x.2.x").appears(inPublic).omits("proven")
	ann.press(held, "Show me").appears(inPrivate).omits("proven")
	if replies := bob.replyTo(held, "show me"); len(replies) > 0 {
		t.Errorf("typing the button's label gave %q", replies[0].Text)
	}
	bob.press(held, "Show me").appears(inPrivate).says("Proven")
	bob.press(bob.mention("animate"), "Show me").appears(inPrivate).shows(aGIF)

	moderator.slash("settings", "mentions", "false").says("Mentions: off")
	w.restart()
	if replies := bob.askAll(chat.Request{Kind: chat.Mention, Addressed: true, Text: "x.2.x"}); len(replies) > 0 {
		t.Errorf("with mentions off, got %q", replies[0].Text)
	}
}

func TestAMentionNeverShowsAChallengesAnswer(t *testing.T) {
	w := newWorld(t)
	w.person("Host", "server").slash("challenge", "game", "icemaze", "preset", "mahogany gym")
	ann := w.person("Ann", "server")
	held := ann.mention("icemaze mahogany gym").omits("proven", "challenge")
	ann.press(held, "Show me").appears(inPrivate).says("Proven", "open challenge")
}

func TestTheMessageThatIsRepliedToIsRead(t *testing.T) {
	ann := newWorld(t).person("Ann", "")
	replying := func(text string, to chat.Quoted) seen {
		return ann.ask(chat.Request{Kind: chat.DirectMessage, Text: text, RepliesTo: &to})
	}
	shot := chat.Quoted{Files: []chat.File{picture(screens.PNG(screens.Load(t, "gsc-mahogany-gym").At(11, 2)))}}
	replying("help with this", shot).says("Mahogany")
	replying("x.2.x", shot).says("W R2×2")
	replying("solve this please", chat.Quoted{Text: "x.2.x"}).says("W R2×2")
	replying("", chat.Quoted{}).says("Apps › Solve puzzle")
	ann.dm("https://pictures.example/a.png").says("uploaded to Discord")
}

// A submitted form replaces the message that opened it, and the one with Show me is public.
func TestShowMeNeverOpensAFormOnItsOwnMessage(t *testing.T) {
	w := newWorld(t)
	ann, moderator := w.person("Ann", "server"), w.moderator("server")
	moderator.slash("settings", "private-replies", "true")
	ann.slash("megaman", "map", "x.2.x") // before the daily, which would make the bot ask first
	for _, label := range []string{"from here", "type"} {
		if label == "type" {
			ann.dailyOf("megaman")
		}
		shown := ann.press(ann.mention(label), "Show me").appears(inPrivate)
		if shown.Form != nil {
			t.Fatalf("%q opened a form on the public message", label)
		}
		ann.press(shown, "").field("moves")
	}
}

func TestAnotherPersonsWordsAreNoAnswerAndNoCommand(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	ann.slash("play", "game", "megaman")
	for _, words := range []string{"give up", "r1", "stats", "forget me"} {
		ann.ask(chat.Request{Kind: chat.Mention, Addressed: true, RepliesTo: &chat.Quoted{Text: words}}).says(unheard).appears(inPublic)
	}
}

func TestANewAnswerWithoutButtonsEndsTheConversation(t *testing.T) {
	ann := newWorld(t).person("Ann", "")
	ann.slash("play", "game", "megaman")
	ann.dm("megaman x.2.x check: w r2 r2").says("win at par")
	ann.dm("give up").says(greeting)
}

func TestAPressOnAPrivateMessageKeepsItsConversationPrivate(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	hint := ann.dailyOf("megaman").button("Hint")
	ann.ask(chat.Request{Kind: chat.Press, Name: hint.ID, OnPrivate: true}).appears(inPlace)
	ann.mention("hint").says(greeting) // it would show the daily and its next move to everyone
}
