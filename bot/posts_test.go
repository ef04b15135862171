package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"hintline/bot/chat"
	"hintline/storage"
)

// sendPosts does the chores once, and returns what was posted.
func (w *world) sendPosts(failure error) (posted []seen) {
	var mu sync.Mutex
	err := w.posts.SendDue(w.t.Context(), func(_ context.Context, channelID, _ string, message chat.Reply) error {
		mu.Lock()
		defer mu.Unlock()
		message.Text = fmt.Sprint(channelID, ": ", message.Text)
		posted = append(posted, seen{message, w.t})
		return failure
	})
	if err != nil && !errors.Is(err, failure) {
		w.t.Fatal(err)
	}
	return posted
}

func (w *world) expectPosts(count int, failure error) []seen {
	w.t.Helper()
	posted := w.sendPosts(failure)
	if len(posted) != count {
		w.t.Fatalf("at %v there were %d posts, want %d", w.clock, len(posted), count)
	}
	return posted
}

func TestTheDailyPostIsSentAtMostOnceADay(t *testing.T) {
	w := newWorld(t)
	mod, bob := w.moderator("server"), w.person("Bob", "server")
	w.expectPosts(0, nil)
	mod.slash("settings", "daily-channel", "42", "daily-hour", "13").appears(inPrivate).says("<#42> at 13:00 UTC")
	w.expectPosts(0, nil)
	w.pass(time.Hour)
	post := w.expectPosts(1, nil)[0].says("42: ", "2026-03-04", "No one here")
	w.restart()
	mod.slash("settings", "daily-channel", "43")
	w.expectPosts(0, nil)
	bob.win(bob.press(post, "Play").appears(inPrivate))

	w.nextDay()
	bob.win(bob.slash("daily")) // today's, which is no part of yesterday's results
	w.expectPosts(1, errors.New("it may have arrived"))[0].says("43: ", "🥇 Bob · 1,000 points")
	w.expectPosts(0, nil)

	w.nextDay()
	w.expectPosts(1, &chat.UndeliverableError{Reason: "the channel is gone"})
	w.nextDay()
	w.expectPosts(0, nil)
	mod.slash("settings").says("paused", "the channel is gone")
	mod.slash("settings", "daily-channel", "44").omits("paused")
	if posted := w.expectPosts(1, nil)[0]; !strings.HasPrefix(posted.Text, "44") {
		t.Errorf("posted %q", posted.Text)
	}
	mod.slash("settings", "daily-off", "true").says("off")
	w.nextDay()
	w.expectPosts(0, nil)
}

func (w *world) subscribe(servers int) {
	for i := range servers {
		w.check(w.store.SaveServer(w.t.Context(), storage.Server{ID: fmt.Sprint("s", i), PostChannel: fmt.Sprint(i)}))
	}
}

func TestAPostThatSurelyWasNotSentIsTriedAgain(t *testing.T) {
	w := newWorld(t)
	w.subscribe(20)
	w.expectPosts(3, fmt.Errorf("blocked for now: %w", chat.ErrTryLater))
	w.moderator("s0").slash("settings").omits("paused")
	w.restart()
	w.pass(time.Minute)
	w.expectPosts(20, nil)
	w.pass(time.Minute)
	w.expectPosts(0, nil)

	w.nextDay()
	for range 10 { // an outage of ten hours
		w.expectPosts(3, chat.ErrTryLater)
		w.pass(time.Hour)
	}
	w.expectPosts(20, nil)
}

func TestAnUnconfirmedPostIsRepeatedOnlyWhileItsNonceHolds(t *testing.T) {
	w, unknown := newWorld(t), errors.New("it may have arrived")
	w.subscribe(20)
	w.expectPosts(20, nil)
	w.nextDay()
	doubtful := w.expectPosts(3, unknown)
	mod := w.moderator("s" + strings.Split(doubtful[0].Text, ":")[0])
	mod.slash("settings").says("did not confirm the post of 2026-03-05")
	w.restart()
	w.pass(time.Minute)
	for _, post := range w.expectPosts(3, unknown) { // before the others, which can wait
		if !slices.ContainsFunc(doubtful, func(first seen) bool { return first.Text == post.Text }) {
			t.Errorf("%q went first", post.Text)
		}
	}
	w.pass(time.Minute)
	w.expectPosts(20, nil)
	mod.slash("settings").omits("confirm")

	w.nextDay()
	doubtful = w.expectPosts(3, unknown)
	w.pass(time.Minute)
	w.expectPosts(3, chat.ErrTryLater) // which leaves the first try in doubt
	w.pass(5 * time.Minute)
	w.expectPosts(17, nil)
	w.moderator("s" + strings.Split(doubtful[0].Text, ":")[0]).slash("settings").says("did not confirm the post of 2026-03-06").omits("paused")
	w.nextDay()
	w.expectPosts(20, nil)
}

