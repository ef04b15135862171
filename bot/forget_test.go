package bot

import "testing"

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
