package bot

import (
	"slices"
	"sync"
	"testing"
	"time"

	"hintline/bot/chat"
	"hintline/games/text"
)

// duel has one person offer a duel and the other accept it, and returns its post.
func (w *world) duel(host, opponent person) func() seen {
	w.t.Helper()
	return w.accept(host.slash("duel", "opponent", opponent.user.ID, "game", "megaman", "difficulty", "easy"), opponent)
}

func (w *world) accept(offer seen, opponent person) func() seen {
	w.t.Helper()
	post := w.publish(offer)
	opponent.press(post(), "Accept").appears(inPlace).says("has not finished")
	w.settle()
	return post
}

func TestADuelAndItsRematches(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	offer := ann.slash("duel", "opponent", bob.user.ID, "game", "megaman")
	if !slices.Equal(offer.PingUsers, []string{bob.user.ID}) || offer.Attachments != nil {
		t.Errorf("the offer is %+v", offer.Reply)
	}
	post := w.accept(offer, bob)
	anns, bobs := ann.press(post(), "Open").appears(inPrivate).says("Duel"), bob.press(post(), "Open")
	if w.peek(anns).Puzzle != w.peek(bobs).Puzzle {
		t.Error("the players have different puzzles")
	}
	ann.win(anns)
	post().says("Ann has finished", "Bob has not finished").omits("second")
	w.pass(time.Minute)
	bob.press(bob.win(bobs), "duel").says("Ann wins")
	post().shows(aPNG).inOrder("Ann wins", "Ann", "1516 (+16)", "Bob", "1484 (-16)")

	for _, want := range []string{"1501 (+17)", "1517 (+16)", "Not rated"} {
		post = w.accept(bob.press(post(), "Rematch").says("medium"), ann)
		ann.pressAll(post(), "Open", "Give up", "Yes").omits("R2")
		bob.win(bob.press(post(), "Open"))
		post().says("Bob wins", "gave up", want)
	}
	w.nextDay()
	post = w.duel(ann, bob)
	bob.win(bob.press(post(), "Open"))
	w.pass(15 * time.Minute)
	w.settle()
	post().says("Bob wins", "did not open", "rated")
}

func TestTheBetterScoreBeatsTheShorterTime(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	post := w.duel(ann, bob)
	game := ann.press(post(), "Open")
	ann.win(ann.types(game, "W×3")).says("Solved!")
	game = bob.press(post(), "Open")
	w.pass(10 * time.Minute)
	bob.win(game)
	post().says("Bob wins")
}

func TestADuelHasNoHintsAndItsPuzzleIsSolvedForNobody(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	post := w.duel(ann, bob)
	game := ann.press(post(), "Open")
	play := w.peek(game)
	if slices.ContainsFunc(slices.Concat(game.Buttons...), func(b chat.Button) bool { return b.Label == "Hint" }) {
		t.Error("a hint is on offer")
	}
	ann.ask(chat.Request{Kind: chat.Press, Name: "hint:" + play.ID + "::0:" + ann.user.ID}).appears(inPrivate).says("no hints")
	stranger := w.person("Zed", "")
	stranger.dm(play.Puzzle).says("duel").omits(text.Runs(play.best))
	ann.slash("megaman", "map", play.Puzzle, "check", "W").says("duel")
	ann.challenge("map", play.Puzzle).says("duel")
	ann.slash("play").says("Pick a game") // and does not take the duel into public
	w.pass(16 * time.Minute)
	w.settle()
	post().says("No one wins").omits("rated")
	stranger.dm(play.Puzzle).says("Proven best")
}

func TestEachPlayerHasFifteenMinutesFromOpening(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	post := w.duel(ann, bob)
	anns := ann.press(post(), "Open")
	w.pass(14 * time.Minute)
	bobs := bob.press(post(), "Open")
	w.restart()
	w.pass(10 * time.Minute)
	w.settle()
	post().says("Bob has not finished")
	ann.press(anns, "W").says("Time ran out")
	bob.win(bobs)
	post().says("Bob wins", "ran out of time")
}

func TestOnlyItsPlayersTouchADuel(t *testing.T) {
	w := newWorld(t)
	ann, bob, eve := w.person("Ann", "server"), w.person("Bob", "server"), w.person("Eve", "server")
	offer := ann.slash("duel", "opponent", bob.user.ID)
	for _, label := range []string{"Accept", "Decline"} {
		eve.press(offer, label).appears(inPrivate).says("two other people")
	}
	ann.press(offer, "Accept").appears(inPrivate).says("for them to accept")
	w.person("Bob", "elsewhere").press(offer, "Accept").says("no longer have")
	post := w.accept(offer, bob)
	bob.press(offer, "Decline").says("has not finished")
	eve.press(post(), "Open").appears(inPrivate).says("two other people")
	eve.press(ann.press(post(), "Open"), "Give up").says("someone else's game")
	w.pass(time.Hour)
	eve.press(eve.press(post(), "Refresh").appears(inPlace), "Rematch").says("two other people")
	ann.slash("duel", "opponent", ann.user.ID).says("someone else")
	ann.ask(chat.Request{Name: "duel", Values: pairs([]string{"opponent", "9"}), Users: map[string]chat.User{"opponent": {ID: "9", Bot: true}}}).says("Bots")
}

