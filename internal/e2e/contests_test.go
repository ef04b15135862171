package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"hintline/games"
	"hintline/games/all"
	"hintline/internal/standin"
	"hintline/internal/testkit/dbtest"
)

// A contest is a challenge or a duel in a server of its own. The test reads the
// database for the secret puzzle, and to see what was recorded.
type contest struct {
	*site
	db           database
	serverID     string
	ann, bob, cy standin.Person
	post         standin.Message // as it was first sent
}

func (s *site) newContest(db database, server *standin.Guild) *contest {
	person := func(name string) standin.Person {
		return s.discord.Person(name + server.ID()).Nicknamed(name).In(server)
	}
	return &contest{site: s, db: db, serverID: server.ID(), ann: person("Ann"), bob: person("Bob"), cy: person("Cy")}
}

func (s *site) newContestOnSQLite() *contest {
	return s.newContest(s.openSQLite(), s.discord.AddGuild("Arena"))
}

// publish has Ann run a command, and waits until the bot has noted where its post is.
func (c *contest) publish(command string, options standin.Options) *contest {
	c.Helper()
	c.post = c.reply(c.ann.Slash(c.ctx(), command, options))
	c.db.await("1", `SELECT COUNT(*) FROM contests WHERE message_id = $1`, c.post.ID)
	return c
}

func (c *contest) challenge() *contest {
	c.Helper()
	return c.publish("challenge", standin.Options{"game": "megaman", "map": "x.2.x"})
}

func (c *contest) offer() *contest {
	c.Helper()
	return c.publish("duel", standin.Options{"opponent": c.bob.ID(), "game": "megaman", "difficulty": "easy"})
}

// beginDuel has Bob accept Ann's offer, and returns the games that they open.
func (c *contest) beginDuel() (anns, bobs standin.Message) {
	c.Helper()
	c.offer().press(c.bob, "Accept")
	return c.press(c.ann, "Open my puzzle"), c.press(c.bob, "Open my puzzle")
}

// current returns the post as it is now, which is empty once it is deleted.
func (c *contest) current() standin.Message {
	seen := c.cy.Messages()
	if i := slices.IndexFunc(seen, func(m standin.Message) bool { return m.ID == c.post.ID }); i >= 0 {
		return seen[i]
	}
	return standin.Message{}
}

func (c *contest) press(by standin.Person, button string) standin.Message {
	c.Helper()
	return c.reply(by.Press(c.ctx(), c.current(), button))
}

func (c *contest) awaitPost(phrase string) standin.Message {
	c.Helper()
	if err := c.discord.Wait(c.ctx(), func() bool { return strings.Contains(c.current().Content, phrase) }); err != nil {
		c.Fatalf("%q never came to be in:\n%s", phrase, c.current().Content)
	}
	return c.current()
}

// A step is something that a person is about to do.
type step func() (*standin.Exchange, error)

func (c *contest) pressing(by standin.Person, on standin.Message, button string) step {
	ctx := c.ctx()
	return func() (*standin.Exchange, error) { return by.Press(ctx, on, button) }
}

// winning opens a game's form for moves, and returns the step that submits the best solution.
func (c *contest) winning(player standin.Person, game standin.Message) step {
	c.Helper()
	req, err := all.Games.Find("megaman").Read(c.db.value(`SELECT puzzle FROM contests WHERE server_id = $1`, c.serverID), nil)
	c.check(err)
	start, err := games.NewRunner(games.RunnerConfig{}).Assess(c.Context(), req)
	c.check(err)
	ctx := c.ctx()
	form, err := player.Press(ctx, game, "Type")
	c.check(err)
	return func() (*standin.Exchange, error) {
		return player.Submit(ctx, form.Modal, map[string]string{"moves": req.Spell(nil, start.Best)})
	}
}

// together takes steps at the same instant, and returns the first reply to each.
func (c *contest) together(steps ...step) []standin.Message {
	c.Helper()
	exchanges, errs := make([]*standin.Exchange, len(steps)), make([]error, len(steps))
	var taking sync.WaitGroup
	for i, take := range steps {
		taking.Go(func() { exchanges[i], errs[i] = take() })
	}
	taking.Wait()
	replies := make([]standin.Message, len(steps))
	for i := range steps {
		replies[i] = c.reply(exchanges[i], errs[i])
	}
	return replies
}

// pass brings the contest's deadlines nearer, since the built program keeps real time.
func (c *contest) pass(d time.Duration) {
	for _, table := range []string{"contests", "plays"} {
		_, err := c.db.ExecContext(c.Context(), `UPDATE `+table+` SET deadline = deadline - $1 WHERE server_id = $2`, int64(d.Seconds()), c.serverID)
		c.check(err)
	}
}

