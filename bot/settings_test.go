package bot

import (
	"fmt"
	"testing"
	"time"

	"hintline/bot/chat"
)

func (w *world) moderator(server string) person {
	p := w.person("Mod", server)
	p.place.CanManage = true
	return p
}

func TestSettingsNeedManageServer(t *testing.T) {
	w := newWorld(t)
	w.person("Ann", "server").slash("settings", "private-replies", "true").appears(inPrivate).says("Manage Server")
	w.moderator("").dm("/settings private-replies: true").says("Manage Server")
	w.moderator("server").slash("settings").says("Daily post: off", "Replies: public", "no one")
}

func TestRepliesCanBePrivateByDefault(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	ann.slash("help").appears(inPublic)
	w.moderator("server").slash("settings", "private-replies", "true").says("Replies: private")
	for range 2 {
		ann.slash("megaman", "map", "xx").appears(inPrivate)
		ann.slash("megaman", "map", "xx", "private", "false").appears(inPublic)
		w.person("Ann", "elsewhere").slash("help").appears(inPublic)
		w.restart()
	}
}

func TestSomeoneRemovedIsOnNoBoard(t *testing.T) {
	w := newWorld(t)
	mod, ann := w.moderator("server"), w.person("Ann", "server")
	mod.slash("settings", "remove", ann.user.ID)
	ann.slash("megaman", "map", "x.x")
	ann.win(ann.slash("daily"))
	mod.slash("settings").says("Off the boards: Ann")
	for _, board := range boardNames {
		mod.slash("leaderboard", "board", board).omits("Ann", "moderator")
		ann.slash("leaderboard", "board", board).appears(inPrivate).says("a moderator has taken you off")
	}
	mod.slash("settings", "restore", ann.user.ID)
	for _, board := range boardNames {
		mod.slash("leaderboard", "board", board).says("🥇 Ann")
	}
}

func TestBoardsArePaged(t *testing.T) {
	w := newWorld(t)
	var last person
	for i := range 12 {
		last = w.person(fmt.Sprintf("%c-player", 'A'+i), "server")
		last.slash("megaman", "map", "xx")
	}
	first := last.slash("leaderboard", "game", "megaman", "period", "week").says("J-player", "you rank 1 of 12", "…\n🥇 L-player · 1 puzzle **← you**").omits("K-player")
	last.press(first, "Next").appears(inPlace).says("Mega Man · this week", "K-player", "L-player").omits("J-player")
}

func TestForgetMeAsksOnce(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	ann.slash("megaman", "map", "x.x")
	bob.slash("megaman", "map", "x.x")
	question := ann.slash("forget-me").appears(inPrivate)
	bob.press(question, "Delete").says("someone else")
	ann.press(question, "Keep").appears(inPlace)
	bob.slash("leaderboard").says("Ann", "Bob")
	ann.press(question, "Delete").appears(inPlace).says("Done")
	bob.slash("leaderboard").says("Bob").omits("Ann")
}

func TestAChannelWhereTheBotCannotPostIsRefused(t *testing.T) {
	mod := newWorld(t).moderator("server")
	mod.ask(chat.Request{
		Name: "settings", Values: pairs([]string{"daily-channel", "42", "private-replies", "true"}),
		CannotPost: map[string]string{"daily-channel": "I lack Send Messages there"},
	}).says("Nothing was changed", "because I lack Send Messages there")
	mod.slash("settings").says("Daily post: off", "Replies: public")
}

func TestAServerWithoutTheBotsUserHasNotLeft(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	ann.place.NoBotUser = true
	ann.slash("megaman", "map", "x.x")
	idleMonth := func() seen {
		w.restart()
		w.check(w.RollCall(t.Context(), func(string) bool { return true }))
		w.pass(31 * 24 * time.Hour)
		w.check(w.store.DeleteLeftServers(t.Context(), month, func(string) bool { return true }))
		return ann.slash("leaderboard")
	}
	idleMonth().says("Ann · 1 puzzle")

	ann.place.NoBotUser = false
	w.check(w.Joined(t.Context(), "server"))
	idleMonth().says("No one yet")
}

func TestChallengesAndDuelsHaveTheirOwnSwitches(t *testing.T) {
	mod := newWorld(t).moderator("server")
	mod.slash("settings").says("Challenges: on. Duels: on.")
	mod.slash("settings", "duels", "false").says("Challenges: on. Duels: off.")
	mod.slash("settings", "challenges", "false").says("Challenges: off. Duels: off.")
	mod.slash("settings", "duels", "true").says("Challenges: off. Duels: on.")
}