func TestNobodyIsPingedRepeatedly(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	offer := func(from person) seen { return from.slash("duel", "opponent", bob.user.ID) }
	post := w.publish(offer(ann))
	offer(ann).appears(inPrivate).says("already")
	offer(w.person("Cat", "server")).appears(inPrivate).says("already")
	w.pass(10 * time.Minute)
	w.settle()
	post().says("lapsed")
	offer(ann).says("didn't take up")
	offer(w.person("Ann", "elsewhere")).says("didn't take up")

	bob.press(offer(w.person("Cat", "server")), "Decline")
	last := offer(w.person("Dan", "server"))
	bob.press(last, "Decline").says("declined")
	offer(w.person("Eve", "elsewhere")).appears(inPrivate).says("enough offers")

	w.nextDay()
	bob.press(bob.press(last, "Stop offers").appears(inPrivate), "Stop all").appears(inPlace).says("No one can")
	offer(ann).says("aren't taking offers")
	bob.press(bob.slash("duel-offers").appears(inPrivate), "Allow")
	offer(ann).appears(inPublic)
}

func TestADuelIsOffWhenAPlayerIsForgotten(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	post := w.duel(ann, bob)
	ann.press(post(), "Open")
	game := bob.press(post(), "Open")
	ann.press(ann.slash("forget-me"), "Delete")
	w.settle()
	post().says("is off").omits("Ann", ann.user.ID)
	bob.press(game, "W").says("This duel is off").omits("Time ran out")
	w.duel(bob, w.person("Cat", "server"))
}

// together sends requests at the same instant.
func (w *world) together(people []person, requests ...chat.Request) []seen {
	replies := make([]seen, len(requests))
	var all sync.WaitGroup
	for i, req := range requests {
		req.User, req.Place = people[i].user, people[i].place
		all.Go(func() { replies[i] = seen{w.Accept(w.t.Context(), req).Run(w.t.Context())[0], w.t} })
	}
	all.Wait()
	return replies
}

func TestADuelEndsOnceWhenBothActAtOnce(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	post := w.duel(ann, bob)
	solution := func(p person) chat.Request {
		game := p.press(post(), "Open")
		return chat.Request{Kind: chat.FormSubmit, Name: p.press(game, "Type").Form.ID, Values: pairs([]string{"moves", text.Runs(w.peek(game).best)})}
	}
	w.together([]person{ann, bob}, solution(ann), solution(bob))
	post().says("Bob wins", "1516 (+16)")

	rematch := chat.Request{Kind: chat.Press, Name: post().button("Rematch").ID}
	if offers := w.together([]person{ann, bob}, rematch, rematch); offers[0].Private == offers[1].Private {
		t.Errorf("two presses of Rematch gave %q and %q", offers[0].Text, offers[1].Text)
	}
}

func TestADeadlineHoldsToTheSecondWithoutTheChore(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	post := w.duel(ann, bob)
	game := ann.press(post(), "Open")
	deadline := w.peek(game).Deadline
	w.clock = deadline.Add(-time.Second - betweenAsks)
	game = ann.press(game, "W").says("Your moves: W")
	w.clock = deadline.Add(-betweenAsks)
	ann.press(game, "Undo").says("Time ran out")
}

func TestWithdrawingAnOfferIsNoRefusalButIsLimited(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	offer := func(from person) seen { return from.slash("duel", "opponent", bob.user.ID) }
	first := offer(ann)
	bob.press(first, "Withdraw").appears(inPrivate).says("You can decline")
	ann.press(first, "Withdraw").says("took the offer back")
	ann.press(offer(ann).appears(inPublic), "Withdraw")
	offer(ann).appears(inPrivate).says("withdrawn two").omits("didn't take")
	for _, name := range []string{"Cat", "Cat", "Dan", "Dan"} {
		p := w.person(name, "server")
		p.press(offer(p), "Withdraw")
	}
	offer(w.person("Eve", "server")).says("enough offers")
}

func TestAnOfferCanAlwaysBeReturned(t *testing.T) {
	w := newWorld(t)
	from, to := w.person("Ann", "server"), w.person("Bob", "server")
	for range 8 {
		to.press(from.slash("duel", "opponent", to.user.ID), "Decline")
		from.slash("duel", "opponent", to.user.ID).says("unless they offer you")
		from, to = to, from
	}
}

func TestADuelIsOffWhenAPlayerIsRemoved(t *testing.T) {
	for _, removed := range []string{"ida", "idb"} {
		t.Run(removed, func(t *testing.T) {
			w := newWorld(t)
			ann, bob, mod := w.person("Ann", "server"), w.person("Bob", "server"), w.moderator("server")
			post := w.duel(ann, bob)
			ann.win(ann.press(post(), "Open"))
			game := bob.press(post(), "Open")
			mod.slash("settings", "remove", removed)
			w.settle()
			post().says("is off").omits("wins")
			bob.press(game, "W").says("This duel is off")
			mod.slash("settings", "restore", removed)
			ann.slash("leaderboard", "board", "duels").says("No one yet")
		})
	}
}

func TestARunningDuelsPostNeverGoesStale(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	offer := ann.slash("duel", "opponent", bob.user.ID)
	post := w.accept(offer, bob)
	if before, after := offer.Buttons[0][0].Label, post().says(":t>").omits(":R>").Buttons[0][0].Label; before != "Accept" || after != "Refresh" {
		t.Errorf("a second tap on %s lands on %s", before, after)
	}
	w.pass(10 * time.Minute)
	ann.press(post(), "Open")
	w.pass(10 * time.Minute)
	ann.press(post(), "Refresh").says("Bob did not open it in time").omits("<t:")
}
