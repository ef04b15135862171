package e2e

import (
	"errors"
	"net/http"
	"strings"
	"syscall"
	"testing"
	"time"

	"hintline/internal/standin"
)

func TestAServerWithoutTheBotsUserHasNotLeft(t *testing.T) {
	s := newSite(t)
	bare, gone := s.discord.AddGuildWithCommandsOnly("Bare"), s.discord.AddGuild("Gone")
	bot := s.start()
	for _, server := range []*standin.Guild{bare, gone} {
		s.reply(s.ann.In(server).Slash(s.ctx(), "megaman", standin.Options{"map": "x.x"}))
	}
	mod := s.ann.In(bare).With(standin.ManageServer)
	s.says(s.reply(mod.Slash(s.ctx(), "settings", standin.Options{"daily-channel": bare.General().ID()})), "Nothing was changed", "without my bot user")
	s.check(bot.end(syscall.SIGTERM))

	gone.RemoveBot()
	bot = s.start()
	db, left := s.openSQLite(), `SELECT COUNT(left_at) FROM servers WHERE server_id = $1`
	db.await("1", left, gone.ID())
	if s.check(bot.end(syscall.SIGTERM)); db.value(left, bare.ID()) != "0" {
		t.Error("the roll call took it to have left")
	}
}

func TestAServerThatIsBackIsMarkedOnceTheDatabaseIsFree(t *testing.T) {
	s := newSite(t)
	s.start()
	club, db := s.discord.Guilds()[0], s.openSQLite()
	const left = `SELECT COUNT(left_at) FROM servers`
	club.RemoveBot()
	db.await("1", left)
	lock, err := db.Conn(t.Context())
	s.check(err)
	_, err = lock.ExecContext(t.Context(), `BEGIN IMMEDIATE`)
	s.check(err)
	club.AddBot()
	time.Sleep(2500 * time.Millisecond) // longer than the bot waits for a lock
	_, err = lock.ExecContext(t.Context(), `ROLLBACK`)
	s.check(errors.Join(err, lock.Close()))
	db.await("0", left)
}

func TestOnlyItsOwnShardDeletesAServerAndOnlyIfItIsGone(t *testing.T) {
	s := newSite(t)
	var servers [2][2]*standin.Guild // by shard: one that has the bot, and one that has removed it
	for i := 0; i < 4; time.Sleep(time.Millisecond) {
		if server := s.discord.AddGuild("Club"); server.Shard(2) == i/2 {
			servers[i/2][i%2] = server
			i++
		}
	}
	s.check(s.start().end(syscall.SIGTERM))
	db := s.openSQLite()
	for _, pair := range servers {
		pair[1].RemoveBot()
		for _, server := range pair {
			db.addHistory(server.ID(), "42", 10)
			db.exec(`INSERT INTO servers (server_id, left_at) VALUES ($1, 1)`, server.ID())
		}
	}
	bot := s.start("SHARD_COUNT=2", "SHARD_ID=1")
	db.await("0", `SELECT COUNT(*) FROM servers WHERE server_id = $1`, servers[1][1].ID())
	s.check(bot.end(syscall.SIGTERM))
	if solves := db.value(`SELECT COUNT(*) FROM solves`); solves != "30" {
		t.Errorf("%s solves are left, want those of three servers", solves)
	}
}

func TestAPassingRefusalPausesNoPost(t *testing.T) {
	s := newSite(t)
	bot := s.start()
	mod, channel := s.ann.With(standin.ManageServer), s.ann.Channel()
	choose := func() standin.Message {
		return s.reply(mod.Slash(s.ctx(), "settings", standin.Options{"daily-channel": channel.ID(), "daily-hour": "0"}))
	}
	channel.DenyBot(standin.SendMessages)
	s.says(choose(), "Nothing was changed", "I lack Send Messages")
	channel.DenyBot(0)
	s.discord.FailNext("/channels/", standin.Refusal(http.StatusForbidden, 40333))
	choose()
	s.check(bot.end(syscall.SIGTERM))
	bot = s.start() // which does the chores at once
	s.check(s.discord.Wait(s.ctx(), func() bool { return s.discord.Failing() == 0 }))
	s.check(bot.end(syscall.SIGTERM))
	s.start()
	if settings := s.reply(mod.Slash(s.ctx(), "settings", nil)); strings.Contains(settings.Content, "paused") || !strings.Contains(settings.Content, channel.ID()) {
		t.Errorf("got:\n%s", settings.Content)
	}
}