// ratedOnce checks that the server has seen one rated duel, between two newcomers.
func (c *contest) ratedOnce() {
	c.Helper()
	got := c.db.value(`SELECT COALESCE(SUM(duels) || ' ' || MIN(rating) || ' ' || MAX(rating), '') FROM ratings WHERE server_id = $1`, c.serverID)
	if draw := c.db.value(`SELECT COUNT(DISTINCT changed_ms - opened_ms) FROM plays WHERE server_id = $1`, c.serverID) == "1"; got != "2 1484 1516" && (!draw || got != "2 1500 1500") {
		c.Errorf("duels, lowest and highest rating: %q", got)
	}
}

func (c *contest) refusesInPrivate(reply standin.Message, phrase string) {
	c.Helper()
	if c.says(reply, phrase); !reply.Ephemeral {
		c.Errorf("everyone saw %q", reply.Content)
	}
}

func TestPressesAtTheSameInstantActOnce(t *testing.T) {
	s := newSite(t)
	s.start()

	c := s.newContestOnSQLite().challenge()
	play := c.pressing(c.bob, c.post, "Play")
	for _, game := range c.together(play, play, c.pressing(c.cy, c.post, "Play")) {
		if _, playable := game.Control("Type"); !playable || !game.Ephemeral {
			t.Errorf("Play gave %+v", game)
		}
	}
	if plays := c.db.value(`SELECT COUNT(*) FROM plays WHERE server_id = $1`, c.serverID); plays != "2" {
		t.Errorf("two people have %s plays", plays)
	}

	for range 3 { // either may come first, and both are then shown the same
		c = s.newContestOnSQLite().offer()
		c.together(c.pressing(c.bob, c.post, "Accept"), c.pressing(c.ann, c.post, "Decline"))
		shows := map[string]string{"running 1": "has not finished yet", "withdrawn 1": "took the offer back"}
		state := c.db.value(`SELECT state || ' ' || revision FROM contests WHERE server_id = $1`, c.serverID)
		if shows[state] == "" {
			t.Fatalf("the offer's state and revision are %s", state)
		}
		s.says(c.current(), shows[state])
	}
	s.nothingRejected()
}

func TestBothPlayersFinishAtOnceAndAskForARematch(t *testing.T) {
	s := newSite(t)
	s.start()
	c := s.newContestOnSQLite()
	anns, bobs := c.beginDuel()
	c.together(c.winning(c.ann, anns), c.winning(c.bob, bobs))
	result := c.awaitPost(" · rated ")
	if c.ratedOnce(); len(result.Attachments) != 1 {
		t.Errorf("the result has %d pictures", len(result.Attachments))
	}

	offers := c.together(c.pressing(c.ann, result, "Rematch"), c.pressing(c.bob, result, "Rematch"))
	made := slices.DeleteFunc(offers, func(m standin.Message) bool { return !strings.Contains(m.Content, "offers you a duel") })
	if len(made) != 1 || made[0].Ephemeral {
		t.Fatalf("two rematches at once made the offers %+v", made)
	}
	pings := func() (all []string) {
		for _, m := range c.cy.Messages() {
			all = append(all, m.Pinged...)
		}
		return all
	}
	s.check(s.discord.Wait(s.ctx(), func() bool { return len(pings()) >= 2 }))
	if got := pings(); len(got) != 2 || got[0] != c.bob.Mention() {
		t.Errorf("an offer and its rematch pinged %v", got)
	}
	s.nothingRejected()
}

func TestASlowRefreshDoesNotHideTheResult(t *testing.T) {
	s := newSite(t)
	s.start()
	c := s.newContestOnSQLite()
	anns, bobs := c.beginDuel()
	s.reply(c.winning(c.ann, anns)())
	bobWins := c.winning(c.bob, bobs)

	release, refreshed := make(chan struct{}), make(chan error, 1)
	s.discord.FailNext("/callback", heldUntil(release))
	refresh := c.pressing(c.cy, c.awaitPost("Ann has finished"), "Refresh")
	go func() { _, err := refresh(); refreshed <- err }()
	s.check(s.discord.Wait(s.ctx(), func() bool { return s.discord.Failing() == 0 }))
	s.reply(bobWins())
	result := c.awaitPost("· rated 1") // both are at par, so the real clock picks the winner
	close(release)                     // the update, made before Bob finished, lands on the result
	s.check(<-refreshed)
	c.awaitPost(result.Content)
}

