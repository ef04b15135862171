package bot

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"hintline/bot/chat"
	"hintline/games/text"
	"hintline/storage"
)

// A channel holds the bot's public messages as its edits leave them.
type channel struct {
	mu      sync.Mutex
	posts   map[string]chat.Reply
	edits   int
	failure error // of every edit
}

func (c *channel) edit(_ context.Context, _, messageID string, message chat.Reply) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.edits++; c.failure == nil {
		c.posts[messageID] = message
	}
	return c.failure
}

// publish delivers a public reply, and returns a way to look at its message later.
func (w *world) publish(post seen) func() seen {
	w.t.Helper()
	if post.appears(inPublic); post.Sent == nil {
		w.t.Fatalf("this is no post:\n%s", post.Text)
	}
	id := fmt.Sprint(len(w.channel.posts))
	w.channel.posts[id] = post.Reply
	post.Sent(w.t.Context(), "channel", id)
	return func() seen { return seen{w.channel.posts[id], w.t} }
}

// settle does the contests' chore.
func (w *world) settle() { w.check(w.contests.SettleDue(w.t.Context())) }

const (
	warmUpLevel = "x.1.x.2.x"
	warmUpBest  = "R2 R2 W W R2 R2"
)

func (p person) challenge(options ...string) seen {
	p.w.t.Helper()
	return p.slash("challenge", append([]string{"game", "megaman"}, options...)...)
}

func TestAChallengeIsRankedByScoreThenHelpThenTime(t *testing.T) {
	w := newWorld(t)
	host := w.person("Host", "server")
	post := w.publish(host.challenge("map", warmUpLevel, "hours", "2").says("Set by Host", "9 squares", "par is 6 seconds", "closes <t:").omits("R2×2"))
	enter := func(name string) (person, seen) {
		p := w.person(name, "server")
		return p, p.press(post(), "Play").appears(inPrivate).says("Challenge")
	}
	slow, game := enter("Slow")
	w.pass(time.Minute)
	slow.win(game).says("Par!").omits("points")
	over, game := enter("Over")
	over.types(game, "R2 R2 W×5 R2 R2")
	aided, game := enter("Aided")
	aided.win(aided.press(game, "Hint"))
	fast, game := enter("Fast")
	end := fast.win(game)
	quitter, game := enter("Quitter")
	quitter.pressAll(game, "Give up", "Yes").says("secret").omits("R2×2")
	late, unfinished := enter("Late")
	host.win(host.press(post(), "Play"))

	fast.press(post(), "Play").says("Par!") // and not a second try
	fast.press(end, "Standings").appears(inPrivate).inOrder("Fast", "Slow", "Aided", "Over", "Unranked", "Host", "1 playing", "1 did not finish").omits("R2")
	fast.slash("leaderboard", "board", "points").says("No one yet")

	w.restart()
	w.pass(2 * time.Hour)
	late.press(unfinished, "R2").says("Time ran out")
	w.settle()
	w.settle()
	post().shows(aPNG).inOrder("closed", "🥇", "Fast", "🥈", "Slow", "🥉", "Aided", "R2×2 W×2 R2×2").omits("Over")
	if w.channel.edits != 1 {
		t.Errorf("the post was edited %d times", w.channel.edits)
	}
}

func (s seen) inOrder(phrases ...string) seen {
	s.t.Helper()
	rest := s.words()
	for _, phrase := range phrases {
		var found bool
		if _, rest, found = strings.Cut(rest, phrase); !found {
			s.t.Fatalf("%q is missing, or out of order, in:\n%s", phrase, s.words())
		}
	}
	return s
}

func TestWhoeverSawTheAnswerIsListedApart(t *testing.T) {
	w := newWorld(t)
	post := w.publish(w.person("Host", "server").challenge("map", warmUpLevel))
	for name, look := range map[string]func(person){
		"Ann solved it":     func(p person) { p.slash("megaman", "map", warmUpLevel).appears(inPrivate).says("R2×2", "challenge") },
		"Cat checked it":    func(p person) { p.slash("megaman", "map", warmUpLevel, "check", "W").appears(inPrivate) },
		"Dan asked in a DM": func(p person) { w.person(p.user.Name, "").dm(warmUpLevel).appears(inPublic) },
		"Eve practised it":  func(p person) { p.warmUp().appears(inPrivate) },
	} {
		player := w.person(name, "server")
		look(player)
		player.press(player.win(player.press(post(), "Play")).says("unranked"), "Standings").inOrder("No one is ranked", "Unranked", name)
	}
	w.person("Zed", "server").slash("megaman", "map", "x.2.x").appears(inPublic)
	w.person("Zed", "elsewhere").slash("megaman", "map", warmUpLevel).appears(inPublic)
	w.person("Zed", "server").challenge("map", warmUpLevel).appears(inPrivate).says("already")
	w.pass(24 * time.Hour)
	w.person("Zed", "server").slash("megaman", "map", warmUpLevel).appears(inPublic)
}