func TestPostsGoSideBySideAndOnceAcrossProcesses(t *testing.T) {
	const servers, together = 60, 16
	w := newWorld(t)
	w.subscribe(servers)
	other := &world{t: t, path: w.path, catalog: w.catalog, timeout: w.timeout, clock: w.clock, entropy: w.entropy}
	w.person("Ann", "").slash("daily")
	other.restart()
	defer other.store.Close()

	var mu sync.Mutex
	var channels []string
	crowded := make(chan struct{})
	post := func(ctx context.Context, channelID, _ string, _ chat.Reply) error {
		mu.Lock()
		channels = append(channels, channelID)
		count := len(channels)
		mu.Unlock()
		if count == together+2 {
			close(crowded)
		} else if count > 2 { // each process sends its first alone
			select {
			case <-crowded:
			case <-ctx.Done():
			}
		}
		return ctx.Err()
	}
	var processes sync.WaitGroup
	for _, process := range []*world{w, other} {
		processes.Go(func() {
			if err := process.posts.SendDue(t.Context(), post); err != nil {
				t.Error(err)
			}
		})
	}
	processes.Wait()
	if slices.Sort(channels); len(channels) != servers || len(slices.Compact(channels)) != servers {
		t.Errorf("posted in %v", channels)
	}
}

func TestMondaysPostRecapsTheWeek(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	w.moderator("server").slash("settings", "daily-channel", "42")
	for day := range 5 { // Wednesday to Sunday
		w.expectPosts(1, nil)[0].omits("Last week", "streak")
		if day != 3 {
			ann.win(ann.slash("daily"))
		}
		if day >= 2 {
			bob.win(bob.slash("daily"))
		}
		w.nextDay()
	}
	bob.win(bob.slash("daily")) // this week's
	w.expectPosts(1, nil)[0].says("Last week's leaders\n🥇 Ann · 4,000 points\n🥈 Bob · 3,000 points", "Longest streak\n🔥 Bob · 3 days")
}

func TestThePostPingsOnlyARoleThatAModeratorChose(t *testing.T) {
	w := newWorld(t)
	mod := w.moderator("server")
	choose := func(role chat.Role) seen {
		return mod.ask(chat.Request{Name: "settings", Values: pairs([]string{"daily-channel", "42", "daily-role", role.ID}), Roles: map[string]chat.Role{"daily-role": role}})
	}
	choose(chat.Role{ID: "7", Name: "Quiet *ones*"}).says("Nothing was changed", `can't ping Quiet \*ones\*`)
	choose(chat.Role{ID: "server", Name: "@everyone", Pingable: true}).says("don't ping everyone")
	w.expectPosts(0, nil)
	if reply := choose(chat.Role{ID: "8", Pingable: true}).says("pings: <@&8>"); reply.PingRoles != nil {
		t.Error("the settings pinged the role")
	}
	if post := w.expectPosts(1, nil)[0].says("<@&8>"); !slices.Equal(post.PingRoles, []string{"8"}) {
		t.Errorf("the post pings %v", post.PingRoles)
	}
	mod.slash("settings", "daily-role-off", "true").says("pings: no one")
	w.nextDay()
	w.expectPosts(1, nil)[0].omits("<@")
}

func TestTheRecapNamesTheMostPlayedChallenge(t *testing.T) {
	w := newWorld(t)
	mod := w.moderator("server")
	mod.slash("settings", "daily-channel", "42")
	for host, players := range map[string][]string{"Host": {"Ann", "Bob", "Cat"}, "Other": {"Ann"}} {
		post := w.publish(w.person(host, "server").challenge("map", strings.Repeat("x.", len(players))+"x"))
		for _, name := range players {
			w.person(name, "server").press(post(), "Play")
		}
	}
	mod.slash("settings", "remove", w.person("Cat", "server").user.ID)
	w.pass(5 * 24 * time.Hour)
	w.settle()
	w.expectPosts(1, nil)[0].says("Most played challenge\nMega Man, set by Host · 2 players")
	w.pass(7 * 24 * time.Hour)
	w.expectPosts(1, nil)[0].omits("challenge")
}