func TestDuelsOutliveAKillAndEndAtTheirDeadline(t *testing.T) {
	s := newSite(t)
	bot := s.start()
	resumed, overdue, unanswered := s.newContestOnSQLite(), s.newContestOnSQLite(), s.newContestOnSQLite().offer()
	anns, bobs := resumed.beginDuel()
	s.reply(resumed.winning(resumed.bob, bobs)())
	resumed.awaitPost("Bob has finished")
	early, late := overdue.beginDuel()
	s.reply(overdue.winning(overdue.ann, early)())
	tooLate := overdue.winning(overdue.bob, late)

	_ = bot.end(syscall.SIGKILL)
	overdue.pass(15 * time.Minute)
	unanswered.pass(10 * time.Minute)
	s.discord.Advance(16 * time.Minute) // no token from before can edit a post now
	s.start()

	unanswered.awaitPost("lapsed")
	result := overdue.awaitPost("Ann wins")
	s.says(result, "Bob · ran out of time")
	if s.reply(tooLate()); overdue.current().Content != result.Content {
		t.Errorf("a late solution changed the result to:\n%s", overdue.current().Content)
	}
	overdue.ratedOnce()

	s.reply(resumed.winning(resumed.ann, anns)())
	resumed.awaitPost("Bob wins") // at the same score, by the clock
	resumed.ratedOnce()
	s.nothingRejected()
}

func TestAContestEndsThoughItsPostIsDeletedOrCannotBeEdited(t *testing.T) {
	s := newSite(t)
	bot := s.start()
	deleted := s.newContestOnSQLite()
	anns, bobs := deleted.beginDuel()
	s.check(deleted.cy.With(standin.ManageMessages).Delete(deleted.post))
	s.reply(deleted.winning(deleted.ann, anns)())
	s.reply(deleted.winning(deleted.bob, bobs)())
	deleted.db.await("ended", `SELECT state FROM contests WHERE server_id = $1`, deleted.serverID)
	deleted.ratedOnce()

	// Without its user in the server, the bot can change a post only when someone presses on it.
	fixed := s.newContest(s.openSQLite(), s.discord.AddGuildWithCommandsOnly("Bare")).challenge()
	s.reply(fixed.winning(fixed.bob, fixed.press(fixed.bob, "Play"))())
	s.check(bot.end(syscall.SIGTERM))
	fixed.pass(24 * time.Hour)
	s.start()
	fixed.db.await("ended", `SELECT state || message_id FROM contests WHERE server_id = $1`, fixed.serverID)
	s.says(fixed.current(), "closes")
	fixed.press(fixed.cy, "Play")
	s.says(fixed.current(), "closed", "Bob", "W R2×2")

	const unknownMessage, missingAccess = 10008, 50001
	if got := s.discord.Rejections(); len(got) != 2 || got[0].Code != unknownMessage || got[1].Code != missingAccess {
		t.Errorf("each post should be tried once, and Discord refused: %v", got)
	}
}

// forged returns a message as a changed client could claim it to be: with one button, of any ID.
func forged(m standin.Message, id string) standin.Message {
	m.Components = []standin.Component{{Type: standin.Row, Components: []standin.Component{{Type: standin.Button, CustomID: id, Label: "Forged"}}}}
	return m
}

func TestOthersAndForgedButtonsChangeNothing(t *testing.T) {
	s := newSite(t)
	s.start()
	duel, challenge := s.newContestOnSQLite().offer(), s.newContestOnSQLite().challenge()
	// forge has someone press, on a contest's post, a button that was made for someone else.
	forge := func(c *contest, by, owner standin.Person, from standin.Message, button string) standin.Message {
		control, found := from.Control(button)
		if !found {
			t.Fatalf("no %s under:\n%s", button, from.Content)
		}
		return s.reply(by.Press(s.ctx(), forged(c.post, strings.ReplaceAll(control.CustomID, owner.ID(), by.ID())), "Forged"))
	}

	duel.refusesInPrivate(duel.press(duel.cy, "Accept"), "two other people")
	duel.refusesInPrivate(duel.press(duel.cy, "Decline"), "two other people")
	duel.refusesInPrivate(duel.press(duel.ann, "Accept"), "for them to accept")
	duel.refusesInPrivate(forge(challenge, duel.bob.InChannel(challenge.ann.Channel()), duel.bob, duel.post, "Accept"), "no longer have")
	s.says(duel.current(), "offers you a duel")

	duel.press(duel.bob, "Accept")
	duel.refusesInPrivate(duel.press(duel.cy, "Open my puzzle"), "two other people")
	anns := duel.press(duel.ann, "Open my puzzle")
	duel.refusesInPrivate(forge(duel, duel.bob, duel.ann, anns, "Give up"), "someone else's game")
	giveUp, _ := anns.Control("Give up")
	hint := forged(anns, strings.Replace(giveUp.CustomID, "give-up", "hint", 1))
	s.reply(duel.ann.Press(s.ctx(), hint, "Forged"))
	for _, id := range []string{"accept", "accept::::", strings.Repeat("x", 100), "standings:' OR ''='::0:"} {
		if reply := s.reply(duel.bob.Press(s.ctx(), forged(duel.post, id), "Forged")); !reply.Ephemeral {
			t.Errorf("everyone saw the answer to %q: %s", id, reply.Content)
		}
	}
	if got := duel.db.value(`SELECT COUNT(*) || ' ' || SUM(hints) || MAX(outcome) FROM plays WHERE server_id = $1`, duel.serverID); got != "1 0" {
		t.Errorf("plays, hints and outcomes: %q", got)
	}
	s.says(duel.current(), "Ann has not finished", "Bob has not finished")

	standings := challenge.press(challenge.ann, "Standings")
	challenge.refusesInPrivate(forge(challenge, challenge.bob, challenge.ann, standings, "Close it now"), "author or a moderator")
	s.says(challenge.current(), "closes")
	s.nothingRejected()
}