func TestAChallengeOfTwoServersIsPrivateInBoth(t *testing.T) {
	w, servers := newWorld(t), []string{"server", "elsewhere"}
	for _, server := range servers {
		w.publish(w.person("Host", server).challenge("map", warmUpLevel))
	}
	for _, server := range servers {
		w.person("Zed", server).slash("megaman", "map", warmUpLevel).appears(inPrivate).says("challenge")
	}
}

func TestOnlyTheAuthorHearsOfAChallengeThatCannotBeSet(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	daily := w.peek(ann.slash("daily"))
	for want, reply := range map[string]seen{
		"no solution":   ann.challenge("map", "x.x...x"),
		"too large":     ann.challenge("map", strings.Repeat("x.", 500)+"x"),
		"column 3":      ann.challenge("map", "x.6.x"),
		"just one":      ann.challenge("map", "x.x", "difficulty", "easy"),
		"1 to 168":      ann.challenge("hours", "169"),
		"today's daily": ann.slash("challenge", "game", daily.Game, "map", daily.Puzzle),
		"for a server":  w.person("Ann", "").challenge(),
	} {
		reply.appears(inPrivate).says(want)
	}
}

func TestAPrivateAnswerCanBeSetAsAChallenge(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	w.publish(ann.press(ann.slash("icemaze", "map", smallMaze, "private", "true"), "Challenge").says("Set by Ann").omits("↓×2"))
	for _, game := range w.catalog.Playable() {
		w.publish(w.person(game.Name, "server").slash("challenge", "game", game.Name, "difficulty", "easy"))
	}
}

func TestTheAuthorOrAModeratorClosesAChallengeEarly(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	for _, closer := range []person{ann, w.moderator("server")} {
		post := w.publish(ann.challenge())
		game := bob.press(post(), "Play")
		standings := closer.press(post(), "Standings")
		bob.press(standings, "Close").appears(inPrivate).says("Only its author")
		w.moderator("elsewhere").press(standings, "Close").says("no longer have")
		closer.press(standings, "Close").appears(inPlace).says("has closed")
		post().says("closed", "No one won", "best solution")
		bob.press(game, "Hint").says("closed early")
	}
}

func TestAPostThatCannotBeEditedIsClosedByTheNextPress(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	w.channel.failure = &chat.UndeliverableError{Reason: "no access"}
	post := w.publish(ann.challenge())
	w.pass(24 * time.Hour)
	w.settle()
	w.settle()
	for _, label := range []string{"Play", "Standings"} {
		ann.press(post().says("closes"), label).appears(inPlace).says("closed", "best solution")
	}
	if w.channel.edits != 1 {
		t.Errorf("%d edits were tried", w.channel.edits)
	}
}

func TestOpenChallengesAreLimited(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	set := func(p person) seen { return p.challenge("difficulty", "hard") }
	for range 3 {
		set(ann).appears(inPublic)
	}
	ann.pressAll(set(ann).appears(inPrivate).says("3 open challenges"), "Standings 1", "Close")
	set(ann).appears(inPublic)
	for i := range 17 {
		set(w.person(string(rune('b'+i)), "server")).appears(inPublic)
	}
	set(w.person("Zed", "server")).appears(inPrivate).says("20 open challenges")
	w.pass(24 * time.Hour)
	set(ann).appears(inPublic)
}

func TestModeratorsGovernContests(t *testing.T) {
	w := newWorld(t)
	mod, ann, bob := w.moderator("server"), w.person("Ann", "server"), w.person("Bob", "server")
	post := w.publish(ann.challenge())
	bob.win(bob.press(post(), "Play"))
	mod.slash("settings", "remove", bob.user.ID)
	ann.press(post(), "Standings").omits("Bob")
	bob.challenge().says("taken you off")
	bob.slash("duel", "opponent", ann.user.ID).says("taken you off")
	ann.slash("duel", "opponent", bob.user.ID).says("aren't taking offers")
	mod.slash("settings", "restore", bob.user.ID, "challenges", "false", "duels", "false")
	ann.press(post(), "Standings").says("Bob")
	ann.challenge().appears(inPrivate).says("switched challenges off")
	ann.slash("duel", "opponent", bob.user.ID).appears(inPrivate).says("switched duels off")
}

func TestAForgottenAuthorsChallengeGoesOnOnlyForItsPlayers(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	played, unplayed := w.publish(ann.challenge()), w.publish(ann.challenge())
	game := bob.press(played(), "Play")
	ann.press(ann.slash("forget-me"), "Delete")
	w.settle()
	played().says("Set by Someone").omits("Ann")
	bob.press(bob.win(game), "Standings").says("Bob")
	unplayed().says("taken back").omits("Ann")
}

