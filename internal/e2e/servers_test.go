package e2e

import (
	"net/http"
	"strings"
	"syscall"
	"testing"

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