func TestAPlayerIsForgottenInMidDuel(t *testing.T) {
	s := newSite(t)
	s.start()
	c := s.newContestOnSQLite()
	anns, bobs := c.beginDuel()
	annWins, bobWins := c.winning(c.ann, anns), c.winning(c.bob, bobs)
	s.says(s.reply(c.bob.Press(s.ctx(), s.reply(c.bob.Slash(s.ctx(), "forget-me", nil)), "Delete it all")), "nothing about you")

	c.refusesInPrivate(s.reply(bobWins()), "no longer have")
	s.reply(annWins())
	if post := c.awaitPost("is off"); strings.Contains(post.Content, "Bob") || strings.Contains(post.Content, c.bob.ID()) {
		t.Errorf("the post still names him:\n%s", post.Content)
	}
	traces := `SELECT (SELECT COUNT(*) FROM contests WHERE opponent_id = $1) + (SELECT COUNT(*) FROM plays WHERE user_id = $1) +
		(SELECT COUNT(*) FROM members WHERE user_id = $1) + (SELECT COUNT(*) FROM ratings)`
	if rows := c.db.value(traces, c.bob.ID()); rows != "0" {
		t.Errorf("%s rows hold him, or a rating", rows)
	}
	s.says(s.reply(c.ann.Slash(s.ctx(), "duel", standin.Options{"opponent": c.cy.ID()})), "offers you a duel")
	s.nothingRejected()
}

// Shard 0 finds a duel overdue by the clock, while shard 1 does so by a press.
// A lock holds both back until each has decided to end it.
func TestTwoShardsEndADuelOnce(t *testing.T) {
	url := dbtest.Postgres(t)
	s := newSiteWith(t, standin.Config{FixedIDs: true})
	server := s.discord.AddGuild("Arena")
	for server.Shard(2) != 1 {
		s.discord.AddGroupDM() // takes an ID, since a server and its channel take two
		server = s.discord.AddGuild("Arena")
	}
	c := s.newContest(s.openDatabase("pgx", url), server)
	shard := func(id int) []string {
		return []string{"DATABASE_URL=" + url, "SHARD_COUNT=2", fmt.Sprint("SHARD_ID=", id)}
	}
	first := s.start(shard(0)...)
	second := s.start(shard(1)...)
	s.check(first.end(syscall.SIGTERM))
	anns, _ := c.beginDuel()
	s.reply(c.winning(c.ann, anns)())
	running := c.awaitPost("Ann has finished")
	c.db.await("0", `SELECT revision - shown FROM contests`)
	ended := c.db.value(`SELECT revision + 1 FROM contests`)
	c.pass(15 * time.Minute)

	lock, err := c.db.BeginTx(t.Context(), nil)
	s.check(err)
	_, err = lock.ExecContext(t.Context(), `SELECT FROM contests FOR UPDATE`)
	s.check(err)
	const waiting = `SELECT COUNT(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`
	first = s.launch(shard(0)...)
	c.db.await("1", waiting)
	pressed := make(chan error, 1)
	refresh := c.pressing(c.bob, running, "Refresh")
	go func() { _, err := refresh(); pressed <- err }()
	c.db.await("2", waiting)
	s.check(lock.Rollback())
	s.check(<-pressed)

	s.says(c.awaitPost("Ann wins"), "rated 1516 (+16)")
	c.db.await("0", `SELECT revision - shown FROM contests`)
	s.check(first.end(syscall.SIGTERM))
	s.check(second.end(syscall.SIGTERM))
	if c.ratedOnce(); c.db.value(`SELECT revision FROM contests`) != ended {
		t.Error("the duel was ended twice")
	}
	s.nothingRejected()
}

// heldUntil carries a request out, but only once the channel is closed.
func heldUntil(release <-chan struct{}) standin.Failure {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		select {
		case <-release:
			next.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	}
}