func TestNamesStayTextInContests(t *testing.T) {
	w := newWorld(t)
	eve, bob := w.person("E**v** <@1> @everyone", "server"), w.person("B**o** <@&2>", "server")
	post := w.publish(eve.challenge().omits("E**v", "<@1>", "@everyone"))
	bob.press(bob.win(bob.press(post(), "Play")), "Standings").omits("B**o", "<@&")
	duel := w.duel(eve, bob)
	eve.win(eve.press(duel(), "Open"))
	bob.win(bob.press(duel(), "Open"))
	if result := duel().omits("E**v", "B**o", "<@1", "<@&"); text.Length(result.Text) > 500 || result.PingUsers != nil {
		t.Errorf("the result is %+v", result.Reply)
	}
}

func TestARefusedChallengeLeavesItsAuthorRanked(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	post := w.publish(ann.challenge("map", warmUpLevel))
	bob.challenge("map", warmUpLevel).says("already")
	bob.press(bob.win(bob.press(post(), "Play")), "Standings").says("🥇 Bob")

	// Its close would show her the solution.
	w.person("Cat", "server").slash("megaman", "map", "x.x")
	w.publish(w.person("Cat", "elsewhere").challenge("map", warmUpLevel))
	cat := w.person("Cat", "server")
	cat.win(cat.press(post(), "Play")).says("unranked")
}

func TestAnEarlierGameOfAChallengesPuzzleTellsNoOneElse(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	anns, bobs := ann.warmUp().appears(inPublic), bob.warmUp()
	w.publish(w.person("Host", "server").challenge("map", warmUpLevel))
	for range 2 { // the second press is on a message that is out of date
		ann.press(anns, "Hint").says("Next:").appears(inPrivate)
		bob.press(bobs, "Give up").says("R2×2").appears(inPrivate)
	}
}

func TestNoOneEntersAChallengeAsItCloses(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	post, enter := w.publish(ann.challenge()), w.contests.Enter
	w.contests.Enter = func(ctx context.Context, call chat.Call, play storage.Play) (chat.Reply, error) {
		ann.pressAll(post(), "Standings", "Close")
		return enter(ctx, call, play)
	}
	bob.press(post(), "Play").appears(inPrivate).says("has just ended")
	bob.press(post(), "Standings").says("0 playing")
}

func TestHintsAndUndosCountAlikeInStandings(t *testing.T) {
	w := newWorld(t)
	ann, bob, cat := w.person("Ann", "server"), w.person("Bob", "server"), w.person("Cat", "server")
	post := w.publish(w.person("Host", "server").challenge("map", warmUpLevel))
	ann.win(ann.pressAll(post(), "Play", "W", "W", "Restart"))
	bobs, cats := bob.pressAll(post(), "Play", "Hint"), cat.press(post(), "Play")
	w.pass(time.Minute)
	bob.win(bobs)
	cat.press(cat.win(cats), "Standings").inOrder("Cat", "no help", "Bob", "1 hint", "Ann", "2 undos")
}

func TestAnEarlierAnswersControlsKeepAChallengePrivate(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	answer := ann.slash("megaman", "map", warmUpLevel).appears(inPublic)
	w.publish(w.person("Host", "server").challenge("map", warmUpLevel))
	hash := chat.ParseControl(answer.button("Play it").ID).Subject
	for _, verb := range []string{chat.PageVerb, chat.WhyVerb} {
		ann.ask(chat.Request{Kind: chat.Press, Name: chat.Control{Verb: verb, Subject: hash, Owner: ann.user.ID}.ID()}).appears(inPrivate).says("R2×2")
	}
	ann.submit(ann.press(answer, "From here"), "moves", "R2").appears(inPrivate).says("challenge")
}

func TestPickingAnUnclearPresetSetsTheChallenge(t *testing.T) {
	w := newWorld(t)
	for _, option := range []string{"preset", "map"} {
		ann := w.person("Ann", option)
		menu := ann.slash("challenge", "game", "icemaze", option, "ice path", "hours", "2").appears(inPrivate)
		w.publish(ann.pick(menu, "HM07").says("Set by Ann", fmt.Sprint(w.clock.Add(2*time.Hour).Unix())).omits("Proven"))
	}
}

func TestANewPuzzleThatIsAChallengeAlreadyIsDrawnAgain(t *testing.T) {
	w := newWorld(t)
	puzzles := map[string]bool{}
	for _, name := range []string{"Ann", "Bob", "Cat"} {
		w.entropy.Seed([32]byte{})
		p := w.person(name, "server")
		puzzles[w.peek(p.press(p.challenge().appears(inPublic), "Play")).Puzzle] = true
	}
	if len(puzzles) != 3 {
		t.Errorf("three challenges have the puzzles %v", puzzles)
	}
}
