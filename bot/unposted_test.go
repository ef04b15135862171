package bot

import (
	"testing"

	"hintline/bot/chat"
)

func TestAContestWhosePostFailedBlocksNobody(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	for range 5 { // more than the offers that one person gets in a day, and the challenges that one may set
		ann.slash("duel", "opponent", bob.user.ID, "game", "megaman").says("offers you a duel").Unsent(t.Context())
		ann.challenge("map", warmUpLevel).says("Set by Ann").Unsent(t.Context())
	}
	bob.slash("megaman", "map", warmUpLevel).appears(inPublic)
	bob.slash("duel", "opponent", ann.user.ID, "game", "megaman").says("offers you a duel")
}

func TestAContestThatSomeoneJoinedIsNotWithdrawn(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	challenge := ann.challenge("map", warmUpLevel)
	bob.press(challenge, "Play")
	challenge.Unsent(t.Context())
	bob.press(challenge, "Standings").says("1 playing")

	offer := ann.slash("duel", "opponent", bob.user.ID, "game", "megaman")
	accepted := bob.press(offer, "Accept")
	offer.Unsent(t.Context())
	bob.press(accepted, "Refresh").says("has not finished")
}

func TestAnAuthorIsToldThatThePostCannotBeEdited(t *testing.T) {
	w := newWorld(t)
	replies := w.person("Ann", "server").askAll(chat.Request{
		Name: "challenge", Values: pairs([]string{"game", "megaman", "map", warmUpLevel}), CannotEdit: "I lack View Channel here",
	})
	if len(replies) != 2 {
		t.Fatalf("got %d replies, want 2", len(replies))
	}
	replies[0].appears(inPublic).omits("View Channel")
	replies[1].appears(inPrivate).says("because I lack View Channel here", "Standings")
}
