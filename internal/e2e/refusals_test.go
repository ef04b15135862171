package e2e

import (
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"

	"hintline/internal/standin"
)

func TestHelpLinksToThePrivacyPolicy(t *testing.T) {
	s := newSite(t)
	s.mentions(s.run(1, []string{"PRIVACY_URL=privacy.html"}), "PRIVACY_URL must be")
	s.start("PRIVACY_URL=https://example.com/privacy_(en)")
	s.says(s.reply(s.ann.Slash(s.ctx(), "help", nil)), "Privacy policy: <https://example.com/privacy_(en)>")
}

func TestSettingsCanBeGrantedWithoutManageServer(t *testing.T) {
	s := newSite(t)
	s.start()
	s.says(s.reply(s.ann.Granted("settings").Slash(s.ctx(), "settings", standin.Options{"duels": "false"})), "Duels: off")
}

func TestARefusedPictureCostsNoAnswer(t *testing.T) {
	s := newSite(t)
	s.start()
	s.ann.Channel().RefuseFiles(400001)
	s.says(s.reply(s.ann.Slash(s.ctx(), "megaman", standin.Options{"map": "x.1.x"})), "R2×2", "Discord refused my file")
	s.says(s.reply(s.ann.Slash(s.ctx(), "play", standin.Options{"game": "icemaze"})), "This game needs its picture")
}

func TestADuelThatWasNeverPostedBlocksNobody(t *testing.T) {
	s := newSite(t)
	bot := s.start()
	duel := standin.Options{"opponent": s.discord.Person("Bob").ID(), "game": "megaman"}
	s.discord.FailNext("/callback", standin.Refusal(http.StatusNotFound, 10062))
	if _, err := s.ann.Slash(s.ctx(), "duel", duel); err == nil {
		t.Fatal("the first offer was answered")
	}
	s.check(bot.end(syscall.SIGTERM)) // which waits for the withdrawal
	s.start()
	s.says(s.reply(s.ann.Slash(s.ctx(), "duel", duel)), "offers you a duel")
}

func TestAChallengeInAThreadTellsItsAuthor(t *testing.T) {
	s := newSite(t)
	s.start()
	x, err := s.ann.InChannel(s.discord.Guilds()[0].AddThread()).Slash(s.ctx(), "challenge", standin.Options{"game": "megaman", "map": "x.1.x"})
	s.check(err)
	messages, err := x.Messages(s.ctx(), 2)
	s.check(err)
	if s.says(messages[1], "this thread", "Standings"); messages[0].Ephemeral || !messages[1].Ephemeral {
		t.Errorf("got %+v", messages)
	}
}

func TestSettingsSayWhatBecameOfAFailedDailyPost(t *testing.T) {
	for want, failures := range map[string][]standin.Failure{
		"AutoMod blocked it": {standin.Refusal(http.StatusBadRequest, 200000)},
		"did not confirm":    slices.Repeat([]standin.Failure{standin.ServerError(http.StatusBadGateway)}, 5),
	} {
		t.Run(strings.Fields(want)[0], func(t *testing.T) {
			s := newSite(t)
			bot, mod := s.start(), s.ann.With(standin.ManageServer)
			s.reply(mod.Slash(s.ctx(), "settings", standin.Options{"daily-channel": mod.Channel().ID(), "daily-hour": "0"}))
			s.check(bot.end(syscall.SIGTERM))
			s.discord.FailNext("/channels/", failures...)
			bot = s.start() // which does the chores at once
			s.check(s.discord.Wait(s.ctx(), func() bool { return s.discord.Failing() == 0 }))
			s.check(bot.end(syscall.SIGTERM))
			s.discord.FailNext("/channels/", slices.Repeat(failures, 2)...)
			s.start()
			s.says(s.reply(mod.Slash(s.ctx(), "settings", nil)), want)
		})
	}
}
