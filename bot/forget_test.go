package bot

import (
	"strings"
	"testing"
	"time"
)

func TestAClosedChallengesPostLosesAForgottenWinner(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	post := w.publish(ann.challenge())
	bob.win(bob.press(post(), "Play"))
	w.nextDay()
	w.settle()
	post().says("closed", "Bob")
	bob.press(bob.slash("forget-me"), "Delete")
	w.settle()
	post().says("closed").omits("Bob")
}

func TestAnUnplayedChallengesAnswerIsForgottenWithItsAuthor(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "elsewhere")
	w.publish(ann.challenge("map", "x.1.x.3.x"))
	ann.press(ann.slash("forget-me"), "Delete")
	bob.slash("megaman", "map", "x.1.x.3.x").says("Proven").omits("from the cache")
}

func TestForgettingGivesNoSecondTry(t *testing.T) {
	w := newWorld(t)
	host, ann, bob, cat := w.person("Host", "server"), w.person("Ann", "server"), w.person("Bob", "server"), w.person("Cat", "server")
	bob.dm(otherLevel)
	post := host.challenge("map", otherLevel)
	ann.press(post, "Play")
	ann.slash("daily")
	w.person("Dan", "server").press(post, "Play") // so that it outlives its author
	for _, p := range []person{ann, ann, bob, cat, host} {
		p.forgetMe()
	}
	w.restart()
	ann.slash("daily").says("one try").omits("Par is")
	ann.press(post, "Play").appears(inPrivate).says("one try").omits("Par is")
	bob.win(bob.press(post, "Play")).says("unranked")
	host.win(host.press(post, "Play")).says("unranked")
	cat.win(cat.press(post, "Play")).omits("unranked")
	cat.win(cat.slash("daily")).says("1,000 points")
	w.nextDay()
	ann.win(ann.slash("daily")).says("1,000 points")
}

func TestForgettingResetsNoLimitOnContests(t *testing.T) {
	w := newWorld(t)
	ann, bob, cat := w.person("Ann", "server"), w.person("Bob", "server"), w.person("Cat", "server")
	offer := func(to person) seen { return ann.slash("duel", "opponent", to.user.ID) }
	fight := func() seen {
		post := w.duel(ann, bob)
		ann.pressAll(post(), "Open", "Give up", "Yes")
		bob.win(bob.press(post(), "Open"))
		return post()
	}
	for range 3 {
		cat.press(ann.challenge("difficulty", "hard"), "Play")
		fight().says("rated 1")
		ann.forgetMe()
	}
	ann.challenge().says("3 open challenges")
	bob.forgetMe()
	fight().says("Not rated")

	cat.press(offer(cat), "Decline")
	for _, p := range []person{ann, cat} {
		p.forgetMe()
		offer(cat).says("didn't take up")
	}
	w.nextDay()
	offer(cat).says("offers you")
}

func TestForgettingResetsNoDailyLimit(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	for i := range 9 {
		ann.slash("megaman", "map", strings.Repeat("x", i+2))
	}
	practise := func() seen { return ann.win(ann.slash("play", "game", "icemaze", "difficulty", "hard")) }
	for range 3 {
		practise()
	}
	ann.forgetMe()
	ann.slash("megaman", "map", "x.x")
	ann.slash("megaman", "map", "x.x.x")
	ann.slash("leaderboard").says("Ann · 1 puzzle")
	practise().says("**50 points")
}

func TestForgettingUndoesNoRemoval(t *testing.T) {
	w := newWorld(t)
	mod, ann, bob := w.moderator("server"), w.person("Ann", "server"), w.person("Bob", "server")
	ann.slash("megaman", "map", "x.x")
	mod.slash("settings", "remove", ann.user.ID)
	ann.forgetMe()
	w.pass(90 * 24 * time.Hour)
	w.check(w.store.Expire(t.Context(), retention))
	mod.slash("settings").says("Off the boards: no one")
	ann.challenge().says("taken you off")
	bob.slash("duel", "opponent", ann.user.ID).says("aren't taking offers")
	ann.slash("megaman", "map", "x.x")
	bob.slash("leaderboard").omits("Ann")
	mod.slash("settings").says("Off the boards: Ann")

	ann.forgetMe()
	mod.slash("settings", "restore", ann.user.ID)
	ann.slash("megaman", "map", "x.x")
	bob.slash("leaderboard").says("Ann")
}
